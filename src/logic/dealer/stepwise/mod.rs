//! Builds a board while it is solved, under any rule whose clues and laws are tables.
//!
//! A `Reasoner` plays the deal and keeps what each step has rested on, and a `Builder` changes the
//! deal wherever the reasoner is stuck. So one pass both deals the board and proves it.
//!
//! Under weak clues nearly all givens are needed at the outset, where no clue has a neighbor to lean
//! on. That part is short, so it is tried many times, and with one more given only now and then.

mod builder;
mod cache;
mod changes;
mod condition;
mod premises;
mod puzzle;
mod reasoner;
mod search;
#[cfg(test)]
mod tests;

use builder::{Builder, Outset};
pub use puzzle::set_puzzle;
use reasoner::{Reasoner, StepSize};

use super::Deal;
use super::lawful::{Placed, Placer};
use crate::base::problem::Result;
use crate::logic::budget::Budget;
use crate::logic::rules::Rulebook;
use crate::logic::solver::Reach;

/// Ten times what the weakest clues take.
const WORK: usize = 30_000_000;
const WORK_FOR_A_CELL: usize = 3000;
const SETTING_UP_A_CELL: usize = 10;
/// Once so many cells are decided, the outset is behind.
const CELLS_OF_THE_OUTSET: usize = 30;
/// The work on the outset after which it may have one more given.
const WORK_FOR_A_GIVEN: usize = 400_000;
const MOST_GIVENS_AT_THE_OUTSET: usize = 12;
/// A board with givens is built anew, for one with fewer, while less work than this is done.
const WORK_FOR_FEWER_GIVENS: usize = 1_300_000;
/// The same where clues read far, whose steps take longer.
const FAR_WORK_FOR_FEWER_GIVENS: usize = 450_000;

/// Tells whether the reasoner can read all that a player can, and mines that were placed so may move.
pub fn suits(book: &Rulebook, placed: &Placed) -> bool {
    let is_fixed = placed.is_scripted && book.laws.is_empty();
    book.has_usual_clues() && book.connected_laws().next().is_none() && !is_fixed
}

/// Gives a deal near this one that needs no guess and no reasoning beyond `reach`. It gives `None`
/// if the steps run out or many cells would have to be givens.
pub fn without_guesses(
    placer: &mut Placer,
    placed: &Placed,
    deal: Deal,
    reach: Reach,
) -> Result<Option<Deal>> {
    let step_size = match reach {
        Reach::Single => StepSize { clues: 1, premises: 1 },
        Reach::Glance => StepSize { clues: 2, premises: 2 },
        Reach::Nearby | Reach::Explained => StepSize { clues: 6, premises: 10 },
    };
    let mut tries = Tries { placer, placed, deal, step_size, spent: 0 };
    let mut best: Option<Deal> = None;
    let mut most_givens = usize::MAX;
    while let Some(mut builder) = tries.past_the_outset(most_givens)? {
        let is_built = builder.build(usize::MAX, most_givens)?;
        tries.spent += builder.steps();
        if is_built {
            best = Some(Deal { no_guess: true, ..builder.into_deal() });
        }
        match best.as_ref().and_then(|best| best.givens.len().checked_sub(1)) {
            Some(fewer) if tries.may_improve() => most_givens = fewer,
            _ => break,
        }
        tries.stir()?;
    }
    tries.placer.progress.check().map(|()| best)
}

/// Builds from one deal again and again.
struct Tries<'a, 'b> {
    placer: &'b mut Placer<'a>,
    placed: &'b Placed,
    deal: Deal,
    step_size: StepSize,
    spent: usize,
}

impl<'a> Tries<'a, '_> {
    fn builder(&mut self, outset: Outset) -> Builder<'a> {
        let &mut Placer { book, live, progress, ref mut rng } = self.placer;
        let cells = book.board.cell_count();
        let work = WORK.saturating_add(WORK_FOR_A_CELL.saturating_mul(cells));
        let (deal, budget) = (self.deal.clone(), Budget::new(work, progress));
        let reasoner = Reasoner::new(book, deal, self.step_size, rng.next_u64(), budget);
        self.spent += SETTING_UP_A_CELL * cells;
        Builder::new(reasoner, live, &self.placed.keep_safe, outset)
    }

    fn may_improve(&self) -> bool {
        let is_far = self.placer.book.has_far_clues();
        self.spent <= if is_far { FAR_WORK_FOR_FEWER_GIVENS } else { WORK_FOR_FEWER_GIVENS }
    }

    fn stir(&mut self) -> Result<()> {
        let mut builder = self.builder(Outset::AtTheClick);
        builder.stir()?;
        self.spent += builder.steps();
        self.deal = builder.into_deal();
        Ok(())
    }

    /// `bound` is the most givens with which a board would be better than the best so far.
    fn past_the_outset(&mut self, bound: usize) -> Result<Option<Builder<'a>>> {
        let (cells, spent_before) = (self.placer.book.board.cell_count(), self.spent);
        let work_for_a_given = WORK_FOR_A_GIVEN + 2 * SETTING_UP_A_CELL * cells;
        for outset in [Outset::AtTheClick, Outset::Anywhere, Outset::Narrow].into_iter().cycle() {
            self.placer.progress.check()?;
            let most_givens = 1 + (self.spent - spent_before) / work_for_a_given;
            let is_good_enough = bound < usize::MAX && !self.may_improve();
            if is_good_enough || most_givens > MOST_GIVENS_AT_THE_OUTSET {
                break;
            }
            let mut builder = self.builder(outset);
            if builder.build(CELLS_OF_THE_OUTSET, most_givens.min(bound))? {
                return Ok(Some(builder));
            }
            self.spent += builder.steps();
        }
        Ok(None)
    }
}
