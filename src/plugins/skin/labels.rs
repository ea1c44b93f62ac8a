//! Labels that have no tile, lettered as large as fits the cell.
//!
//! Each glyph is trimmed to its ink, since a cell has no room for a font's own margins. Every font
//! is tried at its largest whole scale, on one, two and three lines, and the tallest lettering
//! wins. If nothing fits, the most compact lettering is squeezed.

use crate::engine::sprite::{Canvas, Color, Font, Image, Outline, Rect, Weight};

/// Where the items of a list of two, three or four go, and the side of each, in sixteenths.
const SPREADS: [(&[(i32, i32)], i32); 3] = [
    (&[(0, 0), (7, 7)], 9),
    (&[(0, 0), (8, 0), (4, 8)], 8),
    (&[(0, 0), (8, 0), (0, 8), (8, 8)], 8),
];

/// Writes a label in `cell`. `ink` gives the color of each item of a list. A short list is spread
/// over the cell with no commas, as in printed puzzles, since `1,1` in a row reads as 1.1.
pub(super) fn write(
    canvas: &mut Canvas,
    cell: Rect,
    label: &str,
    ground: Color,
    ink: impl Fn(&str) -> Color,
) {
    let items: Vec<&str> = label.split(',').collect();
    let is_short = items.iter().all(|item| item.chars().count() == 1);
    let Some((corners, side)) =
        SPREADS.iter().find(|spread| is_short && spread.0.len() == items.len())
    else {
        return write_centered(canvas, cell, label, ground, &ink);
    };
    let room = cell.inset(cell.width.min(cell.height) / 16);
    let (across, down) =
        (|share: i32| room.width * share / 16, |share: i32| room.height * share / 16);
    for (item, &(x, y)) in items.iter().zip(*corners) {
        let part = Rect::new(room.x + across(x), room.y + down(y), across(*side), down(*side));
        write_centered(canvas, part, item, ground, &ink);
    }
}

/// A text cut to its ink, with a pixel for each dot of the font.
pub(super) fn one_line(text: &str, font: Font, ink: Color) -> Image {
    Lettering::new(&[text], 1, font, |_| ink).image
}

fn write_centered(
    canvas: &mut Canvas,
    cell: Rect,
    label: &str,
    ground: Color,
    ink: impl Fn(&str) -> Color,
) {
    let room = cell.inset((cell.width.min(cell.height) + 4) / 16);
    if label.chars().any(|character| !Font::HEAVY.has(character) && Outline::has(character)) {
        return write_smoothly(canvas, room, label, ground, ink(label));
    }
    let items: Vec<&str> = label.split_inclusive(',').collect();
    let lettering = |font| (1..=items.len().min(3)).map(move |lines| (lines, font));
    let candidates: Vec<Lettering> = [Font::HEAVY, Font::SMALL, Font::TINY]
        .into_iter()
        .flat_map(lettering)
        .map(|(lines, font)| Lettering::new(&items, lines, font, &ink))
        .collect();
    // Lists side by side would read as one, so they keep a wider margin where they can.
    let roomy_width = room.width - if items.len() > 1 { cell.width / 8 } else { 0 };
    let scale_of = |text: &Lettering| {
        // No taller than a set's digits usually are; and the tiny font is too coarse to enlarge.
        let most = if text.line_height < 6 { 1 } else { cell.height * 11 / 16 / text.line_height };
        (roomy_width / text.image.width()).min(room.height / text.image.height()).min(most.max(1))
    };
    let overflow = |text: &Lettering| {
        (text.image.width() - room.width).max(0) + (text.image.height() - room.height).max(0)
    };
    let rank = |text: &&Lettering| (overflow(text), -scale_of(text) * text.line_height);
    let Some(best) = candidates.iter().min_by_key(rank) else { return };
    let scale = scale_of(best).max(1);
    let area = cell.centered(
        (best.image.width() * scale).min(cell.width),
        (best.image.height() * scale).min(cell.height),
    );

    // A margin of ground keeps a patterned tile away from the strokes.
    for (dx, dy) in Rect::new(-1, -1, 3, 3).points() {
        let beside = area.moved(dx * scale, dy * scale);
        canvas.clipped(room, |canvas| {
            canvas.blit_stretched(&best.image, beside, |color| ground.with_alpha(color.alpha()))
        });
    }
    canvas.blit_stretched(&best.image, area, |color| color);
}

