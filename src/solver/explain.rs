//! Chooses the one deduction that helps a player most.
//!
//! The aim is the easiest safe cell, a flagged one first. Mines that a single premise shows are
//! taken as seen, since many players never flag them. A harder mine on the way to that cell is a
//! step of its own, and is the one explained until it has a flag.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::prover::{Prover, Tier};
use super::reason::{Contradiction, Deduction};
use crate::position::Seen;
use crate::progress::Progress;
use crate::rules::Rulebook;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// A safe cell, or a mine that has no flag.
    Found(Deduction),
    /// Nothing new can be proved.
    Guess,
    /// Nothing new was proved before the budget ran out.
    Unknown,
}

/// Looks no further than it must, so it may not notice that a position is impossible.
pub fn explain(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
) -> Result<Explanation, Contradiction> {
    let mut prover = Prover::new(book, position).watching(progress);
    let mut looked_at = 0;
    prover.explain_until(|prover| {
        let latest = &prover.proved()[std::mem::replace(&mut looked_at, prover.proved().len())..];
        latest.iter().any(|&cell| prover.known()[cell] == Some(false))
    })?;

    let mut found = prover.deductions();
    let is_flagged = |index: usize| position[found[index].cell] == Seen::Flagged;
    let before = steps_before(book, &found, |index| {
        !found[index].is_mine || found[index].reason.tier > Tier::Single && !is_flagged(index)
    });
    let safe = (0..found.len()).filter(|&index| !found[index].is_mine).min_by_key(|&index| {
        let reason = &found[index].reason;
        (before[index].is_some(), !is_flagged(index), reason.tier, reason.leans_on.len())
    });
    let chosen = safe.map(|index| before[index].unwrap_or(index));
    let Some(index) = chosen.or_else(|| (0..found.len()).find(|&index| !is_flagged(index))) else {
        return Ok(if prover.gave_up { Explanation::Unknown } else { Explanation::Guess });
    };

    let mut deduction = found.swap_remove(index);
    if deduction.reason.is_global(book) {
        let earlier =
            found[..index].iter().filter(|other| !Rc::ptr_eq(&other.reason, &deduction.reason));
        let earlier = earlier.map(|other| other.cell).collect();
        Rc::make_mut(&mut deduction.reason).leans_on = earlier;
    }
    Ok(Explanation::Found(deduction))
}

/// For each deduction, the first that it leans on, however indirectly, of those that are steps.
fn steps_before(
    book: &Rulebook,
    found: &[Deduction],
    is_step: impl Fn(usize) -> bool,
) -> Vec<Option<usize>> {
    let mut before: Vec<Option<usize>> = Vec::with_capacity(found.len());
    let mut brings = FxHashMap::default();
    let mut first_of_all = None;
    for alike in found.chunk_by(|one, other| Rc::ptr_eq(&one.reason, &other.reason)) {
        let reason = &alike[0].reason;
        let first = if reason.is_global(book) {
            first_of_all
        } else {
            reason.leans_on.iter().filter_map(|cell| brings.get(cell).copied()).min()
        };
        for deduction in alike {
            let index = before.len();
            before.push(first);
            if let Some(step) = first.or(is_step(index).then_some(index)) {
                brings.insert(deduction.cell, step);
                first_of_all.get_or_insert(step);
            }
        }
    }
    before
}
