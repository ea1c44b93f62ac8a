//! A step, argued in lines that a player can check on the board.
//!
//! The simplest way that works is taken: one premise, a count, a chain, odd and even, one supposition,
//! and at last cases within a supposition. What that leaves of the step's cells is argued in turn.

mod chain;
mod line;
mod miscount;
mod parity;
mod pattern;
mod supposition;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use line::{ArgumentLine, Basis, Claim, Holding, Link, Mismatch, Reader, Turn};
pub use miscount::Miscount;
pub use parity::Parity;
use pattern::Pattern;

use super::counting::{Known, Measures};
use super::facts::{Facts, Premise};
use crate::base::named::named_enum;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;

const STEPS: usize = 10_000_000;

/// A variable, and its value.
type Value = (Cell, bool);

named_enum! {
    /// The ways to argue, the simplest first.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Method: name {
        Single = "single",
        Count = "count",
        Chain = "chain",
        Parity = "parity",
        Supposition = "supposition",
        Cases = "cases",
        /// Some line only states what several premises show together.
        Stated = "stated",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Argument {
    /// That of its hardest part.
    pub method: Method,
    pub premises: Vec<Reader>,
    pub lines: Vec<ArgumentLine>,
    /// All that the lines prove.
    pub settled: Vec<Claim>,
    pub pattern: Option<Pattern>,
}

/// Some lines, which settle some variables.
struct Part {
    method: Method,
    lines: Vec<ArgumentLine>,
    settled: Vec<Value>,
}

impl Part {
    fn of_one_line(
        known: Known,
        method: Method,
        why: (Basis, &[Premise]),
        settled: Vec<Value>,
    ) -> Self {
        Self {
            method,
            lines: vec![ArgumentLine::new(known, Turn::Follows, why, &settled)],
            settled,
        }
    }
}

/// `premises` must prove all of `wanted` from the facts.
pub(super) fn argue(mut facts: Facts, premises: &[Premise], wanted: Vec<Value>) -> Argument {
    let (book, mut budget) = (facts.book, facts.budget(STEPS));
    // The counts of all kinds make the total, whose weight one count can take in.
    let is_counted = |kind| premises.contains(&Premise::KindCount(kind));
    let makes_total = book.mine_kinds.are_several() && (0..book.mine_kinds.count()).all(is_counted);
    let premises = premises.iter().copied().chain(makes_total.then_some(Premise::Total));
    let premises = &premises.unique().collect_vec();
    let readers = premises.iter().map(|&premise| Reader::of(Known::of(&facts), premise)).collect();
    // What proves the kind of a mine proves that there is one, and that comes first.
    let with_earlier = |value: Value| {
        let (cell, layer) = (book.mine_kinds.cell_of(value.0), book.mine_kinds.layer_of(value.0));
        book.mine_kinds.values_for(cell, layer).take(layer.into()).chain([value])
    };
    let wanted = wanted.into_iter().flat_map(with_earlier).unique();
    let mut wanted = wanted.filter(|value| facts.known[value.0].is_none()).collect_vec();
    let pattern = Pattern::of(&facts, premises);
    let (mut method, mut lines, mut settled) = (Method::Single, Vec::new(), Vec::new());
    while !wanted.is_empty() {
        let part = simplest(&facts, premises, &wanted, &mut budget);
        let proved = Claim::all(book, &settled);
        method = method.max(part.method);
        lines.extend(
            part.lines.into_iter().map(|line| ArgumentLine { proved: proved.clone(), ..line }),
        );
        for (variable, value) in part.settled {
            if facts.known[variable].is_none() {
                facts.decide(variable, value);
            }
            settled.push((variable, value));
        }
        wanted.retain(|value| facts.known[value.0].is_none());
    }
    Argument { method, premises: readers, lines, settled: Claim::all(book, &settled), pattern }
}

/// It settles at least one of `wanted`.
fn simplest(facts: &Facts, premises: &[Premise], wanted: &[Value], budget: &mut Budget) -> Part {
    let known = Known::of(facts);
    if let &[premise] = premises {
        let (basis, settled) = line::reading(known, premise, wanted, budget);
        return Part::of_one_line(known, Method::Single, (basis, premises), settled);
    }
    let stated =
        || Part::of_one_line(known, Method::Stated, (Basis::Table, premises), wanted.to_vec());
    if budget.is_spent() {
        return stated();
    } else if let Some(part) = premises.iter().find_map(|&one| by_one(known, one, wanted, budget)) {
        return part;
    }
    let measures = Measures::new(known, premises, budget);
    if let Some((count, settled)) = measures.proving(wanted, budget) {
        let used = count.terms().map(|term| term.premise).collect_vec();
        return Part::of_one_line(known, Method::Count, (Basis::Count(count), &used), settled);
    }
    let by_parity = || {
        let is_wanted = |cell| wanted.iter().any(|value| value.0 == cell);
        let (parity, value) = parity::settling(measures.of_mines(), is_wanted)?;
        let used = parity.premises();
        Some(Part::of_one_line(known, Method::Parity, (Basis::Parity(parity), &used), vec![value]))
    };
    chain::find(known, measures.of_mines(), wanted)
        .or_else(by_parity)
        .or_else(|| supposition::find(facts, premises, wanted, budget))
        .unwrap_or_else(stated)
}

/// Once some cells of a step are settled, one of its premises often settles the rest.
fn by_one(known: Known, premise: Premise, wanted: &[Value], budget: &mut Budget) -> Option<Part> {
    let Premise::Local(local) = premise else { return None };
    let (facts, group) = (known.facts, known.facts.group(local));
    let mut members = group.members().map(|variable| facts.known[variable]).collect_vec();
    group.table.settle(&mut members, |outcome| facts.accepts(local, outcome));
    let values =
        group.members().zip(members).filter(|&(variable, _)| facts.known[variable].is_none());
    let values = values.filter_map(|(variable, value)| Some((variable, value?))).collect_vec();
    values.iter().any(|value| wanted.contains(value)).then(|| {
        let (basis, settled) = line::reading(known, premise, &values, budget);
        Part::of_one_line(known, Method::Single, (basis, &[premise]), settled)
    })
}
