//! The keys of a rule's table, and what each means for a combination of rules.

use self::Topic::{Board, Clues, Mines, Nothing, Play};

/// What a rule changes most, by which the Rules menu groups it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Nothing,
    Board,
    Play,
    Clues,
    Mines,
    Broken,
}

/// Only one rule of a combination may set the key. The values of all other keys are joined.
pub const SOLE: u8 = 1;
/// The key changes what a clue counts.
pub const COUNTS: u8 = 2;
/// The key changes which label a clue shows.
pub const LABELS: u8 = 4;
/// The other keys rely on this one.
pub const FOUNDATION: u8 = 8;

const KEYS: [(&str, Topic, u8); 28] = [
    ("api", Nothing, 0),
    ("name", Nothing, 0),
    ("about", Nothing, 0),
    ("laws", Mines, 0),
    ("fits", Nothing, 0),
    ("levels", Nothing, 0),
    ("puzzle_levels", Nothing, 0),
    ("on", Play, 0),
    ("goal", Play, SOLE),
    ("keys", Play, 0),
    ("settings", Nothing, 0),
    ("theme", Nothing, 0),
    ("relabel", Clues, LABELS),
    ("means", Nothing, 0),
    ("reads_far", Nothing, 0),
    ("rises_with", Nothing, 0),
    ("totals", Clues, 0),
    ("tiling", Board, SOLE | FOUNDATION),
    ("wrap", Board, SOLE),
    ("mask", Board, SOLE),
    ("dye", Clues, SOLE | FOUNDATION),
    ("neighbors", Clues, SOLE | COUNTS | FOUNDATION),
    ("clue", Clues, SOLE | LABELS),
    ("clues", Clues, SOLE | LABELS),
    ("shows", Clues, SOLE),
    ("counts_self", Clues, SOLE | COUNTS | FOUNDATION),
    ("mine_kinds", Mines, SOLE | COUNTS),
    ("place", Mines, SOLE),
];

pub fn all() -> [&'static str; KEYS.len()] {
    KEYS.map(|(key, ..)| key)
}

/// The keys that have any of the `flags`.
pub fn with(flags: u8) -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().filter(move |key| key.2 & flags != 0).map(|(key, ..)| key)
}

impl Topic {
    /// The first of four topics of which a key is set.
    pub(super) fn of(is_set: impl Fn(&str) -> bool) -> Self {
        let has = |wanted: &Self| KEYS.iter().any(|(key, topic, _)| topic == wanted && is_set(key));
        [Board, Mines, Clues, Play].into_iter().find(has).unwrap_or(Nothing)
    }

    pub fn message_id(self) -> String {
        format!("topic-{self:?}").to_lowercase()
    }
}
