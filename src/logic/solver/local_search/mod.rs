//! A layout to experiment on: change a cell, and mend the premises that the change breaks.
//!
//! A search starts from a layout that fits its premises. To learn whether some of them allow a cell
//! to be otherwise, it flips that cell and looks for a layout nearby. What follows from premises
//! does not depend on the layout that a search starts from; only the time taken does.

mod build;
mod far;
mod fit;
mod kinds;
mod mend;

use std::ops::Range;

use far::{FarDemands, FarTest};
pub use mend::{Effort, Feasibility};

use super::facts::{Facts, Premise};
use super::formula::Formula;
use super::residue::{FIRST_FORK, HOLDS, Residue};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::Connected;

/// An undecided cell. Spots and demands are known by their places in the search's lists.
struct SearchSpot {
    cell: Cell,
    is_mine: bool,
    /// A pinned spot has its last value: the search may not flip it.
    is_pinned: bool,
    /// Its stretch of `demands_on`.
    on: Range<usize>,
}

/// A premise, as far as it still speaks of undecided cells.
struct Demand<'a> {
    premise: Premise,
    test: Test<'a>,
    /// Its stretch of `members`. A `connected` law has none, and is judged on the whole board.
    members: Range<usize>,
    mines: usize,
    /// How many of its spots are not pinned: the safe ones, then the mines.
    loose: [usize; 2],
    /// The most safe cells, and the most mines, that it allows among its spots.
    most: [usize; 2],
    role: DemandRole,
    /// Its place in `broken`.
    broken_at: Option<usize>,
    is_in_formula: bool,
}

