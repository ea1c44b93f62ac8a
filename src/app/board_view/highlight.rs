//! The color and the pattern by which an explanation tells one premise from another.

use super::Figure;
use crate::engine::sprite::{Canvas, Color, Image, Rect};

/// They are all light, and each has a dark edge. So they show on a tile of their own hue as well.
const COLORS: [u32; 7] = [0xffa21f, 0x9af0ff, 0xff86d4, 0xd2f54a, 0xbba0ff, 0xffffff, 0x8fb0ff];
const EDGE: Color = Color::hex(0x141414);

/// How far a place is from the middle of the pattern's ink, in shares of its period.
type Pattern = fn(x: f32, y: f32) -> f32;

/// The first ones cross each other at wide angles.
const PATTERNS: [Pattern; 6] = [
    |x, y| from_line(x + y) * 0.71,
    |x, y| from_line(x - y) * 0.71,
    |x, _| from_line(x + 0.5),
    |_, y| from_line(y + 0.5),
    |x, y| from_line(x + 0.5).hypot(from_line(y + 0.5)) * 0.45,
    |x, y| from_line(y + 0.25 + from_line(x)) * 0.8,
];

fn from_line(along: f32) -> f32 {
    (along - along.round()).abs()
}

/// By its number. No two of the first 42 have both their color and their pattern in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight(pub usize);

impl Highlight {
    pub fn color(self) -> Color {
        Color::hex(COLORS[self.0 % COLORS.len()])
    }

    /// Lays the pattern over cells. A mark or another pattern still shows between its lines.
    pub fn hatch(self, canvas: &mut Canvas, figures: impl Iterator<Item = Figure>, is_faint: bool) {
        let mut image: Option<Image> = None;
        for figure in figures {
            let (bounds, side) = (figure.bounds(), figure.side());
            let size = (bounds.width, bounds.height);
            image.take_if(|image| image.size() != size);
            let period = side as f32 / if side < 28 { 2.0 } else { 3.0 };
            let image = image
                .get_or_insert_with(|| self.image(size, period, if is_faint { 60 } else { 255 }));
            match &figure.polygon {
                Some(polygon) => canvas.blit_polygon(image, polygon),
                None => canvas.blit(image, bounds.x, bounds.y),
            }
        }
    }

    /// A thin frame. Those of several premises on one cell lie within each other, by their `rank`.
    pub fn outline(self, canvas: &mut Canvas, figure: &Figure, rank: i32) {
        let stroke = (figure.side() / 20).max(1);
        figure.outline(canvas, rank * stroke, stroke + 1, EDGE.with_alpha(200));
        figure.outline(canvas, rank * stroke, stroke, self.color());
    }

    /// A broad frame, for the clue itself.
    pub fn frame(self, canvas: &mut Canvas, figure: &Figure) {
        let band = (figure.side() / 9).max(2);
        figure.outline(canvas, 0, band + 2, EDGE);
        figure.outline(canvas, 1, band, self.color());
        let (Rect { x, y, width, height }, period) =
            (figure.bounds(), (figure.side() as f32 / 5.0).max(4.0));
        let is_in_band = |px: i32, py: i32| {
            let mut around = Rect::new(-1, -1, 3, 3).points();
            figure.contains(px, py)
                && around.any(|(dx, dy)| !figure.contains(px + dx * band, py + dy * band))
        };
        for (px, py) in Rect::new(x, y, width, height).points() {
            if self.distance(px - x, py - y, period) < 0.45 && is_in_band(px, py) {
                canvas.fill(Rect::new(px, py, 1, 1), EDGE.with_alpha(170));
            }
        }
    }

    /// A sample, to stand before its name.
    pub fn swatch(self, canvas: &mut Canvas, area: Rect) {
        let period = (area.height as f32 / 2.0).max(4.0);
        let ink = |x, y| coverage(period * 0.12, self.distance(x, y, period));
        canvas.blit(
            &Image::from_fn(area.width, area.height, |x, y| self.color().mix(EDGE, ink(x, y))),
            area.x,
            area.y,
        );
        canvas.outline(area, (area.height / 12).max(1), EDGE);
    }

    /// In pixels.
    fn distance(self, x: i32, y: i32, period: f32) -> f32 {
        PATTERNS[self.0 % PATTERNS.len()]((x as f32 + 0.5) / period, (y as f32 + 0.5) / period)
            * period
    }

    fn image(self, (width, height): (i32, i32), period: f32, strength: u8) -> Image {
        let half = (period * 0.085).max(0.7);
        Image::from_fn(width, height, |x, y| {
            let distance = self.distance(x, y, period);
            let (line, edge) = (coverage(half, distance), coverage(half + 0.8, distance));
            let alpha = line.max(edge / 3 * 2);
            match alpha {
                0 => self.color().with_alpha(40),
                _ => self.color().mix(EDGE, 190).mix(self.color(), line).with_alpha(alpha.max(40)),
            }
            .faded(strength)
        })
    }
}

/// How much of a pixel a line of this half width covers, of 255.
fn coverage(half: f32, distance: f32) -> u8 {
    ((half + 0.5 - distance).clamp(0.0, 1.0) * 255.0) as u8
}
