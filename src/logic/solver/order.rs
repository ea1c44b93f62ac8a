//! Proves a position's cells in the order in which a player would: always by a smallest step.
//!
//! Single premises and pairs come from the prover's own tiers, which are quickest. Larger steps come
//! from trials on a layout that is first made to fit the position. If those run out of steps, the
//! prover's search goes on; its reasons have no needless premise, but may not be the smallest.

use super::facts::{Facts, Local, Premise};
use super::grade::DEEPEST;
use super::prover::{Conflict, Prover, Tier};
use super::reason::Contradiction;
use super::search::Reach;
use super::smallest::Smallest;
use super::trial::{Answer, Effort, Trial};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::Layout;

const STEPS: usize = 40_000_000;
/// The tree for a very large step can take any time, and would leave nothing for later steps.
const STEPS_FOR_A_LARGE_STEP: usize = 8_000_000;

enum Plan {
    Take {
        premises: Vec<Premise>,
        cells: Vec<(Cell, bool)>,
        is_smallest: bool,
    },
    NothingFollows,
    /// No layout fits these premises.
    Impossible(Vec<Premise>),
    Unknown,
}

/// What one search for a step leaves to the next. No new clue comes in between them.
struct Planner<'a> {
    mines: Option<Layout>,
    /// The cells that are known to follow from nothing.
    is_free: Vec<bool>,
    budget: Budget<'a>,
}

impl Prover<'_> {
    /// Proves cells, each with a short reason, until that is enough or no more follow.
    pub(super) fn explain_until(
        &mut self,
        mut is_enough: impl FnMut(&Self) -> bool,
    ) -> Result<(), Contradiction> {
        let mut planner =
            Planner { mines: None, is_free: Vec::new(), budget: self.facts.budget(STEPS) };
        while !is_enough(self)
            && self.smallest_step(&mut planner).map_err(|conflict| self.contradiction(conflict))?
        {
        }
        Ok(())
    }

    fn smallest_step(&mut self, planner: &mut Planner) -> Result<bool, Conflict> {
        // A law against loops, or a kind of mine that is all found, can prove more by itself than
        // the first tier sees.
        let forbids_loops = self.facts.book.connected_laws().any(|(_, law)| law.demand.acyclic);
        let hides_singles = forbids_loops || self.facts.has_a_kind_down_to(0);
        let by_pairs = |prover: &mut Self| prover.by_pairs(keep_one_kind);
        let tiers = [Self::by_singles, Self::by_connected_laws, Self::by_bare_total, by_pairs];
        let before = self.proved().len();
        for tier in &tiers[..tiers.len() - usize::from(hides_singles)] {
            tier(self)?;
            if self.proved().len() > before {
                return Ok(true);
            }
        }
        if self.facts.undecided == 0 {
            return Ok(false);
        }
        match planner.plan(&self.facts) {
            Plan::Take { premises, cells, is_smallest } => {
                let tier = match premises.len() {
                    1 => Tier::Single,
                    _ if premises
                        .iter()
                        .any(|own| matches!(own, Premise::Total | Premise::KindCount(_))) =>
                    {
                        Tier::Total
                    }
                    2 => Tier::Pair,
                    _ => Tier::Search,
                };
                let is_smallest = is_smallest && self.facts.unread_clues().next().is_none();
                self.prove(tier, premises, cells).is_smallest = is_smallest;
                Ok(true)
            }
            Plan::NothingFollows => {
                self.gave_up = false;
                Ok(false)
            }
            Plan::Impossible(premises) => Err(Conflict(premises)),
            Plan::Unknown => self.step(Reach::Explained),
        }
    }
}

/// A step proves safe cells or else mines. Once the one kind is known, the other may take less.
fn keep_one_kind(cells: &mut Vec<(Cell, bool)>) {
    let are_mines = cells.iter().all(|&(_, is_mine)| is_mine);
    cells.retain(|&(_, is_mine)| is_mine == are_mines);
}

impl Planner<'_> {
    fn plan(&mut self, facts: &Facts) -> Plan {
        if self.budget.is_spent() {
            return Plan::Unknown;
        }
        let mines = self.mines.get_or_insert_with(|| Layout::of(facts.book.size(), &[]));
        let locals: Vec<Local> = facts.unsettled_locals().collect();
        let Some(mut trial) =
            Trial::whole(facts, mines, &locals, locals.len() + 1, self.budget.rest())
        else {
            self.budget.allow(0);
            return Plan::Unknown;
        };
        let answer = trial.fit();
        // The prover's search names fewer premises, but it does not count kinds.
        if answer == Answer::Impossible && !facts.counted_kinds().is_empty() {
            return Plan::Impossible(trial.demands().map(|own| trial.premise(own)).collect());
        }
        if answer != Answer::Possible {
            self.budget.allow(0);
            return Plan::Unknown;
        }
        trial.write(mines);
        self.is_free.resize(facts.known.len(), false);
        let mut search = Smallest::new(trial);
        let plan = self.search(facts, &mut search);
        self.budget.charge(search.trial.budget.spent() + facts.known.len());
        plan
    }

    fn search(&mut self, facts: &Facts, search: &mut Smallest) -> Plan {
        let mut spots: Vec<usize> = search.trial.spots().collect();
        spots.retain(|&spot| {
            let cell = search.trial.cell(spot).0;
            !self.is_free[cell] && facts.may_be_provable(cell)
        });
        // Of steps of one size, a player would rather have one that opens a cell.
        spots.sort_by_key(|&spot| search.trial.cell(spot).1);
        let mut is_complete = true;
        for size in 1..=search.trial.demands().len() {
            if size == usize::from(DEEPEST) {
                if facts.odds.is_none() {
                    spots.retain(|&spot| {
                        let follows = search.follows(spot, Effort::Full);
                        self.is_free[search.trial.cell(spot).0] = follows == Some(false);
                        is_complete &= follows.is_some();
                        follows == Some(true)
                    });
                }
                if spots.is_empty() {
                    return if is_complete { Plan::NothingFollows } else { Plan::Unknown };
                }
                let budget = &mut search.trial.budget;
                budget.allow(budget.left().min(STEPS_FOR_A_LARGE_STEP));
            }
            let is_smallest = !search.gave_up;
            let proof = search.proofs(spots.iter().copied(), size).next();
            if let Some((spot, premises)) = proof {
                let settled = search.settled_by(&premises, spots.iter().copied());
                let cells = settled.into_iter().chain([spot]).map(|spot| search.trial.cell(spot));
                let mut cells = cells.collect();
                keep_one_kind(&mut cells);
                return Plan::Take { cells, premises, is_smallest };
            }
            if search.trial.budget.is_spent() {
                return Plan::Unknown;
            }
        }
        if search.gave_up { Plan::Unknown } else { Plan::NothingFollows }
    }
}
