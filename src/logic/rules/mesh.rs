//! A board whose cells are polygons: where each lies, and which touch.

use itertools::iproduct;

use super::outline::{Bounds, Meeting, Outline, Vector};
use crate::base::problem::Result;
use crate::logic::budget::Budget;
use crate::logic::grid::{Cell, Offset, Point, Size};

/// The mean area of a cell, in tiles of the graphics set.
const MEAN_AREA: f64 = 1.2;
/// In tiles.
const LARGEST_CELL: f64 = 40.0;
const LARGEST_BOARD: f64 = 4000.0;
/// Bounds the time spent on comparing outlines: a step is one pair of boxes or of edges.
const MOST_STEPS: usize = 300_000_000;
const STEPS_FOR_EDGES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Contact {
    pub offset: Offset,
    /// The length of the edge that the two cells share.
    shared: f32,
    /// Clockwise from the left, in radians.
    bearing: f32,
}

impl Contact {
    pub fn shares_a_side(&self) -> bool {
        self.shared > 0.0
    }
}

/// Lengths are in tiles, from the top left of the board.
#[derive(Debug, PartialEq)]
pub struct Mesh {
    size: Size,
    outlines: Vec<Option<Outline>>,
    /// The top left in the unit that the outlines were given in, and the tiles in one such unit.
    origin: Vector,
    scale: f64,
    pub extent: Vector,
    /// The longest side of any cell's box.
    pub largest_cell: f64,
    /// For each cell, in order around it.
    contacts: Vec<Vec<Contact>>,
}

/// A cell's outline on the board, or its copy beyond an edge that wraps.
struct Piece {
    point: Point,
    outline: Outline,
}

impl Mesh {
    pub const MOST_CELLS: usize = 65_536;
    /// From its middle, in tiles.
    pub const ROOM_FOR_A_LABEL: f64 = 0.45;

    /// `outlines` has an entry for each cell, in any unit. Where the board wraps from left to right,
    /// or from top to bottom, `periods` has the step from the board to its next copy.
    pub fn new(
        size: Size,
        outlines: &[Option<Outline>],
        periods: [Option<Vector>; 2],
    ) -> Result<Self> {
        let mut mesh = Self::apart(size, outlines, &[])?;
        // Scripts round their corners, so places count as one that no eye could tell apart.
        let clearances = mesh.outlines.iter().flatten().map(|one| one.clearance);
        let slack = clearances.fold(f64::MAX, f64::min) / 100.0;
        let periods = periods.map(|period| period.map(|step| step * mesh.scale));
        mesh.find_contacts(&mesh.pieces(periods, slack), slack)?;
        Ok(mesh)
    }

    /// Makes a mesh in which no cell touches another, so its cells may lie in any way. It has room for
    /// a label at each of the places `beside` them.
    pub(super) fn apart(
        size: Size,
        outlines: &[Option<Outline>],
        beside: &[Vector],
    ) -> Result<Self> {
        let all = || outlines.iter().flatten();
        let tightest = all().map(|one| one.clearance).fold(f64::MAX, f64::min);
        let by_area =
            (MEAN_AREA * all().count() as f64 / all().map(Outline::area).sum::<f64>()).sqrt();
        // One sliver does not blow up the whole board: its label shrinks instead.
        let scale = (Self::ROOM_FOR_A_LABEL / tightest).max(by_area).min(2.0 * by_area);
        let room = Vector::new(1.0, 1.0) * (Self::ROOM_FOR_A_LABEL / scale);
        let corners = all().flat_map(|one| [one.bounds.least, one.bounds.most]);
        let whole = Bounds::of(corners.chain(beside.iter().flat_map(|&at| [at - room, at + room])));
        let largest_cell = all().map(|one| one.bounds.longer_side() * scale).fold(0.0, f64::max);
        if all().next().is_none() {
            return Err(problem!("tiling-empty", size));
        }
        if !(largest_cell <= LARGEST_CELL && whole.longer_side() * scale <= LARGEST_BOARD) {
            return Err(problem!("tiling-unequal"));
        }
        let placed = |one: &Outline| one.placed(whole.least * -1.0, scale);
        Ok(Self {
            size,
            outlines: outlines.iter().map(|one| one.as_ref().map(placed)).collect(),
            origin: whole.least,
            scale,
            extent: (whole.most - whole.least) * scale,
            largest_cell,
            contacts: vec![Vec::new(); size.area()],
        })
    }

    /// Tells where a place lies that is given in the unit of the outlines.
    pub fn in_tiles(&self, at: Vector) -> Vector {
        (at - self.origin) * self.scale
    }

    pub fn outline(&self, cell: Cell) -> Option<&Outline> {
        self.outlines[cell].as_ref()
    }

    pub(super) fn contacts(&self, cell: Cell) -> &[Contact] {
        &self.contacts[cell]
    }

    /// Gives the cell at the other end of a contact.
    pub(super) fn reach(&self, from: Cell, offset: Offset) -> Cell {
        let Point { x, y } = self.size.point(from);
        let x = (x + offset.dx).rem_euclid(self.size.width() as i32) as u32;
        let y = (y + offset.dy).rem_euclid(self.size.height() as i32) as u32;
        Cell(y * self.size.width() + x)
    }

