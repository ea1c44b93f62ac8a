//! Proves a position's cells in the order in which a player would: always by a smallest step.
//!
//! Single premises and pairs come from the prover's own tiers, which are quickest. Larger steps come
//! from local searches on a layout that is first made to fit the position. If those run out of steps, the
//! prover's search goes on; its reasons have no needless premise, but may not be the smallest.

use super::counting::keep_counted;
use super::depth::DEEPEST;
use super::facts::{Facts, Local, Premise};
use super::local_search::{Effort, Feasibility, LocalSearch};
use super::prover::{Clash, Prover, Searched, Tier};
use super::reason::Contradiction;
use super::search::Reach;
use super::smallest::ProofFinder;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Layout};

const STEPS: usize = 40_000_000;
/// The tree for a very large step can take any time, and would leave nothing for later steps.
const STEPS_FOR_A_LARGE_STEP: usize = 8_000_000;
const STEPS_FOR_A_COUNTED_STEP: usize = 100_000;
const MOST_COMPARED: usize = 8;

enum NextStep {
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

    fn smallest_step(&mut self, planner: &mut Planner) -> Result<bool, Clash> {
        // A law against loops, a kind of mine that is all found, or a far clue that has no table can
        // prove more by itself than the first tier sees.
        let forbids_loops = self.facts.book.connected_laws().any(|(_, law)| law.demand.acyclic);
        let hides_singles = forbids_loops || self.facts.has_a_kind_down_to(0);
        let by_pairs = |prover: &mut Self| {
            let is_unread = prover.facts.unread_clues().next().is_some();
            if is_unread { Ok(()) } else { prover.by_pairs(keep_of_a_pair) }
        };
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
            NextStep::Take { premises, cells, is_smallest } => {
                let is_total =
                    |premise: &_| matches!(premise, Premise::Total | Premise::KindCount(_));
                let tier = match premises.len() {
                    1 => Tier::Single,
                    _ if premises.iter().any(is_total) => Tier::Total,
                    2 => Tier::Pair,
                    _ => Tier::Search,
                };
                self.prove(tier, premises, cells).is_smallest = is_smallest;
                Ok(true)
            }
            NextStep::NothingFollows => {
                (self.gave_up, self.searched) = (false, Searched::Everything);
                Ok(false)
            }
            NextStep::Impossible(premises) => Err(Clash(premises)),
            NextStep::Unknown => self.step(Reach::Explained),
        }
    }
}

/// A step proves safe cells or else mines. Once the one kind is known, the other may take less.
fn keep_one_kind(cells: &mut Vec<(Cell, bool)>) {
    let are_mines = cells.iter().all(|&(_, is_mine)| is_mine);
    cells.retain(|&(_, is_mine)| is_mine == are_mines);
}

/// Of two premises that only count, a count proves all that they settle or none of it.
fn keep_of_a_pair(facts: &Facts, pair: [Local; 2], cells: &mut Vec<(Cell, bool)>) {
    keep_one_kind(cells);
    let reads_places = |local| matches!(facts.group(local).table, ClueTable::Diagram(_));
    if cells.len() > 1 && pair.into_iter().any(reads_places) {
        keep_counted(facts, &pair.map(Premise::Local), cells);
    }
}

/// Some premises, and what they settle.
type Proved = (Vec<Premise>, Vec<(Cell, bool)>);

/// Gives a step of this size. Where the odds are not wanted as well, it looks a little further for one
/// that a count proves.
fn step_of_size(
    facts: &Facts,
    finder: &mut ProofFinder,
    spots: &[usize],
    size: usize,
) -> Option<Proved> {
    let mut untried = spots.iter().copied();
    let mut next = |finder: &mut ProofFinder| {
        let (spot, premises) = finder.proofs(untried.by_ref(), size).next()?;
        let settled = finder.settled_by(&premises, spots.iter().copied());
        let mut cells =
            settled.into_iter().chain([spot]).map(|spot| finder.search.cell(spot)).collect();
        keep_one_kind(&mut cells);
        let is_counted = keep_counted(facts, &premises, &mut cells);
        Some(((premises, cells), is_counted))
    };
    let (first, is_counted) = next(finder)?;
    if is_counted || facts.odds.is_some() {
        return Some(first);
    }
    let budget = &mut finder.search.budget;
    budget.allow(budget.left().min(STEPS_FOR_A_COUNTED_STEP));
    let others = std::iter::from_fn(|| next(finder));
    Some(others.take(MOST_COMPARED).find(|other| other.1).map_or(first, |other| other.0))
}

impl Planner<'_> {
    fn plan(&mut self, facts: &Facts) -> NextStep {
        if self.budget.is_spent() {
            return NextStep::Unknown;
        }
        let mines = self.mines.get_or_insert_with(|| Layout::of(facts.book.size(), &[]));
        let locals: Vec<Local> = facts.unsettled_locals().collect();
        let search =
            LocalSearch::whole(facts, mines, &locals, locals.len() + 1, self.budget.rest());
        let Some(mut search) = search else {
            self.budget.allow(0);
            return NextStep::Unknown;
        };
        let answer = search.fit();
        // The prover's search names fewer premises, but it counts no kinds and needs tables.
        let sees_more = !facts.counted_kinds().is_empty() || facts.unread_clues().next().is_some();
        if answer == Feasibility::Impossible && sees_more {
            let premises = search.demands().map(|demand| search.premise(demand));
            return NextStep::Impossible(premises.collect());
        }
        if answer != Feasibility::Possible {
            self.budget.allow(0);
            return NextStep::Unknown;
        }
        search.write(mines);
        self.is_free.resize(facts.known.len(), false);
        let mut finder = ProofFinder::new(search);
        let plan = self.find(facts, &mut finder);
        self.budget.charge(finder.search.budget.spent() + facts.known.len());
        plan
    }

    fn find(&mut self, facts: &Facts, finder: &mut ProofFinder) -> NextStep {
        let mut spots: Vec<usize> = finder.search.spots().collect();
        spots.retain(|&spot| {
            let cell = finder.search.cell(spot).0;
            !self.is_free[cell] && facts.may_be_provable(cell)
        });
        // Of steps of one size, a player would rather have one that opens a cell.
        spots.sort_by_key(|&spot| finder.search.cell(spot).1);
        let mut is_complete = true;
        for size in 1..=finder.search.demands().len() {
            if size == usize::from(DEEPEST) {
                if facts.odds.is_none() {
                    spots.retain(|&spot| {
                        let follows = finder.follows(spot, Effort::Full);
                        self.is_free[finder.search.cell(spot).0] = follows == Some(false);
                        is_complete &= follows.is_some();
                        follows == Some(true)
                    });
                }
                if spots.is_empty() {
                    return if is_complete { NextStep::NothingFollows } else { NextStep::Unknown };
                }
                let budget = &mut finder.search.budget;
                budget.allow(budget.left().min(STEPS_FOR_A_LARGE_STEP));
            }
            let is_smallest = !finder.gave_up;
            if let Some((premises, cells)) = step_of_size(facts, finder, &spots, size) {
                return NextStep::Take { cells, premises, is_smallest };
            }
            if finder.search.budget.is_spent() {
                return NextStep::Unknown;
            }
        }
        if finder.gave_up { NextStep::Unknown } else { NextStep::NothingFollows }
    }
}
