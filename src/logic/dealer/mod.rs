//! Deals boards: lawful always, and free of guesses on request.

mod any_clues;
mod counting;
mod deal;
mod formats;
mod graded;
mod guess;
mod hints;
mod lawful;
mod layout_search;
mod no_guess;
mod playthrough;
mod puzzle;
mod rating;
mod request;
mod stepwise;
#[cfg(test)]
mod tests;
mod touch_up;

pub use deal::Deal;
pub use formats::{
    FixedBoard, NoSpoilers, Picks, board_rows, code, color_lines, layout_rows, spoilers,
};
pub use guess::{Attempt, Claim, GuessOutcome, Guesses, Refit};
pub use hints::TouchedUp;
pub use lawful::{check_laws, check_layout, has_layouts_to_spare};
pub use puzzle::check_puzzle_size;
pub use rating::{Fairness, Rating, fairness, grade, is_solvable};
pub use request::{DealKind, Difficulty, FirstClick, LiveRule, Request};
pub use touch_up::{make_fair, make_harder};

pub use crate::base::progress::Progress;

use crate::base::problem::{Problem, Result};
use crate::base::rng::Rng;
use crate::logic::rules::Rulebook;
use crate::logic::solver::Reach;
use lawful::Placer;

/// Deals a lawful board, or says which law it could not obey. A board without guesses that is asked
/// for and not found is refused. Where a grade is asked for and not found, the deal has the nearest,
/// and its `difficulty` says which.
pub fn deal(
    book: &Rulebook,
    live: &dyn LiveRule,
    request: &Request,
    progress: &Progress,
) -> Result<Deal> {
    let deal = try_deal(book, live, request, progress)?;
    if request.wants_no_guess() && !deal.no_guess {
        return Err(problem!("no-fair-board", size = book.size(), mines = book.mines));
    }
    Ok(deal)
}

/// Does the same for one who measures a rule: where `deal` refuses, the board's `no_guess` is false.
pub fn try_deal(
    book: &Rulebook,
    live: &dyn LiveRule,
    request: &Request,
    progress: &Progress,
) -> Result<Deal> {
    let placer = &mut Placer { book, live, progress, rng: &mut Rng::new(request.seed) };
    let deal = deal_by(placer, request);
    let deal = book.check_clues().and(deal)?;
    // A solver that is called off stops short, so what it found last cannot be trusted.
    progress.check()?;
    book.work_out_labels(&deal.mines, progress)?;
    book.check_clues().map(|()| deal)
}

fn deal_by(placer: &mut Placer, request: &Request) -> Result<Deal> {
    let book = placer.book;
    if request.kind == DealKind::Puzzle {
        return puzzle::deal(placer, request);
    }
    if !book.has_first_click() {
        return any_clues::deal(placer, request);
    }
    if !book.board.has(request.start) {
        return Err(problem!("no-start-cell", point = book.size().point(request.start)));
    }
    match request.difficulty.grade() {
        _ if !request.wants_no_guess() => Ok(placer.deal(request)?.1),
        _ if !book.has_usual_clues() => any_clues::deal(placer, request),
        None => no_guess::deal(placer, request, Reach::Nearby).map(|(_, deal)| deal),
        Some(grade) => graded::deal(placer, request, grade),
    }
}

/// Tells whether a deal failed only because no board without a guess was found.
pub fn needs_a_guess(failure: &Problem) -> bool {
    failure.cause.holds(&["no-fair-board", "no-puzzle"])
}
