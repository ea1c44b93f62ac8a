//! Other layouts for a game under way: they fit all that is open, and obey every law.

use super::{LiveRule, Progress, check_layout};
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::{Layout, Rulebook, Scope};
use crate::logic::solver::{self, Fitting};

/// The solver knows nothing of `board` laws, so layouts are tried on them. This many cells, over
/// all the layouts, are tried at most.
const CELLS_TRIED: usize = 100_000;
const MOST_TRIES: usize = 300;

pub struct Refit<'a> {
    pub book: &'a Rulebook,
    pub live: &'a dyn LiveRule,
    pub position: &'a [Seen],
    pub progress: &'a Progress,
}

impl Refit<'_> {
    /// A layout in which each of the `wanted` cells has its value (`true` is a mine). If `near`
    /// fits, the result differs from it in few cells.
    pub fn layout(&self, near: &Layout, wanted: &[(Cell, bool)], rng: &mut Rng) -> Fitting {
        let Self { book, live, position, progress } = *self;
        let has_board_laws = book.laws.iter().any(|law| matches!(law.scope, Scope::Board));
        let mut start = near.clone();
        for _ in 0..(CELLS_TRIED / position.len()).clamp(1, MOST_TRIES) {
            match solver::layout_with(book, position, &start, wanted, rng, progress) {
                Fitting::Found(mines)
                    if has_board_laws && check_layout(book, live, &mines).is_err() => {}
                answer => return answer,
            }
            start.clone_from(near);
            for _ in 0..=rng.below(3) {
                let cell = Cell(rng.below(book.size().area()) as u32);
                start.set(cell, !start[cell]);
            }
        }
        Fitting::Unknown
    }
}
