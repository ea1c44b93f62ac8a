//! Telling a picture's ground from its ink, and keeping them apart on a display with few colors.

use rustc_hash::FxHashMap;

use crate::engine::sprite::{Canvas, Color, Grays, Image};

/// The greatest difference in any one channel.
pub(super) fn distance(a: Color, b: Color) -> u8 {
    a.channels().into_iter().zip(b.channels()).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max)
}

pub(super) fn commonest(colors: impl Iterator<Item = Color>) -> Option<Color> {
    weightiest(colors, |_| 1)
}

/// A color counts for less the further it is from `tone`.
pub(super) fn commonest_near(colors: impl Iterator<Item = Color>, tone: Color) -> Option<Color> {
    weightiest(colors, |color| (256 - u64::from(distance(color, tone))).pow(2))
}

fn weightiest(colors: impl Iterator<Item = Color>, weight: impl Fn(Color) -> u64) -> Option<Color> {
    let mut counts = FxHashMap::default();
    for color in colors.filter(|color| color.alpha() > 127) {
        *counts.entry(color.with_alpha(u8::MAX)).or_insert(0) += 1;
    }
    let heaviest = counts.into_iter().max_by_key(|&(color, count)| (count * weight(color), color));
    heaviest.map(|(color, _)| color)
}

pub(super) fn mean(colors: impl Iterator<Item = Color>) -> Color {
    let (count, sums) = colors.fold((0, [0; 3]), |(count, sums), color| {
        (count + 1, [0, 1, 2].map(|channel| sums[channel] + u64::from(color.channels()[channel])))
    });
    let [red, green, blue] = sums.map(|sum| (sum / u64::max(count, 1)) as u8);
    Color::rgb(red, green, blue)
}

/// The color that a picture has most of.
pub(super) fn ground(image: &Image) -> Color {
    commonest(image.colors()).unwrap_or(Color::gray(0xc0))
}

/// A tile with all but its rim painted over in the color of its ground.
pub(super) fn wiped(tile: &Image) -> Image {
    let ground = ground(tile);
    let mut canvas = Canvas::showing(tile, ground);
    canvas.fill(tile.bounds().inset((tile.width().min(tile.height()) / 12).max(1)), ground);
    canvas.to_image()
}

/// An opaque picture in few grays. Rounding alone would lose a red digit on black, so what stands
/// out most from the ground is never given the ground's gray.
pub(super) fn reduce(image: &Image, grays: Grays) -> Image {
    let ground = ground(image);
    let ground_gray = grays.nearest(ground);
    let stands_out = standing_out(image, ground);
    image.map(|color| match grays.nearest(color) {
        gray if gray == ground_gray && stands_out(color) => ground_gray.contrasting(),
        gray => gray,
    })
}

/// The image in black and white, keeping only what stands well out from the ground.
pub(super) fn ink_only(image: &Image) -> Image {
    let ground = image.pixel(0, 0);
    let paper = Grays::Two.nearest(ground);
    let stands_out = standing_out(image, ground);
    image.map(|color| if stands_out(color) { paper.contrasting() } else { paper })
}

/// Tells the colors that are among a picture's boldest against `ground`.
fn standing_out(image: &Image, ground: Color) -> impl Fn(Color) -> bool {
    let mut distances: Vec<u8> = image.colors().map(|color| distance(color, ground)).collect();
    // A speck, such as the glint on a mine, does not set the standard.
    let rank = distances.len() * 19 / 20;
    let boldest = *distances.select_nth_unstable(rank).1;
    move |color| distance(color, ground) >= (boldest / 5 * 3).max(48)
}

/// Whether two pictures of one size are hard to tell apart at a glance.
pub(super) fn look_alike(a: &Image, b: &Image) -> bool {
    let differing = a.colors().zip(b.colors()).filter(|(a, b)| a != b).count();
    ground(a) == ground(b) && differing * 6 < a.colors().count()
}

/// Dots a picture's ground.
pub(super) fn stipple(image: &Image) -> Image {
    let ground = ground(image);
    Image::from_fn(image.width(), image.height(), |x, y| match image.pixel(x, y) {
        color if color == ground && y % 2 == 0 && (x + y) % 4 == 0 => ground.contrasting(),
        color => color,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faint_digit_keeps_its_ink_and_a_bold_one_loses_its_unlit_segments() {
        let inked = |levels: [u8; 3]| {
            let digit = Image::from_fn(3, 1, |x, _| Color::gray(levels[x as usize]));
            ink_only(&digit).colors().map(|color| color == Color::WHITE).collect::<Vec<_>>()
        };
        assert_eq!(inked([0, 0, 70]), [false, false, true]);
        assert_eq!(inked([0, 70, 250]), [false, false, true]);
    }
}
