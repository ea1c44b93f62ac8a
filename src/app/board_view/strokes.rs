//! The pencil's free strokes. Their places divide the whole board evenly, whatever the shape of its cells.

use super::BoardView;
use super::signs::pencil_color;
use crate::engine::sprite::{Canvas, Color};
use crate::logic::game::{Place, Stroke};
use crate::logic::grid::Size;

/// A place is kept to this part of a cell.
const PARTS: f64 = 50.0;

/// The place of a pixel, or of the nearest one that is on the board and in sight.
pub fn stroke_place(view: BoardView, size: Size, (x, y): (i32, i32)) -> Place {
    let visible = view.visible;
    let pixel =
        (x.min(visible.right() - 1).max(visible.x), y.min(visible.bottom() - 1).max(visible.y));
    let (across, down) = view.place_at(pixel);
    let cells = |share: f64, all: u32| (share * f64::from(all) * PARTS).round() / PARTS;
    Place::new(cells(across, size.width()), cells(down, size.height()))
}

/// Each has a rim, so that it shows on any tile.
pub fn draw_strokes(canvas: &mut Canvas, view: BoardView, size: Size, strokes: &[Stroke]) {
    let width = (view.cell.0.min(view.cell.1) / 14).max(2);
    let along =
        |cells: f64, all: u32, pixels: i32| (cells / f64::from(all) * f64::from(pixels)) as i32;
    for Stroke { pencil, places } in strokes {
        for (width, color) in [(width + 2, Color::WHITE), (width, pencil_color(*pencil))] {
            let pixel = |place: &Place| {
                let ((x, y), whole) = (place.in_cells(), view.whole.moved(-width / 2, -width / 2));
                (
                    whole.x + along(x, size.width(), whole.width),
                    whole.y + along(y, size.height(), whole.height),
                )
            };
            for [from, to] in places.array_windows() {
                canvas.line(pixel(from), pixel(to), width, color);
            }
        }
    }
}
