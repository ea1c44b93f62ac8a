//! The coach: Explain, the odds and the summary of the game in view, and the jobs that find them.

mod lesson;
mod marks;
mod teaching;
mod wording;

pub use lesson::{Lesson, Stage};
pub use marks::{clues_in_focus, draw_odds, lit_totals, stage_marks};
pub use teaching::{guess_text, lesson_text, open_cell_text};
pub use wording::{measures, metric_key, metric_text, outcome_text};

use super::study::Visible;
use super::{Advice, Awaited, Effect, Job, Odds, Question, Session, Summary};
use crate::logic::game::Cover;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;

#[derive(Default)]
pub struct Coach {
    shows_odds: bool,
    lesson: Option<Lesson>,
    /// The mines that lessons have shown, each with its kind if that was shown too. They count as
    /// flagged, so that none is shown twice.
    told_mines: Vec<(Cell, Option<u8>)>,
    /// Whether the next click asks about a cell.
    is_asking: bool,
    odds: Option<Odds>,
    summary: Option<Summary>,
    /// The jobs about this position. Each stays after its answer, so that it is asked only once.
    advice_job: Option<Awaited>,
    odds_job: Option<Awaited>,
    summary_job: Option<Awaited>,
}

impl Coach {
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// Whether there is a lesson or a question to dismiss.
    pub fn is_teaching(&self) -> bool {
        self.is_asking || self.lesson.is_some()
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// Cancels every job. The old odds stay until the new ones come, so that they do not flicker.
    pub fn forget_position(&mut self) {
        let Self { shows_odds, odds, told_mines, .. } = std::mem::take(self);
        *self = Self { shows_odds, odds, told_mines, ..Self::default() };
    }

    pub fn dismiss(&mut self) {
        (self.lesson, self.advice_job, self.is_asking) = (None, None, false);
    }

    pub fn toggle_odds(&mut self) {
        (self.shows_odds, self.odds, self.odds_job) = (!self.shows_odds, None, None);
    }

    /// Goes on to the lesson's next stage. After the last, it asks for a new lesson.
    pub fn explain(&mut self, session: &Session) -> Option<Effect> {
        self.is_asking = false;
        if let Some(lesson) = &mut self.lesson
            && lesson.go_on()
        {
            if let Stage::Verdict(step) = lesson.stage() {
                let kind = step.kind.map(|fact| fact.kind);
                self.told_mines.extend(step.is_mine.then_some((step.cell, kind)));
            }
            return None;
        }
        let (field, mut position) = (session.game.field(), session.game.position());
        let question = match session.moves_before_the_mine() {
            Some(moves) => {
                let hit = field.book().board.cells().find(|&at| field.cover(at) == Cover::Exploded);
                Question::Loss { before: moves.to_vec(), after: position, hit }
            }
            None => {
                for &(mine, kind) in &self.told_mines {
                    position[mine] = match (position[mine], kind) {
                        (seen, _) if seen.is_mine().is_some() => seen,
                        (_, Some(kind @ 1..)) => Seen::FlaggedAs(kind),
                        (Seen::Covered, _) | (_, Some(0)) => Seen::Flagged,
                        (seen, None) => seen,
                    };
                }
                Question::NextStep(Visible { position, hides_clues: session.game.hides_clues() })
            }
        };
        self.dismiss();
        Some(ask(&mut self.advice_job, session, question))
    }

    pub fn toggle_asking(&mut self) {
        let was_asking = self.is_asking;
        self.dismiss();
        self.is_asking = !was_asking;
    }

    /// Only a covered cell needs thought.
    pub fn ask_about(&mut self, cell: Cell, session: &Session) -> Option<Effect> {
        self.dismiss();
        let visible = Visible::of(&session.game);
        let is_covered = visible.position[cell].is_mine().is_none();
        is_covered.then(|| ask(&mut self.advice_job, session, Question::Cell(visible, cell)))
    }

    /// Asks for the odds or the summary, if they are wanted and have not been asked for.
    pub fn keep_up(&mut self, session: &Session) -> Option<Effect> {
        if session.is_over() && self.summary_job.is_none() {
            let field = session.game.field();
            let is_open = field.book().size().cells().map(|cell| field.cover(cell) == Cover::Open);
            return Some(ask(&mut self.summary_job, session, Question::Summary(is_open.collect())));
        }
        (self.shows_odds && session.has_clues_to_study() && self.odds_job.is_none())
            .then(|| ask(&mut self.odds_job, session, Question::Odds(Visible::of(&session.game))))
    }

    pub fn take_advice(&mut self, advice: Advice) {
        self.lesson = Some(Lesson::new(advice));
    }

    pub fn take_odds(&mut self, odds: Option<Odds>) {
        self.odds = odds;
    }

    pub fn take_summary(&mut self, summary: Summary) {
        self.summary = Some(summary);
    }
}

fn ask(job: &mut Option<Awaited>, session: &Session, question: Question) -> Effect {
    let ticket = job.insert(Awaited::default()).ticket();
    Effect::Work(Job::Study(ticket, session.setup_in_play(), question))
}
