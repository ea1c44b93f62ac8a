//! Chooses the one step that helps a player most.
//!
//! It is a smallest step, and of those one that opens a cell. A mine is a step too, until it has a
//! flag. But many players never flag what one clue shows, so where many such mines have no flag, they
//! are taken as seen.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::argument::{self, Line};
use super::facts::Facts;
use super::prover::{Prover, Tier};
use super::reason::{Contradiction, Deduction, Reason};
use crate::grid::Cell;
use crate::position::Seen;
use crate::progress::Progress;
use crate::rules::Rulebook;

/// A smaller step needs no more than its reason.
const SIZE_TO_WALK_THROUGH: usize = 3;
/// Whoever leaves more obvious mines than this without a flag has not overlooked them.
const MOST_OVERLOOKED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    Found(Box<Step>),
    /// Nothing of the kind can be proved.
    Guess,
    /// Nothing of the kind was proved before the budget ran out.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub cell: Cell,
    pub is_mine: bool,
    pub reason: Reason,
    /// The covered cells that it takes as proved, each with whether it is a mine.
    pub granted: Vec<(Cell, bool)>,
    /// Empty for a step of one or two premises.
    pub argument: Vec<Line>,
}

/// The next step. Looks no further than it must, so it may not notice that a position is impossible.
pub fn explain(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
) -> Result<Explanation, Contradiction> {
    let is_flagged = |cell: Cell| position[cell] == Seen::Flagged;
    let is_news = |cell, is_mine: bool, tier| !is_mine || tier > Tier::Single && !is_flagged(cell);
    let proved = Proved::until(book, position, progress, is_news)?;
    let found = &proved.found;
    let is_news = |own: &Deduction| is_news(own.cell, own.is_mine, own.reason.tier);
    let (news, obvious): (Vec<usize>, Vec<usize>) = (0..found.len())
        .filter(|&at| !(found[at].is_mine && is_flagged(found[at].cell)))
        .partition(|&at| is_news(&found[at]));
    let news_cells: FxHashSet<Cell> = news.iter().map(|&at| found[at].cell).collect();
    let is_next = |&at: &usize| {
        let reason = &found[at].reason;
        Rc::ptr_eq(reason, &found[news[0]].reason)
            || !reason.is_global(book)
                && reason.size() <= found[news[0]].reason.size()
                && !reason.leans_on.iter().any(|cell| news_cells.contains(cell))
    };
    let best = news.iter().copied().filter(is_next).min_by_key(|&at| {
        let Deduction { cell, is_mine, reason } = &found[at];
        let unflagged = reason.leans_on.iter().filter(|&&other| !is_flagged(other)).count();
        (*is_mine, !is_flagged(*cell), unflagged)
    });
    let Some(mut chosen) = best else { return Ok(proved.explain(obvious.first().copied())) };
    if obvious.len() <= MOST_OVERLOOKED {
        let untold = || obvious.iter().chain(&news).copied();
        while let Some(earlier) = untold().find(|&earlier| proved.rests_on(chosen, earlier)) {
            chosen = earlier;
        }
        if found[chosen].reason.size() > 1 {
            chosen = obvious.first().copied().unwrap_or(chosen);
        }
    }
    Ok(proved.explain(Some(chosen)))
}

/// The first step that settles a cell as `is_wanted` asks (`true` is a mine). It may rest on others.
pub fn explain_first(
    book: &Rulebook,
    position: &[Seen],
    is_wanted: impl Fn(Cell, bool) -> bool,
    progress: &Progress,
) -> Result<Explanation, Contradiction> {
    let proved = Proved::until(book, position, progress, |cell, own, _| is_wanted(cell, own))?;
    Ok(proved.explain(proved.found.iter().position(|own| is_wanted(own.cell, own.is_mine))))
}

/// The first deductions from a position.
struct Proved<'a> {
    book: &'a Rulebook,
    position: &'a [Seen],
    found: Vec<Deduction>,
    gave_up: bool,
}

impl<'a> Proved<'a> {
    fn until(
        book: &'a Rulebook,
        position: &'a [Seen],
        progress: &Progress,
        is_enough: impl Fn(Cell, bool, Tier) -> bool,
    ) -> Result<Self, Contradiction> {
        let mut prover = Prover::new(book, position).watching(progress);
        let mut looked_at = 0;
        prover.explain_until(|prover| {
            let latest = &prover.proofs[std::mem::replace(&mut looked_at, prover.proofs.len())..];
            latest.iter().any(|proof| {
                let mut cells = prover.proved()[proof.cells.clone()].iter();
                cells.any(|&cell| is_enough(cell, prover.known()[cell] == Some(true), proof.tier))
            })
        })?;
        Ok(Self { book, position, found: prover.deductions(), gave_up: prover.gave_up })
    }

    fn rests_on(&self, index: usize, other: usize) -> bool {
        let (reason, earlier) = (&self.found[index].reason, &self.found[other]);
        other < index
            && !Rc::ptr_eq(&earlier.reason, reason)
            && (reason.is_global(self.book) || reason.leans_on.contains(&earlier.cell))
    }

    fn explain(&self, index: Option<usize>) -> Explanation {
        let Some(index) = index else {
            return if self.gave_up { Explanation::Unknown } else { Explanation::Guess };
        };
        let Deduction { cell, is_mine, ref reason } = self.found[index];
        let granted = (0..index).filter(|&other| self.rests_on(index, other));
        let granted: Vec<(Cell, bool)> =
            granted.map(|other| (self.found[other].cell, self.found[other].is_mine)).collect();
        let mut argument = Vec::new();
        if reason.size() >= SIZE_TO_WALK_THROUGH {
            let mut facts = Facts::new(self.book, self.position);
            granted.iter().for_each(|&(cell, is_mine)| facts.decide(cell, is_mine));
            argument = argument::walk_through(&facts, &reason.premises, (cell, is_mine));
        }
        let reason = Reason::clone(reason);
        Explanation::Found(Box::new(Step { cell, is_mine, reason, granted, argument }))
    }
}
