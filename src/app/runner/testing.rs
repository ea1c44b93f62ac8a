//! What tests may reach inside the runner.

use super::guessing::Finding;
use super::{DealQueue, GameRunner};
use crate::logic::dealer::GuessOutcome;

impl GameRunner {
    /// Fixes the boards to come, without making their games assisted.
    pub fn reseed(&mut self, seed: u64) {
        self.deals = DealQueue::new(self.jobs.clone(), seed);
    }

    /// Goes on as if the job that has just judged a guess had come to this outcome.
    pub fn overrule(&mut self, outcome: GuessOutcome) {
        let Some(Ok(Finding::Judged { next, told, .. })) = self.guess.finding.take() else {
            panic!("no guess has been judged");
        };
        self.take_finding(Ok(Finding::Judged { next, told, outcome: Box::new(Ok(outcome)) }));
    }
}
