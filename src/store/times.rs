//! Best times and statistics, for each board.

use serde::{Deserialize, Serialize};

use super::disk::{Loaded, parse_up_to};
use crate::base::problem::{Problem, excerpt};
use crate::logic::dealer::{Difficulty, Guesses};
use crate::logic::game::Millis;
use crate::logic::grid::Size;

const VERSION: u32 = 2;
pub const TIMES_KEPT: usize = 10;

/// Times are comparable only within one of these.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardKey {
    pub rule: String,
    pub width: u32,
    pub height: u32,
    pub mines: u32,
    pub no_guess: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Difficulty,
    /// A random deal whose first click is sure to be an opening.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub safe_edges: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guesses: Guesses,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl BoardKey {
    /// The value of the `deal` setting that gives such boards.
    pub fn deal(&self) -> &'static str {
        match (self.puzzle, self.no_guess) {
            (true, _) => "puzzle",
            (false, true) => "no-guess",
            (false, false) => "random",
        }
    }

    pub fn size(&self) -> Option<Size> {
        Size::new(self.width, self.height).ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestTime {
    pub millis: Millis,
    pub name: String,
    pub date: String,
    /// The name of its replay, which also tells one entry from another.
    pub replay: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u32,
    #[serde(flatten)]
    pub unknown: toml::Table,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardTimes {
    #[serde(flatten)]
    pub key: BoardKey,
    pub played: u64,
    pub won: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// The time of all wins together.
    won_millis: u64,
    #[serde(default)]
    pub best: Vec<BestTime>,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl BoardTimes {
    pub fn mean(&self) -> Option<Millis> {
        self.won_millis.checked_div(self.won).map(Millis)
    }
}

/// Changes are sent in place of whole tables, so that copies running at once lose nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum TimesChange {
    Played {
        board: BoardKey,
        won_in: Option<Millis>,
    },
    /// Adds an entry, or replaces the one with the same replay.
    Best {
        board: BoardKey,
        entry: BestTime,
    },
}

/// Keys that are not known, perhaps through a slip in an editor, are written back as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Times {
    version: u32,
    #[serde(default)]
    pub boards: Vec<BoardTimes>,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Default for Times {
    fn default() -> Self {
        Self { version: VERSION, boards: Vec::new(), unknown: toml::Table::new() }
    }
}

impl Times {
    pub(super) fn parse(text: &str) -> Loaded<Self> {
        Ok(Self { version: VERSION, ..parse_up_to(VERSION, text)? })
    }

    pub fn unknown_key(&self) -> Option<Problem> {
        let entries = self.boards.iter().flat_map(|board| &board.best).map(|entry| &entry.unknown);
        let tables = self.boards.iter().map(|board| &board.unknown).chain(entries);
        let key = tables.chain([&self.unknown]).flat_map(toml::Table::keys).next()?;
        let problem = problem!("unknown-kept", key = excerpt(key));
        Some(problem.suggest_if_near(key, &["boards", "best", "hints"]).unwrap_or(problem))
    }

    pub(super) fn to_text(&self) -> Result<String, Problem> {
        toml::to_string(self).map_err(Problem::outside)
    }

    pub fn board(&self, key: &BoardKey) -> Option<&BoardTimes> {
        self.boards.iter().find(|board| board.key == *key)
    }

    /// Gives the fastest time first.
    pub fn best(&self, key: &BoardKey) -> &[BestTime] {
        self.board(key).map_or(&[], |board| &board.best)
    }

    pub fn apply(&mut self, change: &TimesChange) {
        match change {
            TimesChange::Played { board, won_in } => {
                let board = self.board_mut(board);
                board.played = board.played.saturating_add(1);
                board.won = board.won.saturating_add(won_in.is_some().into());
                board.won_millis = board.won_millis.saturating_add(won_in.unwrap_or_default().0);
                board.streak = won_in.map_or(0, |_| board.streak.saturating_add(1));
                board.best_streak = board.best_streak.max(board.streak);
            }
            TimesChange::Best { board, entry } => {
                let best = &mut self.board_mut(board).best;
                best.retain(|other| other.replay != entry.replay);
                best.push(entry.clone());
                best.sort_by_key(|entry| entry.millis);
                best.truncate(TIMES_KEPT);
            }
        }
    }

    fn board_mut(&mut self, key: &BoardKey) -> &mut BoardTimes {
        if self.board(key).is_none() {
            self.boards.push(BoardTimes { key: key.clone(), ..BoardTimes::default() });
            self.boards.sort_by(|a, b| a.key.cmp(&b.key));
        }
        self.boards.iter_mut().find(|board| board.key == *key).expect("it has just been added")
    }
}