enum Test<'a> {
    /// Where its entries in `gaps` begin.
    Count(usize),
    Diagram(Residue),
    Connected(&'a Connected),
    Far(FarTest),
    /// The count of a kind of mine. The demand's `mines` are its cells that are of this kind.
    Kind(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum DemandRole {
    Ignored,
    /// The search may break it, and reports if it did.
    Watched,
    Enforced,
}

pub struct LocalSearch<'a> {
    facts: &'a Facts<'a>,
    spots: Vec<SearchSpot>,
    /// For each cell, one more than the number of its spot; 0 if it has none.
    spot_numbers: Vec<u32>,
    demands: Vec<Demand<'a>>,
    members: Vec<usize>,
    demands_on: Vec<usize>,
    /// For each count of mines in a demand, how many more and how many fewer would meet it.
    gaps: Vec<[usize; 2]>,
    /// The demands that the layout breaks, apart from `connected` laws and far clues without a table.
    broken: Vec<usize>,
    /// The demands that are `connected` laws, and the layout in the form that they read.
    connected: Range<usize>,
    board: Vec<Option<bool>>,
    far: FarDemands,
    /// The pinned spots in order, each with whether it was flipped.
    pins: Vec<(usize, bool)>,
    enforces_all: bool,
    formula: Option<Formula<'a>>,
    /// Its steps take about ten nanoseconds.
    pub budget: Budget<'a>,
}

const OUT_OF_REACH: usize = usize::MAX / 4;

impl<'a> LocalSearch<'a> {
    pub fn spots(&self) -> Range<usize> {
        0..self.spots.len()
    }

    pub fn spot(&self, cell: Cell) -> Option<usize> {
        (self.spot_numbers[cell] as usize).checked_sub(1)
    }

    /// Gives a spot's cell, and whether that is a mine in the layout as it stands.
    pub fn cell(&self, spot: usize) -> (Cell, bool) {
        (self.spots[spot].cell, self.spots[spot].is_mine)
    }

    pub fn demands(&self) -> Range<usize> {
        0..self.demands.len()
    }

    pub fn premise(&self, demand: usize) -> Premise {
        self.demands[demand].premise
    }

    /// Gives the spots that a demand speaks of.
    pub fn spots_of(&self, demand: usize) -> Vec<usize> {
        match self.demands[demand].test {
            Test::Connected(_) | Test::Far(_) => self.spots().collect(),
            _ => self.members[self.demands[demand].members.clone()].to_vec(),
        }
    }

    pub fn is_enforced(&self, demand: usize) -> bool {
        self.enforces_all || self.demands[demand].role == DemandRole::Enforced
    }

    pub fn enforce(&mut self, demand: usize, is_enforced: bool) {
        self.demands[demand].role =
            if is_enforced { DemandRole::Enforced } else { DemandRole::Watched };
    }

    pub fn enforce_each(&mut self, demands: &[usize], is_enforced: bool) {
        for &demand in demands {
            self.enforce(demand, is_enforced);
        }
    }

    pub fn enforce_all(&mut self, is_enforced: bool) {
        self.enforces_all = is_enforced;
    }

    /// Gives the spots in which the layout differs from the one that the search started from.
    pub fn flipped(&self) -> impl Iterator<Item = usize> {
        self.pins.iter().filter_map(|&(spot, is_flipped)| is_flipped.then_some(spot))
    }

    /// Goes back to the layout that the search started from.
    pub fn undo(&mut self) {
        self.unpin_to(0);
    }

    /// Tells whether the layout meets a diagram, if the spot `flipped` were otherwise.
    fn meets(&self, demand: &Demand, residue: &Residue, flipped: Option<usize>) -> bool {
        let mut link = residue.root;
        while let Some(fork) = link.checked_sub(FIRST_FORK).map(|at| residue.forks[at]) {
            let spot = self.members[demand.members.start + fork.cell];
            link = fork.next[usize::from(self.spots[spot].is_mine != (flipped == Some(spot)))];
        }
        link == HOLDS
    }

    /// Brings a demand's place in `broken` up to date.
    fn judge(&mut self, number: usize) {
        let demand = &self.demands[number];
        let holds = match &demand.test {
            Test::Count(start) => self.gaps[start + demand.mines][0] == 0,
            Test::Diagram(residue) => self.meets(demand, residue, None),
            Test::Connected(_) | Test::Far(_) => true,
            Test::Kind(kind) => self.lack(demand, *kind) == 0,
        };
        match (holds || demand.role == DemandRole::Ignored, demand.broken_at) {
            (false, None) => {
                self.demands[number].broken_at = Some(self.broken.len());
                self.broken.push(number);
            }
            (true, Some(at)) => {
                self.demands[self.broken[self.broken.len() - 1]].broken_at = Some(at);
                self.demands[number].broken_at = None;
                self.broken.swap_remove(at);
            }
            _ => {}
        }
    }

    fn pin(&mut self, spot: usize, is_flipped: bool) {
        self.pins.push((spot, is_flipped));
        self.count_loose(spot, false);
        if is_flipped {
            self.flip(spot);
        }
    }

    fn unpin_to(&mut self, length: usize) {
        while self.pins.len() > length
            && let Some((spot, is_flipped)) = self.pins.pop()
        {
            if is_flipped {
                self.flip(spot);
            }
            self.count_loose(spot, true);
        }
    }

    fn count_loose(&mut self, spot: usize, is_loose: bool) {
        let spot = &mut self.spots[spot];
        spot.is_pinned = !is_loose;
        for &demand in &self.demands_on[spot.on.clone()] {
            let loose = &mut self.demands[demand].loose[usize::from(spot.is_mine)];
            *loose = if is_loose { *loose + 1 } else { *loose - 1 };
        }
    }

    /// The spot must be pinned.
    fn flip(&mut self, flipped: usize) {
        let spot = &mut self.spots[flipped];
        spot.is_mine = !spot.is_mine;
        let (is_mine, on) = (spot.is_mine, spot.on.clone());
        if let Some(value) = self.board.get_mut(spot.cell.index()) {
            *value = Some(is_mine);
        }
        self.budget.charge(1 + on.len());
        self.forget_verdicts_on(flipped);
        for at in on {
            let number = self.demands_on[at];
            let gain = match self.demands[number].test {
                Test::Kind(kind) => -self.gain_of_kind(kind, flipped),
                _ if is_mine => 1,
                _ => -1,
            };
            let mines = &mut self.demands[number].mines;
            *mines = mines.wrapping_add_signed(gain);
            self.judge(number);
        }
    }
}
