//! Splits the undecided cells that premises speak of into regions, and chooses the order to read
//! each in.

use super::region::{LaneReader, Region};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::solver::facts::{Facts, Local};
use crate::logic::solver::residue::Residue;

const NOWHERE: u32 = u32::MAX;

pub struct Frontier<'a> {
    facts: &'a Facts<'a>,
    /// By slot: a covered cell's place in its region's order, and a premise's place among the
    /// region's premises.
    places: Vec<u32>,
}

/// A region's cells in the order of reading, and its premises.
pub struct RegionPlan {
    pub cells: Vec<Cell>,
    readings: Vec<HalfRead>,
    residues: Vec<Residue>,
}

impl RegionPlan {
    /// Gives the most premises that are half read at once. It gives `None` if there is no premise.
    pub fn lanes(&self) -> Option<usize> {
        self.readings.iter().map(|reading| reading.lane + 1).max()
    }
}

/// A premise of the region in hand.
struct HalfRead {
    local: Local,
    first: Cell,
    lane: usize,
    unread: usize,
}

impl<'a> Frontier<'a> {
    pub fn new(facts: &'a Facts) -> Self {
        Self { facts, places: vec![NOWHERE; facts.slots()] }
    }

    /// Tells whether a cell belongs to a region that has been counted.
    pub fn has_counted(&self, cell: Cell) -> bool {
        self.places[cell] != NOWHERE
    }

    /// Counts the region of an undecided cell that some premise speaks of.
    pub fn count(&mut self, first: Cell, budget: &mut Budget) -> Option<Region> {
        let plan = self.plan(first, budget)?;
        let mut region = Region::new(plan.cells.len(), plan.lanes()?);
        let mut readers = Vec::new();
        for &cell in &plan.cells {
            self.list_readers(&plan, cell, &mut readers);
            region.read(cell, &readers, budget)?;
        }
        Some(region)
    }

    /// Tells how to read the region of a cell that is in doubt.
    pub fn plan(&mut self, first: Cell, budget: &mut Budget) -> Option<RegionPlan> {
        let kinds = &self.facts.book.mine_kinds;
        let (cells, readings) = self.order_from(first, budget)?;
        let mut residues = Vec::with_capacity(readings.len());
        for reading in &readings {
            let residue = Residue::of(self.facts, reading.local, |variable| {
                self.places[kinds.cell_of(variable)] * u32::from(kinds.count())
                    + u32::from(kinds.layer_of(variable))
            })?;
            budget.spend(2 * residue.forks.len())?;
            residues.push(residue);
        }
        Some(RegionPlan { cells, readings, residues })
    }

    /// Makes `readers` the premises that speak of a cell of the plan.
    pub fn list_readers<'p>(
        &self,
        plan: &'p RegionPlan,
        cell: Cell,
        readers: &mut Vec<LaneReader<'p>>,
    ) {
        readers.clear();
        readers.extend(self.facts.locals_on(cell).map(|local| {
            let place = self.places[self.facts.slot(local)] as usize;
            let HalfRead { lane, first, .. } = plan.readings[place];
            LaneReader { residue: &plan.residues[place], lane, begins: first == cell }
        }));
    }

    /// Always goes on with the half-read premise that is nearest its end, which keeps such premises
    /// few. A finished premise hands its lane on to a later one.
    fn order_from(
        &mut self,
        from: Cell,
        budget: &mut Budget,
    ) -> Option<(Vec<Cell>, Vec<HalfRead>)> {
        let facts = self.facts;
        let (mut cells, mut readings) = (Vec::new(), Vec::<HalfRead>::new());
        let mut lanes: Vec<Option<usize>> = Vec::new();
        let in_doubt = |local| facts.group(local).cells().filter(|&cell| facts.is_in_doubt(cell));
        let mut next = Some(from);
        while let Some(cell) = next {
            self.places[cell] = cells.len() as u32;
            cells.push(cell);
            for local in facts.locals_on(cell) {
                budget.spend(1 + lanes.len() / 8)?;
                let place = &mut self.places[facts.slot(local)];
                if *place == NOWHERE {
                    let lane = lanes.iter().position(Option::is_none).unwrap_or(lanes.len());
                    lanes.resize(lanes.len().max(lane + 1), None);
                    (lanes[lane], *place) = (Some(readings.len()), readings.len() as u32);
                    let unread = in_doubt(local).count();
                    readings.push(HalfRead { local, first: cell, lane, unread });
                }
                readings[*place as usize].unread -= 1;
            }
            for lane in &mut lanes {
                lane.take_if(|&mut place| readings[place].unread == 0);
            }
            let nearest = lanes.iter().flatten().min_by_key(|&&at| (readings[at].unread, at));
            next = nearest.and_then(|&place| {
                in_doubt(readings[place].local).find(|&cell| !self.has_counted(cell))
            });
        }
        Some((cells, readings))
    }
}
