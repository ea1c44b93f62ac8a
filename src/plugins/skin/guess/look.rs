//! What can be seen in a picture at a glance, and how two pictures compare.

use super::mask::{Mask, SIDE, WHOLE};
use super::shapes::Shapes;
use super::thumbnail::{Figure, MIDDLE, Pixel, Thumbnail, commonest, distance};
use crate::engine::sprite::{Art, Image, Rect};

const CLASSIC_INKS: [u32; 8] =
    [0x0000ff, 0x008000, 0xff0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080];

pub(super) struct Look {
    /// The size of the picture itself.
    pub size: (i32, i32),
    pub shapes: Shapes,
    /// Nothing is drawn in its middle.
    pub is_bare: bool,
    /// It is lit from the top left, as a button is.
    pub is_raised: bool,
    /// How red or orange it is as a whole, from 0 to 1.
    pub warmth: f32,
    thumbnail: Thumbnail,
    figure: Figure,
    /// The color that most of the figure has.
    ink: Pixel,
}

impl Look {
    pub fn of(art: &Art) -> Self {
        let is_drawing = matches!(art, Art::Drawing(_));
        let image = art.fitted(if is_drawing {
            Image::contained(art.size(), (64, 64))
        } else {
            art.size()
        });
        Self { size: art.size(), ..Self::of_part(&image, image.bounds()) }
    }

    pub fn of_part(image: &Image, area: Rect) -> Self {
        let thumbnail = Thumbnail::of(image, area);
        let figure = thumbnail.figure();
        let is_bare = figure.ink.and(&Mask::of(MIDDLE)).count() < 8;
        let ink = commonest(&thumbnail.colors(&figure.ink)).unwrap_or_default();
        let light = |x, y| thumbnail.at(x, y)[..3].iter().map(|&part| i32::from(part)).sum::<i32>();
        let band = Rect::new(0, 6, 4, SIDE - 12);
        let lean =
            |(x, y)| light(x, y) + light(y, x) - light(SIDE - 1 - x, y) - light(y, SIDE - 1 - x);
        let warmth: u32 = thumbnail.pixels().iter().map(|&pixel| u32::from(warmth(pixel))).sum();
        let mut look = Self {
            size: (area.width, area.height),
            shapes: Shapes::default(),
            is_bare,
            is_raised: band.points().map(lean).sum::<i32>() > 100 * band.width * band.height,
            warmth: warmth as f32 / (255 * SIDE * SIDE) as f32,
            thumbnail,
            figure,
            ink,
        };
        if !is_bare {
            look.shapes = look.read();
        }
        look
    }

    /// A figure of two colors is also read in each: a digit may have an outline, a badge or unlit
    /// segments, and a cross lies over something else.
    fn read(&self) -> Shapes {
        let (all, stretch) = (&self.figure.ink, self.size.0 as f32 / self.size.1 as f32);
        if all.bounds().height < 8 {
            return Shapes::default();
        }
        let mut shapes = Shapes::read(all, stretch);
        let mut others = self.thumbnail.colors(all);
        others.retain(|&color| distance(color, self.ink) > 64);
        let Some(second) = commonest(&others).filter(|_| 7 * others.len() as i32 > all.count())
        else {
            return shapes;
        };
        let first = Mask::within(all.bounds(), |x, y| {
            let color = self.thumbnail.at(x, y);
            all.has(x, y) && distance(color, self.ink) <= distance(color, second)
        });
        let (layers, outline) = ([(first, self.ink), (all.without(&first), second)], all.outline());
        let boldness = |color| distance(color, self.figure.ground.unwrap_or_default());
        let is_flag = shapes.flag > 0.5;
        for ((layer, color), other) in layers.into_iter().zip([second, self.ink]) {
            if 3 * layer.bounds().height < all.bounds().height {
                continue;
            }
            let read = Shapes::read(&layer, stretch);
            let is_within = 3 * layer.and(&outline).count() < outline.count();
            let is_tall = 4 * layer.bounds().height >= 3 * all.bounds().height;
            if 3 * layer.bounds().width >= 2 * all.bounds().width && is_tall {
                shapes.cross = shapes.cross.max(read.cross);
            }
            // A flag's pole is no 1, and neither is the glint on a mine.
            let is_sign = is_within || is_tall && boldness(color) > boldness(other);
            let sign = read.digit().max(read.question);
            if is_sign && !is_flag && sign > 0.6 && (is_tall || shapes.mine < 0.5 || sign > 0.9) {
                shapes.digits =
                    std::array::from_fn(|at| read.digits[at].max(shapes.digits[at] / 2.0));
                shapes.question = read.question.max(shapes.question / 2.0);
            }
        }
        shapes.mine *= 1.0 - shapes.cross;
        shapes
    }

