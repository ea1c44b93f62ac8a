//! Where the board's cells lie in the window. All in pixels.

use super::marks::CellMark;
use super::painter::Painter;
use crate::grid::{Point, Size};
use crate::rules::Tiling;
use crate::sprite::{Canvas, Color, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The whole board, which may reach past the window.
    pub whole: Rect,
    /// The part that shows.
    pub visible: Rect,
    pub cell: (i32, i32),
    size: Size,
    is_hex: bool,
}

/// The pixels that a board needs.
pub fn board_extent(size: Size, tiling: &Tiling, cell: (i32, i32)) -> (i32, i32) {
    let overhang = if *tiling == Tiling::Hex { cell.0 / 2 } else { 0 };
    (size.width() as i32 * cell.0 + overhang, size.height() as i32 * cell.1)
}

impl BoardView {
    /// A board that fits is centered in its room. A larger one is moved by `scroll`.
    pub fn new(
        size: Size,
        tiling: &Tiling,
        cell: (i32, i32),
        room: Rect,
        scroll: (i32, i32),
    ) -> Self {
        let (width, height) = board_extent(size, tiling, cell);
        let visible = room.centered(width.min(room.width).max(0), height.min(room.height).max(0));
        let x = visible.x - scroll.0.clamp(0, width - visible.width);
        let y = visible.y - scroll.1.clamp(0, height - visible.height);
        Self {
            whole: Rect::new(x, y, width, height),
            visible,
            cell,
            size,
            is_hex: *tiling == Tiling::Hex,
        }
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
        let wanted = self.area(point).inset(-self.cell.0.min(self.cell.1));
        let shortfall = |before: i32, past: i32| if before < 0 { before } else { past.max(0) };
        let (x, y) = self.scroll();
        (
            x + shortfall(wanted.x - self.visible.x, wanted.right() - self.visible.right()),
            y + shortfall(wanted.y - self.visible.y, wanted.bottom() - self.visible.bottom()),
        )
    }

    fn indent(&self, row: i32) -> i32 {
        if self.is_hex && row % 2 != 0 { self.cell.0 / 2 } else { 0 }
    }

    pub fn area(&self, point: Point) -> Rect {
        let x = self.whole.x + point.x * self.cell.0 + self.indent(point.y);
        Rect::new(x, self.whole.y + point.y * self.cell.1, self.cell.0, self.cell.1)
    }

    pub fn point_at(&self, x: i32, y: i32) -> Option<Point> {
        let row = (y - self.whole.y).div_euclid(self.cell.1);
        let point = Point::new((x - self.whole.x - self.indent(row)).div_euclid(self.cell.0), row);
        self.size.cell(point).filter(|_| self.visible.contains(x, y)).map(|_| point)
    }

    pub fn points_in_sight(&self) -> impl Iterator<Item = Point> + use<> {
        let ((x, y), (width, height)) = (self.scroll(), self.cell);
        let columns = (x / width - 1).max(0)
            ..((x + self.visible.width) / width + 1).min(self.size.width() as i32);
        let rows =
            y / height..((y + self.visible.height) / height + 1).min(self.size.height() as i32);
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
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
        let (colors, edge) = (painter.colors, painter.scale);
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

    pub fn draw_mark(&self, canvas: &mut Canvas, point: Point, mark: CellMark, accent: Color) {
        mark.draw(canvas, self.area(point), accent);
    }
}
