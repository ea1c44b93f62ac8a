//! A review in the frame: its marks on the scrub bar and on the board, and its words.

use crate::app::board_view::CellMark;
use crate::app::{Action, Model, Replay};
use crate::engine::sprite::{Color, Rect};
use crate::engine::widgets::Painter;
use crate::logic::game::Millis;
use crate::logic::grid::Cell;
use crate::store::keys::Control;
use crate::store::replay::{Mark, MarkKind};

const NEEDLESS: Color = Color::hex(0xff4038);
const FORCED: Color = Color::hex(0xffd020);
const PAUSE: Color = Color::hex(0x50d0ff);

/// An explanation that the player has asked for takes its place, and so does the answer to a key.
fn shown_mark(model: &Model) -> Option<(usize, &Mark)> {
    let is_displaced = model.coach.is_teaching() || model.session().message.is_some();
    model.review.mark_at(model.table.replay()?).filter(|_| !is_displaced)
}

/// Guesses hang from the bar's top, and the rest stand on its bottom. Each kind has its own form.
pub fn draw_on_bar(painter: &mut Painter, bar: Rect, replay: &Replay, marks: &[Mark]) {
    let inside = bar.inset(1);
    let x_at = |time: Millis| {
        inside.x
            + (f64::from(inside.width - 1) * time.0 as f64 / replay.length.0.max(1) as f64) as i32
    };
    let mut edged = |parts: &[Rect], color: Color| {
        parts.iter().for_each(|part| painter.fill(part.inset(-1), Color::BLACK));
        parts.iter().for_each(|&part| painter.fill(part, color));
    };
    // The kinds that matter most are drawn last.
    let mut marks = Vec::from_iter(marks);
    marks.sort_by_key(|mark| match mark.kind {
        MarkKind::WastedClick(_) => 0,
        MarkKind::Pause { .. } => 1,
        MarkKind::ForcedGuess { .. } | MarkKind::UnjudgedGuess { .. } => 2,
        MarkKind::NeedlessGuess { .. } => 3,
    });
    for Mark { stop, kind, .. } in marks {
        let (x, top, bottom) = (x_at(stop.time), bar.y, bar.bottom());
        match kind {
            MarkKind::WastedClick(_) => edged(&[Rect::new(x, bottom - 3, 1, 3)], Color::WHITE),
            MarkKind::Pause { length, .. } => {
                let width = (x_at(Millis(stop.time.0 + length.0)) - x).max(3);
                edged(&[Rect::new(x, bottom - 3, width, 3)], PAUSE);
            }
            MarkKind::ForcedGuess { .. } => edged(&[Rect::new(x - 2, top, 4, 4)], FORCED),
            MarkKind::UnjudgedGuess { .. } => edged(&[Rect::new(x - 2, top, 4, 2)], Color::WHITE),
            MarkKind::NeedlessGuess { .. } => {
                edged(
                    &[0, 1, 2, 3].map(|row| Rect::new(x - 3 + row, top + row, 7 - 2 * row, 1)),
                    NEEDLESS,
                );
            }
        }
    }
}

/// What to draw on the board while the replay stands at a mark.
pub fn cell_marks(model: &Model) -> Vec<(Cell, CellMark)> {
    let Some((_, mark)) = shown_mark(model) else { return Vec::new() };
    let step = mark.kind.step();
    let clues =
        step.into_iter().flat_map(|step| &step.clues).map(|&clue| (clue, CellMark::Evidence));
    let pointer = if step.is_some() { CellMark::ProvedSafe } else { CellMark::Evidence };
    let clicked =
        (!matches!(mark.kind, MarkKind::Pause { .. })).then_some((mark.cell, CellMark::Blamed));
    clues.chain(mark.better_cell().map(|cell| (cell, pointer))).chain(clicked).collect()
}

pub fn mark_text(model: &Model) -> Option<String> {
    let (words, (index, mark)) = (model.words(), shown_mark(model)?);
    let place = [("number", (index + 1).into()), ("count", model.review.marks()?.len().into())];
    let legend = if mark.kind.step().is_some() { "review-ring" } else { "review-corners" };
    let legend = mark.better_cell().map(|_| words.get(legend)).unwrap_or_default();
    Some(format!("{} {} {legend}", words.with("review-place", &place), mark.text(words)))
}

/// What the review has found, and how to get to it.
pub fn overview(model: &Model) -> String {
    let words = model.words();
    let Some(marks) = model.review.marks() else { return words.get("review-waiting") };
    if marks.is_empty() {
        return words.get("review-nothing");
    }
    let count = |name| (name, marks.iter().filter(|mark| mark.kind.name() == name).count().into());
    let key = |name, action| (name, model.shortcut(Control::Act(action)).into());
    let counts = ["needless_guess", "forced_guess", "pause", "wasted_click"].map(count);
    let keys = [
        key("next", Action::NextMark),
        key("previous", Action::PreviousMark),
        key("guess", Action::NextGuess),
    ];
    format!("{} {}", words.with("review-counts", &counts), words.with("review-keys", &keys))
}
