//! Sets of cells, given relative to one cell.

use itertools::iproduct;

use super::{Board, Division, Tiling};
use crate::logic::grid::Offset;
use crate::logic::sorted;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Touching,
    /// The cells that share a stretch of edge with it.
    Sides,
    Offsets(Vec<Offset>),
    /// Every cell within that many steps.
    Radius(u32),
    /// The cell's row and column; on a hex board, its three lines.
    Rays,
    /// Each cell has the shape at its index, which is none of this kind.
    PerCell {
        shapes: Vec<Shape>,
        of_cell: Vec<u32>,
    },
}

/// The groups of cells that an `every` law speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placements {
    /// Wherever the whole shape fits.
    Of(Shape),
    /// Straight runs of that many cells, in every direction.
    Lines(u32),
    /// Whole rows, columns or diagonals.
    Whole(Division),
}

impl Shape {
    /// Gives the members in reading order, where they are the same at every cell.
    pub(super) fn offsets(&self, board: &Board) -> Vec<Offset> {
        let ring = board.tiling.ring().iter().copied();
        let straight = ring.clone().filter(|&to| is_on_ray(&board.tiling, to));
        match self {
            Shape::Touching => sorted(ring),
            Shape::Sides => sorted(straight),
            Shape::PerCell { .. } => unreachable!("a stencil is made for each cell's own shape"),
            Shape::Offsets(offsets) => sorted(offsets.clone()),
            &Shape::Radius(radius) => {
                let radius = radius as i32;
                let near = iproduct!(-2 * radius..=2 * radius, -radius..=radius);
                let within = near.filter(|&(dy, dx)| match board.tiling {
                    Tiling::FlatHex => (dx + dy) % 2 == 0 && dx.abs() + dy.abs() <= 2 * radius,
                    Tiling::Hex => dy.abs().max((dx + dy).abs()) <= radius,
                    _ => dy.abs() <= radius,
                });
                sorted(within.map(|(dy, dx)| Offset::new(dx, dy)).filter(|&to| to != Offset::ZERO))
            }
            Shape::Rays => {
                let (width, height) = (board.size.width() as i32, board.size.height() as i32);
                let side = |to: Offset| if to.dy == 0 { width } else { height };
                sorted(straight.flat_map(|to| (1..side(to)).map(move |steps| to.times(steps))))
            }
        }
    }
}

pub(super) fn is_on_ray(tiling: &Tiling, to: Offset) -> bool {
    match tiling {
        Tiling::FlatHex => to.dx == 0 || to.dx.unsigned_abs() == to.dy.unsigned_abs(),
        Tiling::Hex => to.dx == 0 || to.dy == 0 || to.dx.checked_neg() == Some(to.dy),
        _ => to.dx == 0 || to.dy == 0,
    }
}
