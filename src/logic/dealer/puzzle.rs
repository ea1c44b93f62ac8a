//! Sets puzzles: boards that start with a few givens open, and show no clue that they can spare.
//!
//! The mines are a random lawful layout, and never move. The solver plays it with steps no larger
//! than the grade allows, and gets a given at each stall, so the result can be won. Then each given,
//! each clue and each total is taken away if the puzzle can spare it, as `hints` describes.
//!
//! As hints go, the depth can only rise, up to the limit. A puzzle with nothing to spare nearly always
//! needs steps as large as it was allowed. The exact rating at the end decides, and a puzzle that has
//! fallen short is set again on another layout.
//!
//! It stops when its budget is spent, with the nearest puzzle so far. That may be before each clue has
//! had its turn.

use std::cmp::Reverse;

use super::hints::{Hint, HintTester};
use super::lawful::Placer;
use super::rating::{Rating, at_the_start, distance, rate};
use super::{Deal, Difficulty, FirstClick, Request, any_clues, stepwise};
use crate::base::problem::Result;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{DEEPEST, DepthRater, Grade};

const MOST_CELLS: usize = 10_000;
/// A larger puzzle cannot be played again for each of its hints, and is left to `stepwise`.
const MOST_CELLS_TO_REPLAY: usize = 1024;
/// Some seconds of the solver's work, for all the tries together.
const WORK: usize = 400_000_000;
/// Where a label tells very much, as under Wall, fewer than one try in a hundred is `hardest`.
const MOST_TRIES: usize = 1000;
/// A hard puzzle should also stall often enough to be worth the name. The dealer holds out for that
/// for the first number of tries, and then up to the second while it has done little work.
const CHOOSY_TRIES: (usize, usize) = (4, 200);
const CHOOSY_WORK: usize = WORK / 10;
const CELLS_FOR_EACH_STALL: usize = 16;
const CANDIDATES_FOR_A_GIVEN: usize = 6;

/// Refuses a board that is too large for a puzzle.
pub fn check_puzzle_size(book: &Rulebook) -> Result<()> {
    if book.board.cell_count() <= MOST_CELLS {
        return Ok(());
    }
    Err(problem!("puzzle-too-large", most = MOST_CELLS))
}

pub fn deal(placer: &mut Placer, request: &Request) -> Result<Deal> {
    check_puzzle_size(placer.book)?;
    let wanted = request.difficulty.grade();
    let stalls_if_hard = (placer.book.size().area() / CELLS_FOR_EACH_STALL).min(4) as u32;
    let enough_stalls = if wanted >= Some(Grade::Hard) { stalls_if_hard } else { 0 };
    let shortfall = |rating: Rating| {
        let off = |wanted| rating.grade().map_or(u8::MAX, |grade| distance(grade, wanted));
        (wanted.map_or(0, off), enough_stalls.saturating_sub(rating.stalls))
    };
    let start = placer.book.board.center().expect("a rulebook has cells");
    let request = Request { start, first_click: FirstClick::Any, ..*request };
    let budget = Budget::new(WORK, placer.progress);
    let tester = HintTester { book: placer.book, budget, steps_to_set_up: 0 };
    let mut setter = PuzzleSetter { placer, tester };
    let mut best: Option<(Deal, Rating)> = None;
    for tries in 1..=MOST_TRIES {
        let found = setter.set(&request, wanted)?;
        best = best.into_iter().chain(found).min_by_key(|&(_, rating)| shortfall(rating));
        let budget = &setter.tester.budget;
        let choosy_tries =
            if budget.spent() < CHOOSY_WORK { CHOOSY_TRIES.1 } else { CHOOSY_TRIES.0 };
        let is_content = |(off, stalls)| off == 0 && (stalls == 0 || tries >= choosy_tries);
        if budget.is_spent() || best.as_ref().is_some_and(|best| is_content(shortfall(best.1))) {
            break;
        }
    }
    setter.placer.progress.check()?;
    let (deal, rating) = best.ok_or_else(|| problem!("no-puzzle"))?;
    Ok(Deal { difficulty: Difficulty::of(wanted.and(rating.grade())), no_guess: true, ..deal })
}

