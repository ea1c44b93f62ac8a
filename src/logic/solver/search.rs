//! Proves cells one step at a time, always by the lowest tier that has something to say.
//!
//! The upper tiers search in a growing region, and last of all with the mine total.
//! First comes a handful of clues around each one that has changed, then each part of the position
//! that shares no premise with the rest, then the whole with the total. The last finds all that
//! follows; the earlier ones are there because they are quicker and give shorter reasons.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::facts::{Local, Premise};
use super::formula::{Forced, Formula};
use super::prover::{Clash, Proof, Prover, Searched, Tier};
use super::residue::Residue;
use crate::logic::grid::Cell;
use crate::logic::sorted;

/// How hard a step may try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// One premise at a time.
    Single,
    /// One premise, two that overlap, or a total that leaves no choice.
    Glance,
    /// Also what a person can search: a few clues at a time, or the last few cells.
    Nearby,
    /// All that follows. Each proof is cut down to the premises it needs.
    Explained,
}

type Residues = Vec<(Local, Rc<Residue>)>;

const CLUES_IN_A_REGION: usize = 6;
const LAW_GROUPS_IN_A_REGION: usize = 24;
const STEPS_FOR_A_REGION: usize = 200_000;
/// So few undecided cells that a person can weigh them all against the total.
const CELLS_IN_AN_ENDGAME: usize = 12;
const PREMISES_IN_A_PART: usize = 4000;

impl<'a> Prover<'a> {
    /// Proves some more cells if it can, and tells whether it did.
    pub fn step(&mut self, reach: Reach) -> Result<bool, Clash> {
        let before = self.trail.len();
        let by_pairs: fn(&mut Self) -> _ = if reach == Reach::Single {
            |_| Ok(())
        } else {
            |prover| prover.by_pairs(|_, _, _| {})
        };
        for tier in [Self::by_some_singles, Self::by_connected_laws, by_pairs, Self::by_bare_total]
        {
            tier(self)?;
            if self.trail.len() > before {
                return Ok(true);
            }
        }
        self.by_search(reach).map(|()| self.trail.len() > before)
    }

    fn by_search(&mut self, reach: Reach) -> Result<(), Clash> {
        if reach <= Reach::Glance || self.facts.undecided == 0 {
            return Ok(());
        }
        let before = self.trail.len();
        let goes_on = |prover: &mut Self| prover.trail.len() == before && !prover.is_spent();
        while goes_on(self)
            && let Some(seed) = self.regions.pop(&self.facts)
        {
            self.search_region(seed, reach)?;
        }
        if reach == Reach::Nearby && self.facts.undecided > CELLS_IN_AN_ENDGAME {
            return Ok(());
        }
        if self.searched < Searched::Parts && goes_on(self) {
            self.searched = Searched::Parts;
            self.search_parts(reach)?;
        }
        if self.searched < Searched::Whole && goes_on(self) {
            self.searched = Searched::Whole;
            self.search_whole(reach)?;
        }
        Ok(())
    }

    fn search_region(&mut self, seed: Local, reach: Reach) -> Result<(), Clash> {
        if !self.residue(seed).is_some_and(|residue| self.is_promising(&residue)) {
            return Ok(());
        }
        let is_clue = |local| !matches!(local, Local::Law(_));
        let mut demands = self.gather(seed, CLUES_IN_A_REGION, &mut FxHashSet::default(), is_clue);
        if demands.len() < if self.facts.book.laws.is_empty() { 3 } else { 1 } {
            return Ok(());
        }
        demands.extend(self.laws_within(&demands));
        self.solve(&mut self.formula(&demands, STEPS_FOR_A_REGION), reach)
    }

    /// Gives the groups of the laws that lie most nearly within the cells of some clues.
    fn laws_within(&mut self, clues: &Residues) -> Residues {
        let cells = sorted(clues.iter().flat_map(|(_, residue)| &residue.cells).copied());
        let groups = sorted(cells.iter().flat_map(|&cell| self.facts.laws_on(cell)));
        let mut laws: Residues =
            groups.into_iter().filter_map(|local| Some((local, self.residue(local)?))).collect();
        laws.sort_by_cached_key(|(_, residue)| {
            residue.cells.iter().filter(|cell| cells.binary_search(cell).is_err()).count()
        });
        laws.truncate(LAW_GROUPS_IN_A_REGION);
        laws
    }

    fn search_parts(&mut self, reach: Reach) -> Result<(), Clash> {
        if self.has_connected_laws() {
            let Some(mut formula) = self.whole_formula() else { return Ok(()) };
            return self.solve_fully(&mut formula, reach);
        }
        let mut met = FxHashSet::default();
        for seed in self.facts.unsettled_locals().collect::<Vec<_>>() {
            if self.is_spent() {
                break;
            }
            let demands = self.gather(seed, PREMISES_IN_A_PART, &mut met, |_| true);
            self.gave_up |= demands.len() == PREMISES_IN_A_PART;
            if demands.len() > 1 && demands.iter().any(|(_, residue)| self.is_promising(residue)) {
                self.solve_fully(&mut self.formula(&demands, usize::MAX), reach)?;
            }
        }
        Ok(())
    }

