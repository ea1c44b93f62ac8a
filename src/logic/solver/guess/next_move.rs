//! What a position is worth right after a guess, judged by the moves that it offers.
//!
//! The player takes the safest cell that tells something. About half of the time that leads on, and
//! else the next safest is needed, and so on. So each cell's risk counts about half as much as that of
//! the cell before it. One safe cell is thus worth much less than five, and a guess with a good second
//! choice more than one without. The two numbers below are fitted to the outcomes of 60,000 Expert games.

use super::forecast::is_in_doubt;
use crate::logic::grid::{Cell, set_each};
use crate::logic::solver::facts::{Facts, Local};

const WEIGHT_OF_THE_FIRST: f64 = 0.83;
const NEED_OF_ANOTHER: f64 = 0.54;
const MOVES_THAT_COUNT: usize = 6;

/// The cells among which a move would be chosen.
pub struct NextMoves {
    /// A cell that has been opened since the facts.
    opened: Option<Cell>,
    pub cells: Vec<Cell>,
    /// For each cell, whether no premise speaks of it.
    is_at_sea: Vec<bool>,
}

/// A cell that would tell something.
#[derive(Clone, Copy)]
pub struct Offer {
    pub cell: Cell,
    pub safety: f64,
    /// Roughly the chance that none of the cells in doubt that it sees is a mine.
    pub clear: f64,
    /// How many of those lie at sea.
    pub at_sea: usize,
}

impl NextMoves {
    /// The cells at sea are too many to look at, so it starts with none of them.
    pub fn new(facts: &Facts, sea: &[Cell]) -> Self {
        let mut is_at_sea = vec![false; facts.known.len()];
        set_each(&mut is_at_sea, sea, true);
        let cells = facts.undecided_cells().filter(|&cell| !is_at_sea[cell]).collect();
        Self { opened: None, cells, is_at_sea }
    }

    pub fn after(&self, facts: &Facts, opened: Cell) -> Self {
        let mut is_at_sea = self.is_at_sea.clone();
        let reached = facts.group(Local::Clue(opened)).cells().filter(|&cell| self.is_at_sea[cell]);
        set_each(&mut is_at_sea, reached.clone().chain([opened]), false);
        let is_kept = |&cell: &Cell| cell != opened && is_at_sea[cell] == self.is_at_sea[cell];
        let cells = self.cells.iter().copied().filter(is_kept).chain(reached).collect();
        Self { opened: Some(opened), cells, is_at_sea }
    }

    /// It is 1 at most.
    pub fn worth(&self, facts: &Facts, odds: &[f64]) -> f64 {
        let (mut weight, mut ln_worth) = (WEIGHT_OF_THE_FIRST, None);
        for Offer { safety, .. } in self.offers(facts, odds).take(MOVES_THAT_COUNT) {
            *ln_worth.get_or_insert(0.0) += weight * safety.ln();
            weight *= NEED_OF_ANOTHER;
        }
        ln_worth.map(f64::exp).unwrap_or_else(|| {
            // Nothing more can be learned, so one layout has to be guessed whole.
            let doubtful =
                self.cells.iter().map(|&cell| odds[cell]).filter(|&odds| is_in_doubt(odds));
            1.0 - doubtful.reduce(f64::min).unwrap_or(0.0)
        })
    }

    /// The safest come first.
    pub fn offers(&self, facts: &Facts, odds: &[f64]) -> impl Iterator<Item = Offer> {
        // Odds sort as their bits do, and the first half of those is fine enough.
        let rank = |&cell: &Cell| odds[cell].to_bits() & !u64::from(u32::MAX) | u64::from(cell.0);
        let mut ranks: Vec<u64> = self.cells.iter().map(rank).collect();
        ranks.sort_unstable();
        let cells =
            ranks.into_iter().map(|rank| Cell(rank as u32)).filter(|&cell| odds[cell] < 1.0);
        cells.filter_map(|cell| self.offer(facts, odds, cell))
    }

    /// It gives `None` if it is plain already what the cell would show. That is so when it sees no cell
    /// that is in doubt, or just those that some count of mines sees.
    pub fn offer(&self, facts: &Facts, odds: &[f64], cell: Cell) -> Option<Offer> {
        let doubtful = |clue: Cell| {
            let seen = facts.group(Local::Clue(clue)).cells();
            seen.filter(move |&other| other != cell && is_in_doubt(odds[other]))
        };
        let (seen, mut count) = (doubtful(cell), 0);
        let mut offer = Offer { cell, safety: 1.0 - odds[cell], clear: 1.0, at_sea: 0 };
        for other in seen.clone() {
            offer.clear *= 1.0 - odds[other];
            offer.at_sea += usize::from(self.is_at_sea[other]);
            count += 1;
        }
        let tells_as_much = |clue: Cell| {
            (facts.labels[clue].is_some() || self.opened == Some(clue))
                && doubtful(clue).count() == count
                && seen.clone().all(|seen| doubtful(clue).any(|other| other == seen))
        };
        let first = seen.clone().next()?;
        let is_dead = offer.at_sea == 0
            && facts.book.labels_tell_counts()
            && facts.book.seen_by(first).any(tells_as_much);
        (!is_dead).then_some(offer)
    }
}
