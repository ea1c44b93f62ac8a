//! The record of what is proved, and the tiers that need no search: single premises and pairs.
//!
//! Each tier keeps an agenda of the premises that have changed since it last looked, so work is
//! proportional to what is learned. A tier may ignore premises, which can lose a deduction but
//! never invents one. The first tier takes time in proportion to the board and always runs to its
//! end; the others stop when the allowance of steps is spent.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::connect::Connectivity;
use super::facts::{Facts, Local, Premise};
use super::pair::Pairer;
use super::propagator::{Agenda, Propagator};
use super::residue::{HOLDS, Residue};
use crate::base::progress::Progress;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::{LabelId, Rulebook, TotalLabel};

/// How much reasoning a deduction takes, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    /// One clue, one law, or the bare count of mines.
    Single,
    /// Two clues, or groups of a law, that overlap.
    Pair,
    Search,
    /// The number of mines matters, together with clues or laws.
    Total,
}

/// The widest search made since the last clue came in. It would find nothing more if repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Searched {
    Nothing,
    Parts,
    Whole,
    /// The far clues that have no table were searched too.
    Everything,
}

pub(super) struct Proof {
    pub tier: Tier,
    pub premises: Vec<Premise>,
    /// Whether it is known that no step was smaller.
    pub is_smallest: bool,
    /// Whether it rests on a far clue that had no table, and so may have read any cell.
    pub reads_anywhere: bool,
    /// Its cells, as a stretch of the trail.
    pub cells: std::ops::Range<usize>,
}

/// It may drop some of the cells that a pair settles, but not all.
pub(super) type ChooseCells = fn(&Facts, [Local; 2], &mut Vec<(Cell, bool)>);

/// Premises that cannot all hold, given what was proved before.
#[derive(Debug)]
pub struct Clash(pub(super) Vec<Premise>);

pub struct Prover<'a> {
    pub(super) facts: Facts<'a>,
    /// The cells proved, in order.
    pub(super) trail: Vec<Cell>,
    pub(super) proofs: Vec<Proof>,
    singles: Propagator,
    pairs: Agenda,
    pub(super) regions: Agenda,
    /// Whether a cell was decided since the `connected` laws were last consulted.
    is_connectivity_stale: bool,
    pub(super) searched: Searched,
    residues: FxHashMap<Local, Option<Rc<Residue>>>,
    pairer: Pairer,
    pub(super) budget: Budget<'a>,
    /// Whether something was left untried since the last clue came in.
    pub(super) gave_up: bool,
}

impl<'a> Prover<'a> {
    /// A few tenths of a second.
    const STEPS: usize = 6_000_000;

    pub fn new(book: &'a Rulebook, position: &[Seen], progress: &'a Progress) -> Self {
        let facts = Facts::new(book, position, progress);
        let mut budget = facts.budget(Self::STEPS);
        budget.charge_freely(position.len());
        Self {
            trail: Vec::new(),
            proofs: Vec::new(),
            singles: Propagator::new(&facts, true),
            pairs: Agenda::new(&facts),
            regions: Agenda::new(&facts),
            is_connectivity_stale: true,
            searched: Searched::Nothing,
            residues: FxHashMap::default(),
            pairer: Pairer::default(),
            budget,
            gave_up: false,
            facts,
        }
    }

    /// Tells whether a cell is a mine, where that shows or is proved.
    pub fn known(&self) -> &[Option<bool>] {
        &self.facts.known
    }

    /// Gives the cells proved so far, in order.
    pub fn proved(&self) -> &[Cell] {
        &self.trail
    }

    /// Frees the proofs so far, after which no reasons can be given. Returns their deepest tier.
    pub fn forget_proofs(&mut self) -> Tier {
        self.proofs.drain(..).map(|proof| proof.tier).max().unwrap_or(Tier::Single)
    }

    pub fn steps(&self) -> usize {
        self.budget.spent()
    }

