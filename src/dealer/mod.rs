//! Deals boards: lawful always, and free of guesses on request.

mod deal;
mod formats;
mod lawful;
mod layout;
mod no_guess;
mod playthrough;
mod request;
#[cfg(test)]
mod tests;

pub use deal::Deal;
pub use formats::{FixedBoard, code, layout_rows};
pub use lawful::check_layout;
pub use playthrough::grade;
pub use request::{DealKind, FirstClick, LiveRule, Progress, Request};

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
    let mines = placed.mines.clone();
    let deal = Deal { start: Some(request.start), ..Deal::of_layout(book, mines, rng.next_u64()) };
    if request.kind == DealKind::Random || request.first_click == FirstClick::Any {
        return Ok(deal);
    }
    Ok(Refiner::new(book, live, progress, rng, &placed).refine(deal.clone())?.unwrap_or(deal))
}
