//! Proofs by counting.
//!
//! Each premise needs at least so many mines among its undecided cells, and allows at most so many. Add
//! the least of some premises and subtract the most of others. If the result takes a mine in every cell
//! that was added, and none in any that was subtracted, then it has no slack, and settles all those cells.
//!
//! Such a sum exists just when no layout of fractions of mines has the cell otherwise, so a linear program
//! finds it. Sums that take each premise once are easier to follow, and are tried first.

mod bounds;
mod simplex;
mod sums;

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;

pub use bounds::Measure;
pub(super) use bounds::{Bound, Known, Span};
pub(super) use sums::Sums;
pub use sums::{Count, Term};

use super::facts::{Facts, Premise};
use super::reason::Deduction;
use crate::base::progress::Progress;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::{Rulebook, SearchLimit};

const STEPS: usize = 20_000_000;
/// Up to so many premises, every choice of three is tried. Up to half as many, every sum of them all.
const MOST_TRIED: usize = 16;

/// A count, and the variables that it settles.
pub(super) type Counted = (Count, Vec<(Cell, bool)>);

/// Follows a list of deductions, to find the count of mines behind each step that has one.
pub struct Counter<'a> {
    facts: Facts<'a>,
}

impl<'a> Counter<'a> {
    pub fn new(book: &'a Rulebook, position: &[Seen], progress: &'a Progress) -> Self {
        Self { facts: Facts::new(book, position, progress) }
    }

    pub fn is_decided(&self, cell: Cell) -> bool {
        self.facts.known[cell].is_some()
    }

    /// Takes deductions that share a reason, and gives a count that proves them all.
    pub fn take(&mut self, step: &[&Deduction]) -> Option<Count> {
        let (facts, reason) = (&mut self.facts, &step.first()?.reason);
        for &clue in reason.clues.iter().filter(|_| facts.book.has_far_clues()) {
            facts.work_out(clue, SearchLimit::Full);
        }
        let cells = step.iter().map(|found| (found.cell, found.is_mine)).collect_vec();
        let sums = Sums::new(Known::of(facts), Measure::Mines, &reason.premises);
        let count =
            proof_of(&sums, &cells, &mut facts.budget(STEPS)).map(|factors| sums.count(&factors));
        let book = facts.book;
        for found in step {
            let kind = found.kind.filter(|fact| fact.is_so);
            let implied =
                kind.into_iter().flat_map(|fact| book.mine_kinds.values_for(found.cell, fact.kind));
            for (variable, value) in
                [(found.cell, found.is_mine), found.value(book)].into_iter().chain(implied)
            {
                if facts.known[variable].is_none() {
                    facts.decide(variable, value);
                }
            }
        }
        count
    }
}

/// Most steps have one or two premises, and need no linear program.
fn proof_of(sums: &Sums, cells: &[(Cell, bool)], budget: &mut Budget) -> Option<sums::Factors> {
    let proves = |factors: &sums::Factors| {
        let is_settled = |&(cell, is_mine): &(Cell, bool)| {
            sums.factor_of(cell, factors).signum() == if is_mine { 1 } else { -1 }
        };
        sums.slack(factors) == 0 && cells.iter().all(is_settled)
    };
    match sums.bounds.len() {
        0 => None,
        1 => sums.taken_once(1).find(proves),
        size @ 2..=4 => sums.taken_once(size).find(proves).or_else(|| sums.proving(cells, budget)),
        _ => sums.proving(cells, budget),
    }
}

/// If a count proves some of the cells that these premises settle, drops the others, so that one count
/// serves the whole step. Tells whether it does.
pub(super) fn keep_counted(
    facts: &Facts,
    premises: &[Premise],
    settled: &mut Vec<(Cell, bool)>,
) -> bool {
    let (kinds, budget) = (&facts.book.mine_kinds, &mut facts.budget(STEPS));
    let sums = Sums::new(Known::of(facts), Measure::Mines, premises);
    let mut cells = settled
        .iter()
        .map(|&value| kinds.meaning(value))
        .map(|(cell, is_mine, _)| (cell, is_mine))
        .filter(|value| facts.known[value.0].is_none())
        .unique()
        .collect_vec();
    if cells.is_empty() || proof_of(&sums, &cells, budget).is_some() {
        return !cells.is_empty();
    }
    // What holds for one cell of a class holds for all of them.
    let counted = sums.classes.iter().filter(|class| {
        let is_in_class = |value: &&(Cell, bool)| class.cells.binary_search(&value.0).is_ok();
        let first = cells.iter().find(is_in_class).filter(|_| cells.len() > 1);
        first.is_some_and(|&first| sums.proving(&[first], budget).is_some())
    });
    let counted: FxHashSet<Cell> = counted.flat_map(|class| &class.cells).copied().collect();
    cells.retain(|value| counted.contains(&value.0));
    if !cells.is_empty() {
        settled.retain(|value| counted.contains(&kinds.cell_of(value.0)));
    }
    !cells.is_empty()
}

