//! What a move puts at stake, and what must stay true if the covered mines move.

use super::{Game, Move};
use crate::base::progress::Progress;
use crate::logic::dealer::Claim;
use crate::logic::grid::Cell;
use crate::logic::position::{Position, Seen};
use crate::logic::sorted;

impl Game {
    /// Gives the covered cells that a click or a chord would open, leaving aside how they spread.
    pub fn cells_to_open(&self, next: Move) -> Vec<Cell> {
        let cell = next.point().and_then(|at| self.field.book.board.cell(at));
        match (next, cell) {
            (Move::Open(_), Some(cell)) if self.would_open(next, cell) => vec![cell],
            (Move::Chord(_), Some(clue)) => {
                let settled = self.field.settled_by(clue).into_iter();
                settled.filter(|(_, kind)| kind.is_none()).map(|(cell, _)| cell).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Does the same, for a sweep too: it risks what the flags let it open at once.
    pub fn cells_risked(&self, next: Move, progress: &Progress) -> Vec<Cell> {
        let book = &self.field.book;
        match next {
            _ if self.status().is_over() => Vec::new(),
            Move::Sweep => {
                let clues = book.board.cells().take_while(|_| !progress.is_cancelled());
                let chords = clues.map(|clue| Move::Chord(book.size().point(clue)));
                sorted(chords.flat_map(|chord| self.cells_to_open(chord)))
            }
            _ => self.cells_to_open(next),
        }
    }

    /// Tells what a move stakes the game on.
    pub fn claim(&self, next: Move, progress: &Progress) -> Claim {
        let Move::Flag(at) = next else {
            return Claim { cells: self.cells_risked(next, progress), are_mines: false };
        };
        let is_checked =
            |&cell: &Cell| self.field.book.checks_flags() && self.field.covers[cell].can_open();
        let cell = self.field.book.board.cell(at).filter(|_| !self.status().is_over());
        Claim { cells: cell.filter(is_checked).into_iter().collect(), are_mines: true }
    }

    /// Gives the position, with the labels that hooks hide, the mines that hints have shown, and the
    /// cells that the deal promises to be safe.
    pub fn all_told(&self) -> Position {
        let mut told = self.position();
        let Some(deal) = self.field.deal() else { return told };
        for &cell in deal.start.iter().chain(&deal.givens).filter(|&&cell| !deal.mines[cell]) {
            told[cell] = Seen::Veiled;
        }
        for &cell in &self.hinted_mines {
            let kind = deal.mines.kind(cell).filter(|_| self.field.book.mine_kinds.are_several());
            told[cell] = kind.map_or(Seen::Mine, Seen::MineOfKind);
        }
        for cell in self.field.book.board.cells() {
            told[cell] = told[cell].with_label(self.field.label(cell));
        }
        told
    }

    /// Tells whether the player could not tell this game from another.
    pub fn looks_like(&self, other: &Game) -> bool {
        (self.status(), self.field.clock, self.rows(false))
            == (other.status(), other.field.clock, other.rows(false))
            && self.status_lines().eq(other.status_lines())
    }
}
