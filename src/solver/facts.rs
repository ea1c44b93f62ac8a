//! What is known of each cell, and the premises that can tell more.

use crate::grid::Cell;
use crate::position::Seen;
use crate::rules::{Group, LabelId, Outcome, Rulebook};

/// Something that a proof can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Premise {
    Local(Local),
    /// The `connected` law at this index of the rulebook's laws.
    Connected(usize),
    Total,
}

/// A premise that is a table over a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Local {
    Clue(Cell),
    /// An index into the rulebook's `law_groups`.
    Law(u32),
}

#[derive(Clone)]
pub struct Facts<'a> {
    pub book: &'a Rulebook,
    /// Whether each cell is a mine, where that shows or is proved.
    pub known: Vec<Option<bool>>,
    pub labels: Vec<Option<LabelId>>,
    pub undecided: usize,
    /// Below zero only in an impossible position.
    pub mines_left: isize,
    /// The exact odds, if they have been counted. They spare the search for what cannot be proved.
    pub odds: Option<&'a [f64]>,
}

impl<'a> Facts<'a> {
    pub fn new(book: &'a Rulebook, position: &[Seen]) -> Self {
        let known: Vec<_> = position.iter().map(|seen| seen.is_mine()).collect();
        let label = |seen: &Seen| if let Seen::Clue(label) = *seen { Some(label) } else { None };
        let count = |value| known.iter().filter(|&&own| own == value).count();
        Self {
            book,
            labels: position.iter().map(label).collect(),
            undecided: count(None),
            mines_left: book.mines as isize - count(Some(true)) as isize,
            known,
            odds: None,
        }
    }

    pub fn decide(&mut self, cell: Cell, is_mine: bool) {
        self.known[cell] = Some(is_mine);
        self.undecided -= 1;
        self.mines_left -= isize::from(is_mine);
    }

    pub fn undecided_cells(&self) -> impl Iterator<Item = Cell> {
        self.book.size().cells().filter(|&cell| self.known[cell].is_none())
    }

    pub fn may_be_provable(&self, cell: Cell) -> bool {
        self.odds.is_none_or(|odds| [0.0, 1.0].contains(&odds[cell]))
    }

    pub fn group(&self, local: Local) -> Group<'a> {
        match local {
            Local::Clue(cell) => self.book.sight(cell, self.labels[cell]),
            Local::Law(number) => self.book.law_group(number),
        }
    }

    pub fn accepts(&self, local: Local, outcome: Outcome) -> bool {
        match local {
            Local::Clue(cell) => {
                self.labels[cell].is_some_and(|label| self.book.choices(outcome).contains(&label))
            }
            Local::Law(_) => outcome == Outcome::HOLDS,
        }
    }

    pub fn undecided_in(&self, local: Local) -> impl Iterator<Item = Cell> {
        self.group(local).cells().filter(|&cell| self.known[cell].is_none())
    }

    /// The length of a list that has an entry for each cell, then one for each group of the laws.
    pub fn slots(&self) -> usize {
        self.known.len() + self.book.law_groups.all.len()
    }

    pub fn slot(&self, local: Local) -> usize {
        match local {
            Local::Clue(cell) => cell.index(),
            Local::Law(number) => self.known.len() + number as usize,
        }
    }

    /// The premises that still speak of an undecided cell.
    pub fn unsettled_locals(&self) -> impl Iterator<Item = Local> {
        self.locals().filter(|&local| self.undecided_in(local).next().is_some())
    }

    /// The clues that show, then the groups of the laws.
    pub fn locals(&self) -> impl Iterator<Item = Local> {
        let clues = self.book.size().cells().filter(|&cell| self.labels[cell].is_some());
        clues.map(Local::Clue).chain((0..self.book.law_groups.all.len() as u32).map(Local::Law))
    }

    pub fn laws_on(&self, cell: Cell) -> impl Iterator<Item = Local> {
        self.book.law_groups.with(cell).iter().copied().map(Local::Law)
    }

    /// The clues and groups that have this cell as a member.
    pub fn locals_on(&self, cell: Cell) -> impl Iterator<Item = Local> {
        let sees = move |&clue: &Cell| {
            self.labels[clue].is_some_and(|label| self.book.sees(clue, label, cell))
        };
        let clues = self.book.seen_by(cell).filter(sees);
        clues.map(Local::Clue).chain(self.laws_on(cell))
    }
}
