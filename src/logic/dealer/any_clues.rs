//! Deals without a guess where clues are not the usual ones: they sit on mines, show from the start, or
//! are totals with a function.
//!
//! The solver plays the deal to its end, and gets a given at each stall: a cell is opened, or a mine
//! shown. So one play finds all the places that need mending. A mine is then moved at each of them, and
//! the result is kept if it needs no more givens than before. Most stalls go in a round, so a large
//! board takes few rounds more than a small one. Once none is left, the same walk heads for the grade.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::graded::rank;
use super::hints::{Hint, HintTester};
use super::lawful::{Placed, Placer};
use super::layout_search::LayoutSearch;
use super::rating::{Rating, at_the_start, rate};
use super::{Deal, Difficulty, FirstClick, Request};
use crate::base::problem::Result;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::Shows;
use crate::logic::solver::{DEEPEST, DepthRater, Grade};
use crate::logic::sorted;

/// About two seconds, and more for each cell of a large board.
const WORK: usize = 150_000_000;
const WORK_FOR_A_CELL: usize = 500;
/// What a round costs for each cell before the solver takes a step.
const SETTING_UP_A_CELL: usize = 10;
/// Rounds in a row that may bring no gain, on the way to no givens and on the way to a grade.
const PATIENCE: usize = 40;
const PATIENCE_FOR_A_GRADE: usize = 400;
const STEPS_TO_MEND: usize = 3000;

/// Gives a deal of the kind that is asked for, or a random one if none without a guess is found.
pub fn deal(placer: &mut Placer, request: &Request) -> Result<Deal> {
    let book = placer.book;
    let (placed, mut deal) = match book.board.center().filter(|_| !book.has_first_click()) {
        Some(start) => placer.deal(&Request { start, first_click: FirstClick::Any, ..*request })?,
        None => placer.deal(request)?,
    };
    deal.start.take_if(|_| !book.has_first_click());
    if !request.wants_no_guess() {
        return Ok(deal);
    }
    let wanted = request.difficulty.grade();
    let most = wanted.map_or(2, |grade| *grade.depths().end());
    let budget = Budget::new(WORK + WORK_FOR_A_CELL * book.size().area(), placer.progress);
    let tester = &mut HintTester { book, budget, steps_to_set_up: 0 };
    let mut walk = Walk { placer, tester, placed: &placed, most };
    let mut fair = walk.toward_no_givens(deal.clone())?;
    if 2 * givens_of(&fair).len() > book.board.cell_count() - book.mines as usize {
        return Ok(deal);
    }
    let hints = Hint::all(book, &fair)[..2].concat();
    fair = walk.tester.minimize(fair, &hints, most)?.deal;
    fair.givens.sort_unstable();
    if let Some(wanted) = wanted {
        fair = walk.toward_grade(fair, wanted)?;
    }
    Ok(Deal { no_guess: true, ..fair })
}

/// Gives a deal near this one that steps of `most` premises win, with as few givens as are soon found.
pub fn with_few_givens<'a>(
    placer: &mut Placer<'a>,
    tester: &mut HintTester<'a>,
    placed: &Placed,
    deal: Deal,
    most: u8,
) -> Result<Deal> {
    Walk { placer, tester, placed, most }.toward_no_givens(deal)
}

fn givens_of(deal: &Deal) -> Vec<Cell> {
    [&deal.givens[..], &deal.shown_mines].concat()
}

struct Walk<'a, 'b> {
    placer: &'a mut Placer<'b>,
    tester: &'a mut HintTester<'b>,
    placed: &'a Placed,
    most: u8,
}

impl Walk<'_, '_> {
    fn toward_no_givens(&mut self, deal: Deal) -> Result<Deal> {
        let mut best = self.with_givens(deal)?;
        let mut idle_rounds = 0;
        while idle_rounds < PATIENCE && self.may_go_on() {
            let mut stalls = givens_of(&best);
            let count = stalls.len();
            if count == 0 {
                break;
            }
            // After a failure, fewer changes at a time are likelier to gain.
            let changes = (count / (1 + idle_rounds)).max(1);
            self.placer.rng.shuffle_front(&mut stalls, changes);
            let bare = Deal { givens: Vec::new(), shown_mines: Vec::new(), ..best.clone() };
            let changed = self.changed_at(&bare, &stalls[..changes])?;
            let rival = self.with_givens(changed)?;
            idle_rounds = if givens_of(&rival).len() < count { 0 } else { idle_rounds + 1 };
            if givens_of(&rival).len() <= count {
                best = rival;
            }
        }
        Ok(best)
    }

