//! One line of an argument, as plain data.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Miscount, Parity, Value};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{KindFact, Rulebook};
use crate::logic::solver::counting::{Bound, Count, Known, Measure, Measures};
use crate::logic::solver::facts::Premise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Suppose,
    SupposeToo,
    Follows,
    /// The second supposition fails, so its cell is otherwise.
    RulesOut,
    /// The first supposition fails, which proves its cell.
    Fails,
}

/// Why a line holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    Supposed,
    Count(Count),
    Link(Link),
    Parity(Parity),
    /// One premise would get the wrong amount, with the mines that it has already.
    Unmet(Measure, Mismatch, i32),
    /// The total cannot be met, and this is what the other premises allow in its place.
    Miscount(Miscount),
    /// Only trying the ways in which the mines can lie shows it.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mismatch {
    TooMany,
    TooFew,
    /// It lies between amounts that are allowed.
    Between,
}

/// A group of cells that a chain carries.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Holding {
    pub cells: Vec<Cell>,
    /// Nothing, for two cells that are both mines or both safe.
    pub mines: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// What the line before has shown. The first line has none.
    pub carried: Option<Holding>,
    /// The numbers of mines that its premise allows among its undecided cells.
    pub allowed: Vec<i32>,
    pub has_found: bool,
    /// What it hands on. The last line settles cells instead.
    pub next: Option<Holding>,
}

/// What is said of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub cell: Cell,
    pub is_mine: bool,
    pub kind: Option<KindFact>,
}

impl Claim {
    /// Gives one for each cell that these variables speak of, in reading order.
    pub(in crate::logic::solver) fn all(book: &Rulebook, values: &[Value]) -> Vec<Self> {
        let mut claims = BTreeMap::new();
        for (cell, is_mine, kind) in values.iter().map(|&value| book.mine_kinds.meaning(value)) {
            let claim = claims.entry(cell).or_insert(Self { cell, is_mine, kind });
            claim.kind = claim.kind.filter(|fact| fact.is_so).or(kind).or(claim.kind);
        }
        claims.into_values().collect()
    }
}

/// A premise, with those of its cells that are in doubt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reader {
    pub premise: Premise,
    pub cells: Vec<Cell>,
}

impl Reader {
    pub(super) fn of(known: Known, premise: Premise) -> Self {
        Self { premise, cells: known.cells_in_doubt(premise) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArgumentLine {
    pub turn: Turn,
    pub basis: Basis,
    pub premises: Vec<Reader>,
    /// What it supposes or concludes.
    pub found: Vec<Claim>,
    /// What the suppositions in force have led to before it, and what earlier lines have proved for good.
    pub supposed: Vec<Claim>,
    pub proved: Vec<Claim>,
}

impl ArgumentLine {
    pub(super) fn new(
        known: Known,
        turn: Turn,
        (basis, premises): (Basis, &[Premise]),
        found: &[Value],
    ) -> Self {
        let book = known.facts.book;
        // A premise that cannot be met may have no cell left, and those that were supposed are at fault.
        let seen = if matches!(basis, Basis::Unmet(..)) { Known::of(known.facts) } else { known };
        Self {
            turn,
            basis,
            premises: premises.iter().map(|&premise| Reader::of(seen, premise)).collect(),
            found: Claim::all(book, found),
            supposed: Claim::all(book, known.supposed),
            proved: Vec::new(),
        }
    }
}

/// Tells why one premise settles these variables, and gives all that it settles in that way.
pub(super) fn reading(
    known: Known,
    premise: Premise,
    wanted: &[Value],
    budget: &mut Budget,
) -> (Basis, Vec<Value>) {
    let variables: FxHashSet<Cell> = wanted.iter().map(|value| value.0).collect();
    let is_wanted = |variable| variables.contains(&variable);
    // One premise takes next to no time, and is worth its words however the budget stands.
    let free = &mut Budget::new(usize::MAX, budget.progress());
    match Measures::new(known, &[premise], budget).settling(1, is_wanted, free) {
        Some((count, settled))
            if settled.iter().filter(|value| is_wanted(value.0)).count() == variables.len() =>
        {
            (Basis::Count(count), settled)
        }
        _ => (Basis::Table, wanted.to_vec()),
    }
}

/// Tells why one premise cannot be met under the suppositions.
pub(super) fn unmet(known: Known, premise: Premise) -> Basis {
    let in_measure = |measure| {
        let Bound { cells, span, found, .. } = Bound::of(Known::of(known.facts), measure, premise)?;
        let (least, most) = known.range_of_all(measure, &cells);
        let (mismatch, amount) = if least > span.most {
            (Mismatch::TooMany, least)
        } else if most < span.least {
            (Mismatch::TooFew, most)
        } else {
            (least == most && span.sums().all(|sum| sum != least))
                .then_some((Mismatch::Between, least))?
        };
        let is_natural = span.is_exact() || measure != Measure::DyedTwice;
        is_natural.then_some((!span.is_exact(), Basis::Unmet(measure, mismatch, found + amount)))
    };
    // Where the labels are weights, a number of mines would be no help in checking one.
    let has_weights = known.facts.book.mine_kinds.all().iter().any(|kind| kind.weight != 1);
    let measures = match premise {
        Premise::KindCount(kind) => &[Measure::Kind(kind)][..],
        Premise::Local(_) if has_weights => &[Measure::Weight, Measure::Mines, Measure::DyedTwice],
        _ => &[Measure::Mines, Measure::DyedTwice],
    };
    measures
        .iter()
        .copied()
        .filter_map(in_measure)
        .min_by_key(|found| found.0)
        .map_or(Basis::Table, |found| found.1)
}
