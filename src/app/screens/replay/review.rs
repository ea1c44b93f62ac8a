//! The review of a replay: the job that finds its marks, and how they show and are told.

use super::timeline::Timeline;
use crate::app::board_view::CellMark;
use crate::app::context::Context;
use crate::app::services::Jobs;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::sprite::{Color, Rect};
use crate::engine::widgets::Painter;
use crate::logic::game::Millis;
use crate::logic::grid::Cell;
use crate::plugins::language::Words;
use crate::store::replay::{MarkKind, ReviewMark, Stop, review};

const NEEDLESS: Color = Color::hex(0xff4038);
const FORCED: Color = Color::hex(0xffd020);
const PAUSE: Color = Color::hex(0x50d0ff);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    NextMark,
    PreviousMark,
    NextGuess,
}

pub struct Review {
    job: Pending<Vec<ReviewMark>>,
    /// Nothing, until they are found.
    marks: Option<Vec<ReviewMark>>,
}

impl Review {
    pub fn begin(setup: Setup, timeline: &Timeline, jobs: &Jobs) -> Self {
        let moves = timeline.moves();
        let job = jobs.start(Lane::Later, move |_, progress| {
            Ok(review(setup.game_after(&[]), &moves, progress))
        });
        Self { job, marks: None }
    }

    pub fn is_done(&self) -> bool {
        self.marks.is_some()
    }

    /// Gives something once, when the job has ended. After a failure there are no marks.
    pub fn advance(&mut self) -> Option<Result<()>> {
        let found = self.job.take()?;
        let marks = self.marks.insert(Vec::new());
        Some(found.map(|found| *marks = found))
    }

    fn marks(&self) -> &[ReviewMark] {
        self.marks.as_deref().unwrap_or_default()
    }

    /// The place of the mark at which the replay stands still.
    pub fn mark_at(&self, timeline: &Timeline) -> Option<usize> {
        let place = self.marks().binary_search_by_key(&timeline.stop(), |mark| mark.stop);
        place.ok().filter(|_| !timeline.is_running)
    }

    /// Where a step leads from this stop, or from before the game. After the last comes the first.
    pub fn mark_for(&self, step: Step, from: Option<Stop>) -> Option<&ReviewMark> {
        let suits = |mark: &&ReviewMark| step != Step::NextGuess || mark.kind.is_guess();
        let mut marks = self.marks().iter().filter(suits);
        match step {
            Step::PreviousMark => {
                marks.clone().rfind(|mark| Some(mark.stop) < from).or(marks.next_back())
            }
            _ => marks.clone().find(|mark| Some(mark.stop) > from).or(marks.next()),
        }
    }

    /// Guesses hang from the bar's top, and the rest stand on its bottom. Each kind has its own form.
    pub fn draw_on_bar(&self, painter: &mut Painter, bar: Rect, length: Millis) {
        let inside = bar.inset(1);
        let x_at = |time: Millis| {
            inside.x + (f64::from(inside.width - 1) * time.0 as f64 / length.0.max(1) as f64) as i32
        };
        let mut edged = |parts: &[Rect], color: Color| {
            for part in parts.iter() {
                painter.fill(part.inset(-1), Color::BLACK);
            }
            for &part in parts.iter() {
                painter.fill(part, color);
            }
        };
        // The kinds that matter most are drawn last.
        let mut marks: Vec<&ReviewMark> = self.marks().iter().collect();
        marks.sort_by_key(|mark| match mark.kind {
            MarkKind::WastedClick(_) => 0,
            MarkKind::Pause { .. } => 1,
            MarkKind::ForcedGuess { .. } | MarkKind::UnjudgedGuess { .. } => 2,
            MarkKind::NeedlessGuess { .. } => 3,
        });
        for ReviewMark { stop, kind, .. } in marks {
            let (x, top, bottom) = (x_at(stop.time), bar.y, bar.bottom());
            match kind {
                MarkKind::WastedClick(_) => edged(&[Rect::new(x, bottom - 3, 1, 3)], Color::WHITE),
                MarkKind::Pause { length, .. } => {
                    let width = (x_at(Millis(stop.time.0 + length.0)) - x).max(3);
                    edged(&[Rect::new(x, bottom - 3, width, 3)], PAUSE);
                }
                MarkKind::ForcedGuess { .. } => edged(&[Rect::new(x - 2, top, 4, 4)], FORCED),
                MarkKind::UnjudgedGuess { .. } => {
                    edged(&[Rect::new(x - 2, top, 4, 2)], Color::WHITE)
                }
                MarkKind::NeedlessGuess { .. } => {
                    let row = |row| Rect::new(x - 3 + row, top + row, 7 - 2 * row, 1);
                    edged(&[0, 1, 2, 3].map(row), NEEDLESS);
                }
            }
        }
    }

    /// What to draw on the board while the replay stands at this mark.
    pub fn cell_marks(&self, place: usize) -> Vec<(Cell, CellMark)> {
        let mark = &self.marks()[place];
        let step = mark.kind.step();
        let clues =
            step.into_iter().flat_map(|step| &step.clues).map(|&clue| (clue, CellMark::Evidence));
        let pointer = if step.is_some() { CellMark::ProvedSafe } else { CellMark::Evidence };
        let clicked =
            (!matches!(mark.kind, MarkKind::Pause { .. })).then_some((mark.cell, CellMark::Blamed));
        clues.chain(mark.better_cell().map(|cell| (cell, pointer))).chain(clicked).collect()
    }

    pub fn mark_text(&self, place: usize, words: &Words) -> String {
        let mark = &self.marks()[place];
        let place = [("number", (place + 1).into()), ("count", self.marks().len().into())];
        let legend = if mark.kind.step().is_some() { "review-ring" } else { "review-corners" };
        let legend = mark.better_cell().map(|_| words.get(legend)).unwrap_or_default();
        format!("{} {} {legend}", words.with("review-place", &place), mark.text(words))
    }

    /// What it has found, and how to get to it.
    pub fn overview(&self, cx: &Context) -> String {
        let (words, marks) = (cx.words(), self.marks());
        if marks.is_empty() {
            return words.get(if self.is_done() { "review-nothing" } else { "review-waiting" });
        }
        let count =
            |name| (name, marks.iter().filter(|mark| mark.kind.name() == name).count().into());
        let counts = ["needless_guess", "forced_guess", "pause", "wasted_click"].map(count);
        let keys = [("next", "next-mark"), ("previous", "previous-mark"), ("guess", "next-guess")]
            .map(|(name, action)| (name, cx.shortcut(action).into()));
        format!("{} {}", words.with("review-counts", &counts), words.with("review-keys", &keys))
    }
}
