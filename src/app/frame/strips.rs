//! The strips between the panel and the board: the rule, its status, the progress and a replay's controls.

use super::review;
use crate::app::board_view::{MARGIN, Regions};
use crate::app::{Model, ReplayControl, replay_controls};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, Arrow, Painter};

pub fn draw(painter: &mut Painter, regions: &Regions, model: &Model) {
    let (game, time) = (&model.session().game, model.session().time().tenths());
    let (ink, text) = (painter.colors.text_on_window(), painter.colors.text);
    let inside =
        |strip: Rect| Rect::new(MARGIN, strip.y + 1, strip.width - 2 * MARGIN, strip.height - 2);
    let sentence = Rect { y: regions.sentence.y + 4, ..inside(regions.sentence) };
    painter.lines(&regions.sentence_lines, sentence, Align::Center, ink);
    let is_hidden = model.table.is_board_hidden();
    if !regions.status.is_empty() && !is_hidden {
        let status = status_lines(model).join("   ");
        painter.bold(&status, inside(regions.status), Align::Center, ink);
    }
    if !regions.progress.is_empty() {
        let percent = if is_hidden { 0 } else { game.percent_complete() };
        let figures = [("percent", percent.into()), ("time", time.as_str().into())];
        let caption = model.words().with("top-strip", &figures);
        painter.bar(inside(regions.progress), percent.into(), 100, &caption);
    }
    let Some(replay) = model.table.replay() else { return };
    for (control, area) in replay_controls(regions.replay) {
        painter.raised(area);
        match control {
            ReplayControl::Run if replay.is_running => {
                painter.bold("II", area, Align::Center, text)
            }
            ReplayControl::Run => painter.arrow(Arrow::Right, area, text),
            ReplayControl::Speed => {
                painter.text(&format!("{}x", replay.speed()), area, Align::Center, text)
            }
            ReplayControl::Close => painter.bold("×", area, Align::Center, text),
            ReplayControl::Scrub => {
                let caption = format!("{time} / {}", replay.length.tenths());
                painter.bar(area, replay.position as u64, replay.length.0, &caption);
                review::draw_on_bar(
                    painter,
                    area,
                    replay,
                    model.review.marks().unwrap_or_default(),
                );
            }
        }
    }
}

/// The mines of each kind that have no flag yet, and then what the rule's hooks have to say.
fn status_lines(model: &Model) -> Vec<String> {
    let (game, words) = (&model.session().game, model.words());
    let kinds = &game.field().book().mine_kinds;
    let left = (0..).zip(game.kinds_left()).map(|(kind, left)| {
        let (name, sign) = (words.said(kinds.name(kind)), kinds.sign(kind));
        words.with(
            "kind-left",
            &[("name", name.into()), ("sign", sign.into()), ("left", left.into())],
        )
    });
    left.chain(game.status_lines().map(str::to_owned)).collect()
}
