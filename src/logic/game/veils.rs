//! Clues that a rule's hooks hide: which of them the player has seen, and how to see the rest.
//!
//! Nothing tells what makes a hook show a clue. But a flag risks nothing unless flags are checked, so
//! that is worth a try.

use rustc_hash::FxHashSet;

use super::{Cover, Game, Look, Move};
use crate::logic::grid::{Cell, set_each};
use crate::logic::position::{Position, Seen};

impl Game {
    /// Tells whether a hook hides a clue that speaks of a covered cell. What shows may then prove less
    /// than the player could know.
    pub fn hides_clues(&self) -> bool {
        self.hidden_clues().next().is_some()
    }

    pub fn hidden_clues(&self) -> impl Iterator<Item = Cell> {
        let cells = self.hooks.iter().flat_map(|_| self.field.book.board.cells());
        cells.filter(|&cell| {
            self.look(cell, false) == Look::Veiled && self.may_speak_of(cell, |_| true)
        })
    }

    /// Tells whether a clue may speak of a covered cell that passes a test.
    fn may_speak_of(&self, clue: Cell, test: impl Fn(Cell) -> bool) -> bool {
        let book = &self.field.book;
        book.reads_anywhere()
            || book.neighbors(clue).cells().any(|cell| self.takes_a_flag(cell) && test(cell))
    }

    fn takes_a_flag(&self, cell: Cell) -> bool {
        matches!(self.field.covers[cell], Cover::Plain | Cover::Flag | Cover::Unsure)
    }
}

/// The clues that have shown in one game. Without hooks all of them still do, and it stays empty.
#[derive(Default)]
pub struct ClueMemory {
    has_shown: Vec<bool>,
    /// The clues for which a flag has been tried.
    tried: FxHashSet<Cell>,
    /// The flag that was set only for that.
    trial_flag: Option<Cell>,
}

impl ClueMemory {
    /// Takes in what shows now, and gives the clues that are new.
    pub fn look(&mut self, game: &Game) -> Vec<Cell> {
        if game.hooks.is_none() || game.status().is_over() {
            return Vec::new();
        }
        let size = game.field.book.size();
        self.has_shown.resize(size.area(), false);
        let shows = |cell| matches!(game.look(cell, false), Look::Clue(_));
        let new: Vec<Cell> =
            size.cells().filter(|&cell| !self.has_shown[cell] && shows(cell)).collect();
        set_each(&mut self.has_shown, &new, true);
        new
    }

    /// Gives a position of this game, with each hidden clue that has ever shown.
    pub fn restored(&self, game: &Game, mut position: Position) -> Position {
        for (cell, &has_shown) in game.field.book.size().cells().zip(&self.has_shown) {
            if has_shown && position[cell] == Seen::Veiled {
                position[cell] = game.field.label(cell).map_or(Seen::Veiled, Seen::Clue);
            }
        }
        position
    }

    /// Gives the hidden clues that have never shown, and speak of more than mines that are proved.
    pub fn unseen(
        &self,
        game: &Game,
        is_proved_mine: impl Fn(Cell) -> bool,
    ) -> impl Iterator<Item = Cell> {
        game.hidden_clues().filter(move |&clue| {
            self.has_shown.get(clue.index()) != Some(&true)
                && game.may_speak_of(clue, |cell| !is_proved_mine(cell))
        })
    }

    /// Gives a flag as near as can be to an unseen clue. Each clue gets one try.
    pub fn try_a_flag(
        &mut self,
        game: &Game,
        is_proved_mine: impl Fn(Cell) -> bool,
    ) -> Option<Move> {
        if game.field.opened() == game.field.safe_cells() || game.field.book.checks_flags() {
            return None;
        }
        let clue = self.unseen(game, &is_proved_mine).find(|clue| !self.tried.contains(clue))?;
        self.tried.insert(clue);
        let board = &game.field.book.board;
        let from = board.size.point(clue);
        let cell = board.cells().filter(|&cell| game.takes_a_flag(cell)).min_by_key(|&cell| {
            let to = board.size.point(cell);
            let distance = i64::from(from.x - to.x).pow(2) + i64::from(from.y - to.y).pow(2);
            (distance, !is_proved_mine(cell))
        })?;
        self.trial_flag = Some(cell).filter(|&cell| !is_proved_mine(cell));
        Some(Move::Flag(board.size.point(cell)))
    }

    /// Gives the next move toward taking that flag off again, as it may be wrong.
    pub fn lift_the_flag(&mut self, game: &Game) -> Option<Move> {
        let cell = self.trial_flag.take()?;
        let kind = game.field.flag_kind(cell).filter(|_| game.takes_a_flag(cell))?;
        // A click steps through the kinds of mine.
        self.trial_flag = (kind + 1 < game.field.book.mine_kinds.count()).then_some(cell);
        Some(Move::Flag(game.field.book.size().point(cell)))
    }
}
