//! One play of a deal from its start, with a repair or a given at each stall.
//!
//! A repair picks an open clue that still sees undecided cells. It either gives the clue another of
//! the labels that it may show, or swaps one of those cells with an undecided cell elsewhere and
//! mends the laws that this breaks. Cells that are already decided never move, so what the solver
//! knows of them stays true, and it goes on from where it stalled with the new labels.
//!
//! But a new label may be one that an earlier deduction rested on. So a pass with a repair proves
//! nothing: it only leaves a deal that is likely to play further. The proof is a later pass that
//! runs clean. After `CHANGES_PER_STALL` changes that did not help, the pass opens a given instead.
//! That always makes progress, so every pass ends, at the latest when the refiner's steps run out.

use std::cmp::Reverse;

use super::Refiner;
use crate::base::problem::Result;
use crate::logic::dealer::Deal;
use crate::logic::dealer::layout_search::LayoutSearch;
use crate::logic::dealer::playthrough::Playthrough;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueQuery, SearchLimit};
use crate::logic::solver::Reach;

/// What a pass may change. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    Givens,
    Labels,
    Mines,
}

const CHANGES_PER_STALL: usize = 60;
const CELLS_ON_A_LARGE_BOARD: usize = 20_000;
const STEPS_TO_TELL_THE_PACE: usize = 5_000_000;
const CANDIDATES_FOR_A_GIVEN: usize = 16;

pub struct Pass<'a, 'b> {
    refiner: &'b mut Refiner<'a>,
    deal: &'b mut Deal,
    play: Playthrough<'a>,
    /// Only the cells that are still undecided are loose in it.
    search: LayoutSearch<'a>,
    /// The open cells that may still see an undecided one.
    frontier: Vec<Cell>,
    /// How many of the decided cells `search` and `frontier` know of.
    noted: usize,
}

impl<'a, 'b> Pass<'a, 'b> {
    pub fn new(refiner: &'b mut Refiner<'a>, deal: &'b mut Deal) -> Self {
        let play = Playthrough::new(refiner.book, deal, refiner.budget.progress());
        let search = refiner.layout_search(deal);
        Self { refiner, deal, play, search, frontier: Vec::new(), noted: 0 }
    }

    /// Plays to the end, and tells whether that took no repair and no new given.
    pub fn runs_clean(mut self, freedom: Freedom) -> Result<bool> {
        let (mut is_clean, steps_before) = (true, self.refiner.budget.spent());
        loop {
            self.refiner.play_on(&mut self.play, self.deal)?;
            self.refiner.budget.absorb(&mut self.search.budget);
            if !self.play.is_won() && self.is_hopeless(steps_before) {
                self.refiner.budget.allow(0);
            }
            if self.play.is_won() || !self.refiner.has_steps_for(&self.play) {
                self.refiner.budget.charge(self.play.prover.steps());
                return Ok(is_clean && self.play.is_won());
            }
            is_clean = false;
            self.note_decided();
            if freedom == Freedom::Givens || !self.repair(freedom)? {
                self.give();
            }
        }
    }

    /// Tells whether the steps would run out, at the pace so far, before this pass and one more to
    /// prove it are over. A large board is much the same all over, so a small part of it tells.
    fn is_hopeless(&self, steps_before: usize) -> bool {
        let cells = self.refiner.book.board.cell_count();
        let spent = self.refiner.budget.spent() + self.play.prover.steps() - steps_before;
        let pace = spent.saturating_sub(2 * cells) / self.play.decided.len().max(1);
        cells > CELLS_ON_A_LARGE_BOARD
            && spent > STEPS_TO_TELL_THE_PACE + 2 * cells
            && steps_before + 2 * pace * cells > self.refiner.budget.limit()
    }

    fn note_decided(&mut self) {
        for &cell in &self.play.decided[self.noted..] {
            self.search.set_loose(cell, false);
            self.frontier.extend(self.play.is_open(cell).then_some(cell));
        }
        self.noted = self.play.decided.len();
    }

