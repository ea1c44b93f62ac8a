//! What can be seen in a picture at a glance: whether something is drawn on it, whether its rim is
//! like another's, and whether it has the shape of a mine, a flag or a cross.

use crate::engine::sprite::{Art, Color, Image, Rect};
use crate::plugins::skin::shades;

const SIDE: i32 = 24;
const WHOLE: Rect = Rect::new(0, 0, SIDE, SIDE);
/// The part that is clear of any bevel.
const INSIDE: Rect = WHOLE.inset(4);
/// A color this far from the ground is ink.
const INK: u8 = 40;
/// Rims that differ by no more than this on average are alike.
pub(super) const ALIKE: u32 = 12;

pub(super) struct Thumbnail {
    image: Image,
    ground: Color,
    /// The size of the picture itself.
    pub size: (i32, i32),
}

impl Thumbnail {
    pub fn of(art: &Art) -> Self {
        let image = art.fitted(Image::capped(art.size(), 4 * SIDE)).scaled((SIDE, SIDE));
        // What is drawn on a tile covers little of the ring just within its bevel.
        let ring = WHOLE.inset(3).points().filter(|&(x, y)| !WHOLE.inset(5).contains(x, y));
        let ring: Vec<Color> = ring.step_by(3).map(|(x, y)| image.pixel(x, y)).collect();
        let spread = |&color: &Color| -> u32 {
            ring.iter().map(|&other| u32::from(distance(color, other))).sum()
        };
        let ground = ring.iter().copied().min_by_key(spread).unwrap_or(Color::CLEAR);
        Self { image, ground, size: art.size() }
    }

    fn is_ink(&self, (x, y): (i32, i32)) -> bool {
        distance(self.image.pixel(x, y), self.ground) > INK
    }

    fn inked(&self) -> impl Iterator<Item = (i32, i32)> {
        INSIDE.points().filter(|&point| self.is_ink(point))
    }

    /// How many of its pixels are drawn on.
    pub fn ink(&self) -> usize {
        self.inked().count()
    }

    /// Whether nothing is drawn in its middle.
    pub fn is_bare(&self) -> bool {
        WHOLE.inset(6).points().filter(|&point| self.is_ink(point)).count() < 6
    }

    /// Whether it is meant to lie on another tile.
    pub fn is_overlay(&self) -> bool {
        self.ground.alpha() < 128
    }

    pub fn is_opaque(&self) -> bool {
        self.image.is_opaque()
    }

    /// Whether the two have much the same proportions.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        let (ours, others) = (self.size.0 * other.size.1, other.size.0 * self.size.1);
        4 * ours.max(others) <= 5 * ours.min(others)
    }

    /// The mean difference between the rims, which hold the bevel and some of the ground.
    pub fn rim_distance(&self, other: &Self) -> u32 {
        let rim = || WHOLE.points().filter(|&(x, y)| !INSIDE.contains(x, y));
        let apart = |(x, y)| u32::from(distance(self.image.pixel(x, y), other.image.pixel(x, y)));
        rim().map(apart).sum::<u32>() / rim().count() as u32
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        let apart = self.image.colors().zip(other.image.colors()).map(|(a, b)| distance(a, b));
        apart.filter(|&apart| u32::from(apart) > ALIKE).count() < 4
    }

    /// Whether it is lit from the top left, as a button is.
    pub fn is_raised(&self) -> bool {
        let luma = |x, y| i32::from(self.image.pixel(x, y).luma());
        let band = Rect::new(0, 4, 3, SIDE - 8);
        let lean = |(x, y)| luma(x, y) + luma(y, x) - luma(SIDE - 1 - x, y) - luma(y, SIDE - 1 - x);
        band.points().map(lean).sum::<i32>() > 2 * 24 * band.width * band.height
    }

    /// The tile that its shape suggests. A red ground around a mine can pass for a cross.
    pub fn tile(&self) -> Option<&'static str> {
        match self {
            _ if self.is_bare() => None,
            _ if self.is_crossed() => Some("x").filter(|_| !self.is_reddish()),
            _ if self.is_reddish() => Some("n").filter(|_| self.is_ball()),
            _ if self.is_flag() => Some("f"),
            _ => Some("m").filter(|_| self.is_ball()),
        }
    }

    /// Whether over a third of it is red.
    pub fn is_reddish(&self) -> bool {
        3 * self.image.colors().filter(|&color| is_red(color)).count() > WHOLE.points().count()
    }

    /// Whether strokes of one vivid color run from the middle to all four corners, and not to the sides between.
    fn is_crossed(&self) -> bool {
        let spot = |(x, y)| Rect::new(x, y, 3, 3).points().map(|(x, y)| self.image.pixel(x, y));
        let arms = [5, 8, 11, 13, 16].into_iter().flat_map(|at| [(at, at), (at, SIDE - 3 - at)]);
        let sides = [(12, 6), (6, 12), (17, 12), (12, 17)].map(|(x, y)| self.image.pixel(x, y));
        spot((5, 5)).filter(|&color| vividness(color) > 70).any(|stroke| {
            let is_stroke = |color| distance(color, stroke) <= 2 * INK;
            !is_stroke(self.ground)
                && arms.clone().all(|at| spot(at).any(is_stroke))
                && sides.into_iter().filter(|&side| is_stroke(side)).count() <= 1
        })
    }

    /// Whether it shows a solid shape that a quarter turn leaves much the same.
    pub fn is_ball(&self) -> bool {
        self.roundness() >= 0.72
    }

    /// The share of its ink that a quarter turn keeps inked; none if its middle is hollow.
    fn roundness(&self) -> f32 {
        let ink = self.ink().max(1) as f32;
        let middle =
            |along: fn((i32, i32)) -> i32| self.inked().map(along).sum::<i32>() as f32 / ink;
        let (x, y) = (middle(|at| at.0), middle(|at| at.1));
        let is_ink = |dx: f32, dy: f32| {
            let point = ((x + dx).round() as i32, (y + dy).round() as i32);
            WHOLE.contains(point.0, point.1) && self.is_ink(point)
        };
        let core = Rect::new(-3, -3, 7, 7).points().filter(|at| is_ink(at.0 as f32, at.1 as f32));
        let turned = self.inked().filter(|at| is_ink(y - at.1 as f32, at.0 as f32 - x));
        if core.count() >= 43 { turned.count() as f32 / ink } else { 0.0 }
    }

    /// Whether it has red cloth, mostly in its upper part.
    pub fn is_flag(&self) -> bool {
        let rows: Vec<i32> =
            self.inked().filter(|&(x, y)| is_red(self.image.pixel(x, y))).map(|at| at.1).collect();
        rows.len() >= 8
            && rows.iter().sum::<i32>() < rows.len() as i32 * (SIDE / 2 - 1)
            && self.roundness() < 0.83
    }
}

/// The color of what is transparent does not count.
fn distance(a: Color, b: Color) -> u8 {
    let shown = u16::from(shades::distance(a, b)) * u16::from(a.alpha().min(b.alpha())) / 255;
    a.alpha().abs_diff(b.alpha()).max(shown as u8)
}

fn is_red(color: Color) -> bool {
    let [red, green, blue] = color.channels();
    color.alpha() > 127 && red.saturating_sub(green.max(blue)) > 70
}

fn vividness(color: Color) -> u8 {
    let [red, green, blue] = color.channels();
    if color.alpha() > 127 { red.max(green).max(blue) - red.min(green).min(blue) } else { 0 }
}
