//! Plays as fast as the moves are asked for, with one solver that follows the whole game.

use super::{Decision, Findings, Player, move_toward};
use crate::app::setup::Setup;
use crate::base::progress::Progress;
use crate::logic::game::{Game, Move};
use crate::logic::grid::Cell;
use crate::logic::solver::{Guess, IncrementalSolver};
use crate::store::Settings;

pub struct Autoplayer<'a> {
    setup: &'a Setup,
    settings: &'a Settings,
    progress: &'a Progress,
    /// It begins when there is something to see.
    solver: Option<IncrementalSolver<'a>>,
    player: Player,
    guesses: u32,
}

impl<'a> Autoplayer<'a> {
    pub fn new(setup: &'a Setup, settings: &'a Settings, progress: &'a Progress) -> Self {
        Self { setup, settings, progress, solver: None, player: Player::default(), guesses: 0 }
    }

    /// The first click is not among them.
    pub fn guesses(&self) -> u32 {
        self.guesses
    }

    /// `touched` has the cells that the last move opened. It flags only where the game is not won
    /// without, or to bring a clue into view.
    pub fn next_move(&mut self, game: &Game, touched: &[Cell]) -> Option<Move> {
        if game.status().is_over() || !game.is_plain() {
            return None;
        }
        let book = &*self.setup.book;
        if game.field().has_clues() {
            let start = || IncrementalSolver::new(book, &game.position(), self.progress);
            let solver = self.solver.get_or_insert_with(start);
            // A hook may show a clue anywhere.
            let anywhere = self.setup.rule.has_hooks.then(|| book.board.cells());
            for cell in touched.iter().copied().chain(anywhere.into_iter().flatten()) {
                solver.see(cell, game.seen(cell));
            }
        }
        match self.player.decide(game, self.settings, &mut self.solver) {
            Some(Decision::Play(next)) => Some(next),
            Some(Decision::Guess { guess, .. }) => {
                let next = move_toward(game, (guess.cell, false));
                self.guesses += u32::from(matches!(next, Some(Move::Open(_))));
                next
            }
            Some(Decision::GiveUp) => None,
            None => self.solver.as_ref()?.proved().find_map(|mine| move_toward(game, mine)),
        }
    }
}

impl Findings for Option<IncrementalSolver<'_>> {
    fn proved_move(&mut self, game: &Game) -> Option<Move> {
        move_toward(game, self.as_mut()?.sure_move()?)
    }

    fn is_proved_mine(&self, cell: Cell) -> bool {
        self.as_ref().is_some_and(|solver| solver.is_proved_mine(cell))
    }

    fn is_stuck(&self) -> bool {
        true
    }

    fn take_guess(&mut self, awaits_a_clue: bool) -> Option<Guess> {
        self.as_ref().filter(|_| !awaits_a_clue)?.best_guess()
    }
}
