//! Chooses the moves of one game, as fast as they are asked for.

use super::hands::{first_move, most_moves, move_toward};
use crate::app::setup::Setup;
use crate::base::progress::Progress;
use crate::logic::game::{ClueMemory, Game, Move};
use crate::logic::grid::Cell;
use crate::logic::solver::Onlooker;
use crate::store::Settings;

pub struct Autoplayer<'a> {
    setup: &'a Setup,
    settings: &'a Settings,
    progress: &'a Progress,
    /// It begins when there is something to see.
    onlooker: Option<Onlooker<'a>>,
    memory: ClueMemory,
    moves_left: usize,
    guesses: u32,
}

impl<'a> Autoplayer<'a> {
    pub fn new(setup: &'a Setup, settings: &'a Settings, progress: &'a Progress) -> Self {
        let moves_left = most_moves(&setup.book);
        Self {
            setup,
            settings,
            progress,
            onlooker: None,
            memory: ClueMemory::default(),
            moves_left,
            guesses: 0,
        }
    }

    /// The first click is not among them.
    pub fn guesses(&self) -> u32 {
        self.guesses
    }

    /// `touched` has the cells that the last move opened. It flags only where the game is not won
    /// without, or to bring a hidden clue into view.
    pub fn next_move(&mut self, game: &Game, touched: &[Cell]) -> Option<Move> {
        self.moves_left = self.moves_left.checked_sub(1).filter(|_| !game.status().is_over())?;
        if game.field().opened() == 0 {
            return first_move(game, self.settings);
        }
        let book = &*self.setup.book;
        let onlooker = self
            .onlooker
            .get_or_insert_with(|| Onlooker::new(book, &game.position(), self.progress));
        self.memory.look(game);
        // A hook may show a clue anywhere.
        let anywhere = self.setup.rule.has_hooks.then(|| book.board.cells());
        for cell in touched.iter().copied().chain(anywhere.into_iter().flatten()) {
            onlooker.see(cell, game.seen(cell));
        }
        if let Some(next) = self.memory.lift_the_flag(game) {
            return Some(next);
        }
        if let Some(cell) = onlooker.safe_cell() {
            return move_toward(game, (cell, false));
        }
        if let Some(next) = self.memory.try_a_flag(game, |cell| onlooker.is_proved_mine(cell)) {
            return Some(next);
        }
        let Some(guess) = onlooker.best_guess() else {
            return onlooker.proved().find_map(|mine| move_toward(game, mine));
        };
        let next = move_toward(game, (guess.cell, false));
        self.guesses += u32::from(matches!(next, Some(Move::Open(_))));
        next
    }
}
