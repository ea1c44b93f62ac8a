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
//! tree still grows with the power of the size, and the trial's limit on steps ends it.

use std::ops::Range;

use super::facts::Premise;
use super::trial::{Answer, Effort, Trial};

/// A layout in which some cell is otherwise.
struct Note {
    /// The demands that it breaks, as a stretch of `broken`.
    broken: Range<usize>,
    /// The note before it for the same cell.
    earlier: Option<usize>,
}

pub struct Smallest<'a> {
    pub trial: Trial<'a>,
    /// For each spot, its latest note.
    latest: Vec<Option<usize>>,
    notes: Vec<Note>,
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

impl<'a> Smallest<'a> {
    pub fn new(trial: Trial<'a>) -> Self {
        Self {
            latest: vec![None; trial.spots().len()],
            notes: Vec::with_capacity(8 * trial.demands().len()),
            broken: Vec::with_capacity(8 * trial.demands().len()),
            is_free: vec![None; trial.spots().len()],
            chosen: Vec::new(),
            is_barred: vec![false; trial.demands().len()],
            barred: Vec::new(),
            gave_up: false,
            trial,
        }
    }

    /// Whether the spot's state follows from all premises together. Nothing, if that stays unknown.
    pub fn follows(&mut self, spot: usize, effort: Effort) -> Option<bool> {
        if self.is_free[spot].is_none() {
            self.trial.enforce_all(true);
            match self.suppose_otherwise(spot, effort) {
                Answer::Impossible => self.is_free[spot] = Some(false),
                Answer::Unknown => self.gave_up |= effort == Effort::Full,
                Answer::Possible => {}
            }
            self.trial.enforce_all(false);
        }
        self.is_free[spot].map(|is_free| !is_free)
    }

    /// The proofs of at most `size` premises for some spots, found as they are asked for.
    pub fn proofs(
        &mut self,
        spots: impl Iterator<Item = usize>,
        size: usize,
    ) -> impl Iterator<Item = (usize, Vec<Premise>)> {
        if let Some(last) = self.trial.demands().last()
            && self.trial.premise(last) == Premise::Total
        {
            self.is_barred[last] = !self.trial.total_matters(size);
        }
        spots.filter_map(move |spot| {
            // Most cells follow from nothing, and one layout that fits shows that sooner than a tree.
            if size > 2 {
                self.follows(spot, Effort::Glance);
            }
            if self.is_free[spot] == Some(true) || !self.completes_proof(spot, size) {
                return None;
            }
            self.chosen.iter().for_each(|&demand| self.trial.enforce(demand, false));
            Some((spot, self.chosen.drain(..).map(|demand| self.trial.premise(demand)).collect()))
        })
    }

    /// Those of `spots` that follow from these premises.
    pub fn settled_by(
        &mut self,
        premises: &[Premise],
        spots: impl Iterator<Item = usize>,
    ) -> Vec<usize> {
        let is_used = |&demand: &usize| premises.contains(&self.trial.premise(demand));
        let used: Vec<usize> = self.trial.demands().filter(is_used).collect();
        used.iter().for_each(|&demand| self.trial.enforce(demand, true));
        let settled =
            spots.filter(|&spot| self.is_free[spot] != Some(true) && self.completes_proof(spot, 0));
        let settled = settled.collect();
        used.iter().for_each(|&demand| self.trial.enforce(demand, false));
        settled
    }

    /// Whether the chosen demands and at most `more` others prove the spot. If so they stay chosen.
    fn completes_proof(&mut self, spot: usize, more: usize) -> bool {
        let broken = match self.best_note(spot, more) {
            Some(broken) => broken,
            None => {
                let start = self.broken.len();
                match self.suppose_otherwise(spot, Effort::Full) {
                    Answer::Possible => start..self.broken.len(),
                    Answer::Impossible => return true,
                    Answer::Unknown => {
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
            self.trial.enforce(demand, true);
            is_proved = self.completes_proof(spot, more - 1);
            if is_proved {
                break;
            }
            self.chosen.pop();
            self.trial.enforce(demand, false);
            self.is_barred[demand] = true;
            self.barred.push(demand);
        }
        self.barred.drain(before..).for_each(|demand| self.is_barred[demand] = false);
        is_proved
    }

    /// Of the noted layouts that meet the chosen demands, the one that leaves the fewest to try.
    fn best_note(&mut self, spot: usize, more: usize) -> Option<Range<usize>> {
        let (mut best, mut fewest, mut next) = (None, usize::MAX, self.latest[spot]);
        if self.trial.budget.is_spent() {
            return None;
        }
        while let Some(note) = next.map(|number| &self.notes[number]) {
            self.trial.budget.charge(1);
            let broken = &self.broken[note.broken.clone()];
            if !broken.iter().any(|&demand| self.trial.is_enforced(demand)) {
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
    fn suppose_otherwise(&mut self, spot: usize, effort: Effort) -> Answer {
        let answer = self.trial.allows(&[(spot, !self.trial.cell(spot).1)], effort);
        if answer == Answer::Possible {
            let start = self.broken.len();
            self.trial.list_broken(&mut self.broken);
            let broken = start..self.broken.len();
            for flipped in self.trial.flipped() {
                if broken.is_empty() {
                    self.is_free[flipped] = Some(true);
                } else {
                    let earlier = self.latest[flipped].replace(self.notes.len());
                    self.notes.push(Note { broken: broken.clone(), earlier });
                }
            }
            self.trial.undo();
        }
        answer
    }
}
