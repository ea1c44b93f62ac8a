//! A small finished board that shows what a rule is like.

use std::sync::Arc;

use super::thumbnail::Thumbnail;
use crate::app::setup::Setup;
use crate::logic::dealer::{Deal, DealKind, FirstClick, Progress, Request};
use crate::logic::game::{Game, Move};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::plugins::script::Rule;

/// So many boards are dealt, and the one with the most telling clue is kept.
const TRIES: u64 = 4;

pub struct Example {
    book: Arc<Rulebook>,
    deal: Arc<Deal>,
    /// The clue to point at.
    pub clue: Cell,
}

impl Example {
    /// Puzzle levels are small and suit the rule's laws. Without laws, half their mines read better.
    pub fn of(rule: Arc<Rule>, progress: &Progress) -> Option<Self> {
        let levels = rule.find_levels(DealKind::Puzzle, progress).ok()?;
        let level = levels.iter().min_by_key(|level| level.size.area())?;
        let compile = |mines| rule.compile_watched(level.size, mines, progress).ok();
        let book = compile(level.mines.div_ceil(2)).filter(|book| book.laws.is_empty());
        let book = Arc::new(book.or_else(|| compile(level.mines))?);
        let request = Request::new(DealKind::Random, book.board.center()?, 0);
        let setup = Setup::new(rule, Arc::clone(&book), None);
        let deals = (0..TRIES).map_while(|seed| {
            let request = Request { first_click: FirstClick::Safe, seed, ..request };
            setup.deal(&request, progress).ok().map(Arc::new)
        });
        let clues = deals.flat_map(|deal| {
            let safe: Vec<_> = book.board.cells().filter(|&cell| !deal.mines[cell]).collect();
            safe.into_iter().map(move |clue| (Arc::clone(&deal), clue))
        });
        let examples = clues.map(|(deal, clue)| Self { book: Arc::clone(&book), deal, clue });
        examples.max_by_key(Self::merit)
    }

    pub fn thumbnail(self) -> Thumbnail {
        Thumbnail::half_solved(self.book, self.deal)
    }

    /// The board, won. Hooks are left out, since they may hide clues or end the game.
    pub fn game(&self) -> Game {
        let mut game = Game::new(Arc::clone(&self.book), None);
        game.set_deal(Arc::clone(&self.deal));
        let safe = self.book.board.cells().filter(|&cell| !self.deal.mines[cell]);
        let flags = self.deal.mines.mines().filter(|_| self.book.checks_flags());
        for cell in flags {
            game.play(Move::Flag(self.book.size().point(cell)));
        }
        for cell in safe {
            game.play(Move::Open(self.book.size().point(cell)));
        }
        game
    }

    /// A telling clue sees a mine, and as many cells as any does. Where edges join, it sees across.
    fn merit(&self) -> impl Ord + use<> {
        let (seen, size) = (self.deal.sight(&self.book, self.clue).cells(), self.book.size());
        let mines = seen.clone().filter(|&cell| self.deal.mines[cell]).count();
        let at = size.point(self.clue);
        let reach = seen.clone().map(|cell| size.point(cell).x.abs_diff(at.x)).max();
        (mines > 0, seen.count(), reach, std::cmp::Reverse(mines.abs_diff(3)))
    }
}
