//! What a far clue's label says, given what was known when it was worked out.

use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Group, LabelId, Outcome};

/// How many ways may be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchLimit {
    /// One, which is enough only if every cell that the clue reads is known.
    One,
    /// A few, for a first look.
    Brief,
    Full,
}

/// A question about what the label on a cell says, given the variables that are known.
#[derive(Clone, Copy)]
pub struct ClueQuery<'a> {
    pub cell: Cell,
    pub label: LabelId,
    pub known: &'a dyn Fn(Cell) -> Option<bool>,
    pub search_limit: SearchLimit,
}

impl<'a> ClueQuery<'a> {
    pub fn full(cell: Cell, label: LabelId, known: &'a dyn Fn(Cell) -> Option<bool>) -> Self {
        Self { cell, label, known, search_limit: SearchLimit::Full }
    }
}

/// How many more cells a clue's function may read for the sake of a frame. Each takes up to a
/// microsecond.
#[derive(Clone, Debug)]
pub struct ReadAllowance(std::cell::RefCell<Budget<'static>>);

impl ReadAllowance {
    pub fn new(reads: usize) -> Self {
        Self(Budget::uncancellable(reads).into())
    }

    pub fn raise_to(&mut self, reads: usize) {
        let budget = self.0.get_mut();
        budget.allow(budget.left().max(reads));
    }

    pub(super) fn spend(&self, reads: usize) {
        self.0.borrow_mut().charge(reads);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0.borrow().is_spent()
    }
}

/// It stays true as more becomes known.
#[derive(Debug)]
pub struct FarReading {
    pub(super) anchor: Cell,
    /// To each cell that was read, and to each variable.
    pub(super) steps: Vec<i32>,
    pub(super) member_steps: Vec<i32>,
    /// What was known of each variable.
    pub(super) known: Vec<Option<bool>>,
    pub(super) table: ClueTable,
    pub search_limit: SearchLimit,
    /// If not, there were too many ways, and the table allows anything.
    pub is_whole: bool,
    /// What it costs to work out, in the solver's steps.
    pub cost: usize,
}

impl FarReading {
    pub fn group(&self) -> Group<'_> {
        let Self { anchor, steps, member_steps, table, .. } = self;
        Group { anchor: *anchor, steps, member_steps, table }
    }

    /// Tells whether any layout at all meets it.
    pub fn allows_any(&self) -> bool {
        self.table.settle(&mut self.known.clone(), |outcome| outcome == Outcome::ANY_LABEL)
    }

    /// Tells whether working it out again would come to the same.
    pub fn is_current(&self, known: impl Fn(Cell) -> Option<bool>) -> bool {
        self.group().members().map(known).eq(self.known.iter().copied())
    }
}
