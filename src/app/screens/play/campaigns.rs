//! The player's way through campaigns and daily puzzles.

use chrono::NaiveDate;

use crate::app::level_context::LevelContext;
use crate::app::runner::Session;
use crate::app::services::Save;
use crate::logic::game::Status;
use crate::plugins::campaign::Daily;
use crate::store::Solved;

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
    pub fn finish(&mut self, session: &Session, today: NaiveDate) -> Option<Save> {
        let level = session.level.as_ref().filter(|_| session.game.status() == Status::Won)?;
        let more = match *level {
            LevelContext::Daily(Daily(date)) if date == today => {
                Solved::of_day(date, session.score())
            }
            _ => Solved::of_level(&level.entry()?.key, session.score().medal()),
        };
        self.solved.add(&more);
        Some(Save::Solved(more))
    }
}
