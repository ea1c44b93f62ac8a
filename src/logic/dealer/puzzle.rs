//! Sets puzzles: boards that start with a few givens open, and show no clue that they can spare.
//!
//! The mines are a random lawful layout, and never move. The solver plays it with steps no larger
//! than the grade allows, and gets a given at each stall, so the result can be won. Then each given,
//! each clue and each total in turn is taken away if the puzzle can still be won with such steps.
//!
//! Taking a clue away never makes a step smaller. So a clue that was needed once is needed for good,
//! one round over the clues is enough, and the depth can only rise, up to the limit. A puzzle with
//! nothing to spare nearly always needs steps as large as it was allowed. The exact rating at the
//! end decides, and a puzzle that has fallen short is set again on another layout.
//!
//! It stops when its budget is spent, with the nearest puzzle so far. On a large board that may be
//! before each clue has had its turn.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::lawful::Placer;
use super::rating::{Rating, at_the_start, distance};
use super::{Deal, Difficulty, FirstClick, Request};
use crate::base::problem::{Problem, Result};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{Climb, DEEPEST, Ending, Grade};

const MOST_CELLS: usize = 10_000;
/// Some seconds of the solver's work, for all the tries together.
const WORK: usize = 400_000_000;
/// The work for one question about one clue. A clue whose question stays open is kept.
const WORK_FOR_A_TRIAL: usize = 4_000_000;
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
    Err(Problem::new(format!("a puzzle cannot have more than {MOST_CELLS} cells"))
        .remedy("choose a smaller board, or the no-guess deal"))
}

pub fn deal(placer: &mut Placer, request: &Request) -> Result<Deal> {
    check_puzzle_size(placer.book)?;
    let wanted = request.difficulty.grade();
    let enough_stalls = match wanted {
        Some(Grade::Hard | Grade::Hardest) => {
            (placer.book.size().area() / CELLS_FOR_EACH_STALL).min(4) as u32
        }
        _ => 0,
    };
    let shortfall = |rating: Rating| {
        let off = |wanted| rating.grade().map_or(u8::MAX, |grade| distance(grade, wanted));
        (wanted.map_or(0, off), enough_stalls.saturating_sub(rating.stalls))
    };
    let start = placer.book.board.center().expect("a rulebook has cells");
    let request = Request { start, first_click: FirstClick::Any, ..*request };
    let mut setter = Setter { placer, work: 0, order: Vec::new() };
    let mut best: Option<(Deal, Rating)> = None;
    for tries in 1..=MOST_TRIES {
        let found = setter.set(&request, wanted)?;
        best = best.into_iter().chain(found).min_by_key(|&(_, rating)| shortfall(rating));
        let choosy_tries = if setter.work < CHOOSY_WORK { CHOOSY_TRIES.1 } else { CHOOSY_TRIES.0 };
        let is_content = |(off, stalls)| off == 0 && (stalls == 0 || tries >= choosy_tries);
        if setter.is_spent() || best.as_ref().is_some_and(|best| is_content(shortfall(best.1))) {
            break;
        }
    }
    let (deal, rating) = best.ok_or_else(|| {
        Problem::new("found no puzzle on this board that leaves the player something to prove")
            .remedy("choose another size or mine count, or a rule whose clues tell more")
    })?;
    Ok(Deal { difficulty: Difficulty::of(wanted.and(rating.grade())), no_guess: true, ..deal })
}

struct Setter<'a, 'b> {
    placer: &'a mut Placer<'b>,
    work: usize,
    /// The safe cells of the puzzle in hand, in an order in which they can be opened.
    order: Vec<Cell>,
}

impl Setter<'_, '_> {
    fn is_spent(&self) -> bool {
        self.work >= WORK
    }

    /// One try, on a fresh layout. Nothing, if all its safe cells had to be givens.
    fn set(&mut self, request: &Request, wanted: Option<Grade>) -> Result<Option<(Deal, Rating)>> {
        let book = self.placer.book;
        let mut deal = Deal { start: None, ..self.placer.deal(request)?.1 };
        let most = wanted.map_or(3, |grade| *grade.depths().end());
        self.add_givens(&mut deal, most.min(2))?;
        self.drop_givens(&mut deal, most)?;
        self.drop_clues(&mut deal, most)?;
        self.drop_totals(&mut deal, most)?;
        deal.givens = deal.opened_by_givens(book);
        if deal.givens.len() == book.board.cell_count() - book.mines as usize {
            return Ok(None);
        }
        let mut climb = at_the_start(book, &deal).watching(self.placer.progress);
        let ending = climb.run(DEEPEST, |cell| deal.label(cell));
        self.work += climb.work();
        Ok(Rating::of(&climb, ending).map(|rating| (deal, rating)))
    }

