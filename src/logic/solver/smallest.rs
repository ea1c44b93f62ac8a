//! The fewest premises from which a cell's state follows.
//!
//! Suppose the cell were otherwise, and find a layout in which it is. That layout breaks a few
//! premises, and any proof must use one of them, or the layout would refute it. So try each in turn:
//! enforce it, and find a layout again. When no layout is left, the enforced premises are a proof.
//! Every proof of the size allowed is reached in this way, so trying sizes from the smallest up finds
//! a smallest one.
//!
//! The layouts are found near one that fits, so each breaks few premises and the tree stays narrow.
//! Each is noted for all the cells that it changes, and answers many later questions unasked. The
//! tree still grows with the power of the size, and the search's limit on steps ends it.

use std::ops::Range;

use super::facts::Premise;
use super::local_search::{Effort, Feasibility, LocalSearch};

/// A layout in which some cell is otherwise.
struct NotedLayout {
    /// The demands that it breaks, as a stretch of `broken`.
    broken: Range<usize>,
    /// The note before it for the same cell.
    earlier: Option<usize>,
}

pub struct ProofFinder<'a> {
    pub search: LocalSearch<'a>,
    /// For each spot, its latest note.
    latest: Vec<Option<usize>>,
    notes: Vec<NotedLayout>,
    broken: Vec<usize>,
    /// For each spot, whether all premises together allow it to be otherwise, once that is known.
    is_free: Vec<Option<bool>>,
    chosen: Vec<usize>,
    /// Demands that cannot help, or whose proofs an earlier branch has covered.
    is_barred: Vec<bool>,
    barred: Vec<usize>,
    /// Whether a question was left open for lack of steps.
    pub gave_up: bool,
}

impl<'a> ProofFinder<'a> {
    pub fn new(search: LocalSearch<'a>) -> Self {
        Self {
            latest: vec![None; search.spots().len()],
            notes: Vec::with_capacity(8 * search.demands().len()),
            broken: Vec::with_capacity(8 * search.demands().len()),
            is_free: vec![None; search.spots().len()],
            chosen: Vec::new(),
            is_barred: vec![false; search.demands().len()],
            barred: Vec::new(),
            gave_up: false,
            search,
        }
    }

    /// Tells whether the spot's state follows from all premises together. It gives `None` if that stays
    /// unknown.
    pub fn follows(&mut self, spot: usize, effort: Effort) -> Option<bool> {
        if self.is_free[spot].is_none() {
            self.search.enforce_all(true);
            match self.suppose_otherwise(spot, effort) {
                Feasibility::Impossible => self.is_free[spot] = Some(false),
                Feasibility::Unknown => self.gave_up |= effort == Effort::Full,
                Feasibility::Possible => {}
            }
            self.search.enforce_all(false);
        }
        self.is_free[spot].map(|is_free| !is_free)
    }

    /// Gives the proofs of at most `size` premises for some spots, found as they are asked for.
    pub fn proofs(
        &mut self,
        spots: impl Iterator<Item = usize>,
        size: usize,
    ) -> impl Iterator<Item = (usize, Vec<Premise>)> {
        if let Some(last) = self.search.demands().last()
            && self.search.premise(last) == Premise::Total
        {
            self.is_barred[last] = !self.search.total_matters(size);
        }
        spots.filter_map(move |spot| {
            // Most cells follow from nothing, and one layout that fits shows that sooner than a tree.
            if size > 2 {
                self.follows(spot, Effort::Glance);
            }
            if self.is_free[spot] == Some(true) || !self.completes_proof(spot, size) {
                return None;
            }
            self.search.enforce_each(&self.chosen, false);
            Some((spot, self.chosen.drain(..).map(|demand| self.search.premise(demand)).collect()))
        })
    }

    /// Gives those of `spots` that follow from these premises.
    pub fn settled_by(
        &mut self,
        premises: &[Premise],
        spots: impl Iterator<Item = usize>,
    ) -> Vec<usize> {
        let is_used = |&demand: &usize| premises.contains(&self.search.premise(demand));
        let used: Vec<usize> = self.search.demands().filter(is_used).collect();
        self.search.enforce_each(&used, true);
        let settled =
            spots.filter(|&spot| self.is_free[spot] != Some(true) && self.completes_proof(spot, 0));
        let settled = settled.collect();
        self.search.enforce_each(&used, false);
        settled
    }

    /// Tells whether the chosen demands and at most `more` others prove the spot. If so they stay
    /// chosen.
    fn completes_proof(&mut self, spot: usize, more: usize) -> bool {
        let broken = match self.best_note(spot, more) {
            Some(broken) => broken,
            None => {
                let start = self.broken.len();
                match self.suppose_otherwise(spot, Effort::Full) {
                    Feasibility::Possible => start..self.broken.len(),
                    Feasibility::Impossible => return true,
                    Feasibility::Unknown => {
                        self.gave_up = true;
                        return false;
                    }
                }
            }
        };
        let (before, mut is_proved) = (self.barred.len(), false);
        for at in broken.filter(|_| more > 0) {
            let demand = self.broken[at];
            if self.is_barred[demand] {
                continue;
            }
            self.chosen.push(demand);
            self.search.enforce(demand, true);
            is_proved = self.completes_proof(spot, more - 1);
            if is_proved {
                break;
            }
            self.chosen.pop();
            self.search.enforce(demand, false);
            self.is_barred[demand] = true;
            self.barred.push(demand);
        }
        for demand in self.barred.drain(before..) {
            self.is_barred[demand] = false;
        }
        is_proved
    }

    /// Of the noted layouts that meet the chosen demands, the one that leaves the fewest to try.
    fn best_note(&mut self, spot: usize, more: usize) -> Option<Range<usize>> {
        let (mut best, mut fewest, mut next) = (None, usize::MAX, self.latest[spot]);
        if self.search.budget.is_spent() {
            return None;
        }
        while let Some(note) = next.map(|number| &self.notes[number]) {
            self.search.budget.charge(1);
            let broken = &self.broken[note.broken.clone()];
            if !broken.iter().any(|&demand| self.search.is_enforced(demand)) {
                let to_try = broken.iter().filter(|&&demand| !self.is_barred[demand]).count();
                if to_try == 0 || more == 0 {
                    return Some(note.broken.clone());
                }
                if to_try < fewest {
                    (best, fewest) = (Some(note.broken.clone()), to_try);
                }
            }
            next = note.earlier;
        }
        best
    }

    /// Looks for a layout that meets the enforced demands and has the spot otherwise, and notes it.
    fn suppose_otherwise(&mut self, spot: usize, effort: Effort) -> Feasibility {
        let answer = self.search.allows(&[(spot, !self.search.cell(spot).1)], effort);
        if answer == Feasibility::Possible {
            let start = self.broken.len();
            self.search.list_broken(&mut self.broken);
            let broken = start..self.broken.len();
            for flipped in self.search.flipped() {
                if broken.is_empty() {
                    self.is_free[flipped] = Some(true);
                } else {
                    let earlier = self.latest[flipped].replace(self.notes.len());
                    self.notes.push(NotedLayout { broken: broken.clone(), earlier });
                }
            }
            self.search.undo();
        }
        answer
    }
}
