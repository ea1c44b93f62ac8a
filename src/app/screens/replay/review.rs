//! The review of a replay: the job that finds its marks, and how they are told.

use super::timeline::Timeline;
use crate::app::board_view::CellMark;
use crate::app::context::Context;
use crate::app::services::Jobs;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::grid::Cell;
use crate::plugins::language::Words;
use crate::store::replay::{MarkKind, ReviewMark, Stop, review};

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
        let job = jobs.start_portable(Lane::Later, move |_, progress| {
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

    pub fn marks(&self) -> &[ReviewMark] {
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

    /// What to draw on the board while the replay stands at this mark. A proof is shown as a lesson.
    pub fn cell_marks(&self, place: usize) -> Vec<(Cell, CellMark)> {
        let mark = &self.marks()[place];
        let safer = mark.better_cell().filter(|_| mark.kind.step().is_none());
        let clicked =
            (!matches!(mark.kind, MarkKind::Pause { .. })).then_some((mark.cell, CellMark::Blamed));
        safer.map(|cell| (cell, CellMark::Evidence)).into_iter().chain(clicked).collect()
    }

    pub fn mark_text(&self, place: usize, words: &Words) -> String {
        let mark = &self.marks()[place];
        let place = [("number", (place + 1).into()), ("count", self.marks().len().into())];
        let safer = mark.better_cell().filter(|_| mark.kind.step().is_none());
        let legend = safer.map(|_| words.get("review-corners")).unwrap_or_default();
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
        if cx.system.screen.is_touched {
            return words.with("review-counts", &counts);
        }
        let keys = [("next", "next-mark"), ("previous", "previous-mark"), ("guess", "next-guess")]
            .map(|(name, action)| (name, cx.shortcut(action).into()));
        format!("{} {}", words.with("review-counts", &counts), words.with("review-keys", &keys))
    }
}
