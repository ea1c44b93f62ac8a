//! How far along a clue or a total is, if the player's marks are right.

use super::{Game, Look};
use crate::logic::grid::Cell;
use crate::logic::rules::{Clue, ClueQuery, ClueTable, SearchLimit};

/// A total, beside the marks on its cells.
#[derive(Clone, Copy, Debug)]
pub struct TotalTally {
    pub mines: i64,
    flags: i64,
    undecided: i64,
}

impl TotalTally {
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
    /// It gives `None` if the total does not show. A cell that is `supposed` to be a mine counts as
    /// flagged.
    pub fn tally(
        &self,
        number: u32,
        supposed: impl Fn(Cell) -> Option<bool>,
    ) -> Option<TotalTally> {
        let book = &self.field.book;
        let mines = self.field.deal.as_ref()?.total(book, number)?.into();
        let marks =
            book.totals.get(number).cells().map(|cell| self.field.marked(cell).or(supposed(cell)));
        let marks: Vec<_> = marks.collect();
        let count = |mark| marks.iter().filter(|&&other| other == mark).count() as i64;
        Some(TotalTally { mines, flags: count(Some(true)), undecided: count(None) })
    }

    /// Tells whether the flags meet a clue, and leave nothing covered in its sight.
    pub fn is_finished(&self, cell: Cell) -> bool {
        let known = |variable| self.field.marked(variable);
        self.is_clue(cell, &known, SearchLimit::One, |clue| {
            clue.group.cells().all(|seen| known(seen).is_some()) && can_be_met(clue, known)
        })
    }

    /// Tells whether a clue cannot be met, given the flags and what is `supposed` of other cells.
    pub fn is_broken(&self, cell: Cell, supposed: impl Fn(Cell) -> Option<bool>) -> bool {
        // A trial mark does not say what kind of mine it supposes.
        let known = |variable| self.field.marked(variable).or(supposed(variable));
        self.is_clue(cell, &known, SearchLimit::Brief, |clue| !can_be_met(clue, known))
    }

    pub fn can_tell_mines_missing(&self) -> bool {
        self.field.opened() > 0 && self.field.book.labels_tell_counts()
    }

    /// Gives the mines that a clue counts, less the flags that it sees.
    pub fn mines_missing(&self, cell: Cell) -> Option<isize> {
        let clue = self.shown_clue(cell).filter(|_| self.can_tell_mines_missing())?;
        let ClueTable::ByCount(outcomes) = clue.group.table else { return None };
        let mines = outcomes.iter().position(|&outcome| clue.accepts(outcome))?;
        let flags =
            clue.group.cells().filter(|&seen| self.field.marked(seen) == Some(true)).count();
        mines.checked_signed_diff(flags)
    }

    /// Tells whether a cell shows a clue that passes a test. This is asked for each frame, so a far
    /// clue fails it until the frames' allowance has sufficed to work it out.
    fn is_clue(
        &self,
        cell: Cell,
        known: &dyn Fn(Cell) -> Option<bool>,
        search_limit: SearchLimit,
        test: impl FnOnce(Clue) -> bool,
    ) -> bool {
        let Look::Clue(label) = self.look(cell, false) else { return false };
        let (book, allowance) = (&self.field.book, &self.field.reads_for_frames);
        book.glance_at_clue(ClueQuery { cell, label, known, search_limit }, allowance, test)
            == Some(true)
    }

    fn shown_clue(&self, cell: Cell) -> Option<Clue<'_>> {
        let Look::Clue(label) = self.look(cell, false) else { return None };
        Some(self.field.book.clue(cell, label))
    }
}

fn can_be_met(clue: Clue, known: impl Fn(Cell) -> Option<bool>) -> bool {
    clue.group.can_give(known, |outcome| clue.accepts(outcome))
}
