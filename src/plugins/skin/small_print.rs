//! Short text that grows with the cell: totals, tags, odds and the signs on flags.

use super::labels;
use crate::engine::sprite::{Canvas, Color, Font, Image, Outline, Rect, Weight};

/// Each font with the width and the height of its digits, the finest first.
const FONTS: [(Font, i32, i32); 3] = [(Font::HEAVY, 6, 9), (Font::SMALL, 4, 6), (Font::TINY, 3, 5)];

#[derive(Clone, Copy)]
pub struct SmallPrint {
    font: Font,
    /// The size of a digit, in dots.
    digit: (i32, i32),
    /// The side of a dot, in pixels.
    dot: i32,
}

impl SmallPrint {
    /// The largest print in which so many digits fit the room, or else the smallest of all.
    pub fn fitting(digits: usize, (width, height): (i32, i32)) -> Self {
        let [heavy, small, tiny] = FONTS.map(|(font, wide, tall)| {
            let print = Self { font, digit: (wide, tall), dot: 1 };
            Self { dot: (width / print.size(digits).0).min(height / tall), ..print }
        });
        // The small font is coarse, so it must gain a good deal in height to be worth it.
        let best = if 6 * heavy.size(1).1 >= 5 * small.size(1).1 { heavy } else { small };
        if best.dot > 0 { best } else { Self { dot: 1, ..tiny } }
    }

    /// For a corner of a cell with this side.
    pub fn in_corner_of(side: i32) -> Self {
        Self::fitting(1, (side, side * 5 / 16))
    }

    /// The room that so many digits take, in pixels.
    pub fn size(self, digits: usize) -> (i32, i32) {
        (((self.digit.0 + 1) * digits.max(1) as i32 - 1) * self.dot, self.digit.1 * self.dot)
    }

    /// The thickness of a margin or a line that goes with it.
    pub fn stroke(self) -> i32 {
        (self.size(1).1 / 9).max(1)
    }

    /// The room that a text takes, in pixels.
    pub fn size_of(self, text: &str) -> (i32, i32) {
        if let Some(font) = self.outline_for(text) {
            return (font.width(text) as i32, font.size as i32);
        }
        let (width, height) = self.dots(text, Color::BLACK).size();
        (width * self.dot, height * self.dot)
    }

    /// Writes a text in the middle of an area.
    pub fn draw(self, canvas: &mut Canvas, text: &str, area: Rect, ink: Color) {
        if let Some(font) = self.outline_for(text) {
            return canvas.write_within(text, area, font, ink);
        }
        let dots = self.dots(text, ink);
        let Rect { x, y, .. } = area.centered(dots.width() * self.dot, dots.height() * self.dot);
        canvas.blit_zoomed(&dots, x, y, self.dot);
    }

    /// The font for a text in a script that the bitmap fonts lack.
    fn outline_for(self, text: &str) -> Option<Outline> {
        let is_lacking = text.chars().any(|letter| !self.font.has(letter) && Outline::has(letter));
        is_lacking.then(|| Outline { size: 1.25 * self.size(1).1 as f32, weight: Weight::Bold })
    }

    fn dots(self, text: &str, ink: Color) -> Image {
        labels::one_line(text, self.font, ink)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_take_the_room_that_is_kept_for_them() {
        for height in [5, 6, 9, 12, 18] {
            let print = SmallPrint::fitting(2, (999, height));
            assert_eq!(print.size_of("88"), print.size(2));
            assert_eq!(print.size(2).1, height);
        }
    }

    #[test]
    fn print_in_a_corner_keeps_its_share_of_any_cell() {
        for side in 16..=512 {
            let height = SmallPrint::in_corner_of(side).size(1).1;
            assert!((side / 5..=side / 3).contains(&height), "{height} in {side}");
        }
    }
}
