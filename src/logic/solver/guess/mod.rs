//! The guess most likely to win the game, which is often not the safest cell.
//!
//! Several ways of choosing are tried in turn. Where few layouts are left, a search of every way to
//! play on finds the best guess exactly. Failing that, a guess that no later clue can help with is
//! taken at once, since it costs the same now as later and may tell something. Otherwise each promising
//! cell is judged by its safety and by the moves that would follow, and the best few are compared more
//! closely: played to the end if the layouts can be listed, and else one move further. Where the layouts
//! cannot be counted, as under a `connected` law, the guess is the cell that seems safest.

mod endgame;
mod forecast;
mod layouts;
mod lookahead;
mod next_move;
mod search;
#[cfg(test)]
mod tests;
mod tosses;

use serde::{Deserialize, Serialize};

use super::estimate::estimate;
use super::facts::{Facts, Local};
use crate::logic::grid::Cell;
use endgame::Endgame;
use forecast::{Counted, Forecaster};
use lookahead::Lookahead;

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
    let counted = Counted::of(facts);
    // Looking ahead needs a table of all that a covered cell could show when it opens.
    let is_foreseeable = !facts.book.has_far_clues() && facts.book.has_usual_cell_clues();
    let foreseeable = counted.as_ref().filter(|_| is_foreseeable);
    let chosen = foreseeable.and_then(|counted| choose(&Forecaster::new(facts, counted)?));
    let is_exact = counted.is_some();
    let odds = counted.map_or_else(|| estimate(facts), |counted| counted.odds().to_vec());
    let safest = safest(facts, &odds)?;
    let (cell, merit) = chosen.unwrap_or((safest, Merit::Safest));
    Some(Guess { cell, risk: odds[cell], least_risk: odds[safest], is_exact, merit })
}

fn choose(forecaster: &Forecaster) -> Option<(Cell, Merit)> {
    let mut endgame = Endgame::of(forecaster.facts, forecaster.ln_layouts);
    if let Some(cell) = endgame.as_mut().and_then(Endgame::best_cell) {
        return Some((cell, Merit::WinsMost));
    }
    let tosses = tosses::all(forecaster);
    let toss = tosses::unavoidable(&tosses, forecaster.odds);
    if let Some(cell) = toss.or_else(|| endgame::best_in_a_pocket(forecaster.facts)) {
        return Some((cell, Merit::Unavoidable));
    }
    let lookahead = Lookahead::new(forecaster, &tosses);
    let played_out =
        endgame.and_then(|endgame| endgame.best_of(&lookahead.best_cells(Endgame::GUESSES)));
    played_out.or_else(|| lookahead.best_cell()).map(|cell| (cell, Merit::LeadsOn))
}

/// Of equally safe cells, the one that sees fewest undecided cells is the likeliest to settle them.
fn safest(facts: &Facts, odds: &[f64]) -> Option<Cell> {
    let least = facts.undecided_cells().map(|cell| odds[cell]).reduce(f64::min)?;
    let equals = facts.undecided_cells().filter(|&cell| odds[cell] <= least + 1e-9);
    equals.min_by_key(|&cell| facts.undecided_in(Local::Clue(cell)).count().wrapping_sub(1))
}
