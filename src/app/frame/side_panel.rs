//! The metrics that the player has chosen to see beside the board.

use crate::app::Model;
use crate::app::coach::{metric_key, metric_text};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, LINE, Painter};

pub fn draw(painter: &mut Painter, room: Rect, model: &Model) {
    let (metrics, game, words) =
        (&model.settings.side_panel.0, &model.session().game, model.words());
    if metrics.is_empty() {
        return;
    }
    let play = match model.coach.summary() {
        Some(summary) => game.performance_with(summary.bbbv, summary.bbbv_solved),
        // A replay's board has nothing left to give away.
        None if let Some(pace) = model.review.pace() => pace.performance(game),
        None => game.seeming_performance(),
    };
    let card = room.centered(room.width, (metrics.len() as i32 * LINE + 8).min(room.height));
    let (inside, ink) = (card.inset(4), painter.colors.text);
    painter.raised(card);
    for (row, &metric) in (0..inside.height / LINE).zip(metrics) {
        let line = Rect { y: inside.y + row * LINE, height: LINE, ..inside };
        painter.text(&words.get(&metric_key(metric)), line, Align::Left, ink);
        painter.bold(&metric_text(metric, &play, words), line, Align::Right, ink);
    }
}
