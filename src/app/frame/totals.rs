//! The totals of rows, columns and regions, as far along as the player's marks have brought them.

use crate::app::Model;
use crate::app::board_view::{BoardView, Caption, CellMark, TotalsView};
use crate::app::coach::lit_totals;
use crate::engine::sprite::Canvas;
use crate::logic::game::Status;

pub fn draw(canvas: &mut Canvas, view: BoardView, model: &Model) {
    let (game, colors, aids) = (&model.session().game, model.plugins.looks().colors, &model.aids);
    let totals = TotalsView { view, book: game.field().book() };
    let lit = model.coach.lesson().map(|lesson| lit_totals(lesson.stage())).unwrap_or_default();
    let is_aided = !game.status().is_over();
    for number in totals.in_sight() {
        let caption = match game.tally(number, |cell| aids.supposed(cell)) {
            Some(tally) => {
                let shows_missing = is_aided && model.settings.mines_missing;
                let shows_missing = shows_missing && game.can_tell_mines_missing();
                let broken = (aids.is_supposing() && tally.is_broken()).then_some(CellMark::Broken);
                Caption {
                    text: if shows_missing { tally.missing() } else { tally.mines }.to_string(),
                    is_dim: is_aided && model.settings.dim_finished && tally.is_finished(),
                    mark: lit.iter().find(|own| own.0 == number).map(|own| own.1).or(broken),
                }
            }
            None if game.status() == Status::Ready && game.field().opened() == 0 => {
                Caption { text: "?".into(), is_dim: true, mark: None }
            }
            None => continue,
        };
        totals.draw_caption(canvas, number, caption, colors);
    }
}
