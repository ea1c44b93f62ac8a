//! What a known board is played for, if it is more than a board.

use std::sync::Arc;

use crate::logic::dealer::Guesses;
use crate::logic::grid::Point;
use crate::plugins::campaign::{Campaign, Daily, Level};
use crate::store::{LevelDraft, LinkedLevel};

#[derive(Clone, Debug, PartialEq)]
pub enum LevelContext {
    /// With the level's place in the campaign.
    Level(Arc<Campaign>, usize),
    Daily(Daily),
    /// The editor's level is being tried.
    Trial(Box<LevelDraft>),
    /// It came with a link, and is in no campaign of the player's.
    Linked(Box<LinkedLevel>),
}

impl LevelContext {
    pub fn campaign(&self) -> Option<&Arc<Campaign>> {
        if let Self::Level(campaign, _) = self { Some(campaign) } else { None }
    }

    /// The level as its campaign has it.
    pub fn entry(&self) -> Option<&Level> {
        match self {
            Self::Level(campaign, place) => Some(&campaign.levels[*place]),
            _ => None,
        }
    }

    pub fn says(&self) -> &str {
        match self {
            Self::Trial(draft) => &draft.says,
            Self::Linked(level) => &level.says,
            _ => self.entry().map_or("", |level| &level.says),
        }
    }

    /// The cells that it speaks of.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Trial(draft) => &draft.points,
            Self::Linked(level) => &level.points,
            _ => self.entry().map_or(&[], |level| &level.points),
        }
    }

    pub fn guesses(&self) -> Guesses {
        self.entry().map_or(Guesses::Fair, |level| level.guesses)
    }

    /// By which a saved game finds its level or its day again.
    pub fn place(&self) -> Option<String> {
        match self {
            Self::Level(campaign, _) => Some(format!("{} {}", self.entry()?.key, campaign.id)),
            Self::Daily(Daily(date)) => Some(date.to_string()),
            Self::Trial(_) | Self::Linked(_) => None,
        }
    }
}
