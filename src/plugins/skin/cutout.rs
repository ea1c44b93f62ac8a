//! Recuts a set's square tiles as polygons.
//!
//! A tile is taken apart into a *blank* and an *emblem*. The blank is the covered, pressed or empty
//! tile that it was drawn on, and the emblem is every pixel that differs from that. Each edge of the
//! polygon gets the rim of the blank's side that faces the same way, so a bevel is lit as before.
//! The blank's face is mirrored outward to fill the rest, and the emblem goes on top at its own size.
//! A tile that was drawn on no blank gets a plain one in its own colors.

use super::shades::{commonest_near, distance, mean};
use crate::engine::sprite::{Color, Image, Polygon, Rect};

/// Colors closer than this count as one, since a set's files may be lossy.
const TOLERANCE: u8 = 10;

#[derive(Clone, Copy)]
enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// Opposite ways give opposite sides, so of two cells that meet just one draws a grid line.
    fn facing((dx, dy): (f64, f64)) -> Self {
        match (dx.abs() > 1.2 * dy.abs(), dx > 0.0, dy > 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Bottom,
            (false, _, false) => Self::Top,
        }
    }

    /// The pixel at a depth from this side of a tile, in line with `x`, `y`.
    fn pixel(self, tile: &Image, depth: i32, (x, y): (i32, i32)) -> Color {
        match self {
            Self::Top => tile.pixel(x, depth),
            Self::Right => tile.pixel(tile.width() - 1 - depth, y),
            Self::Bottom => tile.pixel(x, tile.height() - 1 - depth),
            Self::Left => tile.pixel(depth, y),
        }
    }
}

/// A square tile, taken apart.
pub(super) struct TileParts {
    tile: Image,
    blank: Image,
    /// The pixels on screen to one of the set's own.
    grain: i32,
    /// What is inside the widest rim that a tile can have.
    face: Rect,
}

impl TileParts {
    pub fn new(tile: Image, blanks: [Image; 3], grain: i32) -> Self {
        let side = tile.width().min(tile.height());
        let face = tile.bounds().inset((side / grain * 3 + 4) / 16 * grain);
        let mut parts = Self { blank: tile.clone(), tile, grain, face };
        let rated = blanks.into_iter().filter_map(|blank| Some((parts.likeness(&blank)?, blank)));
        let best = rated.max_by_key(|&(likeness, _)| likeness);
        parts.blank = best.map_or_else(|| parts.plain_blank(), |(_, blank)| blank);
        parts
    }

    /// Whether the tile is another with a band along some of its sides, but not along all. Such an
    /// edging, as a shore or a shadow is, belongs to the sides of a square.
    pub fn is_edging_on(&self, plain: &Image) -> bool {
        let changed_share = |side, depth| {
            let pairs = self.row(&self.tile, side, depth).zip(self.row(plain, side, depth));
            let changes: Vec<bool> = pairs.map(|(a, b)| distance(a, b) >= TOLERANCE).collect();
            100 * changes.iter().filter(|&&is_changed| is_changed).count() / changes.len().max(1)
        };
        let shares = Side::ALL.map(|side| {
            (0..self.face.x).map(|depth| changed_share(side, depth)).max().unwrap_or(0)
        });
        shares.iter().any(|&share| share >= 90) && shares.iter().any(|&share| share <= 50)
    }

    /// An opaque picture for the bounds of a polygon, whose corners count from the tile's top left.
    pub fn recut(&self, outline: &Polygon) -> Image {
        let (bounds, rims) = (outline.bounds(), Side::ALL.map(|side| self.rim(side)));
        Image::from_fn(bounds.width, bounds.height, |x, y| {
            let (x, y) = (bounds.x + x, bounds.y + y);
            let (depth, outward) = outline.nearest_edge(x, y);
            let (depth, side, on_face) = (depth as i32, Side::facing(outward), self.mirrored(x, y));
            let rim =
                (depth < rims[side as usize]).then(|| side.pixel(&self.blank, depth, on_face));
            let emblem = self.emblem(x, y).filter(|_| rim.is_none() || depth >= self.grain);
            emblem.or(rim).unwrap_or_else(|| self.blank.pixel(on_face.0, on_face.1))
        })
    }

    /// How many pixels a blank has in common with the tile, if the tile can have been drawn on it.
    fn likeness(&self, blank: &Image) -> Option<i32> {
        let is_alike = |&(x, y): &_| distance(self.tile.pixel(x, y), blank.pixel(x, y)) < TOLERANCE;
        let [whole, face] = [blank.bounds(), self.face];
        let [alike, on_face] =
            [whole, face].map(|area| area.points().filter(is_alike).count() as i32);
        let [all, of_face] = [whole, face].map(|area| area.width * area.height);
        let shows_around = 10 * (alike - on_face) >= 6 * (all - of_face) && 10 * on_face >= of_face;
        // A large or glowing emblem leaves only the corners free.
        let (near, far) = ((face.x - 1, face.y - 1), (face.right(), face.bottom()));
        let inner_corners = [near, (near.0, far.1), (far.0, near.1), far];
        let corners: Vec<_> = whole.points().filter(|&(x, y)| self.is_in_a_corner(x, y)).collect();
        let shows_in_corners = 5 * corners.iter().copied().filter(is_alike).count()
            > 4 * corners.len()
            && inner_corners.into_iter().filter(is_alike).count() >= 3;
        (shows_around || shows_in_corners).then_some(alike)
    }

