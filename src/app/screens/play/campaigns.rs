//! The player's way through campaigns and daily puzzles.

use std::collections::HashSet;

use chrono::NaiveDate;

use crate::app::level_context::LevelContext;
use crate::app::runner::Session;
use crate::app::services::Save;
use crate::logic::game::Status;
use crate::plugins::campaign::{Campaign, Daily};
use crate::store::{BoardKey, Solved, Standing};

/// The campaign that the very first start offers.
pub const FIRST_STEPS: &str = "first-steps";

#[derive(Default)]
pub struct Campaigns {
    solved: Solved,
    is_offering: bool,
    /// The campaigns that have been met in this run. Nothing, if there is no one to read an intro.
    met: Option<HashSet<String>>,
}

impl Campaigns {
    pub fn new(solved: Solved, is_offering: bool) -> Self {
        Self { solved, is_offering, met: Some(HashSet::new()) }
    }

    pub fn solved(&self) -> &Solved {
        &self.solved
    }

    /// Takes in the levels that were solved elsewhere.
    pub fn take_solved(&mut self, more: &Solved) {
        self.solved.merge(more);
    }

    /// Whether the window points a newcomer to *First steps*.
    pub fn is_offering(&self) -> bool {
        self.is_offering
    }

    pub fn withdraw_offer(&mut self) {
        self.is_offering = false;
    }

    /// Notes that a campaign is in view, and tells whether it is new to the player.
    pub fn introduce(&mut self, campaign: &Campaign) -> bool {
        self.met
            .as_mut()
            .is_some_and(|met| !met.contains(&campaign.id) && met.insert(campaign.id.clone()))
            && campaign.levels.iter().all(|level| self.solved.medal(&level.key).is_none())
    }

    pub fn has_solved_all(&self, session: &Session) -> bool {
        session.campaign().is_some_and(|campaign| self.solved.first_unsolved(campaign).is_none())
    }

    /// Notes a game that has just ended. A daily puzzle counts only on its own day.
    pub fn finish(
        &mut self,
        session: &Session,
        board: &BoardKey,
        today: NaiveDate,
    ) -> Option<Save> {
        let more = match &session.level {
            _ if session.game.status() != Status::Won || session.is_guest() => return None,
            Some(LevelContext::Daily(Daily(date))) if *date == today => {
                Solved::of_day(today, session.score())
            }
            Some(level) => Solved::of_level(&level.entry()?.key, session.score().medal()),
            None if session.is_puzzle() && session.standing() == Standing::Assisted => {
                Solved::of_assisted_puzzle(board)
            }
            None => return None,
        };
        self.solved.add(&more);
        Some(Save::Solved(more))
    }
}
