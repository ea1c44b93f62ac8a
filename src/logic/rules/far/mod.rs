//! Clues that read too much to be compiled, and are worked out as they are needed.
//!
//! The function is run on a candidate layout, and the cells that it reads are noted. As it is pure,
//! it gives the same label on every layout that agrees with the candidate on those cells. So one
//! call speaks for a whole family of layouts, here called a *way*. To learn what a label says, each
//! way that fits the known cells is tried, and those that give the label become a diagram.
//!
//! Calls are remembered, but no answer and no count of steps depends on what is remembered.
//!
//! One question can take seconds, so the window's thread asks none in full. It looks up the
//! `answers` that a job has found, and what a frame draws gets only a `glance`, on an allowance.

mod answers;
mod book;
mod clue;
mod memory;
mod reading;
mod runner;
mod search;
mod survey;

pub(super) use book::FarClues;
pub use reading::{ClueQuery, FarReading, ReadAllowance, SearchLimit};
#[cfg(test)]
pub use runner::CALLS as FAR_CALLS;
pub use runner::{ClueScript, Running};
