//! Sets a puzzle on a board that is too large to be played again for each hint.
//!
//! The puzzle is played once. To see whether a hint can be spared, only the steps that rest on it are
//! taken back. A hint on which too many rest for the steps that are left is kept untried.

use super::reasoner::{Reasoner, StepSize};
use crate::logic::budget::Budget;
use crate::logic::dealer::Deal;
use crate::logic::dealer::hints::Hint;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;

/// About two seconds.
const WORK: usize = 220_000_000;
/// What it costs to take a variable back and to prove it again.
const STEPS_FOR_A_VARIABLE: usize = 100;
/// A puzzle cannot change its mines, so it is worth more to work a far clue out.
const MOST_FOR_A_FULL_TRY: usize = 7;
const CANDIDATES_FOR_A_GIVEN: usize = 6;

/// Gives the deal with givens from which steps of `most` premises win, and without the hints that it
/// was found able to spare. It gives `None` if the job is cancelled or the proof is lost.
pub fn set_puzzle(book: &Rulebook, deal: Deal, most: u8, budget: &mut Budget) -> Option<Deal> {
    let size = |most: u8| StepSize { clues: most.into(), premises: most.into() };
    let endless = Budget::new(usize::MAX, budget.progress());
    let seed = deal.seed;
    let mut reasoner = Reasoner::new(book, deal, size(most.min(2)), seed, endless);
    reasoner.most_for_a_full_try = MOST_FOR_A_FULL_TRY;
    add_givens(&mut reasoner);
    reasoner.step_size = size(most);
    let mut hints = Hint::all(book, &reasoner.deal);
    for sort in &mut hints {
        let count = sort.len();
        reasoner.rng.shuffle_front(sort, count);
    }
    let hints = hints.concat();
    for (done, &hint) in hints.iter().enumerate() {
        budget.progress().report(done, hints.len());
        // Each hint gets a share of the steps that are left, so that the last have their turn too.
        let share = WORK.saturating_sub(reasoner.budget.spent()) / (hints.len() - done);
        // One cell stays open to show where the puzzle begins.
        if !matches!(hint, Hint::Given(_)) || reasoner.deal.givens.len() > 1 {
            reasoner.spare(hint, share / STEPS_FOR_A_VARIABLE);
        }
        reasoner.touched.clear();
        if reasoner.budget.is_spent() {
            break;
        }
    }
    budget.charge(reasoner.budget.spent());
    (!reasoner.budget.is_spent()).then(|| reasoner.into_deal())
}

/// At the start and at each stall it opens, of a few covered safe cells, the one with the fewest undecided neighbors.
fn add_givens(reasoner: &mut Reasoner) {
    let book = reasoner.book;
    let mut covered: Vec<Cell> =
        book.board.cells().filter(|&cell| !reasoner.is_mine(cell)).collect();
    while !reasoner.budget.is_spent() {
        let mut candidates = Vec::new();
        while candidates.len() < CANDIDATES_FOR_A_GIVEN && !covered.is_empty() {
            let at = reasoner.rng.below(covered.len());
            match reasoner.is_decided(covered[at]) {
                true => _ = covered.swap_remove(at),
                false => candidates.push(covered[at]),
            }
        }
        let worth = |&cell: &Cell| {
            let sight = reasoner.deal.sight(book, cell).cells();
            let undecided = sight.filter(|&seen| !reasoner.is_decided(seen)).count();
            (undecided > 0, !reasoner.deal.spreads_from(book, cell), std::cmp::Reverse(undecided))
        };
        let Some(given) = candidates.into_iter().max_by_key(worth) else { return };
        reasoner.give(given);
        reasoner.run(usize::MAX);
    }
}
