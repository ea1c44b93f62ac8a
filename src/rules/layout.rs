//! Where the mines lie.

use std::ops::Index;

use crate::grid::{Cell, Size};

pub const MOST_MINE_KINDS: usize = 4;

/// A number of mines for each kind.
pub type KindCounts = [u32; MOST_MINE_KINDS];

/// The mines of one board. `layout[cell]` tells whether that cell holds one. The index may also be
/// one of the further variables that `MineKinds` describes.
#[derive(Clone, Debug, Eq)]
pub struct Layout {
    cells: Vec<bool>,
    /// The further variables, as far as any was ever set.
    kinds: Vec<bool>,
}

impl Layout {
    pub fn of(size: Size, mines: &[Cell]) -> Self {
        let mut layout = Self { cells: vec![false; size.area()], kinds: Vec::new() };
        mines.iter().for_each(|&cell| layout.set(cell, true));
        layout
    }

    /// The cells that hold a mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        (0..).map(Cell).zip(&self.cells).filter_map(|(cell, &is_mine)| is_mine.then_some(cell))
    }

    pub fn set(&mut self, variable: Cell, value: bool) {
        let Some(further) = variable.index().checked_sub(self.cells.len()) else {
            return self.cells[variable] = value;
        };
        self.kinds.resize(self.kinds.len().max(further + 1), false);
        self.kinds[further] = value;
    }

    /// The kind of a cell's mine, counted from 0. Nothing, if the cell is safe.
    pub fn kind(&self, cell: Cell) -> Option<u8> {
        let further = || self.kinds.iter().skip(cell.index()).step_by(self.cells.len());
        self.cells[cell].then(|| further().position(|&is_so| is_so).map_or(0, |at| at as u8 + 1))
    }

    /// Makes a cell safe, or a mine of a kind.
    pub fn put(&mut self, cell: Cell, kind: Option<u8>) {
        let area = self.cells.len();
        self.cells[cell] = kind.is_some();
        self.kinds.iter_mut().skip(cell.index()).step_by(area).for_each(|own| *own = false);
        if let Some(further @ 1..) = kind {
            self.set(Cell(cell.0 + u32::from(further) * area as u32), true);
        }
    }

    pub fn kind_counts(&self) -> KindCounts {
        let mut counts = KindCounts::default();
        let kinds = self.mines().filter_map(|mine| self.kind(mine));
        kinds.for_each(|kind| counts[usize::from(kind)] += 1);
        counts
    }
}

impl Index<Cell> for Layout {
    type Output = bool;

    fn index(&self, variable: Cell) -> &bool {
        let further = || self.kinds.get(variable.index() - self.cells.len()).unwrap_or(&false);
        self.cells.get(variable.index()).unwrap_or_else(further)
    }
}

/// Variables that mean nothing do not count.
impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells && self.mines().all(|mine| self.kind(mine) == other.kind(mine))
    }
}

/// From whether each cell is a mine, in reading order.
impl FromIterator<bool> for Layout {
    fn from_iter<I: IntoIterator<Item = bool>>(cells: I) -> Self {
        Self { cells: cells.into_iter().collect(), kinds: Vec::new() }
    }
}
