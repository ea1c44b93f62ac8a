//! Ways to cut a board into lines and regions, and what each group is called.

use std::collections::BTreeMap;
use std::fmt;

use crate::base::phrase::Phrase;
use crate::logic::grid::Cell;
use crate::logic::rules::{Board, RegionColor, Slant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Division {
    Rows,
    Columns,
    /// Those of both slants.
    Diagonals,
    /// For each cell, its region.
    Regions(Vec<Option<TotalPlace>>),
    /// Groups that may overlap.
    Listed(Vec<(TotalPlace, Vec<Cell>)>),
}

/// Which line or region a total speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TotalPlace {
    Row(i32),
    Column(i32),
    /// With the column at which it would cross the top row.
    Diagonal(Slant, i32),
    /// One of the board's own, by its place in the `Design`.
    Line(u32),
    Region(i64),
    Colored(RegionColor),
}

impl TotalPlace {
    pub fn is_region(self) -> bool {
        matches!(self, Self::Region(_) | Self::Colored(_))
    }

    pub fn to_phrase(self) -> Phrase {
        match self {
            Self::Row(y) => phrase!("row", y),
            Self::Column(x) => phrase!("column", x),
            Self::Diagonal(Slant::Right, x) => phrase!("diagonal-right", x),
            Self::Diagonal(Slant::Left, x) => phrase!("diagonal-left", x),
            Self::Line(place) => phrase!("own-line", number = place + 1),
            Self::Region(number) => phrase!("region", number),
            Self::Colored(color) => phrase!("colored-region", color),
        }
    }
}

impl fmt::Display for TotalPlace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.to_phrase().fmt(out)
    }
}

impl Division {
    /// Gives the groups that have cells, each with its cells in reading order.
    pub fn groups(&self, board: &Board) -> Vec<(TotalPlace, Vec<Cell>)> {
        if let Self::Listed(groups) = self {
            let present = groups.iter().map(|(place, cells)| {
                (*place, cells.iter().copied().filter(|&cell| board.has(cell)).collect::<Vec<_>>())
            });
            return present.filter(|(_, cells)| !cells.is_empty()).collect();
        }
        let mut groups: BTreeMap<TotalPlace, Vec<Cell>> = BTreeMap::new();
        for cell in board.cells() {
            for place in self.places_of(board, cell).into_iter().flatten() {
                groups.entry(place).or_default().push(cell);
            }
        }
        groups.into_iter().collect()
    }

    fn places_of(&self, board: &Board, cell: Cell) -> [Option<TotalPlace>; 2] {
        let at = board.size.point(cell);
        match self {
            Self::Rows => [Some(TotalPlace::Row(at.y)), None],
            Self::Columns => [Some(TotalPlace::Column(at.x)), None],
            Self::Diagonals => [Slant::Right, Slant::Left].map(|slant| {
                let from_corner = board.offset_between(Cell(0), cell);
                let column = from_corner.dx - board.tiling.step_along(slant).dx * from_corner.dy;
                Some(TotalPlace::Diagonal(slant, column))
            }),
            Self::Regions(places) => [places[cell], None],
            Self::Listed(_) => [None, None],
        }
    }
}
