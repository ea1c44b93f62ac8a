//! The tag beside a label, which tells the kind of clue.

use super::shades;
use crate::engine::sprite::{Canvas, Font, Polygon, Rect};

/// The ways from the label in which a tag may go, the best first.
const WAYS: [(i32, i32); 9] =
    [(1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (0, 1), (0, -1), (-1, 0), (0, 0)];

/// Writes a tag inside a cell's outline, where it hides least of the label in `label`.
pub(super) fn write(canvas: &mut Canvas, outline: &Polygon, label: Rect, tag: &str) {
    let side = label.width.min(label.height);
    let font = if side < 24 { Font::TINY } else { Font::SMALL.scaled((side / 24).max(1)) };
    let ground = shades::ground(&canvas.to_image());
    let (margin, bounds) = ((side / 16).max(1), canvas.bounds());
    // A glyph has a blank column after it, and a blank row below.
    let dot = font.height() / 6;
    let start = label.centered(font.width(tag) - dot, font.height() - dot).inset(-margin);
    let places = WAYS.map(|way| outline.slide(start, way).inset(margin));
    let is_ink = |&(x, y): &(i32, i32)| shades::distance(canvas.pixel(x, y), ground) > 60;
    let hidden = |place: &Rect| place.intersect(bounds).points().filter(is_ink).count() as i32;
    let place = places.into_iter().min_by_key(|place| hidden(place) / (4 * dot * dot));
    let Rect { x, y, .. } = place.unwrap_or(start);
    for (dx, dy) in Rect::new(-1, -1, 3, 3).points() {
        canvas.text(tag, x + dx, y + dy, font, ground);
    }
    canvas.text(tag, x, y, font, ground.contrasting());
}
