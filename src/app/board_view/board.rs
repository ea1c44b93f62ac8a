//! Where the board's cells lie in the window. All in pixels.

use super::Figure;
use super::lattice::Lattice;
use super::marks::CellMark;
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::engine::widgets::Painter;
use crate::logic::grid::{Point, Size};
use crate::logic::rules::{Board, Vector};
use crate::plugins::skin::{Skin, TileLook};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug)]
pub struct BoardView<'a> {
    /// The whole board, which may reach past the window.
    pub whole: Rect,
    /// The part that shows.
    pub visible: Rect,
    /// The size of a tile, which is that of a cell only if the cells are squares.
    pub cell: (i32, i32),
    lattice: Lattice<'a>,
}

/// The pixels that a board needs.
pub fn board_extent(board: &Board, cell: (i32, i32)) -> (i32, i32) {
    Lattice::of(board, cell).extent()
}

/// The same, if the board had as many columns and rows as `size`.
pub(super) fn extent_as(board: &Board, cell: (i32, i32), size: Size) -> (i32, i32) {
    let (lattice, has) = (Lattice::of(board, cell), board.size);
    let grown = |extent: i32, pitch: i32, more: u32| extent + pitch * more as i32;
    let (extent, pitch) = (lattice.extent(), lattice.pitch());
    (
        grown(extent.0, pitch.0, size.width().saturating_sub(has.width())),
        grown(extent.1, pitch.1, size.height().saturating_sub(has.height())),
    )
}

impl<'a> BoardView<'a> {
    /// A board that fits is centered in its room. A larger one is moved by `scroll`.
    pub fn new(board: &'a Board, cell: (i32, i32), room: Rect, scroll: (i32, i32)) -> Self {
        let lattice = Lattice::of(board, cell);
        let (width, height) = lattice.extent();
        let visible = room.centered(width.min(room.width).max(0), height.min(room.height).max(0));
        let x = visible.x - scroll.0.clamp(0, width - visible.width);
        let y = visible.y - scroll.1.clamp(0, height - visible.height);
        Self { whole: Rect::new(x, y, width, height), visible, cell, lattice }
    }

    /// The whole board on a canvas of its own, with the first size of tile at which it fits.
    pub fn fitted(
        board: &'a Board,
        mut cells: impl Iterator<Item = (i32, i32)>,
        room: (i32, i32),
    ) -> Self {
        let fits = |(width, height)| width <= room.0 && height <= room.1;
        let cell = cells.find(|&cell| fits(board_extent(board, cell))).unwrap_or((1, 1));
        let (width, height) = board_extent(board, cell);
        Self::new(board, cell, Rect::new(0, 0, width.max(1), height.max(1)), (0, 0))
    }

    /// The mean distance from one column to the next, and from one row to the next.
    pub fn pitch(&self) -> (i32, i32) {
        self.lattice.pitch()
    }

    pub fn scroll(&self) -> (i32, i32) {
        (self.visible.x - self.whole.x, self.visible.y - self.whole.y)
    }

    pub fn can_scroll(&self) -> bool {
        self.whole.width > self.visible.width || self.whole.height > self.visible.height
    }

    /// Where a pixel lies on the board, in shares of its width and height, which no zoom changes.
    pub fn place_at(&self, (x, y): (i32, i32)) -> (f64, f64) {
        let share = |along: i32, whole: i32| (f64::from(along) + 0.5) / f64::from(whole.max(1));
        (share(x - self.whole.x, self.whole.width), share(y - self.whole.y, self.whole.height))
    }

    /// The scroll that puts such a place at a pixel.
    pub fn scroll_putting(&self, place: (f64, f64), (x, y): (i32, i32)) -> (i32, i32) {
        let along = |share: f64, whole: i32| (share * f64::from(whole)) as i32;
        (
            along(place.0, self.whole.width) - (x - self.visible.x),
            along(place.1, self.whole.height) - (y - self.visible.y),
        )
    }

    /// The least change of scroll that brings a cell and a margin around it into sight.
    pub fn scroll_to(&self, point: Point) -> (i32, i32) {
        let wanted = self.figure(point).bounds().inset(-self.cell.0.min(self.cell.1));
        let shortfall = |before: i32, past: i32| if before < 0 { before } else { past.max(0) };
        let (x, y) = self.scroll();
        (
            x + shortfall(wanted.x - self.visible.x, wanted.right() - self.visible.right()),
            y + shortfall(wanted.y - self.visible.y, wanted.bottom() - self.visible.bottom()),
        )
    }

