//! The board under a rule: its tiling, its edges, and which cells exist or are dyed.

use std::sync::Arc;

use super::Mesh;
use crate::base::problem::Result;
use crate::logic::grid::{Cell, Offset, Point, Size};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tiling {
    #[default]
    Square,
    /// Odd rows are shifted half a cell to the right, and offsets are axial.
    Hex,
    /// Hexagons with flat tops, in columns. A row is half a cell high, so at most every other place
    /// has a cell.
    FlatHex,
    Polygons(Arc<Mesh>),
}

impl Tiling {
    /// Tells whether there is a tile for this cell.
    pub fn has(&self, cell: Cell) -> bool {
        match self {
            Tiling::Square | Tiling::Hex | Tiling::FlatHex => true,
            Tiling::Polygons(mesh) => mesh.outline(cell).is_some(),
        }
    }

    /// Gives the steps to the cells that a cell touches, in order around it. Polygons have their own,
    /// and these are only the directions of their rows, columns and diagonals.
    pub(super) fn ring(&self) -> &'static [Offset] {
        const fn to(dx: i32, dy: i32) -> Offset {
            Offset::new(dx, dy)
        }
        const SQUARE: &[Offset] =
            &[to(-1, -1), to(0, -1), to(1, -1), to(1, 0), to(1, 1), to(0, 1), to(-1, 1), to(-1, 0)];
        const HEX: &[Offset] = &[to(0, -1), to(1, -1), to(1, 0), to(0, 1), to(-1, 1), to(-1, 0)];
        const FLAT: &[Offset] = &[to(0, -2), to(1, -1), to(1, 1), to(0, 2), to(-1, 1), to(-1, -1)];
        match self {
            Tiling::Square | Tiling::Polygons(_) => SQUARE,
            Tiling::Hex => HEX,
            Tiling::FlatHex => FLAT,
        }
    }

    /// Gives the step from one cell of a diagonal to the next below it.
    pub fn step_along(&self, slant: Slant) -> Offset {
        match (self, slant) {
            (_, Slant::Left) => Offset::new(-1, 1),
            (Tiling::Hex, Slant::Right) => Offset::new(0, 1),
            (_, Slant::Right) => Offset::new(1, 1),
        }
    }

    /// Tells how far the axial column of a row's cells lags behind their `x`.
    fn skew(&self, y: i32) -> i32 {
        match self {
            Tiling::Square | Tiling::FlatHex | Tiling::Polygons(_) => 0,
            Tiling::Hex => y.div_euclid(2),
        }
    }
}

/// The way that a diagonal goes, from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slant {
    Right,
    Left,
}

/// Which edges join: `x` the left and the right, `y` the top and the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wrap {
    pub x: bool,
    pub y: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Absent,
    Plain,
    Dyed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    pub tiling: Tiling,
    pub wrap: Wrap,
    pub(super) ground: Vec<Ground>,
    cell_count: usize,
}

impl Board {
    /// `ground` has an entry for each cell.
    pub fn new(size: Size, tiling: Tiling, wrap: Wrap, ground: Vec<Ground>) -> Result<Self> {
        assert_eq!(ground.len(), size.area());
        if wrap.y && tiling == Tiling::Hex && size.height() % 2 == 1 {
            return Err(problem!("hex-wrap", size));
        }
        let cell_count = ground.iter().filter(|&&ground| ground != Ground::Absent).count();
        Ok(Self { size, tiling, wrap, ground, cell_count })
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.ground[cell] != Ground::Absent
    }

    pub fn is_dyed(&self, cell: Cell) -> bool {
        self.ground[cell] == Ground::Dyed
    }

    /// Gives the cells that exist.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.size.cells().filter(|&cell| self.has(cell))
    }

    pub fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// Tells whether no cell is missing.
    pub fn is_whole(&self) -> bool {
        self.cell_count == self.size.area()
    }

    /// Gives the cell at a point, if one exists there.
    pub fn cell(&self, point: Point) -> Option<Cell> {
        self.size.cell(point).filter(|&cell| self.has(cell))
    }

    pub fn step(&self, from: Cell, offset: Offset) -> Option<Cell> {
        let from = self.size.point(from);
        let y = from.y + offset.dy;
        let x = from.x + offset.dx + self.tiling.skew(y) - self.tiling.skew(from.y);
        let x = if self.wrap.x { x.rem_euclid(self.size.width() as i32) } else { x };
        let y = if self.wrap.y { y.rem_euclid(self.size.height() as i32) } else { y };
        self.cell(Point::new(x, y))
    }

    pub(super) fn offset_between(&self, from: Cell, to: Cell) -> Offset {
        let (from, to) = (self.size.point(from), self.size.point(to));
        let skew = self.tiling.skew(to.y) - self.tiling.skew(from.y);
        Offset::new(to.x - from.x - skew, to.y - from.y)
    }

    /// Tells whether a cell lies in an outer row or column, or has a side on a missing cell.
    pub fn is_on_rim(&self, cell: Cell) -> bool {
        let Point { x, y } = self.size.point(cell);
        if let Tiling::Polygons(mesh) = &self.tiling {
            let sides = mesh.contacts(cell).iter().filter(|contact| contact.shares_a_side());
            let mut beyond = sides.map(|side| Point::new(x + side.offset.dx, y + side.offset.dy));
            return mesh.has_a_free_edge(cell) || beyond.any(|point| self.cell(point).is_none());
        }
        [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            .into_iter()
            .any(|(x, y)| self.cell(Point::new(x, y)).is_none())
    }

    /// Tells whether a cell ends both its row and its column.
    pub fn is_corner(&self, cell: Cell) -> bool {
        let Point { x, y } = self.size.point(cell);
        let missing = |x, y| self.cell(Point::new(x, y)).is_none();
        let outermost = [0, self.size.width() as i32 - 1].contains(&x)
            || [0, self.size.height() as i32 - 1].contains(&y);
        outermost
            && (missing(x - 1, y) || missing(x + 1, y))
            && (missing(x, y - 1) || missing(x, y + 1))
    }

    /// Gives the existing cell nearest to the middle.
    pub fn center(&self) -> Option<Cell> {
        let middle = self.size.center();
        self.cell(middle).or_else(|| {
            self.cells().min_by_key(|&cell| {
                let Point { x, y } = self.size.point(cell);
                (x - middle.x).pow(2) + (y - middle.y).pow(2)
            })
        })
    }
}
