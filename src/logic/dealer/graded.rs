//! Deals a board with a first click, no guess, and the grade that was asked for.
//!
//! Where clues only count, the tuned dealer builds an easy, medium or hard board outright. Any other
//! board is reached by a walk. It starts from a no-guess deal, moves a mine or drops a given, and
//! rates the result. The change is kept if the board can still be won and is no further from the
//! grade than before. Grades are few and far apart, so the stalls guide the walk between them: a
//! board that stalls often is one change away from a stall that needs a larger step.
//!
//! The walk always holds a board whose grade is proved. When its budget is spent, that is the
//! nearest board, and the deal says which grade it has.

use std::cmp::Reverse;

use super::lawful::Placer;
use super::no_guess::{self, Refiner};
use super::rating::{Rating, distance, rate};
use super::{Deal, Difficulty, Request, counting};
use crate::base::problem::Result;
use crate::logic::budget::Budget;
use crate::logic::solver::{DEEPEST, Grade, Reach};

/// The cells that the tuned dealer may deal in all its tries together.
const CELLS_TO_TRY: usize = 200_000;
/// About two seconds, since the first click waits for it.
const WORK: usize = 150_000_000;

pub fn deal(placer: &mut Placer, request: &Request, wanted: Grade) -> Result<Deal> {
    if let Some(deal) = built_outright(placer, request)? {
        return Ok(deal);
    }
    let reach = match wanted {
        Grade::Easy => Reach::Single,
        Grade::Medium => Reach::Glance,
        Grade::Hard | Grade::Hardest => Reach::Nearby,
    };
    let (mut placed, mut deal) = no_guess::deal(placer, request, reach)?;
    if !deal.no_guess && reach != Reach::Nearby {
        (placed, deal) = no_guess::deal(placer, request, Reach::Nearby)?;
    }
    let (book, progress) = (placer.book, placer.progress);
    let mut budget = Budget::new(WORK, progress);
    let first = deal.no_guess.then(|| rate(book, &deal, DEEPEST, &mut budget));
    let Some(Rating { depth: Some(mut depth), mut stalls }) = first.flatten() else {
        return Ok(deal);
    };

    let mut refiner = Refiner::new(placer, &placed, reach);
    refiner.budget = budget;
    for turn in 0.. {
        if Grade::of(depth) == wanted || refiner.budget.is_spent() {
            break;
        }
        progress.report(refiner.budget.spent(), WORK);
        let mut rival = deal.clone();
        if Grade::of(depth) < wanted && !rival.givens.is_empty() && turn % 4 == 0 {
            rival.givens.remove(turn / 4 % rival.givens.len());
        } else {
            refiner.vary(&mut rival)?;
        }
        let most = depth.max(*wanted.depths().end());
        if let Some(rating) = rate(book, &rival, most, &mut refiner.budget)
            && let Some(new_depth) = rating.depth
            && rank(new_depth, rating.stalls, wanted) >= rank(depth, stalls, wanted)
        {
            (deal, depth, stalls) = (rival, new_depth, rating.stalls);
        }
    }
    Ok(Deal { difficulty: Difficulty::of(Some(Grade::of(depth))), ..deal })
}

fn built_outright(placer: &mut Placer, request: &Request) -> Result<Option<Deal>> {
    let (book, aim) = (placer.book, request.difficulty);
    // A total could make a step smaller than the tuned dealer takes it to be.
    if !book.totals.is_empty() || aim == Difficulty::Hardest {
        return Ok(None);
    }
    for _ in 0..(CELLS_TO_TRY / book.board.cell_count()).clamp(3, 300) {
        placer.progress.check()?;
        let placed = placer.place(request)?;
        if !counting::suits(book, &placed) {
            break;
        }
        if let Some(mines) = counting::without_guesses(placer, &placed, request.start, aim) {
            let deal = Deal::of_layout(book, mines, placer.rng.next_u64());
            let (start, difficulty) = (Some(request.start), request.difficulty);
            return Ok(Some(Deal { start, difficulty, no_guess: true, ..deal }));
        }
    }
    Ok(None)
}

/// Ranks a rating: the greater, the nearer it is to the wanted grade.
pub(super) fn rank(depth: u8, stalls: u32, wanted: Grade) -> impl Ord {
    let toward = if Grade::of(depth) < wanted { 1 } else { -1 };
    let hardness = (i64::from(depth) * toward, i64::from(stalls) * toward);
    (Reverse(distance(Grade::of(depth), wanted)), hardness)
}
