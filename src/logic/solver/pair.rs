//! What two overlapping premises prove together.
//!
//! Once the cells they share are decided, the two no longer affect each other. So it is enough to
//! try each way to decide those cells that both allow, and to keep what every way forces. Most
//! pairs force nothing, which shows after a few ways. Pairs that are too large are left to search.

use super::residue::Residue;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;

/// A bit for each cell of a residue: those that are safe, then those that are mines.
type Values = [u64; 2];

/// The most ways, whole or partial, to try for one pair.
const WAYS: usize = 160;

#[derive(Default)]
pub struct Pairer {
    /// The index that each shared cell has in the one residue and in the other.
    shared: Vec<[usize; 2]>,
    /// What all ways so far force in each residue. It is `None` before the first.
    common: Option<[Values; 2]>,
    ways: usize,
    by_link: Vec<Option<Values>>,
}

impl Pairer {
    /// Gives the cells that the two settle, or nothing if they cannot both hold.
    pub fn settle(
        &mut self,
        both: [&Residue; 2],
        budget: &mut Budget,
    ) -> Option<Vec<(Cell, bool)>> {
        budget.charge(4);
        if both.iter().any(|residue| residue.cells.len() > u64::BITS as usize) {
            return Some(Vec::new());
        }
        self.shared.clear();
        self.shared.extend(both[0].cells.iter().enumerate().filter_map(|(index, cell)| {
            Some([index, both[1].cells.iter().position(|other| other == cell)?])
        }));
        // Through one cell, a premise can tell another only what it settles alone.
        if self.shared.len() < 2 {
            return Some(Vec::new());
        }
        (self.common, self.ways) = (None, 0);
        self.try_ways(both, 0, [[0; 2]; 2], budget);
        if self.ways > WAYS {
            return Some(Vec::new());
        }
        let mut settled = Vec::new();
        for (residue, [safe, mines]) in both.into_iter().zip(self.common?) {
            let cells = residue.cells.iter().enumerate();
            let forced = cells.filter(|(index, _)| (safe | mines) >> index & 1 == 1);
            settled.extend(forced.map(|(index, &cell)| (cell, mines >> index & 1 == 1)));
        }
        Some(settled)
    }

    fn try_ways(
        &mut self,
        both: [&Residue; 2],
        depth: usize,
        given: [Values; 2],
        budget: &mut Budget,
    ) {
        self.ways += 1;
        if self.ways > WAYS || self.common == Some([[0; 2]; 2]) {
            return;
        }
        let Some(first) = self.forced(both[0], given[0], budget) else { return };
        let Some(second) = self.forced(both[1], given[1], budget) else { return };
        let narrowed = self.common.map_or([first, second], |common| {
            [agreed(common[0], first), agreed(common[1], second)]
        });
        match self.shared.get(depth).copied() {
            None => self.common = Some(narrowed),
            Some(_) if self.common == Some(narrowed) => {}
            Some(indexes) => {
                for value in 0..2 {
                    let mut given = given;
                    given[0][value] |= 1 << indexes[0];
                    given[1][value] |= 1 << indexes[1];
                    self.try_ways(both, depth + 1, given, budget);
                }
            }
        }
    }

    /// Gives the values that every path which agrees with `given` takes, and `given` itself.
    fn forced(&mut self, residue: &Residue, given: Values, budget: &mut Budget) -> Option<Values> {
        budget.charge(residue.forks.len() / 4);
        self.by_link.clear();
        self.by_link.extend([None, Some(given)]);
        for fork in &residue.forks {
            let bit = 1 << fork.cell;
            let ways = (0..2).filter(|value| given[1 - value] & bit == 0).filter_map(|value| {
                let mut values = self.by_link[fork.next[value]]?;
                values[value] |= bit;
                Some(values)
            });
            let values = ways.reduce(agreed);
            self.by_link.push(values);
        }
        self.by_link[residue.root]
    }
}

fn agreed(one: Values, other: Values) -> Values {
    [one[0] & other[0], one[1] & other[1]]
}
