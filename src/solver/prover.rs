//! Proves cells one step at a time, always by the lowest tier that has something to say.
//!
//! Each tier keeps an agenda of the premises that have changed since it last looked, so work is
//! proportional to what is learned. A tier may ignore premises, which can lose a deduction but
//! never invents one. The first tier takes time in proportion to the board and always runs to its
//! end; the others stop when the allowance of steps is spent.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Tier;
use super::agenda::Agenda;
use super::connect::Web;
use super::facts::{Facts, Local, Premise};
use super::pair::Pairer;
use super::residue::{Link, Residue};
use super::search::Searched;
use crate::grid::Cell;
use crate::position::Seen;
use crate::rules::{LabelId, Rulebook};

/// How hard a step may try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// One premise, two that overlap, or a total that leaves no choice.
    Glance,
    /// Also what a person can search: a few clues at a time, or the last few cells.
    Nearby,
    /// All that follows.
    Everything,
    /// The same, and each proof is cut down to the premises it needs.
    Explained,
}

pub(super) struct Proof {
    pub tier: Tier,
    pub premises: Vec<Premise>,
    /// Its cells, as a stretch of the trail.
    pub cells: std::ops::Range<usize>,
}

/// Premises that cannot all hold, given what was proved before.
#[derive(Debug)]
pub struct AtOdds(pub(super) Vec<Premise>);

pub(super) type Step = Result<(), AtOdds>;

pub struct Prover<'a> {
    pub(super) facts: Facts<'a>,
    /// The cells proved, in order.
    pub(super) trail: Vec<Cell>,
    pub(super) proofs: Vec<Proof>,
    singles: Agenda,
    pairs: Agenda,
    pub(super) regions: Agenda,
    /// Whether a cell was decided since the `connected` laws were last consulted.
    is_web_stale: bool,
    pub(super) searched: Searched,
    residues: FxHashMap<Local, Option<Rc<Residue>>>,
    pairer: Pairer,
    pub(super) steps: usize,
    pub(super) limit: usize,
    /// Whether something was left untried since the last clue came in.
    pub(super) gave_up: bool,
}

impl<'a> Prover<'a> {
    /// A few tenths of a second.
    pub const BUDGET: usize = 6_000_000;

    pub fn new(book: &'a Rulebook, position: &[Seen]) -> Self {
        let facts = Facts::new(book, position);
        let mut singles = Agenda::new(book);
        facts.locals().for_each(|local| singles.push(local));
        Self {
            facts,
            trail: Vec::new(),
            proofs: Vec::new(),
            singles,
            pairs: Agenda::new(book),
            regions: Agenda::new(book),
            is_web_stale: true,
            searched: Searched::Nothing,
            residues: FxHashMap::default(),
            pairer: Pairer::default(),
            steps: position.len(),
            limit: position.len() + Self::BUDGET,
            gave_up: false,
        }
    }

    /// Whether a cell is a mine, where that shows or is proved.
    pub fn known(&self) -> &[Option<bool>] {
        &self.facts.known
    }

    /// The cells proved so far, in order.
    pub fn proved(&self) -> &[Cell] {
        &self.trail
    }

