//! How far along a clue is, if the player's marks are right.

use super::{Cover, Game, Look};
use crate::grid::Cell;
use crate::rules::{Clue, Table};

impl Game {
    /// Whether the flags meet a clue, and leave nothing covered in its sight.
    pub fn is_finished(&self, cell: Cell) -> bool {
        let is_decided = |clue: Clue| clue.group.cells().all(|seen| self.marked(seen).is_some());
        self.shown_clue(cell).is_some_and(is_decided) && !self.is_broken(cell, |_| None)
    }

    /// Whether a clue cannot be met, given the flags and what is `supposed` of other cells.
    pub fn is_broken(&self, cell: Cell, supposed: impl Fn(Cell) -> Option<bool>) -> bool {
        self.shown_clue(cell).is_some_and(|clue| {
            let known = clue.group.cells().map(|seen| self.marked(seen).or(supposed(seen)));
            !clue.group.table.settle(&mut Vec::from_iter(known), |outcome| clue.accepts(outcome))
        })
    }

    pub fn can_tell_mines_missing(&self) -> bool {
        self.field.opened() > 0 && self.field.book.labels_tell_counts()
    }

    /// The mines that a clue counts, less the flags that it sees.
    pub fn mines_missing(&self, cell: Cell) -> Option<isize> {
        let clue = self.shown_clue(cell).filter(|_| self.can_tell_mines_missing())?;
        let Table::ByCount(outcomes) = clue.group.table else { return None };
        let mines = outcomes.iter().position(|&outcome| clue.accepts(outcome))?;
        let flags = clue.group.cells().filter(|&seen| self.marked(seen) == Some(true)).count();
        mines.checked_signed_diff(flags)
    }

    fn shown_clue(&self, cell: Cell) -> Option<Clue<'_>> {
        let Look::Clue(label) = self.look(cell, false) else { return None };
        Some(self.field.book.clue(cell, label))
    }

    /// Whether a cell is a mine, as far as the board shows or the player has said.
    fn marked(&self, cell: Cell) -> Option<bool> {
        let cover = self.field.cover(cell);
        (!cover.can_open()).then_some(cover != Cover::Open)
    }
}