/// For a label in a script that the bitmap fonts lack.
fn write_smoothly(canvas: &mut Canvas, room: Rect, label: &str, ground: Color, ink: Color) {
    let font = Outline { size: 0.8 * room.height as f32, weight: Weight::Bold };
    canvas.clipped(room, |canvas| {
        for (dx, dy) in Rect::new(-1, -1, 3, 3).points() {
            canvas.write_within(label, room.moved(dx, dy), font, ground);
        }
        canvas.write_within(label, room, font, ink);
    });
}

struct Lettering {
    image: Image,
    line_height: i32,
}

impl Lettering {
    fn new(items: &[&str], lines: usize, font: Font, ink: impl Fn(&str) -> Color) -> Self {
        let lines: Vec<LabelLine> = items
            .chunks(items.len().div_ceil(lines))
            .map(|items| LabelLine::new(items, font, &ink))
            .collect();
        let rows = || lines.iter().flat_map(|line| &line.dots).map(|&(_, y, _)| y);
        let top = rows().min().unwrap_or(0);
        let pitch = rows().max().unwrap_or(0) - top + 2;
        let width = lines.iter().map(|line| line.width).fold(1, i32::max);
        let height = pitch * lines.len() as i32 - 1;
        let mut pixels = vec![Color::CLEAR; (width * height) as usize];
        for (row, line) in (0..).zip(&lines) {
            for &(x, y, color) in &line.dots {
                pixels[((row * pitch + y - top) * width + (width - line.width) / 2 + x) as usize] =
                    color;
            }
        }
        let (cap, baseline) = digit_rows(font);
        let image = Image::from_fn(width, height, |x, y| pixels[(y * width + x) as usize]);
        Self { image, line_height: baseline - cap + 1 }
    }
}

struct LabelLine {
    dots: Vec<(i32, i32, Color)>,
    width: i32,
}

impl LabelLine {
    fn new(items: &[&str], font: Font, ink: impl Fn(&str) -> Color) -> Self {
        let (_, baseline) = digit_rows(font);
        let mut dots = Vec::new();
        let mut pen = 0;
        for (index, item) in items.iter().map(|item| item.trim_end_matches(',')).enumerate() {
            let color = ink(item);
            if index > 0 {
                // The fonts' commas hang below the line, which would cost a row.
                dots.extend([(pen, baseline, color), (pen, baseline - 1, color)]);
                pen += 2;
            }
            // The fonts' zeros are pointed, and in a cell would pass for diamonds.
            for character in item.replace('0', "O").chars() {
                let glyph = glyph(font, character);
                let left = glyph.iter().map(|&(x, _)| x).min().unwrap_or(0);
                // A full-width minus would crowd out its digit.
                let reach = if character == '-' { left + font.advance() / 2 } else { i32::MAX };
                let start = pen;
                for (x, y) in glyph.into_iter().filter(|&(x, _)| x <= reach) {
                    dots.push((start + x - left, y, color));
                    pen = pen.max(start + x - left + 2);
                }
            }
        }
        Self { dots, width: pen - 1 }
    }
}

/// The top row of a font's digits, and the bottom one.
fn digit_rows(font: Font) -> (i32, i32) {
    let rows = || font.glyph('0').map(|(_, y)| y);
    (rows().min().unwrap_or(0), rows().max().unwrap_or(0))
}

/// Beside tall digits a symbol is doubled, to match them.
fn glyph(font: Font, character: char) -> Vec<(i32, i32)> {
    let (dots, middle) = (font.glyph(character), font.height() / 2);
    if !Font::is_symbol(character) || font.height() < Font::HEAVY.height() {
        return dots.collect();
    }
    dots.flat_map(|(x, y)| Rect::new(2 * x, 2 * y - middle, 2, 2).points()).collect()
}
