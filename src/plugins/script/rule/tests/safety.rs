//! With correct flags, neither an opening nor a chord ever hits a mine, under any rule.

use super::*;
use crate::base::rng::Rng;
use crate::logic::game::{Cover, Move};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::plugins::script::testing::{all_shipped, random_rule};

/// Flags mines, opens safe cells and chords, all at random. Gives the cells that chords opened.
/// The layout need not be lawful, for neither openings nor chords reason from laws.
fn play_correctly(rule: &Rule, book: &Arc<Rulebook>, rng: &mut Rng) -> u32 {
    let mut cells: Vec<Cell> = book.board.cells().collect();
    rng.shuffle_front(&mut cells, book.mines as usize);
    let mines = crate::logic::rules::Layout::of(book.size(), &cells[..book.mines as usize]);
    let mut game = Game::new(Arc::clone(book), None);
    game.set_deal(Arc::new(Deal::of_layout(book, mines.clone(), rng.next_u64())));

    let mut chorded = 0;
    for _ in 0..4 * cells.len() {
        let cell = cells[rng.below(cells.len())];
        let (at, before) = (book.size().point(cell), game.field().opened());
        if game.field().cover(cell) == Cover::Open {
            game.play(Move::Chord(at));
            chorded += game.field().opened() - before;
        } else if game.field().cover(cell) == Cover::Flag {
            // The steps between would flag another kind of mine, which is not correct.
            for _ in 0..book.mine_kinds.count() {
                game.play(Move::Flag(at));
            }
        } else {
            game.play(if mines[cell] { Move::Flag(at) } else { Move::Open(at) });
        }
    }
    let is_hit = |&cell: &Cell| {
        mines[cell] && !matches!(game.field().cover(cell), Cover::Plain | Cover::Flag)
    };
    assert!(!cells.iter().any(is_hit), "{}\n{}", rule.sources[0].text, shown(&game));
    chorded
}

#[test]
fn under_each_shipped_rule() {
    let rng = &mut Rng::new(1);
    // A nonogram has no clue on a cell, and so nothing to chord.
    for rule in all_shipped().into_iter().filter(|rule| &*rule.id != "nonogram") {
        let book = Arc::new(
            rule.compile(
                rule.levels(DealKind::NoGuess)[0].size,
                rule.levels(DealKind::NoGuess)[0].mines,
            )
            .unwrap(),
        );
        let chorded: u32 = (0..40).map(|_| play_correctly(&rule, &book, rng)).sum();
        assert!(chorded > 0, "no chord of {} opened anything", rule.id);
    }
}

#[test]
fn under_random_rules() {
    let mut chorded = 0;
    for seed in 0..200 {
        let (rule, rng) = (random_rule(seed), &mut Rng::new(seed));
        let size = Size::of(4 + rng.below(5) as u32, 4 + 2 * rng.below(2) as u32);
        let book = Arc::new(rule.compile(size, 1 + rng.below(size.area() / 3) as u32).unwrap());
        chorded += (0..5).map(|_| play_correctly(&rule, &book, rng)).sum::<u32>();
    }
    assert!(chorded > 1000);
}
