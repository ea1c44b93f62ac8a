//! Repairs a group of a law that has no table, by trial.
//!
//! The function can answer otherwise only if a cell that it has read is changed. So a trial flips one of
//! those and calls again, up to a few times, and is taken back if the group still does not hold.

use super::{COST_OF_DISTURBING, COST_OF_UNDOING, Growth, OUT_OF_REACH};
use crate::base::problem::Result;
use crate::logic::grid::Cell;
use crate::logic::rules::{CalledGroup, Rulebook};

/// The flips that each trial may make, over and over.
const FLIPS_IN_A_TRIAL: [usize; 4] = [1, 1, 2, 8];
const TRIALS: usize = 32;
const STEPS_FOR_A_CALL: usize = 50;
const STEPS_FOR_A_READ: usize = 15;

/// The groups of all such laws, each with the index of its law.
pub struct CalledGroups<'a> {
    all: Vec<(usize, &'a CalledGroup)>,
    /// For each cell, the groups that have read it since it last changed.
    readers: Vec<Vec<usize>>,
    /// The groups that are not known to hold.
    pub suspects: Vec<usize>,
    is_suspect: Vec<bool>,
}

impl<'a> CalledGroups<'a> {
    pub fn new(book: &'a Rulebook) -> Self {
        let laws = book.laws.iter().enumerate();
        let all: Vec<_> = laws
            .flat_map(|(index, law)| law.called_groups.iter().map(move |group| (index, group)))
            .collect();
        let readers = vec![Vec::new(); if all.is_empty() { 0 } else { book.size().area() }];
        Self { readers, suspects: (0..all.len()).collect(), is_suspect: vec![true; all.len()], all }
    }

    pub fn note_change(&mut self, cell: Cell) {
        let Some(readers) = self.readers.get_mut(cell.index()) else { return };
        for number in readers.drain(..) {
            if !std::mem::replace(&mut self.is_suspect[number], true) {
                self.suspects.push(number);
            }
        }
    }

    fn clear(&mut self, number: usize, reads: &[Cell]) {
        self.suspects.retain(|&other| other != number);
        self.is_suspect[number] = false;
        for &cell in reads {
            if !self.readers[cell].contains(&number) {
                self.readers[cell].push(number);
            }
        }
    }
}

impl Growth<'_, '_> {
    /// Gives a group that does not hold, with the cells that it has read.
    pub(super) fn broken_by_a_call(&mut self) -> Result<Option<(usize, Vec<Cell>)>> {
        while let Some(&number) = self.called.suspects.last() {
            match self.call(number)? {
                (true, reads) => self.called.clear(number, &reads),
                (false, reads) => return Ok(Some((number, reads))),
            }
        }
        Ok(None)
    }

    /// Tells whether some trial made the group hold.
    pub(super) fn repair_by_trial(&mut self, number: usize, reads: &[Cell]) -> Result<bool> {
        let adds = self.adds;
        for (trial, &most) in FLIPS_IN_A_TRIAL.iter().cycle().take(TRIALS).enumerate() {
            // The later trials may go against the way that the move would rather go.
            self.adds = adds ^ (2 * trial >= TRIALS && self.rng.one_in(2));
            let found = self.try_flips(number, reads.to_vec(), most)?;
            self.adds = adds;
            let Some((flips, reads)) = found else { continue };
            for cell in flips {
                self.flip(cell);
                self.surcharge(cell, COST_OF_UNDOING);
            }
            for &cell in &reads {
                self.surcharge(cell, COST_OF_DISTURBING);
            }
            self.called.clear(number, &reads);
            return Ok(true);
        }
        Ok(false)
    }

    /// Gives flips after which the group holds, with what it then reads. It leaves the layout as it was.
    fn try_flips(
        &mut self,
        number: usize,
        mut reads: Vec<Cell>,
        most: usize,
    ) -> Result<Option<(Vec<Cell>, Vec<Cell>)>> {
        let (mut flips, mut holds) = (Vec::new(), false);
        while !holds && flips.len() < most {
            let unflipped = reads.iter().filter(|cell| !flips.contains(*cell));
            let cheapest = unflipped.map(|&cell| (self.cost(cell), cell)).min();
            let Some((..OUT_OF_REACH, cell)) = cheapest else { break };
            self.search.mines.set(cell, !self.search.mines[cell]);
            flips.push(cell);
            (holds, reads) = self.call(number)?;
        }
        for &cell in &flips {
            self.search.mines.set(cell, !self.search.mines[cell]);
        }
        Ok(holds.then_some((flips, reads)))
    }

    fn call(&mut self, number: usize) -> Result<(bool, Vec<Cell>)> {
        let (law, group) = self.called.all[number];
        let (holds, reads) = self.live.holds_in(law, group, &self.search.mines)?;
        self.search.budget.charge(STEPS_FOR_A_CALL + STEPS_FOR_A_READ * reads.len());
        Ok((holds, reads))
    }
}