    /// Plays the deal to its end, and opens a given wherever steps of `most` premises give out.
    fn add_givens(&mut self, deal: &mut Deal, most: u8) -> Result<()> {
        let book = self.placer.book;
        let mut climb = at_the_start(book, deal).watching(self.placer.progress);
        let mut covered: Vec<Cell> = book.board.cells().filter(|&cell| !deal.mines[cell]).collect();
        while let Some(given) = self.next_given(deal, &climb, &mut covered) {
            self.placer.progress.check()?;
            deal.givens.push(given);
            climb.open(given, deal.label(given));
            climb.allow(WORK_FOR_A_TRIAL);
            climb.dash(most, |cell| deal.label(cell));
        }
        self.work += climb.work();
        Ok(())
    }

    /// Of a few covered safe cells, the one with the fewest undecided neighbors. Its clue is the
    /// likeliest to lead on, and the least likely to give much away by itself.
    fn next_given(&mut self, deal: &Deal, climb: &Climb, covered: &mut Vec<Cell>) -> Option<Cell> {
        let book = self.placer.book;
        let is_undecided = |cell: &Cell| climb.known()[*cell].is_none();
        covered.retain(is_undecided);
        let candidates = (0..CANDIDATES_FOR_A_GIVEN).filter_map(|_| self.placer.rng.pick(covered));
        candidates.max_by_key(|&cell| {
            let undecided = deal.sight(book, cell).cells().filter(is_undecided).count();
            (undecided > 0, !deal.spreads_from(book, cell), Reverse(undecided))
        })
    }

    fn drop_givens(&mut self, deal: &mut Deal, most: u8) -> Result<()> {
        let mut givens = deal.givens.clone();
        self.shuffle(&mut givens);
        self.order.clear();
        for given in givens {
            // A deal without givens would not be known for a puzzle.
            if deal.givens.len() == 1 || self.is_spent() {
                break;
            }
            deal.givens.retain(|&own| own != given);
            if !self.is_won(deal, 0, most)? {
                deal.givens.push(given);
            }
        }
        Ok(())
    }

    fn drop_clues(&mut self, deal: &mut Deal, most: u8) -> Result<()> {
        let book = self.placer.book;
        let mut clues: Vec<Cell> = book.board.cells().filter(|&cell| !deal.mines[cell]).collect();
        self.shuffle(&mut clues);
        for (done, &clue) in clues.iter().enumerate() {
            if self.is_spent() {
                break;
            }
            self.placer.progress.report(done, clues.len());
            let place = deal.clueless.partition_point(|&own| own < clue);
            deal.clueless.insert(place, clue);
            // What was opened before a clue showed did not rest on it, and need not be proved again.
            let before = self.order.iter().position(|&cell| cell == clue).unwrap_or(0);
            if !self.is_won(deal, before, most)? {
                deal.clueless.remove(place);
            }
        }
        Ok(())
    }

    /// Totals go last, so that they and not the clues carry the puzzle.
    fn drop_totals(&mut self, deal: &mut Deal, most: u8) -> Result<()> {
        let mut totals: Vec<u32> = self.placer.book.totals.numbers().collect();
        self.shuffle(&mut totals);
        for number in totals {
            if self.is_spent() {
                break;
            }
            let place = deal.hidden_totals.partition_point(|&own| own < number);
            deal.hidden_totals.insert(place, number);
            if !self.is_won(deal, 0, most)? {
                deal.hidden_totals.remove(place);
            }
        }
        Ok(())
    }

    /// Whether steps of `most` premises win the deal once the first `sure` cells of `order` are
    /// open. If they do, `order` becomes the order of that win.
    fn is_won(&mut self, deal: &Deal, sure: usize, most: u8) -> Result<bool> {
        self.placer.progress.check()?;
        let mut climb = at_the_start(self.placer.book, deal).watching(self.placer.progress);
        self.order[..sure].iter().for_each(|&cell| climb.open(cell, deal.label(cell)));
        let order = RefCell::new(self.order[..sure].to_vec());
        climb.allow(WORK_FOR_A_TRIAL);
        let ending = climb.dash(most, |cell| {
            order.borrow_mut().push(cell);
            deal.label(cell)
        });
        self.work += climb.work();
        if ending == Ending::Won {
            self.order = order.into_inner();
        }
        Ok(ending == Ending::Won)
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        self.placer.rng.shuffle_front(items, items.len());
    }
}
