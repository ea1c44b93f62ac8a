//! Where the mines lie.

use std::ops::Index;

use crate::grid::{Cell, Size};

/// The mines of one board. `layout[cell]` tells whether that cell holds one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<bool>);

impl Layout {
    pub fn of(size: Size, mines: &[Cell]) -> Self {
        let mut layout = Self(vec![false; size.area()]);
        mines.iter().for_each(|&cell| layout.set(cell, true));
        layout
    }

    /// The cells that hold a mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        (0..).map(Cell).zip(&self.0).filter_map(|(cell, &is_mine)| is_mine.then_some(cell))
    }

    pub fn set(&mut self, cell: Cell, is_mine: bool) {
        self.0[cell] = is_mine;
    }
}

impl Index<Cell> for Layout {
    type Output = bool;

    fn index(&self, cell: Cell) -> &bool {
        &self.0[cell]
    }
}

/// From whether each cell is a mine, in reading order.
impl FromIterator<bool> for Layout {
    fn from_iter<I: IntoIterator<Item = bool>>(cells: I) -> Self {
        Self(cells.into_iter().collect())
    }
}
