//! Pennant as a player: it opens what it can prove safe, and else takes the best guess.
//!
//! It reasons only from positions, which hold what a player sees, and remembers clues that a hook
//! hides again. Before it guesses, it tries a flag beside each clue that it has never seen.
//! `Player` chooses the moves. `Autoplayer` drives it at full speed, and `PacedPlayer` at a pace for
//! watching.

mod fast;
mod paced;

use crate::logic::dealer::{DealKind, FirstClick};
use crate::logic::game::{ClueMemory, Cover, Game, Move};
use crate::logic::grid::{Cell, Point};
use crate::logic::solver::Guess;
use crate::store::Settings;
pub use fast::Autoplayer;
pub use paced::PacedPlayer;

/// A sure opening is largest a little way in from a corner. Where a random board has fewer mines than
/// one in so many cells, the opening is large anyway, and it pays to have it take in the corner.
const INSET: i32 = 3;
const CELLS_FOR_A_MINE: usize = 6;
/// No game takes more for each cell, unless the rule's hooks keep undoing the moves.
const MOST_TURNS: usize = 8;

pub enum Decision {
    Play(Move),
    /// It has to guess. A clue that it cannot get to see might have spared it that.
    Guess {
        guess: Guess,
        has_unseen_clues: bool,
    },
    GiveUp,
}

/// What the solver has found out for the player.
pub trait Findings {
    fn proved_move(&mut self, game: &Game) -> Option<Move>;
    fn is_proved_mine(&self, cell: Cell) -> bool;
    /// Tells whether no safe cell is left to find, once there is no `proved_move`.
    fn is_stuck(&self) -> bool;
    /// Gives the best guess, unless a clue may now come into view.
    fn take_guess(&mut self, awaits_a_clue: bool) -> Option<Guess>;
}

#[derive(Default)]
pub struct Player {
    pub memory: ClueMemory,
    turns: usize,
}

impl Player {
    /// Gives `None` if the findings hold nothing more to act on.
    pub fn decide(
        &mut self,
        game: &Game,
        settings: &Settings,
        findings: &mut impl Findings,
    ) -> Option<Decision> {
        self.turns += 1;
        if self.turns > MOST_TURNS * game.field().book().size().area() {
            return Some(Decision::GiveUp);
        } else if !game.field().has_clues() {
            return first_move(game, settings).map(Decision::Play);
        }
        self.memory.look(game);
        let sure = self.memory.lift_the_flag(game).or_else(|| findings.proved_move(game));
        if sure.is_some() || !findings.is_stuck() {
            return sure.map(Decision::Play);
        }
        let flag = self.memory.try_a_flag(game, |cell| findings.is_proved_mine(cell));
        let Some(guess) = findings.take_guess(flag.is_some()) else {
            return flag.map(Decision::Play);
        };
        let mut unseen = self.memory.unseen(game, |cell| findings.is_proved_mine(cell));
        Some(Decision::Guess { guess, has_unseen_clues: unseen.next().is_some() })
    }
}

/// Where the first click is only safe, the cell that sees least is the likeliest to open more.
fn first_move(game: &Game, settings: &Settings) -> Option<Move> {
    let book = game.field().book();
    let is_random = settings.deal_kind() == DealKind::Random;
    let will_open = !is_random || settings.first_click == FirstClick::Opening;
    let is_sparse = CELLS_FOR_A_MINE * (book.mines as usize) < book.board.cell_count();
    let inset = INSET - i32::from(is_random && is_sparse);
    let middle = book.size().point(book.board.center()?);
    let inset = book.board.cell(Point::new(middle.x.min(inset), middle.y.min(inset)));
    let cell = inset.filter(|_| will_open && game.field().deal().is_none());
    let sight = |&cell: &Cell| book.neighbors(cell).cells().len().wrapping_sub(1);
    move_toward(game, (cell.or_else(|| book.board.cells().min_by_key(sight))?, false))
}

/// Gives the next move towards flagging a mine or opening a safe cell. It gives `None` once that is
/// done.
pub fn move_toward(game: &Game, (cell, is_mine): (Cell, bool)) -> Option<Move> {
    let at = game.field().book().size().point(cell);
    match game.field().cover(cell) {
        Cover::Flag if !is_mine => Some(Move::Flag(at)),
        cover if cover.can_open() => Some(if is_mine { Move::Flag(at) } else { Move::Open(at) }),
        _ => None,
    }
}