    /// Allows as many more steps as there were at the start.
    pub fn renew_budget(&mut self) {
        self.budget.allow(Self::STEPS);
    }

    /// Takes in the label of a safe cell, or a new label for an open one.
    pub fn reveal(&mut self, cell: Cell, label: LabelId) {
        if self.facts.known[cell].is_none() {
            self.decide(cell, false);
        }
        self.show(cell, label);
    }

    /// Takes in a label that says nothing of its own cell.
    pub fn show(&mut self, cell: Cell, label: LabelId) {
        self.singles.show(&mut self.facts, cell, label);
        (self.searched, self.gave_up) = (Searched::Nothing, false);
    }

    /// Takes in a total, or a new label for one.
    pub fn show_total(&mut self, number: u32, label: TotalLabel) {
        if self.singles.show_total(&mut self.facts, number, label) {
            (self.searched, self.gave_up) = (Searched::Nothing, false);
        }
    }

    pub(super) fn may_have_missed(&self) -> bool {
        self.gave_up
            || self.searched < Searched::Everything && self.facts.unread_clues().next().is_some()
    }

    /// Gives all that single premises prove.
    pub(super) fn by_singles(&mut self) -> Result<(), Clash> {
        self.by_singles_until(usize::MAX)
    }

    /// Does the same, but puts costly far clues off once anything is proved.
    pub(super) fn by_some_singles(&mut self) -> Result<(), Clash> {
        self.by_singles_until(self.trail.len() + 1)
    }

    /// Takes up the far clues that were put off only while fewer cells than `enough` are proved.
    fn by_singles_until(&mut self, enough: usize) -> Result<(), Clash> {
        self.by_cheap_singles()?;
        while self.trail.len() < enough
            && !self.budget.progress().is_cancelled()
            && let Some((local, cost)) = self.facts.resume()
        {
            self.budget.charge_freely(cost);
            self.singles.agenda.push(&self.facts, local);
            self.by_cheap_singles()?;
        }
        Ok(())
    }

    fn by_cheap_singles(&mut self) -> Result<(), Clash> {
        let mut settled = Vec::new();
        while let Some((local, cost)) = self.singles.next(&mut self.facts) {
            self.residues.remove(&local);
            if cost > 0 && self.budget.progress().is_cancelled() {
                self.gave_up = true;
                return Ok(());
            }
            let remainder = self.singles.read(&self.facts, local, &mut settled);
            if !remainder.holds {
                return Err(Clash(vec![Premise::Local(local)]));
            }
            self.budget.charge_freely(2 + cost);
            if !settled.is_empty() {
                self.prove(Tier::Single, vec![Premise::Local(local)], settled.drain(..));
            } else if remainder.has_undecided {
                match local {
                    Local::Clue(_) | Local::GroupTotal(_) => {
                        self.pairs.push(&self.facts, local);
                        self.regions.push(&self.facts, local);
                    }
                    // A group in untouched ground is not worth starting from.
                    Local::Law(_) if remainder.has_decided => self.pairs.push(&self.facts, local),
                    Local::Law(_) => {}
                }
            }
        }
        Ok(())
    }

    pub(super) fn by_connected_laws(&mut self) -> Result<(), Clash> {
        let book = self.facts.book;
        for (index, law) in book.connected_laws() {
            if !self.is_connectivity_stale || self.is_spent() {
                return Ok(());
            }
            self.budget.charge(2 * book.size().area());
            let connectivity = Connectivity { board: &book.board, law, known: &self.facts.known };
            if !connectivity.breaches(|_| false).is_empty() {
                return Err(Clash(vec![Premise::Connected(index)]));
            }
            let settled = connectivity.settle();
            if !settled.is_empty() {
                self.prove(Tier::Single, vec![Premise::Connected(index)], settled);
                return Ok(());
            }
        }
        self.is_connectivity_stale = false;
        Ok(())
    }