    /// Tells whether some stretch of a cell's outline has no other cell beyond it.
    pub(super) fn has_a_free_edge(&self, cell: Cell) -> bool {
        let shared: f32 = self.contacts[cell].iter().map(|contact| contact.shared).sum();
        self.outline(cell).is_some_and(|outline| {
            outline.perimeter() - f64::from(shared) > outline.clearance / 4.0
        })
    }

    /// Gives the cells that touch this one, in order around it, with `None` where the board's rim comes
    /// between two of them.
    pub(super) fn ring(&self, cell: Cell) -> Vec<Option<Offset>> {
        let contacts = self.contacts(cell);
        let mut ring = Vec::new();
        for (one, next) in contacts.iter().zip(contacts.iter().cycle().skip(1)) {
            let onward =
                Offset::new(next.offset.dx - one.offset.dx, next.offset.dy - one.offset.dy);
            let mut theirs = self.contacts(self.reach(cell, one.offset)).iter();
            ring.push(Some(one.offset));
            if !theirs.any(|contact| contact.offset == onward && contact.shares_a_side()) {
                ring.push(None);
            }
        }
        ring
    }

    /// As `ring`, for the cells that share a side with this one. The rim is in their widest gap.
    pub(super) fn ring_of_sides(&self, cell: Cell) -> Vec<Option<Offset>> {
        let sides: Vec<_> = self.contacts(cell).iter().filter(|one| one.shares_a_side()).collect();
        let gap_after = |&at: &usize| {
            (sides[(at + 1) % sides.len()].bearing - sides[at].bearing)
                .rem_euclid(std::f32::consts::TAU)
        };
        let widest = (0..sides.len()).max_by(|a, b| gap_after(a).total_cmp(&gap_after(b)));
        let mut ring: Vec<_> = sides.iter().map(|side| Some(side.offset)).collect();
        if let Some(widest) = widest.filter(|_| self.has_a_free_edge(cell)) {
            ring.insert(widest + 1, None);
        }
        ring
    }

    /// Gives the outlines, and those of their copies that come near the board, from left to right.
    fn pieces(&self, periods: [Option<Vector>; 2], slack: f64) -> Vec<Piece> {
        let [across, down] = periods.map(|period| match period {
            Some(step) => vec![(0, Vector::default()), (1, step), (-1, step * -1.0)],
            None => vec![(0, Vector::default())],
        });
        let (width, height) = (self.size.width() as i32, self.size.height() as i32);
        let whole = Bounds { least: Vector::default(), most: self.extent };
        let mut pieces = Vec::new();
        for (&(laps_x, right), &(laps_y, below)) in iproduct!(&across, &down) {
            let copies = self.size.cells().filter_map(|cell| {
                let Point { x, y } = self.size.point(cell);
                let point = Point::new(x + laps_x * width, y + laps_y * height);
                Some(Piece { point, outline: self.outline(cell)?.placed(right + below, 1.0) })
            });
            pieces.extend(copies.filter(|piece| piece.outline.bounds.is_near(whole, slack)));
        }
        pieces.sort_by(|a, b| a.outline.bounds.least.x.total_cmp(&b.outline.bounds.least.x));
        pieces
    }

    /// Sweeps from left to right: a piece can only meet those that begin before it ends.
    fn find_contacts(&mut self, pieces: &[Piece], slack: f64) -> Result<()> {
        let boxes: Vec<Bounds> = pieces.iter().map(|piece| piece.outline.bounds).collect();
        let mut budget = Budget::uncancellable(MOST_STEPS);
        for (at, (one, &near)) in pieces.iter().zip(&boxes).enumerate() {
            let later = boxes.iter().zip(pieces).skip(at + 1);
            let begins_in_time = |(other, _): &(&Bounds, _)| other.least.x <= near.most.x + slack;
            for (&bounds, other) in later.take_while(begins_in_time) {
                let mut steps = 1;
                if near.is_near(bounds, slack) {
                    steps +=
                        STEPS_FOR_EDGES * one.outline.corners.len() * other.outline.corners.len();
                    self.compare(one, other, slack)?;
                }
                let too_intricate = || problem!("tiling-too-intricate", size = self.size);
                budget.spend(steps).ok_or_else(too_intricate)?;
            }
        }
        for contacts in &mut self.contacts {
            contacts.sort_by(|a, b| a.bearing.total_cmp(&b.bearing));
        }
        Ok(())
    }

    fn compare(&mut self, one: &Piece, other: &Piece, slack: f64) -> Result<()> {
        let shared = match one.outline.meet(&other.outline, slack) {
            Meeting::Apart => return Ok(()),
            Meeting::Touching(shared) => shared as f32,
            Meeting::Overlapping => {
                let mut points = [one.point, other.point];
                points.sort_by_key(|point| (point.y, point.x));
                let [first, second] = points;
                return Err(problem!("cells-overlap", first, second));
            }
        };
        for (from, to) in [(one, other), (other, one)] {
            let Some(cell) = self.size.cell(from.point) else { continue };
            let offset = Offset::new(to.point.x - from.point.x, to.point.y - from.point.y);
            let toward = to.outline.center - from.outline.center;
            // A neighbor straight to the left comes first, however its center was rounded.
            let bearing = (toward.y - slack).atan2(toward.x) as f32;
            self.contacts[cell].push(Contact { offset, shared, bearing });
        }
        Ok(())
    }
}
