//! Best times and statistics, for each board.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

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
    /// Only a rule that keeps a score gives one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    #[serde(flatten)]
    pub unknown: toml::Table,
}

impl BestTime {
    /// The best entry has the least: the highest score, and among equals the shortest time.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.millis)
    }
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
    #[serde(default, skip_serializing_if = "is_default")]
    merged: MergeNotes,
    #[serde(flatten)]
    unknown: toml::Table,
}

/// What a table counts of some games. More games make a greater one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Counts {
    played: u64,
    won: u64,
    won_millis: u64,
}

impl Counts {
    pub fn of_game(won_in: Option<Millis>) -> Self {
        Self { played: 1, won: won_in.is_some().into(), won_millis: won_in.unwrap_or_default().0 }
    }

    pub fn plus(self, other: Self) -> Self {
        self.with(other, u64::saturating_add)
    }

    pub fn minus(self, other: Self) -> Self {
        let rest = self.with(other, u64::saturating_sub);
        if rest.played == 0 { Self::default() } else { rest }
    }

    fn with(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            played: combine(self.played, other.played),
            won: combine(self.won, other.won),
            won_millis: combine(self.won_millis, other.won_millis),
        }
    }
}

/// A log tells which games have been counted. This does so for merged games that no log holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct MergeNotes {
    /// By these a table is known when it comes again: its replays' names, and its counts.
    marks: BTreeSet<String>,
    /// The games that came without their log, which may yet follow.
    #[serde(skip_serializing_if = "is_default")]
    without_log: Counts,
}

/// The games of one board in our log and in another machine's.
#[derive(Default)]
pub(super) struct LogOverlap {
    pub only_ours: Counts,
    pub shared: Counts,
    pub only_theirs: Counts,
    /// The time and the day of each win in our log.
    pub our_wins: BTreeSet<(Millis, String)>,
}

impl BestTime {
    fn is_same_game(&self, other: &Self) -> bool {
        (&self.replay, self.millis) == (&other.replay, other.millis)
    }
}

impl BoardTimes {
    fn counts(&self) -> Counts {
        Counts { played: self.played, won: self.won, won_millis: self.won_millis }
    }

    fn set_counts(&mut self, counts: Counts) {
        Counts { played: self.played, won: self.won, won_millis: self.won_millis } = counts;
    }

    /// No game counts twice. Where that cannot be told for sure, the count errs on the low side.
    fn merge(&mut self, theirs: &Self, logs: &LogOverlap, has_their_log: bool) {
        let unlogged = theirs.counts().minus(logs.shared.plus(logs.only_theirs));
        let Counts { played, won, won_millis } = unlogged;
        // A whole name would keep its replay among the best.
        let names = theirs.best.iter().map(|entry| entry.replay.replace('-', ""));
        let marks: BTreeSet<String> =
            names.chain([format!("{played}/{won}/{won_millis}")]).collect();
        let is_known = |entry: &BestTime| {
            self.best.iter().any(|ours| ours.is_same_game(entry))
                || logs.our_wins.contains(&(entry.millis, entry.date.clone()))
        };
        let has_met = logs.shared.played > 0
            || !self.merged.marks.is_disjoint(&marks)
            || theirs.best.iter().any(is_known);

        let mut added = logs.only_theirs;
        if has_met || theirs.played == 0 {
            added = added.minus(self.merged.without_log);
            self.merged.without_log = self.merged.without_log.minus(logs.only_theirs);
        } else {
            added = added.plus(unlogged);
            if !has_their_log {
                self.merged.without_log = self.merged.without_log.plus(unlogged);
            }
        }
        if unlogged.played > 0 {
            self.merged.marks.extend(marks.into_iter().chain(theirs.merged.marks.clone()));
        }
        if self.played == 0 {
            self.streak = theirs.streak;
        }
        let beside_theirs =
            if has_their_log && theirs.played > 0 { logs.only_ours } else { Counts::default() };
        self.set_counts(self.counts().plus(added).max(theirs.counts().plus(beside_theirs)));
        self.best_streak = self.best_streak.max(theirs.best_streak);

        for entry in &theirs.best {
            if !self.best.iter().any(|ours| ours.is_same_game(entry)) {
                self.best.push(entry.clone());
            }
        }
        self.keep_the_best();
        self.unknown = theirs.unknown.clone().into_iter().chain(self.unknown.clone()).collect();
    }

    fn keep_the_best(&mut self) {
        self.best.sort_by_key(BestTime::rank);
        self.best.truncate(TIMES_KEPT);
    }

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
    Remove {
        board: BoardKey,
        entry: BestTime,
    },
    /// Removes a table's times and its counts.
    Clear {
        board: BoardKey,
    },
}

impl TimesChange {
    /// Whether it takes away the entry that `other` adds.
    pub fn undoes(&self, other: &Self) -> bool {
        let Self::Best { board: entered_in, entry: entered } = other else { return false };
        match self {
            Self::Remove { board, entry } => board == entered_in && entry.is_same_game(entered),
            Self::Clear { board } => board == entered_in,
            Self::Played { .. } | Self::Best { .. } => false,
        }
    }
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

    /// Gives the best entry first.
    pub fn best(&self, key: &BoardKey) -> &[BestTime] {
        self.board(key).map_or(&[], |board| &board.best)
    }

    pub fn apply(&mut self, change: &TimesChange) {
        match change {
            TimesChange::Played { board, won_in } => {
                let board = self.board_mut(board);
                board.set_counts(board.counts().plus(Counts::of_game(*won_in)));
                board.streak = won_in.map_or(0, |_| board.streak.saturating_add(1));
                board.best_streak = board.best_streak.max(board.streak);
            }
            TimesChange::Best { board, entry } => {
                let board = self.board_mut(board);
                board.best.retain(|other| other.replay != entry.replay);
                board.best.push(entry.clone());
                board.keep_the_best();
            }
            TimesChange::Remove { board, entry } => {
                for table in self.boards.iter_mut().filter(|table| table.key == *board) {
                    table.best.retain(|other| !other.is_same_game(entry));
                }
            }
            TimesChange::Clear { board } => self.boards.retain(|table| table.key != *board),
        }
    }

    /// Takes in another machine's tables, and the games that only its log has.
    pub(super) fn merge(
        &mut self,
        theirs: &Self,
        logs: &BTreeMap<BoardKey, LogOverlap>,
        has_their_log: bool,
    ) {
        let (no_table, no_games) = (BoardTimes::default(), LogOverlap::default());
        let logged = logs.iter().filter(|(_, games)| games.only_theirs.played > 0);
        let with_tables = theirs.boards.iter().map(|table| &table.key);
        for key in with_tables.chain(logged.map(|(key, _)| key)).collect::<BTreeSet<_>>() {
            let table = theirs.board(key).unwrap_or(&no_table);
            self.board_mut(key).merge(table, logs.get(key).unwrap_or(&no_games), has_their_log);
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