    /// Whether it is meant to lie on another tile.
    pub fn is_overlay(&self) -> bool {
        self.figure.ground.is_none()
    }

    pub fn is_clear(&self) -> bool {
        self.thumbnail.pixels().iter().all(|pixel| pixel[3] < 24)
    }

    pub fn is_one_color(&self) -> bool {
        let pixels = self.thumbnail.pixels();
        pixels.iter().all(|&pixel| distance(pixel, pixels[0]) < 8)
    }

    pub fn has_warm_ground(&self) -> bool {
        self.figure.ground.is_some_and(|ground| warmth(ground) > 80)
    }

    pub fn has_dark_ink(&self) -> bool {
        self.ink[..3].iter().all(|&channel| channel < 110)
    }

    pub fn has_classic_ink(&self, clue: u32) -> bool {
        let [_, red, green, blue] = CLASSIC_INKS[clue as usize - 1].to_be_bytes();
        distance(self.ink, [red, green, blue, u8::MAX]) < 64
    }

    /// Whether its figure is red, and more so above than below.
    pub fn has_red_cloth(&self) -> bool {
        let (ink, bounds) = (&self.figure.ink, self.figure.ink.bounds());
        let red =
            Mask::within(bounds, |x, y| ink.has(x, y) && warmth(self.thumbnail.at(x, y)) > 90);
        let upper = Mask::of(Rect { height: bounds.height * 3 / 5, ..bounds });
        5 * red.count() > ink.count() && 4 * red.and(&upper).count() > 3 * red.count()
    }

    /// Whether it is a yellow disc.
    pub fn is_smiley(&self) -> bool {
        let [red, green, blue, _] = self.ink;
        let Rect { width, height, .. } = self.figure.ink.bounds();
        let is_round =
            (width - height).abs() <= 3 && 3 * self.figure.ink.count() > 2 * width * height;
        is_round && red > 190 && green > 160 && blue < 120
    }

    /// How much is dark in the upper half of its middle, as sunglasses are.
    pub fn darkness_above(&self) -> i32 {
        let is_dark = |x, y| self.thumbnail.at(x, y)[..3].iter().all(|&channel| channel < 110);
        Mask::within(Rect::new(9, 9, 14, 8), is_dark).count()
    }

    /// From 1 if the two have the same rim, as a flag has that of its cover, down to -1.
    pub fn rim_likeness(&self, other: &Self) -> f32 {
        let rim = Mask::of(WHOLE).without(&Mask::of(WHOLE.inset(5)));
        let rim = rim.without(&self.figure.ink).without(&other.figure.ink);
        (1.0 - self.thumbnail.difference(&other.thumbnail, &rim) / 0.35).max(-1.0)
    }

    /// Whether the two are hard to tell apart.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.thumbnail.difference(&other.thumbnail, &Mask::of(WHOLE)) < 0.025
    }

    /// How far it shows the other's figure, from 0 to 1, in outline or in the same colors.
    pub fn resemblance(&self, other: &Self) -> f32 {
        let (ours, theirs) = (&self.figure.ink, &other.figure.ink);
        let overlap = ours.and(theirs).count() as f32 / ours.or(theirs).count().max(1) as f32;
        overlap.max(1.0 - self.thumbnail.difference(&other.thumbnail, theirs))
    }

    /// How many times wider or taller its proportions are than those of `size`.
    pub fn distortion(&self, size: (i32, i32)) -> f32 {
        let ratio = (self.size.0 * size.1) as f32 / (self.size.1 * size.0) as f32;
        ratio.max(1.0 / ratio)
    }

    pub fn has_size(&self, size: (i32, i32)) -> bool {
        let is_near = |ours: i32, theirs: i32| (ours - theirs).abs() <= 1 + theirs / 20;
        is_near(self.size.0, size.0) && is_near(self.size.1, size.1)
    }
}

fn warmth([red, green, blue, _]: Pixel) -> u8 {
    red.saturating_sub(green.max(blue))
}