    /// Cells that no premise but the total speaks of are all alike. One stands for them in the
    /// formula, and the others only take up the mines that the formula leaves over.
    fn search_whole(&mut self, reach: Reach) -> Result<(), Clash> {
        if !self.facts.book.has_total {
            let formula = self.has_connected_laws().then(|| self.whole_formula()).flatten();
            return formula.map_or(Ok(()), |mut formula| self.solve_fully(&mut formula, reach));
        }
        // Only local searches reason from the counts of the kinds of mine.
        self.gave_up |= !self.facts.counted_kinds().is_empty();
        let (mines, undecided) = (self.facts.mines_left as usize, self.facts.undecided);
        let is_bound = |&cell: &Cell| self.facts.locals_on(cell).next().is_some();
        let bound = self.facts.undecided_cells().filter(is_bound).count();
        if !self.has_connected_laws() && bound < mines && bound < undecided - mines {
            // However the bound cells lie, the rest have room for both mines and safe cells.
            return Ok(());
        }
        let Some(mut formula) = self.whole_formula() else { return Ok(()) };
        let mut alike: Vec<Cell> =
            self.facts.undecided_cells().filter(|&cell| !formula.has(cell)).collect();
        let stand_in = alike.pop();
        let cells =
            formula.cells.iter().filter(|&&variable| self.facts.book.mine_kinds.is_cell(variable));
        let counted: Vec<Cell> = cells.copied().chain(stand_in).collect();
        let allowed = mines.saturating_sub(alike.len())..=mines;
        let Some(total) = Residue::of_count(&counted, |count| allowed.contains(&count)) else {
            self.gave_up = true;
            return Ok(());
        };
        formula.add(Premise::Total, &total);
        self.solve_fully(&mut formula, reach)?;
        let is_for_all =
            |proof: &&Proof| self.trail[proof.cells.clone()].first() == stand_in.as_ref();
        if let Some(is_mine) = stand_in.and_then(|cell| self.facts.known[cell])
            && let Some(proof) = self.proofs.iter().rfind(is_for_all)
        {
            let settled = alike.into_iter().map(|cell| (cell, is_mine));
            self.prove(Tier::Total, proof.premises.clone(), settled);
        }
        Ok(())
    }

    /// Gives every premise but the total, unless they are too many.
    fn whole_formula(&mut self) -> Option<Formula<'a>> {
        let locals: Vec<_> = self.facts.unsettled_locals().collect();
        let must_connect = self.has_connected_laws();
        let cells = if must_connect { self.facts.undecided } else { 0 };
        if locals.len().max(cells) > PREMISES_IN_A_PART {
            self.gave_up = true;
            return None;
        }
        // Part by part, so that the total counts cells that belong together one after another.
        let mut met = FxHashSet::default();
        let parts =
            locals.into_iter().map(|seed| self.gather(seed, usize::MAX, &mut met, |_| true));
        let demands = parts.flatten().collect();
        let mut formula = self.formula(&demands, usize::MAX);
        if must_connect {
            for cell in self.facts.undecided_cells() {
                formula.add_cell(cell);
            }
        }
        Some(formula)
    }

    fn has_connected_laws(&self) -> bool {
        self.facts.book.connected_laws().next().is_some()
    }

    /// Gives up to `most` wanted premises that are tied to the seed by shared cells, nearest first.
    fn gather(
        &mut self,
        seed: Local,
        most: usize,
        met: &mut FxHashSet<Local>,
        is_wanted: impl Fn(Local) -> bool,
    ) -> Residues {
        let mut demands = Vec::new();
        let mut queue = std::collections::VecDeque::from([seed]);
        while demands.len() < most
            && let Some(local) = queue.pop_front()
        {
            if met.insert(local)
                && let Some(residue) = self.residue(local)
            {
                let others = residue.cells.iter().flat_map(|&cell| self.facts.locals_on(cell));
                queue.extend(others.filter(|&other| is_wanted(other) && !met.contains(&other)));
                demands.push((local, residue));
            }
        }
        demands
    }

    fn formula(&self, demands: &Residues, most_steps: usize) -> Formula<'a> {
        let mut formula = Formula::new(self.facts.budget(most_steps.min(self.budget.left())));
        for (local, residue) in demands {
            if !formula.budget.is_spent() {
                formula.add(Premise::Local(*local), residue);
            }
        }
        formula.add_connected_laws(&self.facts);
        formula
    }

    /// For a formula that no later search will cover, so that giving up on it loses something.
    fn solve_fully(&mut self, formula: &mut Formula, reach: Reach) -> Result<(), Clash> {
        self.solve(formula, reach)?;
        self.gave_up |= formula.gave_up;
        Ok(())
    }

    /// Records what a formula forces, shortest proof first. What then follows from a single premise
    /// gets that as its reason.
    fn solve(&mut self, formula: &mut Formula, reach: Reach) -> Result<(), Clash> {
        let mut forced = formula.forced(&self.facts).map_err(Clash)?;
        forced.sort_by_key(|forced| (forced.premises.len(), forced.is_mine));
        for Forced { cell, is_mine, mut premises } in forced {
            if self.facts.known[cell].is_some() {
                continue;
            }
            if reach == Reach::Explained {
                premises = formula.fewest(&self.facts, premises, &[(cell, !is_mine)]);
            }
            let tier = if premises.contains(&Premise::Total) { Tier::Total } else { Tier::Search };
            self.prove(tier, premises, [(cell, is_mine)]);
            self.by_some_singles()?;
        }
        self.budget.charge(formula.budget.spent());
        Ok(())
    }
}
