//! The search for a lawful layout where laws are so tight that no swap leads toward one.
//!
//! It lets go of the mine count. A *move* flips one cell and then repairs each group that this breaks, by
//! whatever flips the group's table asks for, until all groups hold again. A lone mine so becomes a whole
//! shape, or a chain across the board. Moves lead from one lawful layout to another. Those that bring the
//! count nearer are kept, and some others, until the count is right and the layout has forgotten its start.

mod calls;
mod tables;

use super::{LayoutSearch, LiveRule};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::grid::{Cell, set_each};
use crate::logic::rules::Layout;
use calls::CalledGroups;

/// What a flip costs, before chance adds as much again.
const PLAIN_COST: u32 = 16;
/// More, if it takes the count the wrong way.
const COST_OF_GOING_BACK: u32 = 32;
/// More, for each repair of this move that has flipped the cell, or has rested on it.
const COST_OF_UNDOING: u32 = 64;
const COST_OF_DISTURBING: u32 = 16;
const OUT_OF_REACH: u32 = u32::MAX / 4;
/// One in so many moves that take the count further off is kept.
const RELUCTANCE: usize = 12;
const MOVES_FOR_A_MINE: usize = 4;

struct Growth<'s, 'a> {
    search: &'s mut LayoutSearch<'a>,
    live: &'s dyn LiveRule,
    called: CalledGroups<'a>,
    rng: &'s mut Rng,
    /// The mines that are missing. Below zero, there are too many.
    lack: isize,
    /// Whether this move would rather add mines.
    adds: bool,
    /// The flips of this move.
    flips: Vec<Cell>,
    /// For each cell, what this move has added to the cost of flipping it.
    surcharges: Vec<u32>,
    surcharged: Vec<Cell>,
}

impl LayoutSearch<'_> {
    /// Gives a layout with the right number of mines, all of the first kind, that obeys all but the `board`
    /// laws. The search may start with any number of mines, and ends with any.
    pub fn grow(
        &mut self,
        live: &dyn LiveRule,
        steps: usize,
        rng: &mut Rng,
    ) -> Result<Option<Layout>> {
        self.budget.allow(steps);
        let (size, wanted) = (self.book.size(), self.book.mines as usize);
        let lack = wanted as isize - self.mines.mines().count() as isize;
        let (flips, surcharges, surcharged) = (Vec::new(), vec![0; size.area()], Vec::new());
        let called = CalledGroups::new(self.book);
        let mut growth = Growth {
            search: self,
            live,
            called,
            rng,
            lack,
            adds: true,
            flips,
            surcharges,
            surcharged,
        };
        while !growth.repair_all(16 * size.area())? {
            growth.flips.clear();
            growth.adds = growth.lack > 0;
            if growth.search.budget.is_spent() {
                return Ok(None);
            }
        }
        // Once a layout is found, stirring it may take as long again, or an eighth of the steps.
        let (mut found, mut moves, mut next_look) = (None, 0, 0);
        while !growth.search.budget.is_spent() {
            if growth.lack == 0 && growth.search.faults() == 0 && moves >= next_look {
                let budget = &mut growth.search.budget;
                if found.is_none() {
                    budget.allow(budget.left().min((steps - budget.left()).max(steps / 8)));
                }
                found = Some(growth.search.mines.clone());
                if moves >= MOVES_FOR_A_MINE * wanted {
                    break;
                }
                next_look = moves + wanted / 8;
            }
            moves += usize::from(growth.try_a_move(2 * (size.width() + size.height()) as usize)?);
        }
        Ok(found)
    }
}

impl Growth<'_, '_> {
    /// Tells whether the move was kept.
    fn try_a_move(&mut self, most_repairs: usize) -> Result<bool> {
        self.search.budget.charge(8);
        self.adds =
            if self.lack == 0 || self.rng.one_in(4) { self.rng.one_in(2) } else { self.lack > 0 };
        let Some(cell) = self.first_flip() else { return Ok(false) };
        let (faults, distance) = (self.search.faults(), self.lack.abs());
        self.flips.clear();
        self.flip(cell);
        self.surcharge(cell, 4 * COST_OF_UNDOING);
        let is_kept = self.repair_all(most_repairs)?
            && (self.search.faults() < faults
                || self.search.faults() == faults
                    && (self.lack.abs() <= distance
                        || distance == 0
                        || self.rng.one_in(RELUCTANCE)));
        if !is_kept {
            for cell in std::mem::take(&mut self.flips).into_iter().rev() {
                self.flip(cell);
            }
        }
        Ok(is_kept)
    }

    /// A cell beside one that is already as it would become makes a small change, and others a large one.
    fn first_flip(&mut self) -> Option<Cell> {
        let search = &*self.search;
        let like = search.draw(self.adds, self.rng).filter(|_| self.rng.one_in(2));
        let beside = like.and_then(|like| {
            let steps = search.book.neighbors(like).steps;
            self.rng.pick(steps).map(|step| like.shifted(step))
        });
        let suits = |&cell: &Cell| search.mines[cell] != self.adds && search.is_loose(cell);
        beside.filter(suits).or_else(|| search.draw(!self.adds, self.rng))
    }

    /// Tells whether all groups hold after at most so many repairs.
    fn repair_all(&mut self, most: usize) -> Result<bool> {
        for _ in 0..most {
            let is_repaired = match self.rng.pick(&self.search.broken_groups.items) {
                Some(number) => self.repair(number),
                None => match self.broken_by_a_call()? {
                    Some((number, reads)) => self.repair_by_trial(number, &reads)?,
                    None => break,
                },
            };
            if !is_repaired || self.search.budget.is_spent() {
                break;
            }
        }
        set_each(&mut self.surcharges, self.surcharged.drain(..), 0);
        Ok(self.search.broken_groups.items.is_empty() && self.called.suspects.is_empty())
    }

    fn cost(&mut self, variable: Cell) -> u32 {
        if variable.index() >= self.surcharges.len() || !self.search.is_loose(variable) {
            return OUT_OF_REACH;
        }
        let goes_back = self.search.mines[variable] == self.adds;
        let chance = self.rng.below(PLAIN_COST as usize) as u32;
        PLAIN_COST + chance + COST_OF_GOING_BACK * u32::from(goes_back) + self.surcharges[variable]
    }

    fn surcharge(&mut self, variable: Cell, cost: u32) {
        /// So that the costs of a whole group stay within reach.
        const MOST: u32 = 1 << 16;
        if let Some(surcharge) = self.surcharges.get_mut(variable.index()) {
            self.surcharged.extend((*surcharge == 0).then_some(variable));
            *surcharge = MOST.min(*surcharge + cost);
        }
    }

    fn flip(&mut self, cell: Cell) {
        let was_a_mine = self.search.mines[cell];
        self.search.put(cell, (!was_a_mine).then_some(0));
        self.lack += if was_a_mine { 1 } else { -1 };
        self.called.note_change(cell);
        self.flips.push(cell);
    }
}
