//! Tells, without running a script, whether two rules can be combined.

use super::definition::{Definition, SOLE_KEYS};

/// The parts of the game that a rule decides, and that no other rule beside it may decide.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claims(Vec<&'static str>);

/// A part of the game that two rules both decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict(&'static str);

impl Claims {
    pub(super) fn of(definition: &Definition) -> Self {
        Self(SOLE_KEYS.iter().copied().filter(|key| definition.setter(key).is_some()).collect())
    }

    pub fn conflict(&self, other: &Claims) -> Option<Conflict> {
        self.0.iter().copied().find(|key| other.0.contains(key)).map(Conflict)
    }
}

impl Conflict {
    /// The message that gives the reason in a player's words.
    pub fn message_id(self) -> String {
        format!("conflict-{}", self.0)
    }
}