    pub fn figure(&self, point: Point) -> Figure {
        self.lattice.figure(point, (self.whole.x, self.whole.y))
    }

    /// Where a cell's digit, flag or mine is drawn.
    pub fn area(&self, point: Point) -> Rect {
        self.figure(point).area
    }

    /// The pixel at a place that a board's own design names.
    pub(super) fn own_place(&self, at: Vector) -> (i32, i32) {
        let (x, y) = self.lattice.own_place(at);
        (self.whole.x + x, self.whole.y + y)
    }

    /// The cell that is drawn on a pixel.
    pub fn point_at(&self, x: i32, y: i32) -> Option<Point> {
        let near = self.points_near(Rect::new(x, y, 1, 1).intersect(self.visible));
        near.filter(|&point| self.visible.contains(x, y) && self.figure(point).contains(x, y))
            .last()
    }

    /// From the top left of the board. Nothing, if the cells lie in plain rows and columns.
    pub(super) fn bounds_of_polygons(&self) -> Option<impl Iterator<Item = (Point, Rect)>> {
        self.lattice.bounds_of_polygons()
    }

    /// Where an arrow key takes the cursor.
    pub fn step(&self, from: Point, way: (i32, i32)) -> Point {
        self.lattice.step(from, way)
    }

    pub fn points_in_sight(&self) -> impl Iterator<Item = Point> + use<'a> {
        self.points_near(self.visible)
    }

    fn points_near(&self, area: Rect) -> impl Iterator<Item = Point> + use<'a> {
        self.lattice.points_near(Rect {
            x: area.x - self.whole.x,
            y: area.y - self.whole.y,
            ..area
        })
    }

    /// The track and the thumb of a scroll bar, if the board needs one that way.
    pub fn scroll_bar(&self, axis: Axis, thickness: i32) -> Option<(Rect, Rect)> {
        let (Self { whole, visible, .. }, (x, y)) = (*self, self.scroll());
        let span = |scroll: i32, shown: i32, all: i32| {
            let share = |part: i32| (i64::from(part) * i64::from(shown) / i64::from(all)) as i32;
            let length = share(shown).max(2 * thickness).min(shown);
            (share(scroll).min(shown - length), length)
        };
        match axis {
            Axis::Across if whole.width > visible.width => {
                let track = Rect { y: visible.bottom(), height: thickness, ..visible };
                let (start, width) = span(x, visible.width, whole.width);
                Some((track, Rect { x: track.x + start, width, ..track }))
            }
            Axis::Down if whole.height > visible.height => {
                let track = Rect { x: visible.right(), width: thickness, ..visible };
                let (start, height) = span(y, visible.height, whole.height);
                Some((track, Rect { y: track.y + start, height, ..track }))
            }
            _ => None,
        }
    }

    /// The scroll that puts the middle of a bar's thumb under the pointer.
    pub fn scroll_dragged(&self, axis: Axis, (x, y): (i32, i32)) -> (i32, i32) {
        let along = |at: i32, shown: i32, all: i32| {
            (i64::from(at.clamp(0, shown)) * i64::from(all) / i64::from(shown.max(1))) as i32
                - shown / 2
        };
        match axis {
            Axis::Across => {
                (along(x - self.visible.x, self.visible.width, self.whole.width), self.scroll().1)
            }
            Axis::Down => {
                (self.scroll().0, along(y - self.visible.y, self.visible.height, self.whole.height))
            }
        }
    }

    /// The frame around the board, with the scroll bars that it needs.
    pub fn draw_frame(&self, painter: &mut Painter, bar_thickness: i32) {
        let (colors, edge) = (painter.colors, painter.scale.line());
        painter.canvas.bevel(self.visible.inset(-2 * edge), 2 * edge, colors.shadow, colors.light);
        for (track, thumb) in [Axis::Across, Axis::Down]
            .into_iter()
            .filter_map(|axis| self.scroll_bar(axis, bar_thickness))
        {
            painter.canvas.fill(track, colors.field);
            painter.canvas.outline(track, edge, colors.shadow);
            painter.canvas.fill(thumb.inset(edge), colors.accent);
        }
    }

    /// `shown` is the cell's look and its tag.
    pub fn draw_tile(
        &self,
        canvas: &mut Canvas,
        point: Point,
        skin: &Skin,
        shown: (TileLook, &str),
    ) {
        let Figure { area, polygon } = self.figure(point);
        skin.draw(canvas, shown, area, polygon.as_ref());
    }

    pub fn draw_mark(&self, canvas: &mut Canvas, point: Point, mark: CellMark, accent: Color) {
        mark.draw(canvas, &self.figure(point), accent);
    }
}
