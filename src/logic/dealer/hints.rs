//! Takes from a puzzle the hints that it can spare.
//!
//! Each hint in turn is taken away if the puzzle can still be won with steps of the size allowed.
//! Knowing less never makes a step smaller. So a hint that was needed once is needed for good, and
//! one round is enough.

use std::cell::RefCell;

use super::Deal;
use super::rating::at_the_start;
use crate::base::problem::Result;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{LabelId, Rulebook, Shows};
use crate::logic::solver::{DepthRater, PlayResult};

/// The work for one question. One that stays open counts as a no.
const STEPS_FOR_A_QUESTION: usize = 4_000_000;

pub struct TouchedUp {
    pub deal: Deal,
    /// How many givens were added, or how many hints were taken away.
    pub changes: usize,
    /// It is false if the budget ran out first, so that it might be done better.
    pub is_best: bool,
}

#[derive(Clone, Copy)]
pub enum Hint {
    Given(Cell),
    ShownMine(Cell),
    Clue(Cell),
    Total(u32),
}

impl Hint {
    /// Lists a deal's hints, sort by sort. Totals come last, so that they outlast the clues.
    pub fn all(book: &Rulebook, deal: &Deal) -> [Vec<Self>; 4] {
        let has_clue = |&cell: &Cell| deal.label(cell).is_some();
        let totals = book.totals.numbers().filter(|&number| deal.shows_total(number));
        [
            deal.givens.iter().copied().map(Self::Given).collect(),
            deal.shown_mines.iter().copied().map(Self::ShownMine).collect(),
            book.board.cells().filter(has_clue).map(Self::Clue).collect(),
            totals.map(Self::Total).collect(),
        ]
    }

    /// Takes the hint from a deal that has it, or gives it back.
    pub fn toggle(self, deal: &mut Deal) {
        fn toggle_sorted<T: Ord>(items: &mut Vec<T>, item: T) {
            match items.binary_search(&item) {
                Ok(place) => _ = items.remove(place),
                Err(place) => items.insert(place, item),
            }
        }
        match self {
            Self::Given(cell) if deal.givens.contains(&cell) => {
                deal.givens.retain(|&given| given != cell)
            }
            Self::Given(cell) => deal.givens.push(cell),
            Self::ShownMine(cell) => toggle_sorted(&mut deal.shown_mines, cell),
            Self::Clue(cell) => toggle_sorted(&mut deal.clueless, cell),
            Self::Total(number) => toggle_sorted(&mut deal.hidden_totals, number),
        }
    }
}

/// Asks whether a puzzle can be won with some hints, and pays for all its questions from one budget.
pub struct HintTester<'a> {
    pub book: &'a Rulebook,
    pub budget: Budget<'a>,
    /// What each question is charged before the solver takes a step.
    pub steps_to_set_up: usize,
}

impl HintTester<'_> {
    /// Plays on with steps of at most `most` premises, and tells whether they win.
    pub fn wins(
        &mut self,
        rater: &mut DepthRater,
        most: u8,
        label: impl Fn(Cell) -> Option<LabelId>,
    ) -> Result<bool> {
        self.budget.progress().check()?;
        let before = rater.budget.spent();
        rater.budget.allow(STEPS_FOR_A_QUESTION);
        let ending = rater.dash(most, label);
        self.budget.charge(rater.budget.spent() - before + self.steps_to_set_up);
        Ok(ending == PlayResult::Won)
    }

    /// Takes away each of `hints` in turn, if steps of `most` premises still win without it.
    /// Under the usual clues, one cell stays open to show where a puzzle begins.
    pub fn minimize(&mut self, deal: Deal, hints: &[Hint], most: u8) -> Result<TouchedUp> {
        self.minimize_keeping(deal, hints, most, self.book.has_usual_clues())
    }

    /// Does the same. Unless it `keeps_a_given`, the last one goes too if the rule can do without.
    pub fn minimize_keeping(
        &mut self,
        mut deal: Deal,
        hints: &[Hint],
        most: u8,
        keeps_a_given: bool,
    ) -> Result<TouchedUp> {
        let progress = self.budget.progress();
        // The cells, in the order in which the latest win opened them or checked their flags.
        let mut order: Vec<Cell> = Vec::new();
        let mut changes = 0;
        for (done, &hint) in hints.iter().enumerate() {
            if self.budget.is_spent() {
                return progress.check().map(|()| TouchedUp { deal, changes, is_best: false });
            }
            progress.report(done, hints.len());
            hint.toggle(&mut deal);
            // What was opened before a clue showed did not rest on it, and need not be proved again.
            let sure = match hint {
                Hint::Clue(clue) if self.book.label(deal.labels[clue]).shows() != Shows::Start => {
                    order.iter().position(|&cell| cell == clue).unwrap_or(0)
                }
                _ => 0,
            };
            let mut rater = at_the_start(self.book, &deal, progress);
            rater.open_all(&order[..sure], |cell| deal.label(cell));
            let opened = RefCell::new(order[..sure].to_vec());
            let open = |cell| {
                opened.borrow_mut().push(cell);
                deal.label(cell)
            };
            let has_a_beginning = !deal.givens.is_empty()
                || !keeps_a_given && (deal.start.is_some() || deal.is_puzzle(self.book));
            if has_a_beginning && self.wins(&mut rater, most, open)? {
                order = opened.into_inner();
                changes += 1;
            } else {
                hint.toggle(&mut deal);
            }
        }
        Ok(TouchedUp { deal, changes, is_best: true })
    }
}
