//! The string of pennants on the card of a win.

use crate::engine::sprite::{Color, Polygon, Rect};
use crate::engine::widgets::Painter;

/// Its height.
pub const BUNTING: i32 = 26;
const PENNANTS: i32 = 14;
const SAG: i32 = 9;
const LENGTH: i32 = 15;
const COLORS: [Color; 4] =
    [Color::hex(0xe5533d), Color::hex(0xffcc33), Color::hex(0x3fb68b), Color::hex(0x4f9df0)];

/// It hangs in two arcs from the top of the area.
pub fn draw_bunting(painter: &mut Painter, area: Rect) {
    let (scale, cord) = (painter.scale, painter.colors.dim);
    let Rect { x, y, width, .. } = scale.area(area);
    let arc = (width / 2).max(1);
    let on_cord = |along: i32| {
        let in_arc = i64::from(along % arc);
        let sag = i64::from(4 * SAG * scale) * in_arc * (i64::from(arc) - in_arc);
        (x + along, y + (sag / i64::from(arc).pow(2)) as i32)
    };
    for (pennant, &color) in (0..PENNANTS).zip(COLORS.iter().cycle()) {
        let left = on_cord(width * pennant / PENNANTS + 2 * scale);
        let right = on_cord(width * (pennant + 1) / PENNANTS - 2 * scale);
        let tip = ((left.0 + right.0) / 2, (left.1 + right.1) / 2 + LENGTH * scale);
        painter.canvas.fill_polygon(&Polygon::new([left, right, tip]), 0, color);
    }
    for (x, y) in (0..width).map(on_cord) {
        painter.canvas.fill(Rect::new(x, y, 1, scale.line()), cord);
    }
}
