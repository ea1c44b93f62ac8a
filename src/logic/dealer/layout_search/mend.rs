//! The search for a lawful layout, by swaps that lessen the faults.
//!
//! Each step takes a cell that shares the blame for a fault and exchanges it with a cell of the
//! other kind, so the mine count never changes. A swap that adds faults is kept only now and then,
//! which lets the search climb out of a dead end. It cannot show that no layout exists: it stops
//! when its steps run out.

use super::LayoutSearch;
use crate::base::rng::Rng;
use crate::logic::grid::{Cell, set_each};

/// The members that a `connected` law has cut off, as of a recent step.
#[derive(Default)]
struct Strays {
    cells: Vec<Cell>,
    /// An entry for each cell, once there is a list.
    is_listed: Vec<bool>,
    /// The step from which the list is too old to use.
    expires: usize,
}

impl LayoutSearch<'_> {
    /// Swaps until every compiled law holds, and tells whether that came within so many `steps`.
    /// One in `reluctance` swaps that add a fault is kept.
    pub fn mend(&mut self, steps: usize, reluctance: usize, rng: &mut Rng) -> bool {
        self.budget.allow(steps);
        let mut strays = Strays::default();
        while self.faults() > 0 && !self.budget.is_spent() {
            self.budget.charge(4);
            let Some(cell) = self.culprit(&mut strays, rng) else { continue };
            let home = self.home_for(cell, &strays, rng);
            let Some(other) = home.or_else(|| self.partner(cell, rng)) else { continue };
            self.try_swap([cell, other], |added| (0..added).all(|_| rng.one_in(reluctance)));
        }
        self.faults() == 0
    }

    /// Changes a loose cell, then mends what that broke without changing it back. The trail is
    /// left holding just these swaps. On failure the layout is as it was.
    pub fn change(&mut self, cell: Cell, steps: usize, rng: &mut Rng) -> bool {
        const RELUCTANCE: usize = 60;
        self.trail.clear();
        self.budget.charge(4);
        let Some(other) = self.partner(cell, rng) else { return false };
        self.try_swap([cell, other], |_| true);
        self.set_loose(cell, false);
        let is_mended = self.mend(steps, RELUCTANCE, rng);
        self.set_loose(cell, true);
        if !is_mended {
            self.undo();
        }
        is_mended
    }

    /// Tries swaps at random and keeps those that add no fault, so that a layout forgets how the
    /// search came to it.
    pub fn stir(&mut self, swaps: usize, steps: usize, rng: &mut Rng) {
        self.budget.allow(steps);
        for _ in 0..swaps {
            if !self.budget.is_spent()
                && let Some(cell) = self.draw(true, rng)
                && let Some(other) = self.partner(cell, rng)
            {
                self.try_swap([cell, other], |added| added == 0);
            }
        }
    }

    fn culprit(&mut self, strays: &mut Strays, rng: &mut Rng) -> Option<Cell> {
        let blames_group = rng.below(self.faults() as usize) < self.group_fault_sum as usize;
        let cell = if blames_group { self.in_broken_group(rng) } else { self.stray(strays, rng) };
        // The cure may lie next to a fault, and not in it.
        let cell = if rng.one_in(4) { self.near(cell?, rng) } else { cell };
        cell.filter(|&cell| self.is_loose(cell))
    }

    fn stray(&mut self, strays: &mut Strays, rng: &mut Rng) -> Option<Cell> {
        if self.budget.spent() >= strays.expires {
            let broken = self.connected.iter_mut().filter(|pieces| pieces.faults() > 0);
            strays.is_listed = vec![false; self.book.size().area()];
            let cut_off = broken.flat_map(|pieces| pieces.strays(&self.mines));
            set_each(&mut strays.is_listed, cut_off, true);
            strays.cells = self.book.size().cells().filter(|&c| strays.is_listed[c]).collect();
            self.budget.charge(self.book.size().area());
            strays.expires = self.budget.spent() + 4 * self.book.size().area();
        }
        // With no stray, the fault is a loop.
        rng.pick(&strays.cells).or_else(|| self.draw(rng.one_in(2), rng))
    }

    /// For a stray, most of the time, a place beside a cell of its kind that is no stray. Without
    /// this pull, large pieces would only trade cells with each other.
    fn home_for(&self, cell: Cell, strays: &Strays, rng: &mut Rng) -> Option<Cell> {
        let is_stray = |cell: &Cell| strays.is_listed.get(cell.index()) == Some(&true);
        if !is_stray(&cell) || rng.one_in(4) {
            return None;
        }
        (0..32).find_map(|_| {
            let host = self.draw(self.mines[cell], rng).filter(|host| !is_stray(host))?;
            let home = self.near(host, rng)?;
            (self.mines[home] != self.mines[cell] && self.is_loose(home)).then_some(home)
        })
    }

    /// Gives a loose cell that holds something else: from another fault, from nearby, or from anywhere.
    /// A mine may also trade with a mine of another kind.
    fn partner(&self, cell: Cell, rng: &mut Rng) -> Option<Cell> {
        if self.book.mine_kinds.are_several() && self.mines[cell] && rng.one_in(3) {
            let differs = |&other: &Cell| self.mines.kind(other) != self.mines.kind(cell);
            return self.draw(true, rng).filter(differs);
        }
        let wants_mine = !self.mines[cell];
        let suits = |&other: &Cell| self.mines[other] == wants_mine && self.is_loose(other);
        let chosen = match rng.below(4) {
            0 => self.in_broken_group(rng),
            1 => self.near(cell, rng),
            2 => self.draw(!wants_mine, rng).and_then(|like| self.near(like, rng)),
            _ => None,
        };
        chosen.filter(suits).or_else(|| self.draw(wants_mine, rng))
    }

    fn in_broken_group(&self, rng: &mut Rng) -> Option<Cell> {
        self.in_group(rng.pick(&self.broken_groups.items)?, rng)
    }

    fn in_group(&self, number: u32, rng: &mut Rng) -> Option<Cell> {
        let group = self.book.law_group(number);
        rng.pick(group.steps).map(|step| group.anchor.shifted(step))
    }

    /// Gives a cell that some law ties to this one.
    fn near(&self, cell: Cell, rng: &mut Rng) -> Option<Cell> {
        let groups = self.book.law_groups.with(cell);
        let tie = rng.below(self.connected.len() + usize::from(!groups.is_empty()));
        let Some(pieces) = self.connected.get(tie) else {
            return self.in_group(rng.pick(groups)?, rng);
        };
        let mut links = pieces.law.links.of(cell);
        links.nth(rng.below(links.len()))
    }
}