    /// The givens stay as they are. The deal gets the grade that it has in the end.
    fn toward_grade(&mut self, mut deal: Deal, wanted: Grade) -> Result<Deal> {
        let (book, most) = (self.placer.book, self.most.min(DEEPEST));
        let Some(Rating { depth: Some(mut depth), mut stalls }) =
            rate(book, &deal, most, &mut self.tester.budget)
        else {
            return Ok(deal);
        };
        let cells: Vec<Cell> = book.board.cells().collect();
        let mut idle_rounds = 0;
        while Grade::of(depth) != wanted && idle_rounds < PATIENCE_FOR_A_GRADE && self.may_go_on() {
            idle_rounds += 1;
            let cell = self.placer.rng.pick(&cells);
            let rival = self.changed_at(&deal, cell.as_slice())?;
            let Some(rating) = rate(book, &rival, most, &mut self.tester.budget) else { continue };
            let Some(new_depth) = rating.depth else { continue };
            let order = rank(new_depth, rating.stalls, wanted).cmp(&rank(depth, stalls, wanted));
            if order.is_ge() {
                (deal, depth, stalls) = (rival, new_depth, rating.stalls);
                idle_rounds *= usize::from(order.is_eq());
            }
        }
        Ok(Deal { difficulty: Difficulty::of(Some(Grade::of(depth))), ..deal })
    }

    fn may_go_on(&self) -> bool {
        let budget = &self.tester.budget;
        budget.progress().report(budget.spent(), budget.limit());
        // With no law to say what a script's own layouts have in common, a swap would spoil it.
        let is_fixed = self.placed.is_scripted && self.placer.book.laws.is_empty();
        !is_fixed && !budget.is_spent()
    }

    /// Changes each of some cells lawfully, by a swap with any other.
    fn changed_at(&mut self, deal: &Deal, cells: &[Cell]) -> Result<Deal> {
        let &mut Placer { book, live, progress, ref mut rng } = self.placer;
        let is_pinned = |cell: Cell| self.placed.keep_safe[cell];
        let mut search = LayoutSearch::new(book, deal.mines.clone(), is_pinned, progress);
        for given in givens_of(deal) {
            search.set_loose(given, false);
        }
        let mut moved = Vec::new();
        for &cell in cells {
            if search.is_loose(cell) && search.change(cell, STEPS_TO_MEND, rng) {
                moved.extend(search.trail.iter().flatten().copied());
            }
        }
        let is_lawful = search.broken_law(live)?.is_none();
        self.tester.budget.absorb(&mut search.budget);
        self.tester.budget.charge(SETTING_UP_A_CELL * book.size().area());
        if !is_lawful {
            return Ok(deal.clone());
        }
        let near = moved.into_iter().flat_map(|cell: Cell| book.seen_by(cell).chain([cell]));
        let changed = if book.reads_anywhere() { sorted(book.board.cells()) } else { sorted(near) };
        Ok(deal.moved_to(book, search.mines().clone(), changed.into_iter(), rng))
    }

    /// Plays a deal to its end, and adds a given wherever the solver stalls.
    fn with_givens(&mut self, mut deal: Deal) -> Result<Deal> {
        let book = self.placer.book;
        let mut rater = at_the_start(book, &deal, self.placer.progress);
        // The cells whose clues may still see an undecided cell, the latest last.
        let at_start = deal.clues(book, Shows::Start).map(|(cell, _)| cell).chain(deal.start);
        let clues = RefCell::new(at_start.collect::<Vec<_>>());
        let mut unvisited: Vec<Cell> = book.board.cells().collect();
        let count = unvisited.len();
        self.placer.rng.shuffle_front(&mut unvisited, count);
        loop {
            let most = if self.tester.budget.is_spent() { 1 } else { self.most };
            let label = |cell| deal.label(cell).inspect(|_| clues.borrow_mut().push(cell));
            if self.tester.wins(&mut rater, most, label)? {
                break;
            }
            let given = self.next_given(&deal, &rater, &mut clues.borrow_mut(), &mut unvisited);
            let Some(given) = given else { break };
            if deal.mines[given] {
                rater.show_mine(given, label(given));
                deal.shown_mines.push(given);
            } else {
                rater.open(given, label(given));
                deal.givens.push(given);
            }
        }
        deal.shown_mines.sort_unstable();
        Ok(deal)
    }

    /// Of the cells that a stuck clue sees, or else of any few, one that brings a new label.
    fn next_given(
        &mut self,
        deal: &Deal,
        rater: &DepthRater,
        clues: &mut Vec<Cell>,
        unvisited: &mut Vec<Cell>,
    ) -> Option<Cell> {
        const CANDIDATES: usize = 8;
        let book = self.placer.book;
        let is_undecided = |cell: &Cell| rater.known()[*cell].is_none();
        let in_sight = |clue: &Cell| deal.sight(book, *clue).cells().filter(is_undecided);
        while clues.pop_if(|clue| in_sight(clue).next().is_none()).is_some() {}
        while unvisited.pop_if(|cell| !is_undecided(cell)).is_some() {}
        let mut candidates: Vec<Cell> = match clues.last() {
            Some(clue) => in_sight(clue).collect(),
            None => unvisited.iter().rev().take(CANDIDATES).copied().filter(is_undecided).collect(),
        };
        let count = candidates.len();
        self.placer.rng.shuffle_front(&mut candidates, count);
        candidates.into_iter().max_by_key(|&cell| {
            let is_news = deal.label(cell).is_some() && !rater.shows_a_label(cell);
            (is_news, Reverse(is_news && deal.mines[cell]))
        })
    }
}