/// The sums of some premises in each measure that suits the rule. The first counts mines.
pub(super) struct Measures<'a>(Vec<Sums<'a>>);

impl<'a> Measures<'a> {
    pub fn new(known: Known<'a>, premises: &[Premise], budget: &mut Budget) -> Self {
        let (book, mines) = (known.facts.book, Sums::new(known, Measure::Mines, premises));
        let has_weights = book.mine_kinds.all().iter().any(|kind| kind.weight != 1);
        let has_dye = mines
            .bounds
            .iter()
            .flat_map(|bound| &bound.cells)
            .any(|&cell| book.board.is_dyed(cell));
        let mut all = vec![mines];
        all.extend(has_weights.then(|| Sums::new(known, Measure::Weight, premises)));
        all.extend(has_dye.then(|| Sums::new(known, Measure::DyedTwice, premises)));
        for &premise in premises {
            if let Premise::KindCount(kind) = premise {
                all.push(Sums::new(known, Measure::Kind(kind), premises));
            }
        }
        budget.charge(
            all.iter().flat_map(|sums| &sums.bounds).map(|bound| 20 * bound.cells.len()).sum(),
        );
        Self(all)
    }

    pub fn of_mines(&self) -> &Sums<'a> {
        &self.0[0]
    }

    /// Gives the count of fewest premises that settles any of the `wanted` variables.
    pub fn proving(&self, wanted: &[(Cell, bool)], budget: &mut Budget) -> Option<Counted> {
        let (set, sums) =
            (wanted.iter().map(|value| value.0).collect::<FxHashSet<_>>(), self.of_mines());
        let most = self.0.iter().map(|sums| sums.bounds.len()).max()?;
        let is_tried =
            |&size: &usize| size <= 2 || most <= MOST_TRIED && size == 3 || most <= MOST_TRIED / 2;
        let is_wanted = |variable| set.contains(&variable);
        (1..=most).filter(is_tried).find_map(|size| self.settling(size, is_wanted, budget)).or_else(
            || {
                let cells = wanted.iter().copied().filter(|value| sums.has(value.0)).collect_vec();
                let choices =
                    [&cells[..]].into_iter().chain(cells.chunks(1).filter(|_| cells.len() > 1));
                let mut choices = choices.filter(|cells| !cells.is_empty() && most > 2);
                let factors = choices.find_map(|cells| sums.proving(cells, budget))?;
                Some((sums.count(&factors), sums.settled(&factors)))
            },
        )
    }

    /// Of the counts that take so many premises once, the one that settles most of what is wanted.
    pub fn settling(
        &self,
        size: usize,
        is_wanted: impl Fn(Cell) -> bool,
        budget: &mut Budget,
    ) -> Option<Counted> {
        let wanted =
            |settled: &[(Cell, bool)]| settled.iter().filter(|value| is_wanted(value.0)).count();
        let found = self.0.iter().filter_map(|sums| {
            let mut tries = sums
                .taken_once(size)
                .take_while(|_| budget.spend(10 + sums.classes.len()).is_some());
            tries.find_map(|factors| {
                let settled = Some(sums.settled(&factors)).filter(|settled| wanted(settled) > 0)?;
                Some((sums.count(&factors), settled)).filter(|(count, _)| is_natural(count))
            })
        });
        found.min_by_key(|(count, settled)| (Reverse(wanted(settled)), inexact_terms(count)))
    }

    /// Gives a count that takes so many premises once, and cannot be met.
    pub fn failing(&self, size: usize, budget: &mut Budget) -> Option<Count> {
        let found = self.0.iter().filter_map(|sums| {
            let tries = sums
                .taken_once(size)
                .take_while(|_| budget.spend(10 + sums.classes.len()).is_some());
            tries
                .filter(|factors| sums.slack(factors) < 0)
                .map(|factors| sums.count(&factors))
                .find(is_natural)
        });
        found.min_by_key(inexact_terms)
    }

    /// Gives any count that cannot be met.
    pub fn failing_at_all(&self, budget: &mut Budget) -> Option<Count> {
        self.0.iter().filter_map(|sums| Some(sums.count(&sums.failing(budget)?))).find(is_natural)
    }
}

fn inexact_terms(count: &Count) -> usize {
    count.terms().filter(|term| !term.is_exact).count()
}

/// A rule may have dye and yet not count it twice. Then its labels tell no exact amount in that measure.
fn is_natural(count: &Count) -> bool {
    count.measure != Measure::DyedTwice || inexact_terms(count) == 0
}