    /// Makes small changes at the frontier until the solver proves something, and tells whether it
    /// did. Mines come and go with equal chances, so that they neither heap up nor thin out.
    fn repair(&mut self, freedom: Freedom) -> Result<bool> {
        let book = self.refiner.book;
        for _ in 0..CHANGES_PER_STALL {
            let Some(clue) = self.stuck_clue() else { break };
            let choices = book.labels_for(clue, &self.deal.mines);
            let rng = &mut *self.refiner.rng;
            let mut relabeled = Vec::new();
            if choices.len() > 1 && rng.one_in(2) {
                self.deal.labels[clue] = choices[rng.below(choices.len())];
                relabeled.push(clue);
            } else if freedom == Freedom::Mines {
                let is_mine = rng.one_in(2);
                let suits =
                    |&cell: &Cell| self.search.is_loose(cell) && self.deal.mines[cell] == is_mine;
                let cells: Vec<Cell> = self.deal.sight(book, clue).cells().filter(suits).collect();
                let Some(cell) = rng.pick(&cells) else { continue };
                relabeled = self.refiner.change(&mut self.search, self.deal, cell)?;
                let moved = self.search.trail.iter().flatten();
                for number in moved.flat_map(|&cell| book.totals.with(cell)) {
                    self.play.read_total(book, self.deal, number);
                }
            }
            relabeled.retain(|&cell| self.play.is_open(cell));
            for &cell in &relabeled {
                self.play.open(self.deal, cell);
            }
            if self.play.step(self.deal, self.refiner.reach.min(Reach::Glance)) {
                return Ok(true);
            }
        }
        Ok(self.play.step(self.deal, self.refiner.reach))
    }

    /// Any open cell that sees an undecided one.
    fn stuck_clue(&mut self) -> Option<Cell> {
        while !self.frontier.is_empty() {
            let at = self.refiner.rng.below(self.frontier.len());
            if self.undecided_around(self.frontier[at]).next().is_some() {
                return Some(self.frontier[at]);
            }
            self.frontier.swap_remove(at);
        }
        None
    }

    fn undecided_around(&self, clue: Cell) -> impl Iterator<Item = Cell> {
        let sight = self.deal.sight(self.refiner.book, clue);
        sight.cells().filter(|&cell| self.play.is_undecided(cell))
    }

    /// Opens a safe cell: of a few at the frontier and elsewhere, the one whose clue settles most.
    fn give(&mut self) {
        let book = self.refiner.book;
        let mut candidates = Vec::new();
        for _ in 0..CANDIDATES_FOR_A_GIVEN / 2 {
            if let Some(clue) = self.stuck_clue() {
                let safe = self.undecided_around(clue).filter(|&cell| !self.deal.mines[cell]);
                candidates.extend(safe.take(8));
            }
            candidates.extend(self.search.draw(false, self.refiner.rng));
        }
        self.refiner.budget.charge(20 * candidates.len());
        let worth = |&cell: &Cell| {
            let known = &|other| self.play.prover.known()[other];
            let (label, search_limit) = (self.deal.labels[cell], SearchLimit::Brief);
            let query = ClueQuery { cell, label, known, search_limit };
            let settled = book.with_clue(query, |clue| clue.settles(known));
            let safe = settled.iter().filter(|(_, is_mine)| !is_mine).count();
            (safe, settled.len(), Reverse(self.undecided_around(cell).count().wrapping_sub(1)))
        };
        let is_covered_and_safe = |&cell: &Cell| !self.deal.mines[cell] && !self.play.is_open(cell);
        let is_awaited = |_: &Cell| !self.refiner.budget.progress().is_cancelled();
        let best = candidates.into_iter().take_while(is_awaited).max_by_key(worth);
        if let Some(given) = best.or_else(|| book.board.cells().find(is_covered_and_safe)) {
            self.deal.givens.push(given);
            self.play.open(self.deal, given);
        }
    }
}
