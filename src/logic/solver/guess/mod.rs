//! The guess most likely to win the game, which is often not the safest cell.
//!
//! Three ways of choosing are tried in turn. Where few layouts are left, a search of every way to
//! play on finds the best guess exactly. Failing that, a guess that no later clue can help with is
//! taken at once, since it costs the same now as later and may tell something. Otherwise each
//! promising cell is judged by the chance of surviving both it and the next guess. Where the layouts
//! cannot be counted, as under a `connected` law, the guess is the cell that seems safest.

mod endgame;
mod forecaster;
mod layouts;
mod lookahead;
#[cfg(test)]
mod tests;
mod tosses;

use super::facts::{Facts, Local};
use super::{estimate, odds};
use crate::logic::grid::Cell;
use forecaster::Forecaster;

#[derive(Clone, Copy, Debug, PartialEq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    // Looking ahead needs a table of all that a covered cell could show.
    let foreseeable = count.as_ref().filter(|_| !facts.book.has_far_clues());
    let chosen = foreseeable.and_then(|count| choose(&Forecaster::new(facts, count)?));
    let is_exact = count.is_some();
    let odds = count.map_or_else(|| estimate::estimate(facts), |count| count.odds);
    let safest = safest(facts, &odds)?;
    let (cell, merit) = chosen.unwrap_or((safest, Merit::Safest));
    Some(Guess { cell, risk: odds[cell], least_risk: odds[safest], is_exact, merit })
}

fn choose(forecaster: &Forecaster) -> Option<(Cell, Merit)> {
    if let Some(cell) = endgame::best_cell(forecaster.facts, forecaster.ln_layouts) {
        return Some((cell, Merit::WinsMost));
    }
    let tosses = tosses::all(forecaster);
    match tosses::unavoidable(&tosses, forecaster.odds)
        .or_else(|| endgame::best_in_a_pocket(forecaster.facts))
    {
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
