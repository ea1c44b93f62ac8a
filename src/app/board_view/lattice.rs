//! Where the cells of a tiling lie, in pixels from the top left of the board.

use super::Figure;
use crate::engine::sprite::{Polygon, Rect};
use crate::logic::grid::{Point, Size};
use crate::logic::rules::{Board, Mesh, Outline, Tiling, Vector};

/// The longest that a polygon may be, in pixels. Each is baked at its size on screen.
const LARGEST_POLYGON: f64 = 2048.0;

#[derive(Clone, Copy, Debug)]
pub struct Lattice<'a> {
    size: Size,
    tiling: &'a Tiling,
    board: &'a Board,
    /// The size of a square tile at this zoom.
    cell: (i32, i32),
}

impl<'a> Lattice<'a> {
    pub fn of(board: &'a Board, cell: (i32, i32)) -> Self {
        Self { size: board.size, tiling: &board.tiling, board, cell }
    }

    /// Among polygons, this is only the mean.
    pub fn pitch(&self) -> (i32, i32) {
        let mean = |extent: i32, count: u32| (extent / count as i32).max(1);
        match (self.tiling, self.extent()) {
            (Tiling::Square, _) => self.cell,
            (Tiling::Hex, _) => (2 * self.hexagon().0, self.cell.1),
            (Tiling::FlatHex, _) => (self.cell.0, self.flat_hexagon().0),
            (_, (width, height)) => {
                (mean(width, self.size.width()), mean(height, self.size.height()))
            }
        }
    }

    pub fn extent(&self) -> (i32, i32) {
        let (columns, rows) = (self.size.width() as i32, self.size.height() as i32);
        match self.tiling {
            Tiling::Square => (columns * self.cell.0, rows * self.cell.1),
            Tiling::Hex => {
                let (half, tip) = self.hexagon();
                ((2 * columns + 1) * half, rows * self.cell.1 + tip)
            }
            Tiling::FlatHex => {
                let (half, tip) = self.flat_hexagon();
                (columns * self.cell.0 + tip, (rows + 1) * half)
            }
            Tiling::Polygons(mesh) => self.pixel(mesh, mesh.extent),
        }
    }

    /// A place without a polygon gets a square, in about its column and row.
    pub fn figure(&self, Point { x, y }: Point, (left, top): (i32, i32)) -> Figure {
        let (width, height) = self.cell;
        match self.tiling {
            Tiling::Square => Rect::new(left + x * width, top + y * height, width, height).into(),
            Tiling::Hex => {
                let (half, tip) = self.hexagon();
                let (x, y) = (left + (2 * x + (y & 1) + 1) * half, top + y * height);
                let downward = [(0, 0), (half, tip), (half, height), (0, height + tip)];
                let corners = downward.into_iter().chain([(-half, height), (-half, tip)]);
                Figure {
                    area: Rect::new(x - width / 2, y + tip / 2, width, height),
                    polygon: Some(Polygon::new(corners.map(|(dx, dy)| (x + dx, y + dy)))),
                }
            }
            Tiling::FlatHex => {
                let (half, tip) = self.flat_hexagon();
                let (x, y) = (left + x * width, top + (y + 1) * half);
                let onward = [(0, 0), (tip, -half), (width, -half), (width + tip, 0)];
                let corners = onward.into_iter().chain([(width, half), (tip, half)]);
                Figure {
                    area: Rect::new(x + tip / 2, y - height / 2, width, height),
                    polygon: Some(Polygon::new(corners.map(|(dx, dy)| (x + dx, y + dy)))),
                }
            }
            Tiling::Polygons(mesh) => {
                let placed = |at| (left + self.pixel(mesh, at).0, top + self.pixel(mesh, at).1);
                let outline = self.outline(mesh, Point { x, y });
                let (x, y) = placed(self.center(mesh, Point { x, y }));
                let (width, height) =
                    self.pixel(mesh, Vector::new(1.0, 1.0) * label_share(outline));
                let (width, height) = (width.max(1), height.max(1));
                Figure {
                    area: Rect::new(x - width / 2, y - height / 2, width, height),
                    polygon: outline
                        .map(|outline| Polygon::new(outline.corners.iter().copied().map(placed))),
                }
            }
        }
    }

