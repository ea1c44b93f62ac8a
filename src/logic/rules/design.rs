//! What a board can bring of its own beside its mines, as the levels of other games do.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Division, Mesh, Outline, RegionColor, Shape, Tiling, TotalPlace, Vector};
use crate::base::problem::Result;
use crate::logic::grid::{Cell, Offset, Size};

/// Each part that is given takes the place of the rule's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub heading: Heading,
    pub cells: OwnCells,
    pub lines: Vec<OwnLine>,
    /// Each region's cells are in reading order. Regions may overlap.
    pub colors: Vec<(RegionColor, Vec<Cell>)>,
}

/// Each is one line of text, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub title: String,
    pub author: String,
    pub notes: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum OwnCells {
    /// They are the rule's.
    #[default]
    None,
    FlatHexagons,
    Polygons(Vec<OwnPolygon>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnPolygon {
    pub cell: Cell,
    /// In any unit.
    pub corners: Vec<[f32; 2]>,
    /// The cells that its clue sees, whether they touch it or not.
    pub neighbors: Vec<Cell>,
}

/// A group whose total stands on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnLine {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Where the total stands: a column and a row among hexagons, and else in the unit of the corners.
    pub at: [f32; 2],
}

impl Design {
    pub const MOST_GROUPS: usize = 4096;
    pub const MOST_CORNERS: usize = 256;

    pub fn has_own_cells(&self) -> bool {
        self.cells != OwnCells::None
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Tells whether it can be laid on a board that has these cells.
    pub fn suits(&self, exists: &[bool]) -> bool {
        let has = |cell: &Cell| exists.get(cell.index()) == Some(&true);
        let is_group = |cells: &[Cell]| {
            !cells.is_empty() && cells.is_sorted_by(|one, next| one < next) && cells.iter().all(has)
        };
        let is_place = |at: &[f32; 2]| at.iter().all(|along| along.abs() < 1e7);
        let is_sound = |polygon: &OwnPolygon| {
            has(&polygon.cell)
                && polygon.neighbors.iter().all(has)
                && (3..=Self::MOST_CORNERS).contains(&polygon.corners.len())
                && polygon.corners.iter().all(is_place)
        };
        let has_sound_cells = match &self.cells {
            OwnCells::None => self.lines.is_empty(),
            OwnCells::FlatHexagons => true,
            OwnCells::Polygons(all) => exists.len() <= Mesh::MOST_CELLS && all.iter().all(is_sound),
        };
        has_sound_cells
            && self.lines.len() + self.colors.len() <= Self::MOST_GROUPS
            && self.lines.iter().all(|line| is_group(&line.cells) && is_place(&line.at))
            && self.colors.iter().all(|(_, cells)| is_group(cells))
    }

    pub fn tiling(&self, size: Size) -> Result<Option<Tiling>> {
        let polygons = match &self.cells {
            OwnCells::None => return Ok(None),
            OwnCells::FlatHexagons => return Ok(Some(Tiling::FlatHex)),
            OwnCells::Polygons(polygons) => polygons,
        };
        let mut outlines = vec![None; size.area()];
        for polygon in polygons {
            outlines[polygon.cell] = Some(polygon.outline()?);
        }
        let totals: Vec<Vector> = self.lines.iter().map(OwnLine::place).collect();
        Ok(Some(Tiling::Polygons(Arc::new(Mesh::apart(size, &outlines, &totals)?))))
    }

    /// Gives what a clue sees, unless the rule says.
    pub fn neighbors(&self, size: Size) -> Shape {
        let OwnCells::Polygons(polygons) = &self.cells else { return Shape::Touching };
        let (mut shapes, mut of_cell) = (Vec::new(), vec![0; size.area()]);
        for OwnPolygon { cell, neighbors, .. } in polygons {
            let from = size.point(*cell);
            let points = neighbors.iter().map(|&neighbor| size.point(neighbor));
            of_cell[*cell] = shapes.len() as u32;
            shapes.push(Shape::Offsets(
                points.map(|to| Offset::new(to.x - from.x, to.y - from.y)).collect(),
            ));
        }
        Shape::PerCell { shapes, of_cell }
    }

    pub fn own_lines(&self) -> Division {
        let group =
            |(number, line): (u32, &OwnLine)| (TotalPlace::Line(number), line.cells.clone());
        Division::Listed((0..).zip(&self.lines).map(group).collect())
    }

    pub fn own_regions(&self) -> Division {
        let group = |(color, cells): &(_, Vec<Cell>)| (TotalPlace::Colored(*color), cells.clone());
        Division::Listed(self.colors.iter().map(group).collect())
    }
}

impl OwnPolygon {
    pub fn outline(&self) -> Result<Outline> {
        Outline::new(self.corners.iter().map(|&[x, y]| Vector::new(x.into(), y.into())).collect())
    }
}

impl OwnLine {
    pub fn place(&self) -> Vector {
        Vector::new(self.at[0].into(), self.at[1].into())
    }
}
