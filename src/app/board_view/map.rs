//! The small map in a corner of a board that is much larger than the window. All in pixels.

use super::board::BoardView;
use crate::engine::sprite::{Color, Rect, Scale};
use crate::engine::widgets::Painter;
use crate::logic::grid::{Point, Size};

/// The longer side, in units.
const SIDE: i32 = 96;
const MARGIN: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map(Rect);

impl BoardView<'_> {
    /// The map hides some cells, so it shows only where scrolling can bring them out from under
    /// it, and it moves to the opposite corner as the scroll nears its end.
    pub fn map(&self, scale: Scale) -> Option<Map> {
        let (whole, visible, (x, y)) = (self.whole, self.visible, self.scroll());
        let side = (SIDE * scale).min(visible.width.max(visible.height) / 4);
        let fitted = |length: i32| share(length, side, whole.width.max(whole.height)).max(4);
        let (width, height, margin) = (fitted(whole.width), fitted(whole.height), MARGIN * scale);
        let room = visible.inset(margin);
        let mut area = Rect::new(room.right() - width, room.bottom() - height, width, height);
        let reach = side + 2 * margin;
        let (across, down) = (whole.width - visible.width, whole.height - visible.height);
        match (across > 2 * reach, down > 2 * reach) {
            (false, false) => return None,
            (true, _) if across - x < reach => area.x = room.x,
            (false, true) if down - y < reach => area.y = room.y,
            _ => {}
        }
        Some(Map(area))
    }
}

impl Map {
    pub fn contains(self, x: i32, y: i32) -> bool {
        self.0.contains(x, y)
    }

    /// The scroll that puts this place of the map in the middle of the window.
    pub fn scroll_to(self, (x, y): (i32, i32), view: BoardView) -> (i32, i32) {
        let Self(area) = self;
        (
            share(x - area.x, view.whole.width, area.width) - view.visible.width / 2,
            share(y - area.y, view.whole.height, area.height) - view.visible.height / 2,
        )
    }

    /// On a grid each pixel shows one cell, so that the cost does not grow with the board.
    pub fn draw(
        self,
        painter: &mut Painter,
        view: BoardView,
        size: Size,
        color_of: impl Fn(Point) -> Color,
    ) {
        let (Self(area), scale, canvas) = (self, painter.scale.line(), &mut *painter.canvas);
        canvas.fill(area.inset(-2 * scale), Color::BLACK);
        canvas.fill(area.inset(-scale), Color::WHITE);
        let across = |length: i32| share(length, area.width, view.whole.width);
        let down = |length: i32| share(length, area.height, view.whole.height);
        if let Some(polygons) = view.bounds_of_polygons() {
            canvas.fill(area, painter.colors.window);
            for (point, Rect { x, y, width, height }) in polygons {
                let (x, y) = (area.x + across(x), area.y + down(y));
                let dot = Rect::new(x, y, across(width) + 1, down(height) + 1);
                canvas.fill(dot.intersect(area), color_of(point));
            }
        } else {
            for (x, y) in area.points() {
                let column = share(x - area.x, size.width() as i32, area.width);
                let row = share(y - area.y, size.height() as i32, area.height);
                canvas.fill(Rect::new(x, y, 1, 1), color_of(Point::new(column, row)));
            }
        }
        let ((x, y), Rect { width, height, .. }) = (view.scroll(), view.visible);
        let shown = Rect::new(area.x + across(x), area.y + down(y), across(width), down(height));
        canvas.outline(shown.inset(-2 * scale), 2 * scale, Color::BLACK);
        canvas.outline(shown.inset(-scale), scale, Color::WHITE);
    }
}

/// `length` times `part / whole`.
fn share(length: i32, part: i32, whole: i32) -> i32 {
    (i64::from(length) * i64::from(part) / i64::from(whole.max(1))) as i32
}
