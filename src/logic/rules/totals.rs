//! Totals: groups of cells whose number of mines the player is told.

use std::collections::BTreeMap;
use std::fmt;

use super::{Board, ClueTable, Group, Layout, Outcome};
use crate::base::phrase::Phrase;
use crate::logic::grid::Cell;

/// A way to cut the board into groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Division {
    Rows,
    Columns,
    /// For each cell, the number of its region.
    Regions(Vec<Option<i64>>),
}

/// Which row, column or region a total counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TotalPlace {
    Row(i32),
    Column(i32),
    Region(i64),
}

impl TotalPlace {
    pub fn to_phrase(self) -> Phrase {
        match self {
            Self::Row(y) => phrase!("row", y),
            Self::Column(x) => phrase!("column", x),
            Self::Region(number) => phrase!("region", number),
        }
    }
}

impl fmt::Display for TotalPlace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.to_phrase().fmt(out)
    }
}

#[derive(Clone, Debug)]
pub struct Total {
    pub place: TotalPlace,
    /// Its cells in reading order, as steps from the board's first cell.
    steps: Vec<i32>,
    /// The outcome is the number of mines.
    table: ClueTable,
}

impl Total {
    pub fn group(&self) -> Group<'_> {
        Group { anchor: Cell(0), steps: &self.steps, member_steps: &self.steps, table: &self.table }
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.group().cells()
    }

    pub fn mines(&self, layout: &Layout) -> u32 {
        self.group().outcome(layout).0
    }
}

/// A total's number is its index in `all`.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub all: Vec<Total>,
    pub has_rows: bool,
    pub has_columns: bool,
    /// For each division, the number of each cell's total.
    divisions: Vec<Vec<Option<u32>>>,
}

impl Totals {
    /// A group without cells has no total.
    pub(super) fn add(&mut self, board: &Board, division: &Division) {
        let mut groups: BTreeMap<TotalPlace, Vec<i32>> = BTreeMap::new();
        for cell in board.cells() {
            let place = match division {
                Division::Rows => Some(TotalPlace::Row(board.size.point(cell).y)),
                Division::Columns => Some(TotalPlace::Column(board.size.point(cell).x)),
                Division::Regions(numbers) => numbers[cell].map(TotalPlace::Region),
            };
            if let Some(place) = place {
                groups.entry(place).or_default().push(cell.0 as i32);
            }
        }
        let mut numbers = vec![None; board.size.area()];
        for (place, steps) in groups {
            for &cell in &steps {
                numbers[cell as usize] = Some(self.all.len() as u32);
            }
            let table = ClueTable::ByCount((0..=steps.len() as u32).map(Outcome).collect());
            self.all.push(Total { place, steps, table });
        }
        self.divisions.push(numbers);
        self.has_rows |= *division == Division::Rows;
        self.has_columns |= *division == Division::Columns;
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn numbers(&self) -> std::ops::Range<u32> {
        0..self.all.len() as u32
    }

    pub fn get(&self, number: u32) -> &Total {
        &self.all[number as usize]
    }

    /// Gives the numbers of the totals that count a cell.
    pub fn with(&self, cell: Cell) -> impl Iterator<Item = u32> {
        self.divisions.iter().filter_map(move |numbers| numbers[cell])
    }
}
