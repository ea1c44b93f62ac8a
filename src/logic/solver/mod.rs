//! What a position proves, why, and the odds of the rest.
//!
//! The solver reasons from a rulebook and a position. Where it is handed a layout, that is only a
//! place to start searching from. Flags are no evidence. All that it
//! says is true of every layout that fits; within its budget of steps it says all such things,
//! except that it does not reason from `board` laws.

mod argument;
mod connect;
mod counting;
mod depth;
mod estimate;
mod explain;
mod facts;
mod fitting;
mod formula;
mod guess;
mod incremental;
mod local_search;
mod odds;
mod order;
mod pair;
mod propagator;
mod prover;
mod reason;
mod residue;
mod search;
mod smallest;
#[cfg(test)]
pub mod tests;

pub use argument::{
    ArgumentLine, Basis, Claim, Holding, Link, Method, Miscount, Mismatch, Parity, Reader, Turn,
};
pub use counting::{Count, Counter, Measure, Term};
pub use depth::{DEEPEST, DepthRater, Grade, PlayResult};
pub use explain::{Explanation, Step, explain, explain_first, step_among};
pub use facts::{Local, Premise};
pub use fitting::Fitting;
pub use guess::{Guess, Merit};
pub use incremental::{IncrementalSolver, Plan};
pub use prover::{Prover, Tier};
pub use reason::{Contradiction, Deduction, Reason};
pub use search::Reach;

use crate::base::progress::Progress;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::Rulebook;
use facts::Facts;

#[derive(Clone, Debug)]
pub struct Deductions {
    /// In the order proved: each leans only on those before it.
    pub found: Vec<Deduction>,
    /// It is false if the budget ran out, so that more may follow.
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

/// Gives all that follows, found without the help of the odds.
pub fn deductions(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
) -> Result<Deductions, Contradiction> {
    let mut prover = Prover::new(book, position, progress);
    prover.explain_until(|_| false)?;
    Ok(prover.outcome())
}

/// Gives the odds of `analyze` where they can be counted. It never searches for proofs, so that a
/// hook can wait for it, and its estimates may miss a cell that is certain.
pub fn odds(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
) -> Result<Vec<f64>, Contradiction> {
    let mut prover = Prover::new(book, position, progress);
    prover.by_singles().map_err(|conflict| prover.contradiction(conflict))?;
    Ok(odds::exact(&prover.facts).unwrap_or_else(|| estimate::estimate(&prover.facts)))
}

/// Gives the odds of `analyze`, and whether they are exact. It looks for no reasons where they are.
pub fn odds_alone(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
) -> Result<(Vec<f64>, bool), Contradiction> {
    if let Some(odds) = odds::quickly(&Facts::new(book, position, progress)) {
        return Ok((odds, true));
    }
    let mut prover = Prover::new(book, position, progress);
    prover.by_singles().map_err(|conflict| prover.contradiction(conflict))?;
    if let Some(odds) = odds::exact(&prover.facts) {
        return Ok((odds, true));
    }
    prover.explain_until(|_| false)?;
    Ok((estimate::estimate(&prover.facts), false))
}

pub fn analyze(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
) -> Result<Analysis, Contradiction> {
    let mut prover = Prover::new(book, position, progress);
    prover.by_singles().map_err(|conflict| prover.contradiction(conflict))?;
    let Some(odds) = odds::exact(&prover.facts) else {
        prover.explain_until(|_| false)?;
        let odds = estimate::estimate(&prover.facts);
        return Ok(Analysis { deductions: prover.outcome(), odds, exact: false });
    };
    // The count has shown which cells are certain. Only their reasons are left to find.
    prover.facts.odds = Some(&odds);
    let uncertain = prover.facts.undecided - prover.certain().len();
    prover.explain_until(|prover| prover.facts.undecided == uncertain)?;
    prover.prove_by_the_odds();
    let deductions = Deductions { found: prover.deductions(), complete: true };
    Ok(Analysis { deductions, odds, exact: true })
}

impl Prover<'_> {
    /// Gives the undecided cells that the exact odds settle, if there are such odds.
    fn certain(&self) -> Vec<(Cell, bool)> {
        let Some(odds) = self.facts.odds else { return Vec::new() };
        let cells = self.facts.undecided_cells().filter(|&cell| self.facts.may_be_provable(cell));
        cells.map(|cell| (cell, odds[cell] == 1.0)).collect()
    }

    /// The certain cells that the budget has left without a reason rest on the whole position.
    fn prove_by_the_odds(&mut self) {
        let (certain, has_total) = (self.certain(), self.facts.book.has_total);
        if !certain.is_empty() {
            let locals = self.facts.locals().map(Premise::Local);
            let kinds = self.facts.counted_kinds().map(Premise::KindCount);
            let premises = locals.chain(kinds).chain(has_total.then_some(Premise::Total)).collect();
            self.prove(if has_total { Tier::Total } else { Tier::Search }, premises, certain);
        }
    }

    fn outcome(&self) -> Deductions {
        let complete = !self.may_have_missed() || self.facts.undecided == 0;
        Deductions { found: self.deductions(), complete }
    }
}
