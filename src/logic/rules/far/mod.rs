//! Clues that read too much to be compiled, and are worked out as they are needed.
//!
//! The function is run on a candidate layout, and the cells that it reads are noted. As it is pure,
//! it gives the same label on every layout that agrees with the candidate on those cells. So one
//! call speaks for a whole family of layouts, here called a *way*. To learn what a label says, each
//! way that fits the known cells is tried, and those that give the label become a diagram.
//!
//! Where the ways are too many, a search can still hold each layout that it tries against the clue, as
//! `breach` describes.
//!
//! Calls and readings are remembered, but no answer and no count of steps depends on what is remembered.
//!
//! One question can take seconds, so the window's thread asks none in full. It looks up the
//! `answers` that a job has found, and what a frame draws gets only a `glance`, on an allowance.

mod answers;
mod book;
mod breach;
mod clue;
mod memory;
mod readings;
mod runner;
mod search;
mod survey;
mod way;

use std::sync::Arc;

pub(super) use book::FarClues;
#[cfg(test)]
pub use runner::CALLS as FAR_CALLS;
pub use runner::{ClueScript, Running};

use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Group, LabelId};

/// How many ways may be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    fn spend(&self, reads: usize) {
        self.0.borrow_mut().charge(reads);
    }

    fn is_spent(&self) -> bool {
        self.0.borrow().is_spent()
    }
}

/// What a label says, given what was known when it was worked out. It stays true as more is known.
#[derive(Clone, Debug)]
pub struct FarReading {
    anchor: Cell,
    table: Arc<ReadingTable>,
    pub search_limit: SearchLimit,
    /// If not, there were too many ways, and the table allows anything.
    pub is_whole: bool,
    /// What it costs to work out, in the solver's steps.
    pub cost: usize,
}

/// The part of a reading that other cells can share.
#[derive(Debug)]
struct ReadingTable {
    /// To each cell that was read, and to each variable.
    steps: Vec<i32>,
    member_steps: Vec<i32>,
    /// What was known of each variable.
    known: Vec<Option<bool>>,
    table: ClueTable,
}

impl FarReading {
    pub fn group(&self) -> Group<'_> {
        let ReadingTable { steps, member_steps, table, .. } = &*self.table;
        Group { anchor: self.anchor, steps, member_steps, table }
    }

    /// Tells whether working it out again would come to the same.
    pub fn is_current(&self, known: impl Fn(Cell) -> Option<bool>) -> bool {
        self.group().members().map(known).eq(self.table.known.iter().copied())
    }

    fn nodes(&self) -> usize {
        if let ClueTable::Diagram(diagram) = &self.table.table { diagram.nodes.len() } else { 0 }
    }
}
