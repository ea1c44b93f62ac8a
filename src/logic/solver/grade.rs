//! How hard a board is, by the largest step that it needs.

use std::ops::RangeInclusive;

/// This size stands for every larger one too.
pub const DEEPEST: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Hardest,
}

impl Grade {
    pub fn of(depth: u8) -> Self {
        match depth {
            0 | 1 => Grade::Easy,
            2 => Grade::Medium,
            3 | 4 => Grade::Hard,
            DEEPEST.. => Grade::Hardest,
        }
    }

    pub fn depths(self) -> RangeInclusive<u8> {
        match self {
            Grade::Easy => 1..=1,
            Grade::Medium => 2..=2,
            Grade::Hard => 3..=4,
            Grade::Hardest => DEEPEST..=DEEPEST,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
            Grade::Hardest => "hardest",
        }
    }
}