    /// The cells that may reach into an area, in reading order.
    pub fn points_near(self, area: Rect) -> Box<dyn Iterator<Item = Point> + 'a> {
        if let Some(polygons) = self.bounds_of_polygons() {
            let near = polygons.filter(move |(_, bounds)| !bounds.intersect(area).is_empty());
            return Box::new(near.map(|(point, _)| point));
        }
        let within = |from: i32, to: i32, pitch: i32, count: u32| {
            (from / pitch).max(0)..((to - 1) / pitch + 1).min(count as i32)
        };
        let (across, down) = self.pitch();
        let (overhang, tip) = match self.tiling {
            Tiling::Hex => self.hexagon(),
            Tiling::FlatHex => (self.flat_hexagon().1, self.flat_hexagon().0),
            _ => (0, 0),
        };
        let columns = within(area.x - overhang, area.right(), across, self.size.width());
        let rows = within(area.y - tip, area.bottom(), down, self.size.height());
        let points = rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)));
        match self.tiling {
            // The places between the cells overlap them.
            Tiling::FlatHex => {
                Box::new(points.filter(move |&point| self.board.cell(point).is_some()))
            }
            _ => Box::new(points),
        }
    }

    pub fn bounds_of_polygons(self) -> Option<impl Iterator<Item = (Point, Rect)>> {
        let Tiling::Polygons(mesh) = self.tiling else { return None };
        Some(self.size.cells().filter_map(move |cell| {
            let bounds = mesh.outline(cell)?.bounds;
            let ((x, y), most) = (self.pixel(mesh, bounds.least), self.pixel(mesh, bounds.most));
            Some((self.size.point(cell), Rect::new(x, y, most.0 - x, most.1 - y)))
        }))
    }

    /// Where an arrow key leads. Among polygons that is the next cell of the row or the column if
    /// it lies that way, and otherwise the nearest cell that does.
    pub fn step(&self, from: Point, (dx, dy): (i32, i32)) -> Point {
        let beside = |(dx, dy)| Point::new(from.x + dx, from.y + dy);
        if *self.tiling == Tiling::FlatHex {
            return self.step_among_flat_hexagons(from, (dx, dy));
        }
        let Tiling::Polygons(mesh) = self.tiling else {
            let next = beside((dx, dy));
            return if self.size.cell(next).is_some() { next } else { from };
        };
        let way = Vector::new(dx.into(), dy.into());
        let toward = |to: Point| self.center(mesh, to) - self.center(mesh, from);
        let straightness = |to: Point| toward(to).dot(way) / toward(to).length();
        let lies_ahead = |&to: &Point| self.outline(mesh, to).is_some() && straightness(to) > 0.6;
        let in_line = [(dx, dy), (dy, dx), (-dy, -dx), (-dx, -dy)].map(beside).into_iter();
        let next =
            in_line.filter(lies_ahead).filter(|&to| toward(to).length() < 2.0 * mesh.largest_cell);
        let detour = |to: Point| toward(to).length() / straightness(to).powi(2);
        let all = self.size.cells().map(|cell| self.size.point(cell)).filter(lies_ahead);
        next.min_by(|&a, &b| straightness(b).total_cmp(&straightness(a)))
            .or_else(|| all.min_by(|&a, &b| detour(a).total_cmp(&detour(b))))
            .unwrap_or(from)
    }

    /// Goes to the nearest cell that way. Sideways, it goes up and down by turns.
    fn step_among_flat_hexagons(&self, from: Point, (dx, dy): (i32, i32)) -> Point {
        let ahead = |to: Point| (to.x - from.x) * dx + (to.y - from.y) * dy;
        let aside = |to: Point| 2 * ((to.x - from.x) * dy).abs() + ((to.y - from.y) * dx).abs();
        let cells =
            self.board.cells().map(|cell| self.size.point(cell)).filter(|&to| ahead(to) > 0);
        let turn = |to: Point| (to.y < from.y) == (from.x % 2 == 0);
        cells.min_by_key(|&to| (ahead(to) + aside(to), turn(to))).unwrap_or(from)
    }

    /// The pixel at a place that a board's own design names.
    pub fn own_place(&self, at: Vector) -> (i32, i32) {
        if let Tiling::Polygons(mesh) = self.tiling {
            return self.pixel(mesh, mesh.in_tiles(at));
        }
        let along = |place: f64, count: u32| (place as i32).clamp(0, count as i32 - 1);
        let point = Point::new(along(at.x, self.size.width()), along(at.y, self.size.height()));
        let Rect { x, y, .. } = self.figure(point, (0, 0)).area.centered(0, 0);
        (x, y)
    }

    /// Half the width of a hexagon and the height of its tip. Its rows are a tile apart.
    fn hexagon(&self) -> (i32, i32) {
        (((self.cell.0 * 9 + 8) / 16).max(1), (self.cell.1 + 1) / 3)
    }

    /// Half the height of a hexagon with a flat top, and the width of its tip. Its columns are a tile apart.
    fn flat_hexagon(&self) -> (i32, i32) {
        (((self.cell.1 * 9 + 8) / 16).max(1), (self.cell.0 + 1) / 3)
    }

    fn outline<'m>(&self, mesh: &'m Mesh, point: Point) -> Option<&'m Outline> {
        mesh.outline(self.size.cell(point)?)
    }

    fn center(&self, mesh: &Mesh, point: Point) -> Vector {
        let share = |at: i32, count: u32| (f64::from(at) + 0.5) / f64::from(count);
        let (x, y) = (share(point.x, self.size.width()), share(point.y, self.size.height()));
        let in_its_place = Vector::new(x * mesh.extent.x, y * mesh.extent.y);
        self.outline(mesh, point).map_or(in_its_place, |outline| outline.center)
    }

    fn pixel(&self, mesh: &Mesh, at: Vector) -> (i32, i32) {
        // Corners often fall on half a pixel, where a script's rounding would send them two ways.
        let along = |tiles: f64, tile: i32| {
            (tiles * f64::from(tile).min(LARGEST_POLYGON / mesh.largest_cell) + 0.513) as i32
        };
        (along(at.x, self.cell.0), along(at.y, self.cell.1))
    }
}

/// How much of a tile's size a label may have. Only in a cramped cell is that less than all.
fn label_share(outline: Option<&Outline>) -> f64 {
    match outline.map_or(1.0, |outline| outline.clearance / Mesh::ROOM_FOR_A_LABEL) {
        0.95.. => 1.0,
        share => (share * 8.0).ceil() / 8.0,
    }
}
