//! The coach: Explain, the odds and the summary of the game in view, and the jobs that find them.

mod advice;
mod lesson;
mod marks;
mod study;
mod telling;
mod wording;

use advice::Advice;
pub use lesson::{Lesson, Stage};
pub use marks::{StageMarks, draw_odds};
pub use study::Summary;
use study::{Odds, Question, Visible};
pub use telling::{guess_text, open_cell_text, step_texts};
pub use wording::{measures, metric_key, metric_text, outcome_text};

use super::runner::Session;
use super::services::Jobs;
use crate::base::problem::Result;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::game::Cover;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::solver::Claim;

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
    studies: Studies,
}

/// The jobs about this position.
#[derive(Default)]
struct Studies {
    advice: Pending<Advice>,
    odds: Pending<Option<Odds>>,
    summary: Pending<Summary>,
    has_asked_for_odds: bool,
    has_asked_for_summary: bool,
}

pub enum Found {
    Lesson,
    Figures,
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

    /// Keeps only whether the odds are wanted.
    pub fn forget_board(&mut self) {
        *self = Self { shows_odds: self.shows_odds, ..Self::default() };
    }

    pub fn dismiss(&mut self) {
        (self.lesson, self.is_asking) = (None, false);
        self.studies.advice.cancel();
    }

    pub fn toggle_odds(&mut self) {
        (self.shows_odds, self.odds) = (!self.shows_odds, None);
        (self.studies.odds, self.studies.has_asked_for_odds) = (Pending::default(), false);
    }

    /// Goes on to the lesson's next stage. After the last, it asks for a new lesson.
    pub fn explain(&mut self, session: &Session, jobs: &Jobs) {
        self.is_asking = false;
        if let Some(lesson) = &mut self.lesson
            && lesson.go_on()
        {
            if let Stage::Verdict(step) = lesson.stage() {
                let mines = step.argument.settled.iter().filter(|claim| claim.is_mine);
                let kind =
                    |claim: &Claim| claim.kind.filter(|fact| fact.is_so).map(|fact| fact.kind);
                self.told_mines.extend(mines.map(|claim| (claim.cell, kind(claim))));
            }
            return;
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
                let is_wrong =
                    |&cell: &Cell| field.cover(cell) == Cover::Flag && !field.is_mine(cell);
                let visible = Visible { position, hides_clues: session.game.hides_clues() };
                Question::NextStep(visible, field.book().board.cells().filter(is_wrong).collect())
            }
        };
        self.ask(question, session, jobs);
    }

    pub fn go_back(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.go_back();
        }
    }

    pub fn present(&mut self, lesson: Lesson) {
        self.dismiss();
        self.lesson = Some(lesson);
    }

    pub fn ask_for_any_step(&mut self, session: &Session, jobs: &Jobs) {
        self.ask(Question::AnyStep(Visible::of(&session.game)), session, jobs);
    }

    pub fn toggle_asking(&mut self) {
        let was_asking = self.is_asking;
        self.dismiss();
        self.is_asking = !was_asking;
    }

    /// Only a covered cell needs thought. Tells whether this is one.
    pub fn ask_about(&mut self, cell: Cell, session: &Session, jobs: &Jobs) -> bool {
        self.dismiss();
        let visible = Visible::of(&session.game);
        let is_covered = visible.position[cell].is_mine().is_none();
        if is_covered {
            self.ask(Question::Cell(visible, cell), session, jobs);
        }
        is_covered
    }

    fn ask(&mut self, question: Question, session: &Session, jobs: &Jobs) {
        self.dismiss();
        let (setup, book) = (session.setup_in_play(), session.book().clone());
        self.studies.advice = jobs.start_portable(Lane::Click, move |_, progress| {
            question.answer(&setup, &book, progress)
        });
    }

    /// Asks for the odds or the summary if they are wanted, and takes one answer.
    pub fn advance(&mut self, session: &Session, jobs: &Jobs) -> Result<Option<Found>> {
        let (studies, field) = (&mut self.studies, session.game.field());
        let wants_summary = session.is_over() && !studies.has_asked_for_summary;
        if let Some(deal) = field.deal().filter(|_| wants_summary) {
            let (book, deal) = (field.book().clone(), deal.clone());
            let is_open: Vec<bool> =
                book.size().cells().map(|cell| field.cover(cell) == Cover::Open).collect();
            studies.summary = jobs.start_portable(Lane::Answer, move |_, progress| {
                Ok(Summary::of(&book, &deal, &is_open, progress))
            });
            studies.has_asked_for_summary = true;
        }
        if self.shows_odds && session.has_clues_to_study() && !studies.has_asked_for_odds {
            let (book, visible) = (field.book().clone(), Visible::of(&session.game));
            studies.odds = jobs.start_portable(Lane::Answer, move |_, progress| {
                Ok(Odds::of(&book, visible, progress))
            });
            studies.has_asked_for_odds = true;
        }
        if let Some(advice) = studies.advice.take() {
            self.lesson = Some(Lesson::new(advice?));
            return Ok(Some(Found::Lesson));
        } else if let Some(odds) = studies.odds.take() {
            self.odds = odds?;
        } else if let Some(summary) = studies.summary.take() {
            self.summary = Some(summary?);
        } else {
            return Ok(None);
        }
        Ok(Some(Found::Figures))
    }
}