    pub(super) fn by_pairs(&mut self, choose: ChooseCells) -> Result<(), Clash> {
        let mut others = Vec::new();
        while !self.is_spent()
            && let Some(local) = self.pairs.pop(&self.facts)
        {
            let Some(residue) = self.residue(local) else { continue };
            others.clear();
            others.extend(residue.cells.iter().flat_map(|&cell| self.facts.locals_on(cell)));
            others.sort_unstable();
            self.budget.charge(others.len());
            for overlap in others.chunk_by(PartialEq::eq).filter(|cells| cells.len() > 1) {
                let other = overlap[0];
                // One that is on the agenda will meet this one in its own turn.
                if other == local || self.pairs.contains(&self.facts, other) {
                    continue;
                }
                let Some(other_residue) = self.residue(other) else { continue };
                if !self.is_promising(&residue) && !self.is_promising(&other_residue) {
                    continue;
                }
                let settled = self.pairer.settle([&residue, &other_residue], &mut self.budget);
                let premises = || vec![Premise::Local(local), Premise::Local(other)];
                let mut settled = settled.ok_or_else(|| Clash(premises()))?;
                if !settled.is_empty() {
                    choose(&self.facts, [local, other], &mut settled);
                    self.pairs.push(&self.facts, local);
                    self.prove(Tier::Pair, premises(), settled);
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    pub(super) fn by_bare_total(&mut self) -> Result<(), Clash> {
        if !self.facts.book.has_total {
            return Ok(());
        }
        let (mines, cells) = (self.facts.mines_left, self.facts.undecided as isize);
        if !(0..=cells).contains(&mines) {
            return Err(Clash(vec![Premise::Total]));
        }
        let is_overdrawn = |&kind: &u8| self.facts.kinds_left[usize::from(kind)] < 0;
        if let Some(kind) = self.facts.counted_kinds().find(is_overdrawn) {
            return Err(Clash(vec![Premise::KindCount(kind)]));
        }
        if cells > 0 && (mines == 0 || mines == cells) {
            let rest: Vec<_> = self.facts.undecided_cells().map(|cell| (cell, mines > 0)).collect();
            // Reading the counter is no harder than reading one clue.
            self.prove(Tier::Single, vec![Premise::Total], rest);
        }
        Ok(())
    }

    pub(super) fn is_promising(&self, residue: &Residue) -> bool {
        residue.cells.iter().any(|&cell| self.facts.may_be_provable(cell))
    }

    pub(super) fn is_spent(&mut self) -> bool {
        let is_spent = self.budget.is_spent();
        self.gave_up |= is_spent;
        is_spent
    }

    /// It gives `None` if the premise demands nothing more or is too large to reason from.
    pub(super) fn residue(&mut self, local: Local) -> Option<Rc<Residue>> {
        let residue = self.residues.entry(local).or_insert_with(|| {
            let residue = Residue::of(&self.facts, local, |_| 0);
            self.budget.charge(10 + residue.as_ref().map_or(0, |residue| 2 * residue.forks.len()));
            residue.map(Rc::new)
        });
        self.gave_up |= residue.is_none();
        residue.clone().filter(|residue| residue.root != HOLDS)
    }

    /// Records a proof of those of `settled` that are still undecided.
    pub(super) fn prove(
        &mut self,
        tier: Tier,
        premises: Vec<Premise>,
        settled: impl IntoIterator<Item = (Cell, bool)>,
    ) -> &mut Proof {
        let (first, reads_anywhere) = (self.trail.len(), self.facts.any_unread(&premises));
        for (cell, is_mine) in settled {
            if self.facts.known[cell].is_none() {
                self.decide(cell, is_mine);
                self.trail.push(cell);
            }
        }
        let (is_smallest, cells) = (tier <= Tier::Pair, first..self.trail.len());
        self.proofs.push_mut(Proof { tier, premises, is_smallest, reads_anywhere, cells })
    }

    fn decide(&mut self, cell: Cell, is_mine: bool) {
        self.singles.decide(&mut self.facts, cell, is_mine);
        self.is_connectivity_stale = true;
    }
}