    fn is_in_a_corner(&self, x: i32, y: i32) -> bool {
        !self.face.contains(x, self.face.y) && !self.face.contains(self.face.x, y)
    }

    /// Each row of the rim in its commonest color, around a face in the color that the rim ends in.
    /// An emblem may reach that far, so a color counts for more the nearer it is to the rim's.
    fn plain_blank(&self) -> Image {
        let (width, height) = self.tile.size();
        let rim = self.face.x;
        let outer = self.tile.bounds().points().filter(|&(x, y)| !self.face.contains(x, y));
        let tone = mean(outer.map(|(x, y)| self.tile.pixel(x, y)));
        let rows = Side::ALL.map(|side| -> Vec<_> {
            (0..rim).map(|depth| commonest_near(self.row(&self.tile, side, depth), tone)).collect()
        });
        let inner = Side::ALL.into_iter().flat_map(|side| {
            let depths = (rim - self.grain).max(0)..(rim + self.grain).min(width.min(height));
            depths.flat_map(move |depth| self.row(&self.tile, side, depth))
        });
        let ground = commonest_near(inner, tone).unwrap_or(Color::BLACK);
        Image::from_fn(width, height, |x, y| {
            let depths = [y, width - 1 - x, height - 1 - y, x].into_iter().zip(&rows);
            let nearest = depths.min_by_key(|&(depth, _)| depth);
            nearest.and_then(|(depth, row)| *row.get(depth as usize)?).unwrap_or(ground)
        })
    }

    /// The pixels at a depth from one side, without the corners.
    fn row(&self, tile: &Image, side: Side, depth: i32) -> impl Iterator<Item = Color> {
        let along = match side {
            Side::Top | Side::Bottom => Rect { height: 1, ..self.face },
            Side::Left | Side::Right => Rect { width: 1, ..self.face },
        };
        along.points().map(move |place| side.pixel(tile, depth, place))
    }

    /// The depth at which the rows of one side begin to look like the face.
    fn rim(&self, side: Side) -> i32 {
        let mean = |depth| mean(self.row(&self.blank, side, depth));
        let face = mean(self.face.x);
        (0..self.face.x).rfind(|&depth| distance(mean(depth), face) > 4).map_or(0, |last| last + 1)
    }

    /// The pixel of the face that stands for any pixel. Turning back in the middle of one of the
    /// set's pixels keeps a checkered pattern in step.
    fn mirrored(&self, x: i32, y: i32) -> (i32, i32) {
        let fold = |at: i32, start: i32, length: i32| {
            let (last, at) = ((length / self.grain - 1).max(1), at - start);
            let folded = last - (at.div_euclid(self.grain).rem_euclid(2 * last) - last).abs();
            start + (folded * self.grain + at.rem_euclid(self.grain)).min(length - 1)
        };
        (fold(x, self.face.x, self.face.width), fold(y, self.face.y, self.face.height))
    }

    /// What differs in the tile's corners or along its very edge is part of a square frame.
    fn emblem(&self, x: i32, y: i32) -> Option<Color> {
        let is_within =
            self.tile.bounds().inset(self.grain).contains(x, y) && !self.is_in_a_corner(x, y);
        let color = is_within.then(|| self.tile.pixel(x, y))?;
        (distance(color, self.blank.pixel(x, y)) >= TOLERANCE).then_some(color)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INK: Color = Color::rgb(20, 20, 60);

    fn beveled(face: Color) -> Image {
        Image::from_fn(16, 16, |x, y| match (x.min(y), x.max(y)) {
            (..2, _) => face.mix(Color::WHITE, 80),
            (_, 14..) => face.mix(Color::BLACK, 80),
            _ => face,
        })
    }

    /// A cell three tiles wide, without the tile in its middle.
    fn surroundings(tile: Image, blank: &Image) -> Vec<Color> {
        let (bounds, blanks) = (tile.bounds(), [(); 3].map(|()| blank.clone()));
        let cell = TileParts::new(tile, blanks, 1).recut(&bounds.inset(-16).into());
        let outside = cell.bounds().points().filter(|&(x, y)| !bounds.contains(x - 16, y - 16));
        outside.map(|(x, y)| cell.pixel(x, y)).collect()
    }

    fn inked(blank: &Image, is_ink: fn(i32, i32) -> bool) -> Image {
        Image::from_fn(16, 16, |x, y| if is_ink(x, y) { INK } else { blank.pixel(x, y) })
    }

    #[test]
    fn an_emblem_that_nearly_fills_its_tile_does_not_spread_over_the_cell() {
        let blank = beveled(Color::rgb(200, 240, 220));
        let ball = inked(&blank, |x, y| (2 * x - 15).pow(2) + (2 * y - 15).pow(2) < 15 * 15);
        assert_eq!(surroundings(ball, &blank), surroundings(blank.clone(), &blank));
    }

    #[test]
    fn nor_does_one_along_the_rim_of_a_tile_with_a_ground_of_its_own() {
        let (blank, green) = (beveled(Color::rgb(60, 90, 220)), beveled(Color::rgb(150, 220, 140)));
        let flag = inked(&green, |x, y| {
            matches!((x, y), (3, 3..13) | (3..13, 12) | (3..9, 3 | 13) | (12 | 13, 7..13))
        });
        assert!(!surroundings(flag, &blank).contains(&INK));
    }
}
