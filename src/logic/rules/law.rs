//! What every layout under a rule must obey.

use super::{Links, PatternId};
use crate::logic::grid::Cell;

#[derive(Clone, Debug)]
pub struct Law {
    /// The phrase that hints and errors quote.
    pub says: String,
    pub scope: Scope,
}

/// The cells that a law speaks of at once.
#[derive(Clone, Debug)]
pub enum Scope {
    /// The `every` and `around` forms: each of these groups must give `Outcome::HOLDS`.
    Groups(Vec<Placement>),
    Connected(Connected),
    /// Only the script can judge a layout, so the solver does not reason from it.
    Board,
}

/// One group of a law; `Rulebook::group` opens it.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub(super) anchor: Cell,
    pub(super) pattern: PatternId,
}

#[derive(Clone, Debug)]
pub struct Connected {
    pub demand: Demand,
    /// Always both ways.
    pub links: Links,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Demand {
    /// Whether the mines or the safe cells are the ones that connect.
    pub of_mines: bool,
    /// Every group must touch the rim, in place of there being only one.
    pub to_edge: bool,
    pub acyclic: bool,
}
