//! A picture shrunk or enlarged to 32 by 32 pixels, and parted into frame, ground and figure.

use super::mask::{Mask, SIDE, WHOLE};
use crate::engine::sprite::{Color, Image, Rect};

/// The widest bevel or border.
const FRAME: i32 = 6;
/// What is drawn on a tile reaches into this part.
pub(super) const MIDDLE: Rect = WHOLE.inset(8);
/// Colors that differ by no more than this count as one.
const SAME: u8 = 14;

/// Red, green and blue, each multiplied by the alpha that follows them.
pub(super) type Pixel = [u8; 4];

pub(super) fn pixel_of(color: Color) -> Pixel {
    let ([red, green, blue], alpha) = (color.channels(), color.alpha());
    let shown = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
    [shown(red), shown(green), shown(blue), alpha]
}

pub(super) fn distance(a: Pixel, b: Pixel) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])).max(a[3].abs_diff(b[3]))
}

/// The color that the most of these are near to. A few of them are asked.
pub(super) fn commonest(colors: &[Pixel]) -> Option<Pixel> {
    let few: Vec<Pixel> = colors.iter().copied().step_by((colors.len() / 24) | 1).collect();
    let support = |&color: &Pixel| -> u32 {
        few.iter().map(|&other| u32::from(32u8.saturating_sub(distance(color, other)))).sum()
    };
    few.iter().copied().max_by_key(support)
}

pub(super) struct Thumbnail(Vec<Pixel>);

/// What is drawn on a tile, and on what.
pub(super) struct Figure {
    pub ink: Mask,
    /// It is none if the figure is clear around.
    pub ground: Option<Pixel>,
}

impl Thumbnail {
    pub fn of(image: &Image, area: Rect) -> Self {
        let fine = ((area.width.max(area.height) + SIDE - 1) / SIDE).min(3);
        let probes = |start: i32, length: i32| -> Vec<i32> {
            (0..SIDE * fine).map(|at| start + (2 * at + 1) * length / (2 * SIDE * fine)).collect()
        };
        let (columns, rows) = (probes(area.x, area.width), probes(area.y, area.height));
        let mut pixels = Vec::with_capacity((SIDE * SIDE) as usize);
        for rows in rows.chunks(fine as usize) {
            for columns in columns.chunks(fine as usize) {
                let mut sums = [0; 4];
                for &y in rows {
                    for &x in columns {
                        let pixel = pixel_of(image.pixel(x, y));
                        sums = std::array::from_fn(|at| sums[at] + u32::from(pixel[at]));
                    }
                }
                let share = 0x1_0000u32.div_ceil((fine * fine) as u32);
                pixels.push(sums.map(|sum| ((sum * share) >> 16) as u8));
            }
        }
        Self(pixels)
    }

    pub fn at(&self, x: i32, y: i32) -> Pixel {
        self.0[(y * SIDE + x) as usize]
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.0
    }

    pub fn colors(&self, part: &Mask) -> Vec<Pixel> {
        part.points().map(|(x, y)| self.at(x, y)).collect()
    }

    /// How much of `part` differs between the two, from 0 to 1.
    pub fn difference(&self, other: &Self, part: &Mask) -> f32 {
        let apart = |(x, y)| u32::from(distance(self.at(x, y), other.at(x, y)).clamp(4, 28) - 4);
        part.points().map(apart).sum::<u32>() as f32 / (24 * part.count().max(1)) as f32
    }

    /// Whether its middle repeats across and down, as dithering does.
    pub fn is_pattern(&self) -> bool {
        (2..=6).any(|step| {
            let repeats = |(x, y)| {
                let next = [self.at(x + step, y), self.at(x, y + step)];
                next.into_iter().all(|next| distance(self.at(x, y), next) <= SAME)
            };
            Rect::new(7, 7, 18 - step, 18 - step).points().all(repeats)
        })
    }

    pub fn figure(&self) -> Figure {
        let shown = Mask::within(WHOLE, |x, y| self.at(x, y)[3] >= 24);
        let plate = shown.bounds();
        // A tile may have round corners and a clear margin.
        let is_plate = plate.width.min(plate.height) >= 22
            && 10 * shown.count() >= 9 * plate.width * plate.height;
        let face = if is_plate { self.face().intersect(plate) } else { WHOLE };
        let inner = face.inset(3).intersect(WHOLE.inset(FRAME));
        let around = self.colors(&Mask::of(face).without(&Mask::of(inner)));
        let ground = commonest(&around).filter(|_| is_plate);
        let apart = |x, y| distance(self.at(x, y), ground.unwrap_or_default());

        // Ink stands out from the ground's own grain, and is not far fainter than the boldest.
        let grain = ground.map_or(0, |ground| {
            ranked(around.iter().map(|&color| distance(color, ground)), around.len() * 2 / 5)
        });
        let bold = ranked(WHOLE.inset(FRAME).points().map(|(x, y)| apart(x, y)), 10);
        let faintest = (bold / 5 * 2).clamp(20, 72).max(grain.min(50) * 2);
        let ink = Mask::within(face, |x, y| apart(x, y) > faintest);

        let pieces: Vec<Mask> =
            ink.pieces(WHOLE.inset(3)).filter(|piece| piece.count() >= 3).collect();
        let joined = |belongs: &dyn Fn(&Mask) -> bool| {
            pieces
                .iter()
                .filter(|piece| belongs(piece))
                .fold(Mask::default(), |all, piece| all.or(piece))
        };
        let main = joined(&|piece| piece.and(&Mask::of(MIDDLE)).count() > 0);
        // A piece above or below the middle may be a dot or a segment, and one beside it a pole.
        let rest = joined(&|piece| {
            let area @ Rect { width, height, .. } = piece.bounds();
            let is_dot =
                width <= 21 && height <= 8 && area.x < MIDDLE.right() && area.right() > MIDDLE.x;
            let is_close = !main.bounds().inset(-3).intersect(area).is_empty();
            is_dot
                || is_close && width <= 8 && height >= 12 && area.intersect(WHOLE.inset(4)) == area
        });
        Figure { ink: main.or(&rest), ground }
    }

    /// The part within the frame, whose inner edges are long and straight.
    fn face(&self) -> Rect {
        let edge = |side: usize, depth: i32, margin: i32| {
            let at = |along: i32, depth: i32| match side {
                0 => self.at(depth, along),
                1 => self.at(along, depth),
                2 => self.at(SIDE - 1 - depth, along),
                _ => self.at(along, SIDE - 1 - depth),
            };
            let is_even = |&along: &i32| distance(at(along, depth - 1), at(along, depth)) <= SAME;
            (margin..SIDE - margin).filter(is_even).nth(2).is_none()
        };
        // The top of a 7 is straight too, but is shorter, and has no like edge beside it.
        let [left, top, right, bottom] = [0, 1, 2, 3].map(|side| {
            let is_frame = |&depth: &i32| {
                edge(side, depth, 2) || edge(side, depth, depth) && edge(side ^ 1, depth, depth)
            };
            (1..=FRAME).rev().find(is_frame).unwrap_or(0)
        });
        Rect::new(left, top, SIDE - left - right, SIDE - top - bottom)
    }
}

/// The level that has this many above it.
fn ranked(levels: impl Iterator<Item = u8>, above: usize) -> u8 {
    let mut levels: Vec<u8> = levels.collect();
    let Some(rank) = levels.len().checked_sub(above + 1) else { return 0 };
    *levels.select_nth_unstable(rank).1
}
