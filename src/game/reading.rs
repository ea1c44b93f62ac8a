//! How far along a clue or a total is, if the player's marks are right.

use super::{Game, Look};
use crate::grid::Cell;
use crate::rules::{Clue, SearchLimit, Table};

/// A total, beside the marks on its cells.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub mines: i64,
    flags: i64,
    undecided: i64,
}

impl Tally {
    pub fn missing(self) -> i64 {
        self.mines - self.flags
    }

    pub fn is_broken(self) -> bool {
        !(0..=self.undecided).contains(&self.missing())
    }

    pub fn is_finished(self) -> bool {
        self.undecided == 0 && self.missing() == 0
    }
}

impl Game {
    /// Nothing, if the total does not show. A cell that is `supposed` to be a mine counts as flagged.
    pub fn tally(&self, number: u32, supposed: impl Fn(Cell) -> Option<bool>) -> Option<Tally> {
        let book = &self.field.book;
        let mines = self.field.deal.as_ref()?.total(book, number)?.into();
        let marks =
            book.totals.get(number).cells().map(|cell| self.field.marked(cell).or(supposed(cell)));
        let marks: Vec<_> = marks.collect();
        let count = |mark| marks.iter().filter(|&&own| own == mark).count() as i64;
        Some(Tally { mines, flags: count(Some(true)), undecided: count(None) })
    }

    /// Whether the flags meet a clue, and leave nothing covered in its sight.
    pub fn is_finished(&self, cell: Cell) -> bool {
        let is_decided =
            |clue: Clue| clue.group.cells().all(|seen| self.field.marked(seen).is_some());
        self.is_clue(cell, &|own| self.field.marked(own), is_decided)
            && !self.is_broken(cell, |_| None)
    }

    /// Whether a clue cannot be met, given the flags and what is `supposed` of other cells.
    pub fn is_broken(&self, cell: Cell, supposed: impl Fn(Cell) -> Option<bool>) -> bool {
        // A trial mark does not say what kind of mine it supposes.
        let known = |own| self.field.marked(own).or(supposed(own));
        self.is_clue(cell, &known, |clue| {
            let known = clue.group.members().map(&known);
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
        let flags =
            clue.group.cells().filter(|&seen| self.field.marked(seen) == Some(true)).count();
        mines.checked_signed_diff(flags)
    }

    /// Whether a cell shows a clue that passes a test. This is asked for each frame, so a far clue
    /// gets only a brief try.
    fn is_clue(
        &self,
        cell: Cell,
        known: &dyn Fn(Cell) -> Option<bool>,
        test: impl FnOnce(Clue) -> bool,
    ) -> bool {
        let Look::Clue(label) = self.look(cell, false) else { return false };
        self.field.book.with_clue((cell, label), known, SearchLimit::Brief, test)
    }

    fn shown_clue(&self, cell: Cell) -> Option<Clue<'_>> {
        let Look::Clue(label) = self.look(cell, false) else { return None };
        Some(self.field.book.clue(cell, label))
    }
}
