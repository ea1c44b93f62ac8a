//! Pencil notes. They mean nothing to the game, and are moves only so that its record keeps them.

use std::collections::BTreeSet;

use crate::logic::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pencil {
    Orange,
    Blue,
    Pink,
}

impl Pencil {
    pub const ALL: [Self; 3] = [Self::Orange, Self::Blue, Self::Pink];

    pub fn name(self) -> &'static str {
        match self {
            Self::Orange => "orange",
            Self::Blue => "blue",
            Self::Pink => "pink",
        }
    }
}

/// A cell can have a note of each color.
#[derive(Debug, Default)]
pub struct Notes(BTreeSet<(Cell, Pencil)>);

impl Notes {
    pub fn toggle(&mut self, cell: Cell, pencil: Pencil) {
        if !self.0.remove(&(cell, pencil)) {
            self.0.insert((cell, pencil));
        }
    }

    pub fn on(&self, cell: Cell) -> impl Iterator<Item = Pencil> {
        Pencil::ALL.into_iter().filter(move |&pencil| self.0.contains(&(cell, pencil)))
    }
}
