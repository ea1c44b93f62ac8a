//! The tag beside a label, which tells the kind of clue.

use super::{SmallPrint, shades};
use crate::engine::sprite::{Canvas, Polygon, Rect};

/// The ways from the label in which a tag may go, the best first.
const WAYS: [(i32, i32); 9] =
    [(1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (0, 1), (0, -1), (-1, 0), (0, 0)];

/// Writes a tag inside a cell's outline, where it hides least of the label in `label`.
pub(super) fn write(canvas: &mut Canvas, outline: &Polygon, label: Rect, tag: &str) {
    let side = label.width.min(label.height);
    let print = SmallPrint::fitting(tag.chars().count(), (side, side * 9 / 32));
    let ground = shades::ground(&canvas.to_image());
    let (margin, bounds) = ((side / 16).max(1), canvas.bounds());
    let ((width, height), stroke) = (print.size_of(tag), print.stroke());
    let start = label.centered(width, height).inset(-margin);
    let places = WAYS.map(|way| outline.slide(start, way).inset(margin));
    let is_ink = |&(x, y): &(i32, i32)| shades::distance(canvas.pixel(x, y), ground) > 60;
    let hidden = |place: &Rect| place.intersect(bounds).points().filter(is_ink).count() as i32;
    let place = places.into_iter().min_by_key(|place| hidden(place) / (4 * margin * margin));
    let place = place.unwrap_or(start);
    for (dx, dy) in Rect::new(-1, -1, 3, 3).points() {
        print.draw(canvas, tag, place.moved(dx * stroke, dy * stroke), ground);
    }
    print.draw(canvas, tag, place, ground.contrasting());
}
