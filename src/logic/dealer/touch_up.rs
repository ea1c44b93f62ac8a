//! Touches up a puzzle that someone has drawn. Its mines and its labels never change.
//!
//! Knowing more never keeps the solver from a step, so what some givens lead to does not depend on
//! their order. *Making fair* first opens, at each stall, the cell that leads furthest, and drops
//! the givens that later ones made needless. Then it tries every smaller set, which ends either with
//! the fewest there are or with the budget. *Making harder* takes away each hint that
//! the puzzle can spare, as `hints` describes.

use super::Deal;
use super::hints::{Hint, HintTester, TouchedUp};
use super::rating::at_the_start;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{DEEPEST, DepthRater};

/// Some seconds of the solver's work.
const WORK: usize = 300_000_000;
/// What a search costs for each cell before the solver takes a step.
const WORK_FOR_A_CELL: usize = 20;

/// Adds the fewest givens with which a lawful puzzle needs no guess.
pub fn make_fair(book: &Rulebook, deal: &Deal, progress: &Progress) -> Result<TouchedUp> {
    let mut search = GivenSearch { deal, tester: tester(book, progress) };
    let mut start = at_the_start(book, deal, progress);
    let mut added = match search.wins(&mut start, &[])? {
        true if deal.is_puzzle(book) => Vec::new(),
        _ => search.enough_givens(&start)?,
    };
    for count in 1..added.len() {
        if let Some(fewer) = search.exactly(count, &start, Cell(0))? {
            added = fewer;
            break;
        }
    }
    let mut fair = deal.clone();
    fair.givens.extend(&added);
    fair.givens.sort_unstable();
    let is_best = added.len() < 2 || !search.is_spent();
    progress.check().map(|()| TouchedUp { deal: fair, changes: added.len(), is_best })
}

/// Takes from a fair puzzle all that it can spare, even its last given.
pub fn make_harder(book: &Rulebook, deal: &Deal, progress: &Progress) -> Result<TouchedUp> {
    let hints = Hint::all(book, deal).concat();
    let mut harder =
        tester(book, progress).minimize_keeping(deal.clone(), &hints, DEEPEST, false)?;
    harder.deal.givens.sort_unstable();
    Ok(harder)
}

fn tester<'a>(book: &'a Rulebook, progress: &'a Progress) -> HintTester<'a> {
    let steps_to_set_up = WORK_FOR_A_CELL * book.size().area();
    HintTester { book, budget: Budget::new(WORK, progress), steps_to_set_up }
}

struct GivenSearch<'a> {
    deal: &'a Deal,
    tester: HintTester<'a>,
}

impl GivenSearch<'_> {
    fn is_spent(&self) -> bool {
        self.tester.budget.is_spent()
    }

    /// Opens some more givens, and plays on as far as it can.
    fn wins(&mut self, rater: &mut DepthRater, givens: &[Cell]) -> Result<bool> {
        rater.open_all(givens, |cell| self.deal.label(cell));
        let most = if self.is_spent() { 2 } else { DEEPEST };
        self.tester.wins(rater, most, |cell| self.deal.label(cell))
    }

    fn covered_safe_cells(&self, rater: &DepthRater) -> Vec<Cell> {
        let is_wanted = |&cell: &Cell| !self.deal.mines[cell] && rater.known()[cell].is_none();
        self.tester.book.board.cells().filter(is_wanted).collect()
    }

    /// Givens that win from `start`, none of which can be spared. There is always at least one.
    fn enough_givens(&mut self, start: &DepthRater) -> Result<Vec<Cell>> {
        let (mut rater, mut givens) = (start.clone(), Vec::new());
        while let Some(given) = self.best_given(&rater)? {
            givens.push(given);
            self.wins(&mut rater, &[given])?;
        }
        if givens.is_empty() {
            givens.extend(self.tester.book.board.cells().find(|&cell| !self.deal.mines[cell]));
        }
        for place in (0..givens.len()).rev() {
            let others = [&givens[..place], &givens[place + 1..]].concat();
            if !others.is_empty() && !self.is_spent() && self.wins(&mut start.clone(), &others)? {
                givens = others;
            }
        }
        Ok(givens)
    }

    /// Gives the covered safe cell that leaves the fewest others covered. Half the budget is kept back.
    fn best_given(&mut self, rater: &DepthRater) -> Result<Option<Cell>> {
        let candidates = self.covered_safe_cells(rater);
        let mut best = candidates.first().map(|&cell| (usize::MAX, cell));
        for &cell in &candidates {
            if self.tester.budget.spent() > WORK / 2 || best.is_some_and(|(left, _)| left == 0) {
                break;
            }
            let mut further = rater.clone();
            self.wins(&mut further, &[cell])?;
            best = best.min(Some((self.covered_safe_cells(&further).len(), cell)));
        }
        Ok(best.map(|(_, cell)| cell))
    }

    /// So many givens that win, from the cell `first` on, if there are any.
    fn exactly(
        &mut self,
        count: usize,
        rater: &DepthRater,
        first: Cell,
    ) -> Result<Option<Vec<Cell>>> {
        for cell in self.covered_safe_cells(rater).into_iter().filter(|&cell| cell >= first) {
            if count == 0 || self.is_spent() {
                break;
            }
            let mut further = rater.clone();
            if self.wins(&mut further, &[cell])? {
                return Ok(Some(vec![cell]));
            }
            if let Some(rest) = self.exactly(count - 1, &further, cell)? {
                return Ok(Some([vec![cell], rest].concat()));
            }
        }
        Ok(None)
    }
}
