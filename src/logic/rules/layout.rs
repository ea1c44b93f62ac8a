//! Where the mines lie.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::logic::grid::{Cell, Size};

pub const MOST_MINE_KINDS: usize = 32;
/// So few kinds are quick to count one by one.
pub const FEW_MINE_KINDS: usize = 4;

/// A number of mines for each kind.
pub type KindCounts = [u32; MOST_MINE_KINDS];

/// The mines of one board. `layout[cell]` tells whether that cell holds one. The index may also be
/// one of the further variables that `MineKinds` describes.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
pub struct Layout {
    area: usize,
    /// One for each cell, and then the further variables, as far as any was ever set.
    variables: Vec<bool>,
}

impl Layout {
    pub fn of(size: Size, mines: &[Cell]) -> Self {
        let mut layout = Self { area: size.area(), variables: vec![false; size.area()] };
        layout.extend(mines.iter().map(|&cell| (cell, true)));
        layout
    }

    /// Tells whether each cell holds a mine, in reading order.
    pub fn cells(&self) -> &[bool] {
        &self.variables[..self.area]
    }

    /// Gives the cells that hold a mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        (0..).map(Cell).zip(self.cells()).filter_map(|(cell, &is_mine)| is_mine.then_some(cell))
    }

    pub fn set(&mut self, variable: Cell, value: bool) {
        if variable.index() >= self.variables.len() {
            self.variables.resize(variable.index() + 1, false);
        }
        self.variables[variable] = value;
    }

    /// Gives the kind of a cell's mine, counted from 0. It gives `None` if the cell is safe.
    pub fn kind(&self, cell: Cell) -> Option<u8> {
        let kind =
            || self.further(cell).find(|&(_, variable)| self[variable]).map_or(0, |(kind, _)| kind);
        self[cell].then(kind)
    }

    /// Makes a cell safe, or a mine of a kind.
    pub fn put(&mut self, cell: Cell, kind: Option<u8>) {
        self.variables[cell] = kind.is_some();
        if self.variables.len() > self.area {
            self.extend(self.further(cell).map(|(_, variable)| (variable, false)));
        }
        if let Some(kind @ 1..) = kind {
            self.set(Cell(cell.0 + u32::from(kind) * self.area as u32), true);
        }
    }

    /// Each kind after the first that any mine has had, with the cell's variable for it.
    fn further(&self, cell: Cell) -> impl Iterator<Item = (u8, Cell)> + use<> {
        let (area, layers) = (self.area as u32, self.variables.len().div_ceil(self.area.max(1)));
        (1..layers as u8).map(move |kind| (kind, Cell(cell.0 + u32::from(kind) * area)))
    }

    pub fn kind_counts(&self) -> KindCounts {
        let mut counts = KindCounts::default();
        for kind in self.mines().filter_map(|mine| self.kind(mine)) {
            counts[usize::from(kind)] += 1;
        }
        counts
    }
}

impl Index<Cell> for Layout {
    type Output = bool;

    fn index(&self, variable: Cell) -> &bool {
        self.variables.get(variable.index()).unwrap_or(&false)
    }
}

/// Variables that mean nothing do not count.
impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
            && (self.variables == other.variables
                || self.mines().all(|mine| self.kind(mine) == other.kind(mine)))
    }
}

/// Each item is a variable with its new value.
impl Extend<(Cell, bool)> for Layout {
    fn extend<I: IntoIterator<Item = (Cell, bool)>>(&mut self, values: I) {
        for (variable, value) in values {
            self.set(variable, value);
        }
    }
}

/// The items tell whether each cell is a mine, in reading order.
impl FromIterator<bool> for Layout {
    fn from_iter<I: IntoIterator<Item = bool>>(cells: I) -> Self {
        let variables: Vec<bool> = cells.into_iter().collect();
        Self { area: variables.len(), variables }
    }
}
