//! The player's way through campaigns and daily puzzles.

use chrono::NaiveDate;

use crate::app::level_context::LevelContext;
use crate::app::runner::Session;
use crate::app::services::Save;
use crate::logic::game::Status;
use crate::plugins::campaign::Daily;
use crate::store::{BoardKey, Solved, Standing};

/// The campaign that the very first start offers.
pub const FIRST_STEPS: &str = "first-steps";

#[derive(Default)]
pub struct Campaigns {
    solved: Solved,
    is_offering: bool,
}

impl Campaigns {
    pub fn new(solved: Solved, is_offering: bool) -> Self {
        Self { solved, is_offering }
    }

    pub fn solved(&self) -> &Solved {
        &self.solved
    }

    /// Whether the window points a newcomer to *First steps*.
    pub fn is_offering(&self) -> bool {
        self.is_offering
    }

    pub fn withdraw_offer(&mut self) {
        self.is_offering = false;
    }

    /// Notes a game that has just ended. A daily puzzle counts only on its own day.
    pub fn finish(
        &mut self,
        session: &Session,
        board: &BoardKey,
        today: NaiveDate,
    ) -> Option<Save> {
        let more = match &session.level {
            _ if session.game.status() != Status::Won => return None,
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
