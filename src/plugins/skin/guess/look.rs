//! What can be seen in a picture at a glance, and how two pictures compare.

use super::mask::{Mask, SIDE, WHOLE};
use super::shapes::Shapes;
use super::thumbnail::{Figure, MIDDLE, Pixel, Thumbnail, commonest, distance};
use crate::engine::sprite::{Art, Color, Image, Rect};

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
        let is_bare = figure.ink.and(&Mask::of(MIDDLE)).count() < 8 || thumbnail.is_pattern();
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
            look.shapes.cross = look.shapes.cross.max(look.crossing());
            look.shapes.mine *= 1.0 - look.shapes.cross;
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
        // What has spikes to its four sides as well as to its corners is a mine.
        let Rect { x, y, width, height } = all.bounds();
        let (across, down) = (x + width / 2, y + height / 2);
        let tips = [(across, y), (across, y + height - 1), (x, down), (x + width - 1, down)];
        if tips.into_iter().all(|tip| all.is_near(tip)) {
            shapes.mine += std::mem::take(&mut shapes.cross);
        }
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
        // The soft edge of a sign has a color between its own and the ground's.
        let (faint, bold) =
            (boldness(second).min(boldness(self.ink)), boldness(second).max(boldness(self.ink)));
        let is_soft = distance(self.ink, second).saturating_sub(24) <= bold - faint;
        let is_read = is_soft && shapes.digit().max(shapes.question) > 0.5;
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
            let is_pole = is_flag && (sign < 0.9 || read.clue() == Some(1) || !is_tall);
            if is_sign
                && !is_read
                && !is_pole
                && sign > 0.6
                && (is_tall || shapes.mine < 0.5 || sign > 0.9)
            {
                shapes.digits =
                    std::array::from_fn(|at| read.digits[at].max(shapes.digits[at] / 2.0));
                shapes.question = read.question.max(shapes.question / 2.0);
                shapes.flag /= 2.0;
            }
        }
        shapes
    }

    /// The odds that it is crossed out: in red, or by strokes into the corners of all that is drawn.
    fn crossing(&self) -> f32 {
        let (ink, red) = (&self.figure.ink, self.red_ink());
        let is_crossed = |figure: &Mask| {
            let Rect { x, y, width, height } = figure.bounds();
            let is_on_both = |step: i32| {
                let (across, down) = (step * (width - 1) / 12, y + step * (height - 1) / 12);
                figure.is_near((x + across, down)) && figure.is_near((x + width - 1 - across, down))
            };
            let sides =
                [(x, y + 1, width, 1), (x, y + height - 2, width, 1), (x + 1, y, 1, height)];
            let is_open = |(x, y, width, height)| {
                5 * figure.and(&Mask::of(Rect::new(x, y, width, height))).count()
                    < 3 * width * height
            };
            width.min(height) >= 16 && (0..=12).all(is_on_both) && sides.into_iter().all(is_open)
        };
        let is_sure = is_crossed(&red)
            || Shapes::read(&red, 1.0).cross > 0.8 && red.bounds().height >= 16
            || is_crossed(ink) && self.shapes.digit() < 0.5;
        0.9 * f32::from(is_sure)
    }

    fn red_ink(&self) -> Mask {
        let ink = &self.figure.ink;
        Mask::within(ink.bounds(), |x, y| ink.has(x, y) && warmth(self.thumbnail.at(x, y)) > 90)
    }

    /// How well another's figure would show on its ground, from 0 to 1.
    pub fn contrast_with(&self, other: &Self) -> f32 {
        let luma = |[red, green, blue, _]: Pixel| Color::rgb(red, green, blue).luma();
        self.figure
            .ground
            .map_or(0.0, |ground| f32::from(luma(ground).abs_diff(luma(other.ink))) / 255.0)
    }

    /// Whether it is meant to lie on another tile.
    pub fn is_overlay(&self) -> bool {
        self.figure.ground.is_none()
    }

    /// Whether all that is drawn on it is specks, as on grass or stone.
    pub fn is_speckled(&self) -> bool {
        let sizes: Vec<i32> = self.figure.ink.pieces(WHOLE).map(|piece| piece.count()).collect();
        sizes.len() >= 3 && sizes.into_iter().all(|size| size < 48)
    }

    pub fn is_clear(&self) -> bool {
        self.thumbnail.pixels().iter().all(|pixel| pixel[3] < 24)
    }

    pub fn is_one_color(&self) -> bool {
        let pixels = self.thumbnail.pixels();
        pixels.iter().all(|&pixel| distance(pixel, pixels[0]) < 8)
    }

    /// Whether it is red around its figure, which may leave little room for that.
    pub fn has_warm_ground(&self) -> bool {
        let is_warm = |color: Pixel| warmth(color) > 80 || warmth(color) > (color[0] / 2).max(50);
        let corners = [(2, 2), (SIDE - 3, 2), (2, SIDE - 3), (SIDE - 3, SIDE - 3)];
        let sides = [(8, 2), (2, 8), (SIDE - 9, SIDE - 3), (SIDE - 3, SIDE - 9)];
        let rim = || corners.into_iter().chain(sides).map(|(x, y)| self.thumbnail.at(x, y));
        self.figure.ground.is_some_and(|ground| is_warm(ground) || rim().all(is_warm))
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
        let (ink, red) = (&self.figure.ink, self.red_ink());
        let bounds = ink.bounds();
        let upper = Mask::of(Rect { height: bounds.height * 3 / 5, ..bounds });
        5 * red.count() > ink.count() && 4 * red.and(&upper).count() > 3 * red.count()
    }

    /// Whether it is a yellow disc.
    pub fn is_smiley(&self) -> bool {
        let ink = &self.figure.ink;
        let is_yellow = |&[red, green, blue, _]: &Pixel| red > 190 && green > 160 && blue < 120;
        let yellow = self.thumbnail.colors(ink).into_iter().filter(is_yellow).count() as i32;
        let Rect { width, height, .. } = ink.bounds();
        (width - height).abs() <= 3
            && 3 * ink.count() > 2 * width * height
            && 5 * yellow > 2 * ink.count()
    }

    /// The odds of each digit on a display, whose lit segments may fill the picture.
    pub fn displayed_digits(&self) -> [f32; 10] {
        let light = |[red, green, blue, _]: Pixel| i32::from(red.max(green).max(blue));
        let brightest = self.thumbnail.pixels().iter().copied().map(light).max().unwrap_or(0);
        let lit = Mask::within(WHOLE, |x, y| 3 * light(self.thumbnail.at(x, y)) > 2 * brightest);
        let read = Shapes::read(&lit, self.size.0 as f32 / self.size.1 as f32);
        std::array::from_fn(|digit| read.digits[digit].max(self.shapes.digits[digit]))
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
