//! The daily puzzle, which follows from its date alone.

use chrono::{Datelike, NaiveDate};

use crate::base::rng::Rng;
use crate::logic::dealer::{DealKind, Difficulty, Request};
use crate::logic::grid::Cell;

/// Their number is no multiple of seven, so each comes round on every day of the week.
pub const RULES: [&str; 13] = [
    "classic",
    "knight",
    "quad",
    "hex",
    "liar",
    "connected",
    "cross",
    "multiple",
    "triplet",
    "partition",
    "dual",
    "negation",
    "wall",
];

/// Each day's grade from Monday on, and which of the rule's puzzle levels gives the board.
const WEEK: [(Difficulty, usize); 7] = [
    (Difficulty::Easy, 0),
    (Difficulty::Easy, 1),
    (Difficulty::Medium, 0),
    (Difficulty::Medium, 1),
    (Difficulty::Hard, 0),
    (Difficulty::Hard, 1),
    (Difficulty::Hardest, 1),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub NaiveDate);

impl Daily {
    /// A shipped rule.
    pub fn rule(self) -> &'static str {
        RULES[self.0.num_days_from_ce().rem_euclid(RULES.len() as i32) as usize]
    }

    pub fn difficulty(self) -> Difficulty {
        self.of_the_weekday().0
    }

    /// A place among the rule's puzzle levels.
    pub fn level(self) -> usize {
        self.of_the_weekday().1
    }

    pub fn request(self) -> Request {
        let seed = Rng::new(self.0.num_days_from_ce() as u64).next_u64();
        Request { difficulty: self.difficulty(), ..Request::new(DealKind::Puzzle, Cell(0), seed) }
    }

    fn of_the_weekday(self) -> (Difficulty, usize) {
        WEEK[self.0.weekday().num_days_from_monday() as usize]
    }
}
