//! The pointer of a replay: its place within a cell, and how it is drawn with its trail.

use super::BoardView;
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::logic::game::Place;

/// A place is kept to this part of a cell, which is a pixel of the ranked clones.
const PARTS: i32 = 16;
const TRAIL: Color = Color::hex(0xff30c0);
/// `#` is its outline, and `o` its inside.
const ARROW: [&str; 12] = [
    "#",
    "##",
    "#o#",
    "#oo#",
    "#ooo#",
    "#oooo#",
    "#ooooo#",
    "#oooooo#",
    "#ooo#####",
    "#oo#",
    "#o#",
    "##",
];

/// `None` where there is no cell.
pub fn place_at(view: BoardView, (x, y): (i32, i32)) -> Option<Place> {
    let cell = view.point_at(x, y)?;
    let area = view.area(cell);
    // A polygon reaches beyond its cell's square.
    let share = |pixels: i32, side: i32| {
        f64::from((pixels * PARTS / side.max(1)).clamp(0, PARTS - 1)) / f64::from(PARTS)
    };
    Some(Place::new(
        f64::from(cell.x) + share(x - area.x, area.width),
        f64::from(cell.y) + share(y - area.y, area.height),
    ))
}

fn pixel_of(view: BoardView, place: Place) -> (i32, i32) {
    let (area, (x, y)) = (view.area(place.cell()), place.in_cells());
    let along = |cells: f64, side: i32| (cells.fract() * f64::from(side)) as i32;
    (area.x + along(x, area.width), area.y + along(y, area.height))
}

/// Each place comes with how fresh it is, from 1 down to 0. The first is the pointer's own.
pub fn draw_trail(canvas: &mut Canvas, view: BoardView, trail: &[(Place, f64)], scale: i32) {
    for [(to, freshness), (from, _)] in trail.array_windows().rev() {
        let color = TRAIL.with_alpha((255.0 * freshness) as u8);
        canvas.line(pixel_of(view, *from), pixel_of(view, *to), 2 * scale, color);
    }
    let Some((x, y)) = trail.first().map(|&(place, _)| pixel_of(view, place)) else { return };
    for (row, pixels) in (0..).zip(ARROW) {
        for (column, pixel) in (0..).zip(pixels.bytes()) {
            let color = if pixel == b'#' { Color::BLACK } else { Color::WHITE };
            canvas.fill(Rect::new(x + column * scale, y + row * scale, scale, scale), color);
        }
    }
}
