//! Proves a variable from several premises, by failing to find a layout in which it is otherwise.
//!
//! The search starts from the real layout, with the variable flipped. While some premise is broken,
//! it flips each member in turn that might mend it. If every branch ends in a premise that cannot be
//! mended, the premises that it has met are a proof. That proof holds for anyone who sees them: the
//! real layout has only chosen the order of the branches.
//!
//! Most searches find a layout within a few flips. None of the flipped variables can be proved then,
//! and none is tried again until something changes at one of them.

use super::condition::{Mask, places};
use super::reasoner::{PremiseId, Reasoner};
use crate::logic::grid::Cell;

/// More cases than a person would go through.
const MOST_FLIPS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Refuted,
    /// A layout was found, or the step would be too large.
    Open,
}

impl Reasoner<'_> {
    pub(super) fn try_to_prove(&mut self, variable: Cell) {
        self.used.clear();
        let mut flips_left = MOST_FLIPS;
        let ending = self.suppose_otherwise(variable, &mut flips_left);
        let steps_for_a_flip = 12 * usize::from(self.book.mine_kinds.count());
        self.budget.charge(steps_for_a_flip * (MOST_FLIPS - flips_left));
        if ending == Ending::Refuted {
            let reasons = std::mem::take(&mut self.used);
            self.decide([variable], &reasons);
            self.used = reasons;
        }
    }

    fn suppose_otherwise(&mut self, variable: Cell, flips_left: &mut usize) -> Ending {
        *flips_left = flips_left.saturating_sub(1);
        self.turn(variable, true);
        self.flipped.push(variable);
        let ending = self.mend(flips_left);
        self.flipped.pop();
        self.turn(variable, false);
        ending
    }

    fn mend(&mut self, flips_left: &mut usize) -> Ending {
        let Some((id, mut remedies)) = self.most_pressing() else {
            self.watch(self.flipped.len());
            return Ending::Open;
        };
        if *flips_left == 0 || !self.may_use(id) {
            self.watch(1);
            return Ending::Open;
        }
        let (mut ending, mut kept) = (Ending::Refuted, 0 as Mask);
        while remedies != 0 {
            let place = self.likeliest(id, remedies);
            let variable = self.premises[id as usize].member(place);
            ending = self.suppose_otherwise(variable, flips_left);
            if ending == Ending::Open || remedies == 1 << place {
                break;
            }
            self.hold(variable, true);
            kept |= 1 << place;
            let premise = &self.premises[id as usize];
            let broken = premise.broken();
            remedies &=
                broken.map_or(0, |broken| broken.remedies(&premise.members, &mut self.visits));
        }
        for place in places(kept) {
            self.hold(self.premises[id as usize].member(place), false);
        }
        ending
    }

    /// Of the broken premises, gives the one that leaves the fewest branches, with its remedies.
    /// One that is in the proof already comes before any that would make it larger.
    fn most_pressing(&mut self) -> Option<(PremiseId, Mask)> {
        let (mut best, mut least) = (None, u32::MAX);
        for &variable in self.flipped.iter().rev() {
            for link in &self.variables[variable].links {
                let (id, premise) = (link.premise() as PremiseId, &self.premises[link.premise()]);
                let Some(broken) = premise.broken() else { continue };
                let remedies = broken.remedies(&premise.members, &mut self.visits);
                let is_new = !self.used.contains(&id);
                let cost = match remedies {
                    0 if !is_new => return Some((id, 0)),
                    0 => 0,
                    _ => remedies.count_ones() + 3 * u32::from(is_new),
                };
                if cost < least {
                    (best, least) = (Some((id, remedies)), cost);
                }
            }
        }
        best
    }

    /// Takes a premise into the proof, unless that makes the step too large.
    fn may_use(&mut self, id: PremiseId) -> bool {
        if self.used.contains(&id) {
            return true;
        }
        self.used.push(id);
        let clues = self.used.iter().filter(|&&id| !self.is_law(id)).count();
        clues <= self.step_size.clues && self.used.len() <= self.step_size.premises
    }

    /// Of some remedies, gives the place of the one that is likely to break the least.
    fn likeliest(&self, id: PremiseId, remedies: Mask) -> u32 {
        let premise = &self.premises[id as usize];
        if remedies.is_power_of_two() {
            return remedies.trailing_zeros();
        }
        let cures =
            premise.condition.as_ref().map_or(0, |demand| demand.cures(&premise.members, remedies));
        let links = |&place: &u32| self.variables[premise.member(place)].links.len();
        places(if cures == 0 { remedies } else { cures }).min_by_key(links).unwrap_or(0)
    }

    /// Leaves the first `count` of the flipped variables untried until any that is flipped is woken.
    fn watch(&mut self, count: usize) {
        for &watcher in &self.flipped[..count] {
            self.variables[watcher].is_suspect = false;
            for &watched in self.flipped.iter().filter(|&&watched| watched != watcher) {
                let watchers = &mut self.variables[watched].watchers;
                if !watchers.contains(&watcher) {
                    watchers.push(watcher);
                }
            }
        }
    }

    /// Flips a free variable and holds it so, or takes that back.
    #[inline]
    fn turn(&mut self, variable: Cell, is_supposed: bool) {
        let variable = &self.variables[variable];
        for link in &variable.links {
            let (members, bit) = (&mut self.premises[link.premise()].members, link.bit());
            if is_supposed {
                members.flip(bit, !variable.is_mine);
                members.fix(bit, !variable.is_mine);
            } else {
                members.release(bit, !variable.is_mine);
                members.flip(bit, variable.is_mine);
            }
        }
    }

    /// Holds a free variable as it lies, or takes that back.
    fn hold(&mut self, variable: Cell, is_held: bool) {
        let variable = &self.variables[variable];
        for link in &variable.links {
            let members = &mut self.premises[link.premise()].members;
            if is_held {
                members.fix(link.bit(), variable.is_mine);
            } else {
                members.release(link.bit(), variable.is_mine);
            }
        }
    }
}
