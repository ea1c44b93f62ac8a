//! Tells, without running a script, what a rule is about and whether two rules can be combined.

use super::definition::{Definition, SIGHT, claimable};
use super::keys::Topic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claims {
    /// The parts of the game that a rule decides, and that no other rule beside it may decide.
    keys: Vec<&'static str>,
    pub topic: Topic,
}

/// A part of the game that two rules both decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyConflict(&'static str);

impl Claims {
    pub(super) fn of(definition: &Definition) -> Self {
        Self {
            keys: claimable().filter(|key| definition.setter(key).is_some()).collect(),
            topic: Topic::of(|key| definition.scripts.iter().any(|script| script.sets(key))),
        }
    }

    pub fn conflict(&self, other: &Claims) -> Option<KeyConflict> {
        self.keys.iter().copied().find(|key| other.keys.contains(key)).map(KeyConflict)
    }
}

impl KeyConflict {
    /// The message that gives the reason in a player's words.
    pub fn message_id(self) -> String {
        format!("conflict-{}", if self.0 == SIGHT { "neighbors" } else { self.0 })
    }
}