    /// Frees the proofs so far, after which no reasons can be given. Returns their deepest tier.
    pub fn forget_proofs(&mut self) -> Tier {
        self.proofs.drain(..).map(|proof| proof.tier).max().unwrap_or(Tier::Single)
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Starts a new allowance.
    pub fn allow(&mut self, steps: usize) {
        self.limit = self.steps + steps;
    }

    /// Takes in the label of a safe cell, or a new label for an open one.
    pub fn reveal(&mut self, cell: Cell, label: LabelId) {
        if self.facts.known[cell].is_none() {
            self.decide(cell, false);
        }
        self.facts.labels[cell] = Some(label);
        self.singles.push(Local::Clue(cell));
        (self.searched, self.gave_up) = (Searched::Nothing, false);
    }

    /// Proves some more cells if it can, and tells whether it did.
    pub fn step(&mut self, reach: Reach) -> Result<bool, AtOdds> {
        let before = self.trail.len();
        let tiers: [&dyn Fn(&mut Self) -> Step; 5] = [
            &Self::by_singles,
            &Self::by_connected_laws,
            &Self::by_pairs,
            &Self::by_bare_total,
            &|prover| prover.by_search(reach),
        ];
        for tier in tiers {
            tier(self)?;
            if self.trail.len() > before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn by_singles(&mut self) -> Step {
        let mut members = Vec::new();
        while let Some(local) = self.singles.pop() {
            self.residues.remove(&local);
            let group = self.facts.group(local);
            members.clear();
            members.extend(group.cells().map(|cell| self.facts.known[cell]));
            let undecided =
                |members: &[Option<bool>]| members.iter().filter(|own| own.is_none()).count();
            let before = undecided(&members);
            let accepts = |outcome| self.facts.accepts(local, outcome);
            let holds = match before {
                0 => accepts(group.table.outcome(|member| members[member] == Some(true))),
                _ => group.table.settle(&mut members, accepts),
            };
            if !holds {
                return Err(AtOdds(vec![Premise::Local(local)]));
            }
            // Counted as work done, but not against the allowance.
            self.steps += 2;
            self.limit += 2;
            if undecided(&members) < before {
                let settled =
                    group.cells().zip(&members).filter_map(|(cell, &own)| Some((cell, own?)));
                self.prove(Tier::Single, vec![Premise::Local(local)], settled);
            } else if before > 0 {
                match local {
                    Local::Clue(_) => [&mut self.pairs, &mut self.regions]
                        .into_iter()
                        .for_each(|agenda| agenda.push(local)),
                    // A group in untouched ground is not worth starting from.
                    Local::Law(_) if before < members.len() => self.pairs.push(local),
                    Local::Law(_) => {}
                }
            }
        }
        Ok(())
    }

    fn by_connected_laws(&mut self) -> Step {
        let book = self.facts.book;
        for (index, law) in book.connected_laws() {
            if !self.is_web_stale || self.is_spent() {
                return Ok(());
            }
            self.steps += 2 * book.size().area();
            let web = Web { board: &book.board, law, known: &self.facts.known };
            if !web.breaches(|_| false).is_empty() {
                return Err(AtOdds(vec![Premise::Connected(index)]));
            }
            let settled = web.settle();
            if !settled.is_empty() {
                self.prove(Tier::Single, vec![Premise::Connected(index)], settled);
                return Ok(());
            }
        }
        self.is_web_stale = false;
        Ok(())
    }

    fn by_pairs(&mut self) -> Step {
        let mut others = Vec::new();
        while !self.is_spent()
            && let Some(local) = self.pairs.pop()
        {
            let Some(residue) = self.residue(local) else { continue };
            others.clear();
            others.extend(residue.cells.iter().flat_map(|&cell| self.facts.locals_on(cell)));
            others.sort_unstable();
            self.steps += others.len();
            for overlap in
                others.chunk_by(|one, other| one == other).filter(|cells| cells.len() > 1)
            {
                let other = overlap[0];
                // One that is on the agenda will meet this one in its own turn.
                if other == local || self.pairs.contains(other) {
                    continue;
                }
                let Some(other_residue) = self.residue(other) else { continue };
                if !self.is_promising(&residue) && !self.is_promising(&other_residue) {
                    continue;
                }
                let settled = self.pairer.settle([&residue, &other_residue]);
                self.steps += std::mem::take(&mut self.pairer.steps);
                let premises = || vec![Premise::Local(local), Premise::Local(other)];
                let settled = settled.ok_or_else(|| AtOdds(premises()))?;
                if !settled.is_empty() {
                    self.pairs.push(local);
                    self.prove(Tier::Pair, premises(), settled);
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn by_bare_total(&mut self) -> Step {
        let (mines, cells) = (self.facts.mines_left, self.facts.undecided as isize);
        if !(0..=cells).contains(&mines) {
            return Err(AtOdds(vec![Premise::Total]));
        }
        if cells > 0 && (mines == 0 || mines == cells) {
            let rest: Vec<_> = self.facts.undecided_cells().map(|cell| (cell, mines > 0)).collect();
            // Reading the counter is no harder than reading one clue.
            self.prove(Tier::Single, vec![Premise::Total], rest);
        }
        Ok(())
    }

    pub(super) fn is_spent(&mut self) -> bool {
        self.gave_up |= self.steps >= self.limit;
        self.steps >= self.limit
    }

    /// Nothing, if the premise demands nothing more or is too large to reason from.
    pub(super) fn residue(&mut self, local: Local) -> Option<Rc<Residue>> {
        let residue = self.residues.entry(local).or_insert_with(|| {
            let residue = Residue::of(&self.facts, local);
            self.steps += 10 + residue.as_ref().map_or(0, |residue| 2 * residue.forks.len());
            residue.map(Rc::new)
        });
        self.gave_up |= residue.is_none();
        residue.clone().filter(|residue| residue.root != Link::Holds)
    }

    /// Records a proof of those of `settled` that are still undecided.
    pub(super) fn prove(
        &mut self,
        tier: Tier,
        premises: Vec<Premise>,
        settled: impl IntoIterator<Item = (Cell, bool)>,
    ) {
        let first = self.trail.len();
        for (cell, is_mine) in settled {
            if self.facts.known[cell].is_none() {
                self.decide(cell, is_mine);
                self.trail.push(cell);
            }
        }
        self.proofs.push(Proof { tier, premises, cells: first..self.trail.len() });
    }

    fn decide(&mut self, cell: Cell, is_mine: bool) {
        self.facts.decide(cell, is_mine);
        self.facts.locals_on(cell).for_each(|local| self.singles.push(local));
        self.is_web_stale = true;
    }
}
