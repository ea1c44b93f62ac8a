//! What a position proves, why, and the odds of the rest.
//!
//! The solver sees a rulebook and a position, never a layout. Flags are no evidence. All that it
//! says is true of every layout that fits; within its budget of steps it says all such things,
//! except that it does not reason from `board` laws.

mod agenda;
mod connect;
mod estimate;
mod facts;
mod hint;
mod odds;
mod pair;
mod prover;
mod puzzle;
mod reason;
mod residue;
mod search;
#[cfg(test)]
pub mod tests;

pub use hint::{Hint, hint};
pub use prover::{Prover, Reach};
pub use reason::{Contradiction, Deduction, Reason, Tier};

use crate::position::Seen;
use crate::rules::Rulebook;

#[derive(Clone, Debug)]
pub struct Deductions {
    /// In the order proved: each leans only on those before it.
    pub found: Vec<Deduction>,
    /// False if the budget ran out, so that more may follow.
    pub complete: bool,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub deductions: Deductions,
    /// The chance of a mine in each cell. It is exactly 0 or 1 where that shows or is proved.
    pub odds: Vec<f64>,
    /// Whether the odds were counted, and not estimated.
    pub exact: bool,
}

pub fn deductions(book: &Rulebook, position: &[Seen]) -> Result<Deductions, Contradiction> {
    prove_all(&mut Prover::new(book, position))
}

pub fn analyze(book: &Rulebook, position: &[Seen]) -> Result<Analysis, Contradiction> {
    let mut prover = Prover::new(book, position);
    let deductions = prove_all(&mut prover)?;
    Ok(Analysis { deductions, odds: estimate::estimate(&prover.facts), exact: false })
}

fn prove_all(prover: &mut Prover) -> Result<Deductions, Contradiction> {
    while prover.step(Reach::Explained).map_err(|at_odds| prover.contradiction(at_odds))? {}
    let complete = !prover.gave_up || prover.facts.undecided == 0;
    Ok(Deductions { found: prover.deductions(), complete })
}
