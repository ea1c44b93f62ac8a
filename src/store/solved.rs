//! What the player has solved: levels by their content, and daily puzzles by their date.

use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{BoardKey, Store, disk, load_or_default, load_or_set_aside};
use crate::base::problem::{Problem, Result};
use crate::engine::files;
use crate::logic::game::Millis;
use crate::plugins::campaign::Campaign;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Solved,
    /// The level was won without a mistake or help.
    Flawless,
}

/// How a level or a daily puzzle was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelScore {
    pub millis: Millis,
    pub mistakes: u32,
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Solved {
    levels: BTreeMap<String, Medal>,
    /// The first win of each puzzle that was won on its own day.
    days: BTreeMap<String, LevelScore>,
    /// Wins of each kind of puzzle that the tables of best times do not count.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    assisted_puzzles: BTreeMap<String, u64>,
}

impl LevelScore {
    pub fn medal(self) -> Medal {
        if self.mistakes == 0 && !self.helped { Medal::Flawless } else { Medal::Solved }
    }
}

impl Solved {
    pub fn of_level(key: &str, medal: Medal) -> Self {
        Self { levels: [(key.to_owned(), medal)].into(), ..Self::default() }
    }

    pub fn of_day(date: NaiveDate, score: LevelScore) -> Self {
        Self { days: [(date.to_string(), score)].into(), ..Self::default() }
    }

    pub fn of_assisted_puzzle(board: &BoardKey) -> Self {
        Self { assisted_puzzles: [(puzzle_kind(board), 1)].into(), ..Self::default() }
    }

    pub fn assisted_puzzles(&self, board: &BoardKey) -> u64 {
        self.assisted_puzzles.get(&puzzle_kind(board)).copied().unwrap_or(0)
    }

    pub fn add(&mut self, more: &Self) {
        for (kind, &count) in &more.assisted_puzzles {
            let sum = self.assisted_puzzles.entry(kind.clone()).or_default();
            *sum = sum.saturating_add(count);
        }
        for (key, &medal) in &more.levels {
            let best = self.levels.entry(key.clone()).or_insert(medal);
            *best = medal.max(*best);
        }
        for (date, &score) in &more.days {
            self.days.entry(date.clone()).or_insert(score);
        }
    }

    /// Takes in another machine's. Unlike `add`, it can be done twice.
    pub fn merge(&mut self, other: &Self) {
        for (kind, &count) in &other.assisted_puzzles {
            let most = self.assisted_puzzles.entry(kind.clone()).or_default();
            *most = count.max(*most);
        }
        self.add(&Self { assisted_puzzles: BTreeMap::new(), ..other.clone() });
    }

    pub fn medal(&self, key: &str) -> Option<Medal> {
        self.levels.get(key).copied()
    }

    pub fn first_unsolved(&self, campaign: &Campaign) -> Option<usize> {
        campaign.levels.iter().position(|level| self.medal(&level.key).is_none())
    }

    pub fn day(&self, date: NaiveDate) -> Option<LevelScore> {
        self.days.get(&date.to_string()).copied()
    }

    /// The days in a row that are solved up to this one. It does not break the row until it is over.
    pub fn streak(&self, date: NaiveDate) -> usize {
        let earlier = std::iter::successors(date.pred_opt(), NaiveDate::pred_opt);
        usize::from(self.day(date).is_some())
            + earlier.take_while(|&day| self.day(day).is_some()).count()
    }
}

fn puzzle_kind(board: &BoardKey) -> String {
    let BoardKey { rule, width, height, mines, difficulty, .. } = board;
    format!("{rule} {width}x{height}/{mines} {}", difficulty.name())
}

impl Store {
    /// This changes nothing on disk.
    pub fn read_solved(&self) -> Result<Solved> {
        load_or_default(&self.solved_path(), disk::parse_versioned)
    }

    /// Gives a notice if a damaged file was set aside.
    pub fn add_solved(&self, more: &Solved) -> Result<Option<Problem>> {
        let path = self.solved_path();
        let _lock = files::lock_for(&path)?;
        let (solved, notice) = load_or_set_aside(&path, disk::parse_versioned::<Solved>)?;
        let mut solved = solved.unwrap_or_default();
        solved.add(more);
        disk::write_whole(&path, &disk::versioned_text(&solved)?).map(|()| notice)
    }

    /// Whether no game has left anything here yet.
    pub fn is_new(&self) -> bool {
        let traces = [self.solved_path(), self.settings_path(), self.times_path()];
        !traces.iter().any(|path| path.exists())
    }

    pub(super) fn solved_path(&self) -> PathBuf {
        self.home.join("progress.toml")
    }
}
