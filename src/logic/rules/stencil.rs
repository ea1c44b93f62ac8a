//! A shape worked out for a board: the offsets that it stands for at each cell.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Board, Mesh, Shape, Tiling};
use crate::base::problem::{Problem, Result};
use crate::logic::budget::Budget;
use crate::logic::grid::{Cell, Offset};
use crate::logic::interner::Interner;

/// Bounds the offsets looked up one by one, which large shapes on large boards multiply.
pub(super) const WORK_LIMIT: usize = 4_000_000;

/// What becomes of a function that reads an offset outside its shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Beyond {
    #[default]
    Refused,
    /// Rays have no end, so any offset along one may be read.
    AlongRays,
    /// The offsets differ from one polygon to the next, so asking is how a function finds them.
    Anywhere,
}

/// How the members of a group lie, which tells what its runs are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Form {
    #[default]
    Around,
    Line,
    Region,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stencil {
    /// In reading order.
    pub offsets: Vec<Offset>,
    pub beyond: Beyond,
    pub form: Form,
    /// The members in order around a polygon, with `None` for a gap. Empty on other cells.
    pub ring: Vec<Option<Offset>>,
}

#[derive(Clone)]
pub(super) struct Stencils {
    all: Vec<Stencil>,
    /// Each cell's index into `all`. Empty if one stencil serves every cell.
    of_cell: Vec<u32>,
}

impl Stencils {
    pub fn new(shape: &Shape, board: &Board) -> Result<Self> {
        if !matches!(shape, Shape::PerCell { .. }) && mesh_that_bends(shape, board).is_none() {
            return Ok(Self { all: vec![Stencil::on_grid(shape, board)], of_cell: Vec::new() });
        }
        let (mut all, mut of_cell) = (Interner::default(), vec![0; board.size.area()]);
        let mut by_shape = FxHashMap::default();
        let mut budget = Budget::uncancellable(WORK_LIMIT);
        let mut number = |stencil: Stencil| -> Result<u32> {
            let members = stencil.offsets.len();
            budget.spend(members).ok_or_else(|| too_large(members, board))?;
            Ok(all.number(stencil))
        };
        for cell in board.cells() {
            let (place, local_shape) = match shape {
                Shape::PerCell { shapes, of_cell } => {
                    (of_cell[cell], &shapes[of_cell[cell] as usize])
                }
                _ => (0, shape),
            };
            of_cell[cell] = match (mesh_that_bends(local_shape, board), by_shape.get(&place)) {
                (Some(mesh), _) => number(Stencil::on_mesh(local_shape, mesh, cell))?,
                (None, Some(&known)) => known,
                (None, None) => {
                    *by_shape.entry(place).or_insert(number(Stencil::on_grid(local_shape, board))?)
                }
            };
        }
        Ok(Self { all: all.items, of_cell })
    }

    /// Gives the same offsets at every cell. They must be in reading order.
    pub fn uniform(offsets: &[Offset], form: Form) -> Self {
        let stencil = Stencil { offsets: offsets.to_vec(), form, ..Stencil::default() };
        Self { all: vec![stencil], of_cell: Vec::new() }
    }

    /// Puts the cell itself into each stencil, or leaves it out.
    pub fn with_center(mut self, is_in: bool) -> Self {
        for Stencil { offsets, .. } in &mut self.all {
            match (offsets.binary_search(&Offset::ZERO), is_in) {
                (Err(middle), true) => offsets.insert(middle, Offset::ZERO),
                (Ok(middle), false) => drop(offsets.remove(middle)),
                _ => {}
            }
        }
        self
    }

    pub fn at(&self, cell: Cell) -> &Stencil {
        &self.all[self.of_cell.get(cell.index()).map_or(0, |&number| number as usize)]
    }

    pub fn are_alike(&self, one: Cell, other: Cell) -> bool {
        self.of_cell.is_empty() || self.of_cell[one] == self.of_cell[other]
    }

    /// Gives the offsets, if they are the same at every cell.
    pub fn everywhere(&self) -> Option<&[Offset]> {
        (self.all.len() == 1).then(|| &self.all[0].offsets[..])
    }

    /// Gives every offset of every stencil.
    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        self.all.iter().flat_map(|stencil| stencil.offsets.iter().copied())
    }
}

impl Stencil {
    fn on_grid(shape: &Shape, board: &Board) -> Self {
        let beyond = if *shape == Shape::Rays { Beyond::AlongRays } else { Beyond::Refused };
        Self { offsets: shape.offsets(board), beyond, ..Self::default() }
    }

    fn on_mesh(shape: &Shape, mesh: &Mesh, cell: Cell) -> Self {
        let ring = if *shape == Shape::Sides { mesh.ring_of_sides(cell) } else { mesh.ring(cell) };
        let mut offsets = match *shape {
            Shape::Radius(steps) => within(mesh, cell, steps),
            _ => ring.iter().flatten().copied().collect(),
        };
        offsets.sort_unstable();
        Self { offsets, beyond: Beyond::Anywhere, form: Form::Around, ring }
    }
}

/// Gives the board's mesh, if the shape goes by its outlines and not by columns and rows.
fn mesh_that_bends<'a>(shape: &Shape, board: &'a Board) -> Option<&'a Mesh> {
    match (shape, &board.tiling) {
        (Shape::Touching | Shape::Sides | Shape::Radius(_), Tiling::Polygons(mesh)) => Some(mesh),
        _ => None,
    }
}

/// Gives the offsets of the cells that so many steps from one touching cell to the next lead to.
fn within(mesh: &Mesh, center: Cell, steps: u32) -> Vec<Offset> {
    let mut reached = FxHashSet::default();
    reached.insert(Offset::ZERO);
    let mut rim = vec![Offset::ZERO];
    for _ in 0..steps {
        let onward = rim.iter().flat_map(|&from| {
            let contacts = mesh.contacts(mesh.reach(center, from)).iter();
            contacts.map(move |to| Offset::new(from.dx + to.offset.dx, from.dy + to.offset.dy))
        });
        rim = onward.filter(|&offset| reached.insert(offset)).collect();
    }
    reached.into_iter().filter(|&offset| offset != Offset::ZERO).collect()
}

pub(super) fn too_large(members: usize, board: &Board) -> Problem {
    problem!("shape-too-large", members, size = board.size)
}
