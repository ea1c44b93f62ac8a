//! What is asked of the dealer, and what it needs from its caller.

use crate::grid::Cell;
use crate::problem::Result;
use crate::rng::Rng;
use crate::rules::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealKind {
    Random,
    NoGuess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstClick {
    /// It may be a mine, so the deal is random.
    Any,
    Safe,
    /// It and all that it sees are safe, where the laws and the mine count allow.
    Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub kind: DealKind,
    pub start: Cell,
    pub first_click: FirstClick,
    pub safe_corners: bool,
    /// The rim, apart from its corners.
    pub safe_edges: bool,
    pub seed: u64,
}

impl Request {
    /// For an opening at `start`, with mines allowed anywhere else.
    pub fn new(kind: DealKind, start: Cell, seed: u64) -> Self {
        let first_click = FirstClick::Opening;
        Self { kind, start, first_click, safe_corners: false, safe_edges: false, seed }
    }
}

/// The parts of a rule that cannot be compiled to tables.
pub trait LiveRule {
    /// The mines that the rule's own `place` chooses, if it has one. `keep_safe` has an entry for
    /// each cell. They are as many as the board has mines, exist and differ. Whether they
    /// are lawful is for the dealer to check.
    fn place(&self, keep_safe: &[bool], rng: &mut Rng) -> Result<Option<Vec<Cell>>>;

    /// Whether `place` was written without knowing all the laws or the tiling, as in a combined
    /// rule. If its layouts then fail, that is no fault of its own, and the search takes over.
    fn place_is_borrowed(&self) -> bool {
        false
    }

    /// Whether a layout obeys the `board` law at this index of the rulebook's laws.
    fn holds(&self, law: usize, mines: &Layout) -> Result<bool>;
}
