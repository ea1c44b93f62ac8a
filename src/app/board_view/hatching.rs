//! The tint and the pattern that tell one region from the next.

use rustc_hash::FxHashMap;

use super::Figure;
use crate::engine::sprite::{Canvas, Color, Image, Rect};
use crate::logic::rules::{Hue, RegionColor};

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wash {
    /// By the number of its total.
    Numbered(u32),
    /// With whether the cell is open.
    Colored(RegionColor, bool),
}

/// Keeps each wash that it has made, since most cells of a board are alike.
pub struct Hatching {
    /// The shorter side of a tile.
    side: i32,
    washes: FxHashMap<(Wash, Color, (i32, i32)), Image>,
}

impl Hatching {
    pub fn new(side: i32) -> Self {
        Self { side, washes: FxHashMap::default() }
    }

    /// The pattern is light on a dark tile and dark on a light one, as the tile's digit is. So it
    /// hardly shows on the digit.
    pub fn draw(&mut self, canvas: &mut Canvas, figure: &Figure, wash: Wash) {
        let wash = match wash {
            Wash::Numbered(number) => Wash::Numbered(number % KINDS.len() as u32),
            Wash::Colored(RegionColor { hue: Hue::Uncolored, .. }, _) => return,
            colored => colored,
        };
        let bounds = figure.bounds();
        let beside_digit = figure.area.inset(figure.area.width.min(figure.area.height) / 8);
        let ink = ground_at(canvas, beside_digit.x, beside_digit.centered(0, 0).y).contrasting();
        let (step, line) = ((self.side / 4).max(8), (self.side / 32).max(1));
        let Rect { x, y, width, height } = bounds;
        let wash = self.washes.entry((wash, ink, (width, height))).or_insert_with(|| {
            let (colors, is_inked) = wash.paint(ink);
            Image::from_fn(width, height, |x, y| colors[usize::from(is_inked(x, y, step, line))])
        });
        match &figure.polygon {
            Some(polygon) => canvas.blit_polygon(wash, polygon),
            None => canvas.blit(wash, x, y),
        }
    }
}

impl Wash {
    /// Gives the colors of its ground and of its pattern, and the pattern.
    fn paint(self, ink: Color) -> ([Color; 2], Pattern) {
        match self {
            Self::Numbered(kind) => {
                let (tint, pattern) = (Color::hex(KINDS[kind as usize].0), KINDS[kind as usize].1);
                // Light tiles are mostly open ones, on which the digit matters more.
                let strength = if ink == Color::BLACK { 42 } else { 62 };
                ([tint.with_alpha(26), tint.mix(ink, 150).with_alpha(strength)], pattern)
            }
            Self::Colored(color, is_open) => {
                let (tint, (_, pattern)) = (tint_of(color), look_of(color.hue));
                let strength = if is_open { 50 } else { 150 };
                let shade = tint.mix(tint.contrasting(), 70);
                ([tint.with_alpha(strength), shade.with_alpha(strength)], KINDS[pattern].1)
            }
        }
    }
}

pub fn tint_of(color: RegionColor) -> Color {
    Color::hex(look_of(color.hue).0).mix(Color::BLACK, if color.is_dark { 120 } else { 0 })
}

/// Gives a hue's color and the place of its pattern, which differs between hues that are easily confused.
fn look_of(hue: Hue) -> (u32, usize) {
    match hue {
        Hue::Red => (0xf02828, 0),
        Hue::Orange => (0xff8c10, 6),
        Hue::Yellow => (0xffe018, 3),
        Hue::Green => (0x20b838, 1),
        Hue::Teal => (0x089088, 3),
        Hue::Cyan => (0x18d8f0, 5),
        Hue::Blue => (0x2068ff, 2),
        Hue::Indigo => (0x4020c0, 5),
        Hue::Violet => (0xb048f8, 4),
        Hue::Purple => (0x801890, 6),
        Hue::Magenta => (0xf018c8, 2),
        Hue::Pink => (0xff90c0, 1),
        Hue::Brown => (0x885020, 4),
        Hue::White => (0xffffff, 6),
        Hue::Gray | Hue::Uncolored => (0x707070, 0),
        Hue::Black => (0x101010, 2),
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
