//! The tint and the pattern that tell one region from the next.

use rustc_hash::FxHashMap;

use super::Figure;
use crate::engine::sprite::{Canvas, Color, Image, Rect};

/// Whether a pixel is inked, given the distance from one line to the next and their thickness.
type Pattern = fn(x: i32, y: i32, step: i32, line: i32) -> bool;

const KINDS: [(u32, Pattern); 7] = [
    (0xff4040, |x, y, step, line| (x + y) % step <= line),
    (0x30c040, |x, y, step, line| (x + step / 2) % step <= line && (y + step / 2) % step <= line),
    (0x3070ff, |_, y, step, line| (y + step / 2) % step < line),
    (0xffd020, |x, y, step, line| (x - y).rem_euclid(step) <= line),
    (0xc040ff, |x, y, step, _| (x / step + y / step) % 2 == 0),
    (0x20d0d0, |x, _, step, line| (x + step / 2) % step < line),
    (0xff8820, |x, y, step, line| {
        (x + y) % (2 * step) < line || (x - y).rem_euclid(2 * step) < line
    }),
];

/// Keeps each wash that it has made, since most cells of a board are alike.
pub struct Hatching {
    /// The shorter side of a tile.
    side: i32,
    washes: FxHashMap<(usize, Color, (i32, i32)), Image>,
}

impl Hatching {
    pub fn new(side: i32) -> Self {
        Self { side, washes: FxHashMap::default() }
    }

    /// The pattern is light on a dark tile and dark on a light one, as the tile's digit is. So it
    /// hardly shows on the digit.
    pub fn draw(&mut self, canvas: &mut Canvas, figure: &Figure, region: u32) {
        let (kind, bounds) = (region as usize % KINDS.len(), figure.bounds());
        let beside_digit = figure.area.inset(figure.area.width.min(figure.area.height) / 8);
        let ink = ground_at(canvas, beside_digit.x, beside_digit.centered(0, 0).y).contrasting();
        let (step, line) = ((self.side / 4).max(8), (self.side / 32).max(1));
        let Rect { x, y, width, height } = bounds;
        let wash = self.washes.entry((kind, ink, (width, height))).or_insert_with(|| {
            let (tint, is_inked) = (Color::hex(KINDS[kind].0), KINDS[kind].1);
            // Light tiles are mostly open ones, on which the digit matters more.
            let strength = if ink == Color::BLACK { 42 } else { 62 };
            let colors = [tint.with_alpha(26), tint.mix(ink, 150).with_alpha(strength)];
            Image::from_fn(width, height, |x, y| colors[usize::from(is_inked(x, y, step, line))])
        });
        match &figure.polygon {
            Some(polygon) => canvas.blit_polygon(wash, polygon),
            None => canvas.blit(wash, x, y),
        }
    }
}

/// The color at the pixel in sight that is nearest to a place.
pub fn ground_at(canvas: &Canvas, x: i32, y: i32) -> Color {
    let clip = canvas.clip();
    if clip.is_empty() {
        return Color::BLACK;
    }
    canvas.pixel(x.clamp(clip.x, clip.right() - 1), y.clamp(clip.y, clip.bottom() - 1))
}
