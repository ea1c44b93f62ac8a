//! The faces and counter digits that the engine draws for a set without its own.

use crate::base::named::named_enum;
use crate::engine::sprite::{Canvas, Color, Image, Rect};
use crate::engine::widgets::Colors;

named_enum! {
    pub enum Face: name {
        Calm = "face-calm",
        Worried = "face-worried",
        Lost = "face-lost",
        Won = "face-won",
        Pressed = "face-pressed",
    }
}

impl Face {
    /// The left half of the eyes and mouth, with the middle column.
    fn features(self) -> [&'static str; 9] {
        match self {
            Self::Calm | Self::Pressed => [
                "      ", "  ##  ", "  ##  ", "      ", "      ", "      ", " #    ", "  #   ",
                "   ###",
            ],
            Self::Worried => [
                "  ##  ", "  ##  ", "  ##  ", "      ", "      ", "    ##", "   #  ", "   #  ",
                "    ##",
            ],
            Self::Lost => [
                " # #  ", "  #   ", " # #  ", "      ", "      ", "      ", "   ###", "  #   ",
                " #    ",
            ],
            Self::Won => [
                "######", "##### ", " ###  ", "      ", "      ", " #####", " #    ", "  #   ",
                "   ###",
            ],
        }
    }

    /// The face on a button of the given color.
    pub(super) fn draw(self, button: Color) -> Image {
        let mut canvas = Canvas::new(25, 25);
        let (light, shadow) = (button.mix(Color::WHITE, 170), button.mix(Color::BLACK, 120));
        let (center, top_left, bottom_right) =
            if self == Self::Pressed { (13, shadow, button) } else { (12, light, shadow) };
        canvas.fill(canvas.bounds(), button);
        canvas.bevel(canvas.bounds(), 2, top_left, bottom_right);
        canvas.circle((center, center), 8, 9, Color::hex(0xffdc30));
        canvas.circle((center, center), 8, 1, Color::BLACK);
        for (y, row) in (center - 4..).zip(self.features()) {
            for (dx, _) in (-5..).zip(row.bytes()).filter(|&(_, dot)| dot == b'#') {
                canvas.fill(Rect::new(center + dx, y, 1, 1), Color::BLACK);
                canvas.fill(Rect::new(center - dx, y, 1, 1), Color::BLACK);
            }
        }
        canvas.to_image()
    }
}

/// A seven-segment digit, or a minus sign for any other character. Unlit segments are left out,
/// and the 1 stands in the middle on a foot, so that it opens no gap in a number.
pub(super) fn draw_digit(digit: char, colors: &Colors) -> Image {
    /// The segments go clockwise from the top, then come the middle and the strokes of the 1.
    const SEGMENTS: [Rect; 10] = [
        Rect::new(3, 1, 5, 2),
        Rect::new(8, 3, 2, 7),
        Rect::new(8, 12, 2, 6),
        Rect::new(3, 18, 5, 2),
        Rect::new(1, 12, 2, 6),
        Rect::new(1, 3, 2, 7),
        Rect::new(3, 10, 5, 2),
        Rect::new(5, 1, 2, 17),
        Rect::new(2, 3, 3, 2),
        Rect::new(2, 18, 8, 2),
    ];
    /// The segments that each digit lights, lettered from `a` in that order, and last the minus.
    const LIT: &str = "abcdef hij abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g";
    let lit = LIT.split(' ').nth(digit.to_digit(10).unwrap_or(10) as usize).unwrap_or_default();
    let mut canvas = Canvas::new(11, 21);
    canvas.fill(canvas.bounds(), colors.counter_back);
    for (_, segment) in ('a'..).zip(SEGMENTS).filter(|&(letter, _)| lit.contains(letter)) {
        canvas.fill(segment, colors.counter);
    }
    canvas.to_image()
}
