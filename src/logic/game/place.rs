//! Where the pointer is on the board, finer than a cell.

use std::fmt;
use std::str::FromStr;

use crate::base::problem::{Problem, Result, excerpt};
use crate::logic::grid::Point;

/// The parts into which each side of a cell is cut.
const PARTS: i32 = 1_000_000;
/// In cells. It is beyond any board, and leaves room for the parts.
const FARTHEST: f64 = 2000.0;

/// Measured in cells from the board's top left, so `2.5,0.5` is the middle of the cell `2,0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    x: i32,
    y: i32,
}

impl Place {
    pub fn new(x: f64, y: f64) -> Self {
        let parts = |cells: f64| (cells.clamp(-FARTHEST, FARTHEST) * f64::from(PARTS)).round();
        Self { x: parts(x) as i32, y: parts(y) as i32 }
    }

    pub fn middle_of(cell: Point) -> Self {
        Self::new(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5)
    }

    pub fn cell(self) -> Point {
        Point::new(self.x.div_euclid(PARTS), self.y.div_euclid(PARTS))
    }

    pub fn in_cells(self) -> (f64, f64) {
        (f64::from(self.x) / f64::from(PARTS), f64::from(self.y) / f64::from(PARTS))
    }

    /// In cells.
    pub fn distance(self, other: Self) -> f64 {
        let ((x, y), (other_x, other_y)) = (self.in_cells(), other.in_cells());
        (x - other_x).hypot(y - other_y)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (x, y) = self.in_cells();
        write!(out, "{x},{y}")
    }
}

impl FromStr for Place {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok().filter(|cells: &f64| cells.is_finite());
        let place = text.split_once(',').and_then(|(x, y)| Some(Self::new(number(x)?, number(y)?)));
        place.ok_or_else(|| problem!("not-a-place", text = excerpt(text)))
    }
}
