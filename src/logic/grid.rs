//! Cells, sizes and offsets.

use std::borrow::Borrow;
use std::fmt;
use std::ops::{Index, IndexMut, RangeInclusive};
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use crate::base::problem::{Problem, Result, excerpt};

/// A cell's number, counting row by row. It indexes any vector that has an entry for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u32);

impl Cell {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn shifted(self, step: i32) -> Cell {
        Cell(self.0.wrapping_add_signed(step))
    }
}

macro_rules! index_by_cell {
    ($container:ty) => {
        impl<T> Index<Cell> for $container {
            type Output = T;
            fn index(&self, cell: Cell) -> &T {
                &self[cell.index()]
            }
        }
        impl<T> IndexMut<Cell> for $container {
            fn index_mut(&mut self, cell: Cell) -> &mut T {
                &mut self[cell.index()]
            }
        }
    };
}
index_by_cell!(Vec<T>);
index_by_cell!([T]);

/// A column and a row, which may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

/// As `[x, y]`.
impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl FromStr for Point {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let (x, y) =
            pair(text, &[',']).ok_or_else(|| problem!("not-a-cell", text = excerpt(text)))?;
        Ok(Self { x, y })
    }
}

/// A step from one cell to another. Offsets sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    pub dy: i32,
    pub dx: i32,
}

impl Offset {
    pub const ZERO: Offset = Offset::new(0, 0);

    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }

    pub fn times(self, factor: i32) -> Self {
        Self::new(self.dx * factor, self.dy * factor)
    }

    /// Sorts as the offset does, in one comparison.
    pub fn rank(self) -> i64 {
        (i64::from(self.dy) << 32) + i64::from(self.dx)
    }
}

/// A board's columns and rows, always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    pub const SIDES: RangeInclusive<u32> = 2..=1000;

    pub fn new(width: u32, height: u32) -> Result<Self> {
        if Self::SIDES.contains(&width) && Self::SIDES.contains(&height) {
            return Ok(Self { width, height });
        }
        Err(problem!("board-size", width, height))
    }

    /// For sizes written in the program.
    pub const fn of(width: u32, height: u32) -> Self {
        assert!(width >= 2 && width <= 1000 && height >= 2 && height <= 1000);
        Self { width, height }
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.width * self.height).map(Cell)
    }

    pub fn cell(self, point: Point) -> Option<Cell> {
        let (x, y) = (point.x as u32, point.y as u32);
        (x < self.width && y < self.height).then(|| Cell(y * self.width + x))
    }

    pub fn point(self, cell: Cell) -> Point {
        Point::new((cell.0 % self.width) as i32, (cell.0 / self.width) as i32)
    }

    pub fn center(self) -> Point {
        Point::new(self.width as i32 / 2, self.height as i32 / 2)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = pair(text, &['x', 'X', '×'])
            .ok_or_else(|| problem!("not-a-size", text = excerpt(text)))?;
        Self::new(width, height)
    }
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Gives each of some cells the same entry in a list that has one for each cell.
pub fn set_each<T: Copy>(
    entries: &mut [T],
    cells: impl IntoIterator<Item = impl Borrow<Cell>>,
    value: T,
) {
    for cell in cells {
        entries[*cell.borrow()] = value;
    }
}
