mod graded;
mod guesses;
mod lawful;
mod no_guess;
mod tight_laws;

use super::*;
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::Layout;
use crate::plugins::script::Rule;
use crate::plugins::script::testing::{all_shipped, from_text, prepare, random_rule, shipped};

fn request(book: &Rulebook, kind: DealKind, seed: u64) -> Request {
    Request::new(kind, book.board.center().unwrap(), seed)
}

fn dealt(book: &Rulebook, live: &dyn LiveRule, request: Request) -> Result<Deal> {
    deal(book, live, &request, &Progress::default())
}

fn scripted(keys: &str) -> Rule {
    from_text(&format!("return {{ api = 1, name = 'Test', {keys} }}")).unwrap()
}

/// Judges the laws afresh, with none of the dealer's bookkeeping.
fn assert_lawful(book: &Rulebook, deal: &Deal, name: &str) {
    let count = book.board.cells().filter(|&cell| deal.mines[cell]).count();
    assert_eq!(count, book.mines as usize, "{name}");
    assert!(
        (0..book.laws.len()).all(|law| crate::logic::solver::tests::obeys(book, law, &deal.mines)),
        "{name}"
    );
    assert!(!deal.start.iter().chain(&deal.givens).any(|&cell| deal.mines[cell]), "{name}");
    for cell in book.board.cells().filter(|&cell| !deal.mines[cell]) {
        assert!(book.labels_for(cell, &deal.mines).contains(&deal.labels[cell]), "{name}");
    }
}
