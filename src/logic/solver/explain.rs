//! Chooses the one step that helps a player most.
//!
//! It is a smallest step, and of those one that opens a cell. A mine is a step too, until it has a
//! flag. But many players never flag what one clue shows, so where many such mines have no flag, they
//! are taken as seen.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use serde::{Deserialize, Serialize};

use super::argument::{Argument, argue};
use super::facts::Facts;
use super::odds;
use super::prover::{Proof, Prover, Tier};
use super::reason::{Contradiction, Deduction, Reason};
use crate::base::progress::Progress;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::{KindFact, Rulebook, SearchLimit};

/// Whoever leaves more obvious mines than this without a flag has not overlooked them.
const MOST_OVERLOOKED: usize = 8;
/// With more undecided cells, the odds would only make the wait for no answer longer.
const MOST_FOR_A_SECOND_SEARCH: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    Found(Box<Step>),
    /// Nothing of the kind can be proved.
    Guess,
    /// Nothing of the kind was proved before the budget ran out.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub cell: Cell,
    pub is_mine: bool,
    /// What it tells of the kind of its mine.
    pub kind: Option<KindFact>,
    pub reason: Reason,
    /// The covered cells that it takes as proved, each with whether it is a mine.
    pub granted: Vec<(Cell, bool)>,
    /// Those of them whose kind it takes as proved too.
    pub granted_kinds: Vec<(Cell, u8)>,
    /// It proves this cell, and all others that the same premises were found to settle.
    pub argument: Argument,
}

/// Gives the next step. Looks no further than it must, so it may not notice that a position is
/// impossible.
pub fn explain(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
) -> Result<Explanation, Contradiction> {
    let is_flagged = |cell: Cell| position[cell].flag().is_some();
    // No flag can say what kind a mine is not, and a mine that shows needs none.
    let is_marked = |(cell, is_mine, kind): CellClaim| match kind {
        None => is_mine && is_flagged(cell),
        Some(KindFact { kind, is_so }) => {
            !is_so || position[cell].flag() == Some(kind) || position[cell].is_mine().is_some()
        }
    };
    let is_news = |claim @ (cell, is_mine, _): CellClaim, tier| {
        !is_marked(claim) && (!is_mine || tier > Tier::Single || is_flagged(cell))
    };
    let proved = Proved::until(book, position, progress, is_news)?;
    let found = &proved.found;
    let is_news = |deduction: &Deduction| is_news(claim_of(deduction), deduction.reason.tier);
    let (news, obvious): (Vec<usize>, Vec<usize>) = (0..found.len())
        .filter(|&at| !is_marked(claim_of(&found[at])))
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
        let Deduction { cell, is_mine, reason, .. } = &found[at];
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

/// Gives the first step that settles a cell as `is_wanted` asks (`true` is a mine). It may rest on
/// others.
pub fn explain_first(
    book: &Rulebook,
    position: &[Seen],
    is_wanted: impl Fn(Cell, bool) -> bool,
    progress: &Progress,
) -> Result<Explanation, Contradiction> {
    let is_wanted = |(cell, is_mine, kind): CellClaim| kind.is_none() && is_wanted(cell, is_mine);
    let proved = Proved::until(book, position, progress, |claim, _| is_wanted(claim))?;
    Ok(proved.explain(proved.found.iter().map(claim_of).position(is_wanted)))
}

/// Argues one of the deductions that were `found` from a position.
pub fn step_among(
    book: &Rulebook,
    position: &[Seen],
    (found, index): (&[Deduction], usize),
    progress: &Progress,
) -> Step {
    Proved { book, position, found: found.to_vec(), gave_up: false, progress }.step(index)
}

/// A cell, whether it is a mine, and anything about the kind.
type CellClaim = (Cell, bool, Option<KindFact>);

fn claim_of(deduction: &Deduction) -> CellClaim {
    (deduction.cell, deduction.is_mine, deduction.kind)
}

/// The first deductions from a position.
struct Proved<'a> {
    book: &'a Rulebook,
    position: &'a [Seen],
    found: Vec<Deduction>,
    gave_up: bool,
    progress: &'a Progress,
}

