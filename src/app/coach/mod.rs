//! The coach: Explain, the odds and the summary of the game in view, and the jobs that find them.

mod marks;
mod wording;

pub use marks::{draw_advice, draw_odds};
pub use wording::{advice_text, measures, metric_key, metric_text, outcome_text};

use super::{Advice, Awaited, Effect, Finding, Job, Odds, Question, Session, Summary};
use crate::game::Cover;

#[derive(Default)]
pub struct Coach {
    shows_odds: bool,
    advice: Option<Advice>,
    odds: Option<Odds>,
    summary: Option<Summary>,
    /// The jobs about this position. Each stays after its answer, so that it is asked only once.
    advice_job: Option<Awaited>,
    odds_job: Option<Awaited>,
    summary_job: Option<Awaited>,
}

impl Coach {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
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
        *self = Self { shows_odds: self.shows_odds, odds: self.odds.take(), ..Self::default() };
    }

    pub fn dismiss(&mut self) {
        self.advice = None;
    }

    pub fn toggle_odds(&mut self) {
        (self.shows_odds, self.odds, self.odds_job) = (!self.shows_odds, None, None);
    }

    pub fn explain(&mut self, session: &Session) -> Effect {
        let question = match session.moves_before_the_mine() {
            Some(moves) => Question::SafeStepAfter(moves.to_vec()),
            None => Question::NextStep(session.game.position()),
        };
        ask(&mut self.advice_job, session, question)
    }

    /// Asks for the odds or the summary, if they are wanted and have not been asked for.
    pub fn keep_up(&mut self, session: &Session) -> Option<Effect> {
        if session.is_over() && self.summary_job.is_none() {
            let field = session.game.field();
            let is_open = field.book().size().cells().map(|cell| field.cover(cell) == Cover::Open);
            return Some(ask(&mut self.summary_job, session, Question::Summary(is_open.collect())));
        }
        (self.shows_odds && session.is_playing() && self.odds_job.is_none())
            .then(|| ask(&mut self.odds_job, session, Question::Odds(session.game.position())))
    }

    pub fn take(&mut self, finding: Finding) {
        match finding {
            Finding::Advice(advice) => self.advice = Some(advice),
            Finding::Odds(odds) => self.odds = odds,
            Finding::Summary(summary) => self.summary = Some(summary),
        }
    }
}

fn ask(job: &mut Option<Awaited>, session: &Session, question: Question) -> Effect {
    let ticket = job.insert(Awaited::default()).ticket();
    Effect::Work(Job::Study(ticket, session.setup.clone(), question))
}
