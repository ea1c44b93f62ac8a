//! How a far clue's function goes on one layout, and whether that gives a label.

use crate::logic::grid::Cell;

/// A read, in the steps of a local search. Most are remembered, and a call takes some sixty for each.
const STEPS_FOR_A_READ: usize = 12;

#[derive(Default)]
pub struct Way {
    /// Each variable, with whether the floor rose after it.
    pub reads: Vec<(Cell, bool)>,
    pub miss: Option<Miss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    TooLow,
    TooHigh,
    Otherwise,
}

impl Way {
    pub fn cost(&self) -> usize {
        STEPS_FOR_A_READ * (2 + self.reads.len())
    }
}