impl<'a> Proved<'a> {
    fn until(
        book: &'a Rulebook,
        position: &'a [Seen],
        progress: &'a Progress,
        is_enough: impl Fn(CellClaim, Tier) -> bool,
    ) -> Result<Self, Contradiction> {
        let chances;
        let mut prover = Prover::new(book, position, progress);
        let is_wanted = |prover: &Prover, proof: &Proof| {
            let value = |&variable: &Cell| (variable, prover.known()[variable] == Some(true));
            let mut values = prover.proved()[proof.cells.clone()].iter().map(value);
            values.any(|value| is_enough(book.mine_kinds.meaning(value), proof.tier))
        };
        let mut looked_at = 0;
        let mut is_done = |prover: &Prover| {
            let latest = &prover.proofs[std::mem::replace(&mut looked_at, prover.proofs.len())..];
            latest.iter().any(|proof| is_wanted(prover, proof))
        };
        prover.explain_until(&mut is_done)?;
        // The odds tell which cells are worth a second search.
        if prover.may_have_missed()
            && prover.facts.undecided <= MOST_FOR_A_SECOND_SEARCH
            && !prover.proofs.iter().any(|proof| is_wanted(&prover, proof))
            && let Some(counted) = odds::exact(&prover.facts)
        {
            chances = counted;
            prover.facts.odds = Some(&chances);
            prover.renew_budget();
            prover.explain_until(is_done)?;
            if !prover.proofs.iter().any(|proof| is_wanted(&prover, proof)) {
                prover.prove_by_the_odds();
            }
        }
        let gave_up = prover.may_have_missed() && prover.facts.odds.is_none();
        let found = prover.deductions();
        Ok(Self { book, position, found, gave_up, progress })
    }

    fn rests_on(&self, index: usize, other: usize) -> bool {
        let (reason, earlier) = (&self.found[index].reason, &self.found[other]);
        other < index
            && !Rc::ptr_eq(&earlier.reason, reason)
            && (reason.is_global(self.book) || reason.leans_on.contains(&earlier.cell))
    }

    fn explain(&self, index: Option<usize>) -> Explanation {
        match index {
            Some(index) => Explanation::Found(Box::new(self.step(index))),
            None if self.gave_up => Explanation::Unknown,
            None => Explanation::Guess,
        }
    }

    fn step(&self, index: usize) -> Step {
        let Deduction { cell, is_mine, ref reason, .. } = self.found[index];
        let earlier: Vec<usize> = (0..index).filter(|&other| self.rests_on(index, other)).collect();
        let argument = self.argument(index, &earlier);
        let claims = || earlier.iter().map(|&other| claim_of(&self.found[other]));
        let granted =
            claims().filter(|claim| claim.2.is_none()).map(|claim| (claim.0, claim.1)).collect();
        let with_kind =
            |(cell, _, kind): CellClaim| Some((cell, kind.filter(|fact| fact.is_so)?.kind));
        let granted_kinds = claims().filter_map(with_kind).collect();
        let is_alike = |other: &&Deduction| other.cell == cell && Rc::ptr_eq(&other.reason, reason);
        let alike = self.found.iter().filter(is_alike);
        let kind = alike.filter_map(|fact| fact.kind).find(|fact| fact.is_so);
        let reason = Reason::clone(reason);
        Step { cell, is_mine, kind, reason, granted, granted_kinds, argument }
    }

    fn argument(&self, index: usize, earlier: &[usize]) -> Argument {
        let (book, reason) = (self.book, &self.found[index].reason);
        let mut facts = Facts::new(book, self.position, self.progress);
        for (variable, value) in earlier.iter().map(|&other| self.found[other].value(book)) {
            facts.decide(variable, value);
        }
        for &clue in &reason.clues {
            facts.work_out(clue, SearchLimit::Full);
        }
        let alike = self.found.iter().filter(|other| Rc::ptr_eq(&other.reason, reason));
        argue(facts, &reason.premises, alike.map(|found| found.value(book)).collect())
    }
}