struct PuzzleSetter<'a, 'b> {
    placer: &'a mut Placer<'b>,
    tester: HintTester<'b>,
}

impl PuzzleSetter<'_, '_> {
    /// One try, on a fresh layout. It gives `None` if all its safe cells had to be givens.
    fn set(&mut self, request: &Request, wanted: Option<Grade>) -> Result<Option<(Deal, Rating)>> {
        let book = self.placer.book;
        let (placed, deal) = self.placer.deal(request)?;
        let mut deal = Deal { start: None, ..deal };
        let most = wanted.map_or(3, |grade| *grade.depths().end());
        if book.board.cell_count() > MOST_CELLS_TO_REPLAY && stepwise::suits(book, &placed) {
            let set = stepwise::set_puzzle(book, deal, most, &mut self.tester.budget);
            // Rating a large puzzle takes longer than setting it.
            return Ok(set.and_then(|deal| self.finished(deal, wanted.is_some())));
        }
        if book.has_usual_clues() {
            self.add_givens(&mut deal, most.min(2))?;
        } else {
            deal = any_clues::with_few_givens(
                self.placer,
                &mut self.tester,
                &placed,
                deal,
                most.min(2),
            )?;
        }
        let mut hints = Hint::all(book, &deal);
        if !book.has_usual_clues() {
            // Such totals can say so much that no clue on a cell would be left.
            let [.., clues, totals] = &mut hints;
            clues.append(totals);
        }
        for sort in &mut hints {
            let count = sort.len();
            self.placer.rng.shuffle_front(sort, count);
        }
        let deal = self.tester.minimize(deal, &hints.concat(), most)?.deal;
        Ok(self.finished(deal, true))
    }

    fn finished(&mut self, mut deal: Deal, is_rated: bool) -> Option<(Deal, Rating)> {
        let book = self.placer.book;
        deal.givens = deal.opened_by_givens(book);
        if deal.givens.len() == book.board.cell_count() - book.mines as usize {
            return None;
        }
        let rating = match is_rated {
            true => rate(book, &deal, DEEPEST, &mut self.tester.budget)?,
            false => Rating { depth: None, stalls: 0 },
        };
        Some((deal, rating))
    }

    /// Plays the deal to its end, and opens a given wherever steps of `most` premises give out.
    fn add_givens(&mut self, deal: &mut Deal, most: u8) -> Result<()> {
        let book = self.placer.book;
        let mut rater = at_the_start(book, deal, self.placer.progress);
        let mut covered: Vec<Cell> = book.board.cells().filter(|&cell| !deal.mines[cell]).collect();
        while let Some(given) = self.next_given(deal, &rater, &mut covered) {
            deal.givens.push(given);
            rater.open(given, deal.label(given));
            self.tester.wins(&mut rater, most, |cell| deal.label(cell))?;
        }
        Ok(())
    }

    /// Of a few covered safe cells, the one with the fewest undecided neighbors. Its clue is the
    /// likeliest to lead on, and the least likely to give much away by itself.
    fn next_given(
        &mut self,
        deal: &Deal,
        rater: &DepthRater,
        covered: &mut Vec<Cell>,
    ) -> Option<Cell> {
        let book = self.placer.book;
        let is_undecided = |cell: &Cell| rater.known()[*cell].is_none();
        covered.retain(is_undecided);
        let candidates = (0..CANDIDATES_FOR_A_GIVEN).filter_map(|_| self.placer.rng.pick(covered));
        candidates.max_by_key(|&cell| {
            let undecided = deal.sight(book, cell).cells().filter(is_undecided).count();
            (undecided > 0, !deal.spreads_from(book, cell), Reverse(undecided))
        })
    }
}
