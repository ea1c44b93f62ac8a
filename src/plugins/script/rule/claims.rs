//! Tells, without running a script, what a rule is about and whether two rules can be combined.

use super::definition::{Definition, SIGHT, claimable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claims {
    /// The parts of the game that a rule decides, and that no other rule beside it may decide.
    keys: Vec<&'static str>,
    pub topic: Topic,
}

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

/// The first topic of which a rule sets a key is the rule's.
const TOPICS: [(Topic, &[&str]); 4] = [
    (Topic::Board, &["tiling", "wrap", "mask"]),
    (Topic::Mines, &["laws", "place", "mine_kinds"]),
    (Topic::Clues, &["neighbors", "clue", "clues", "relabel", "dye", "totals"]),
    (Topic::Play, &["on"]),
];

/// A part of the game that two rules both decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyConflict(&'static str);

impl Claims {
    pub(super) fn of(definition: &Definition) -> Self {
        let is_set = |key: &&str| definition.scripts.iter().any(|script| script.sets(key));
        let topic = TOPICS.iter().find(|(_, keys)| keys.iter().any(is_set));
        Self {
            keys: claimable().filter(|key| definition.setter(key).is_some()).collect(),
            topic: topic.map_or(Topic::Nothing, |&(topic, _)| topic),
        }
    }

    pub fn conflict(&self, other: &Claims) -> Option<KeyConflict> {
        self.keys.iter().copied().find(|key| other.keys.contains(key)).map(KeyConflict)
    }
}

impl Topic {
    pub fn message_id(self) -> String {
        format!("topic-{self:?}").to_lowercase()
    }
}

impl KeyConflict {
    /// The message that gives the reason in a player's words.
    pub fn message_id(self) -> String {
        format!("conflict-{}", if self.0 == SIGHT { "neighbors" } else { self.0 })
    }
}
