//! Lists every layout of a few undecided cells.

use std::ops::RangeInclusive;

use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::solver::facts::Facts;
use crate::logic::solver::residue::{BROKEN, Link, Residue};
use crate::logic::sorted;

/// A bit for each of the cells, set where there is a mine.
pub type Mines = u128;
pub const MOST_CELLS: usize = Mines::BITS as usize;
/// For each layout that may be listed.
const STEPS_FOR_A_LAYOUT: usize = 100;

struct Lister<'a> {
    cells: &'a [Cell],
    residues: Vec<Residue>,
    /// For each cell, the residues that speak of it.
    readers: Vec<Vec<usize>>,
    /// For each cell in turn, and then for the end: how far each residue has been read before it.
    links: Vec<Link>,
    totals: RangeInclusive<u32>,
    found: Vec<Mines>,
    most: usize,
    budget: Budget<'a>,
}

/// Gives the layouts with one of these `totals` of mines, unless there are more than `most`. No premise
/// may tie one of the `cells` to an undecided cell that is not among them.
pub fn list(
    facts: &Facts,
    cells: &[Cell],
    totals: RangeInclusive<u32>,
    most: usize,
) -> Option<Vec<Mines>> {
    let locals = sorted(cells.iter().flat_map(|&cell| facts.locals_on(cell)));
    let rank = |cell| cells.iter().position(|&other| other == cell).unwrap_or(0) as u32;
    let residues = locals.iter().map(|&local| Residue::of(facts, local, rank));
    let residues: Vec<Residue> = residues.collect::<Option<_>>()?;
    let readers =
        |&cell| facts.locals_on(cell).flat_map(|local| locals.binary_search(&local)).collect();
    let mut lister = Lister {
        cells,
        readers: cells.iter().map(readers).collect(),
        links: (0..=cells.len()).flat_map(|_| &residues).map(|residue| residue.root).collect(),
        residues,
        totals,
        found: Vec::new(),
        most,
        budget: facts.budget(STEPS_FOR_A_LAYOUT * most),
    };
    lister.fill_from(0, 0)?;
    Some(lister.found)
}

impl Lister<'_> {
    fn fill_from(&mut self, index: usize, mines: Mines) -> Option<()> {
        self.budget.spend(1)?;
        let (placed, left) = (mines.count_ones(), (self.cells.len() - index) as u32);
        if placed > *self.totals.end() || placed + left < *self.totals.start() {
            return Some(());
        }
        let Some(&cell) = self.cells.get(index) else {
            self.found.push(mines);
            return (self.found.len() <= self.most).then_some(());
        };
        let (before, after) = (index * self.residues.len(), (index + 1) * self.residues.len());
        for is_mine in [false, true] {
            self.links.copy_within(before..after, after);
            let can_hold = self.readers[index].iter().all(|&reader| {
                let link = &mut self.links[after + reader];
                *link = self.residues[reader].after(*link, cell)[usize::from(is_mine)];
                *link != BROKEN
            });
            if can_hold {
                self.fill_from(index + 1, mines | Mines::from(is_mine) << index)?;
            }
        }
        Some(())
    }
}
