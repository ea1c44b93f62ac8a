//! The guess most likely to win the game, which is often not the safest cell.
//!
//! Three ways of choosing are tried in turn. Where few layouts are left, a search of every way to
//! play on finds the best guess exactly. Failing that, a guess that no later clue can help with is
//! taken at once, since it costs the same now as later and may tell something. Otherwise each
//! promising cell is judged by the chance of surviving both it and the next guess. Where the layouts
//! cannot be counted, as under a `connected` law, the guess is the cell that seems safest.

mod endgame;
mod layouts;
mod lookahead;
#[cfg(test)]
mod tests;
mod tosses;

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::estimate::estimate;
use super::facts::{Facts, Local};
use super::odds::{self, Count};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub cell: Cell,
    /// The chance that it is a mine.
    pub risk: f64,
    /// This is the risk of the safest cell.
    pub least_risk: f64,
    /// Whether these chances were counted, and not estimated.
    pub is_exact: bool,
    pub merit: Merit,
}

/// Why a guess is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// No way to play on wins on more layouts.
    WinsMost,
    /// No later clue can help with it.
    Unavoidable,
    /// It does best together with the move after it.
    LeadsOn,
    Safest,
}

/// `facts` holds all that can be proved.
pub(super) fn best(facts: &Facts) -> Option<Guess> {
    let count = odds::count(facts, &mut facts.budget(odds::STEPS));
    // Looking ahead needs a table of all that a covered cell could show when it opens.
    let is_foreseeable = !facts.book.has_far_clues() && facts.book.has_usual_cell_clues();
    let foreseeable = count.as_ref().filter(|_| is_foreseeable);
    let chosen = foreseeable.and_then(|count| choose(&Forecaster::new(facts, count)?));
    let is_exact = count.is_some();
    let odds = count.map_or_else(|| estimate(facts), |count| count.odds);
    let safest = safest(facts, &odds)?;
    let (cell, merit) = chosen.unwrap_or((safest, Merit::Safest));
    Some(Guess { cell, risk: odds[cell], least_risk: odds[safest], is_exact, merit })
}

fn choose(forecaster: &Forecaster) -> Option<(Cell, Merit)> {
    if let Some(cell) = endgame::best_cell(forecaster.facts, forecaster.ln_layouts) {
        return Some((cell, Merit::WinsMost));
    }
    let tosses = tosses::all(forecaster);
    let toss = tosses::unavoidable(&tosses, forecaster.odds);
    match toss.or_else(|| endgame::best_in_a_pocket(forecaster.facts)) {
        Some(cell) => Some((cell, Merit::Unavoidable)),
        None => lookahead::best_cell(forecaster, &tosses).map(|cell| (cell, Merit::LeadsOn)),
    }
}

/// Of equally safe cells, the one that sees fewest undecided cells is the likeliest to settle them.
fn safest(facts: &Facts, odds: &[f64]) -> Option<Cell> {
    let least = facts.undecided_cells().map(|cell| odds[cell]).reduce(f64::min)?;
    let equals = facts.undecided_cells().filter(|&cell| odds[cell] <= least + 1e-9);
    equals.min_by_key(|&cell| facts.undecided_in(Local::Clue(cell)).count().wrapping_sub(1))
}

/// For all the counts of one guess together.
const STEPS_FOR_A_GUESS: usize = 8_000_000;

/// A position with its odds, and what these would be if more were known.
struct Forecaster<'a> {
    facts: &'a Facts<'a>,
    odds: &'a [f64],
    /// The natural logarithm of the number of layouts.
    ln_layouts: f64,
    count: &'a Count,
    budget: RefCell<Budget<'a>>,
}

/// A position that may come about.
struct Prospect {
    chance: f64,
    odds: Vec<f64>,
}

impl<'a> Forecaster<'a> {
    /// It gives `None` if the count does not tell the number of layouts.
    fn new(facts: &'a Facts, count: &'a Count) -> Option<Self> {
        let (odds, ln_layouts) = (&count.odds, count.layouts?.ln());
        Some(Self {
            facts,
            odds,
            ln_layouts,
            count,
            budget: facts.budget(STEPS_FOR_A_GUESS).into(),
        })
    }

    /// Gives the undecided cells that no premise speaks of.
    fn sea(&self) -> &[Cell] {
        self.count.sea()
    }

    /// `after` is this position with more known of the `changed` cells. It gives `None` if that is
    /// impossible or the budget is spent.
    fn prospect(&self, after: &Facts, changed: &[Cell]) -> Option<Prospect> {
        let mut budget = self.budget.borrow_mut();
        budget.spend(after.known.len())?;
        let count = self.count.after(after, changed, &mut budget)?;
        Some(Prospect { chance: (count.layouts?.ln() - self.ln_layouts).exp(), odds: count.odds })
    }

    /// Gives the chance that these undecided cells are as given, where `true` is a mine.
    fn chance_of(&self, cells: &[(Cell, bool)]) -> f64 {
        let after = self.facts.supposing(cells);
        // A count passes over the premises that have no undecided cell left.
        let mut locals = cells.iter().flat_map(|&(cell, _)| after.locals_on(cell));
        let is_possible = locals.all(|local| after.can_hold(local));
        let changed: Vec<_> = cells.iter().map(|&(cell, _)| cell).collect();
        let prospect = is_possible.then(|| self.prospect(&after, &changed));
        prospect.flatten().map_or(0.0, |prospect| prospect.chance)
    }
}
