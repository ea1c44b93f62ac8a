//! Deals boards: lawful always, and free of guesses on request.

mod counting;
mod deal;
mod draft;
mod formats;
mod lawful;
mod no_guess;
mod playthrough;
mod request;
#[cfg(test)]
mod tests;

pub use deal::Deal;
pub use formats::{FixedBoard, code, layout_rows};
pub use lawful::check_layout;
pub use playthrough::grade;
pub use request::{DealKind, FirstClick, LiveRule, Request};

pub use crate::progress::Progress;

use crate::problem::{Problem, Result};
use crate::rng::Rng;
use crate::rules::Rulebook;
use lawful::Placer;
use no_guess::Refiner;

/// Deals a lawful board, or says which law it could not obey. Where a board without guesses is
/// asked for and not found, the deal's `no_guess` is false.
pub fn deal(
    book: &Rulebook,
    live: &dyn LiveRule,
    request: &Request,
    progress: &Progress,
) -> Result<Deal> {
    if !book.board.has(request.start) {
        let point = book.size().point(request.start);
        return Err(Problem::new(format!("the board has no cell at {point}"))
            .remedy("start on another cell"));
    }
    let rng = &mut Rng::new(request.seed);
    let placed = Placer { book, live, progress, rng }.place(request)?;
    let (start, label_seed) = (request.start, rng.next_u64());
    let deal_of = |mines| Deal { start: Some(start), ..Deal::of_layout(book, mines, label_seed) };
    if request.kind == DealKind::Random || request.first_click == FirstClick::Any {
        return Ok(deal_of(placed.mines));
    }
    if !placed.is_scripted
        && let Some(mines) =
            counting::without_guesses(book, &placed.mines, &placed.keep_safe, start, rng, progress)
    {
        return Ok(Deal { no_guess: true, ..deal_of(mines) });
    }
    let deal = deal_of(placed.mines.clone());
    let mut refiner = Refiner::new(Placer { book, live, progress, rng }, &placed);
    Ok(refiner.refine(deal.clone())?.unwrap_or(deal))
}
