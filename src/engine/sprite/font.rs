//! Text in fixed-width bitmap fonts. A font comes in one strip of glyphs for each ISO 8859
//! character set, and a character is drawn from the first strip that has it, or else from the
//! outline fonts.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{
    self, MonoFont, mapping::GlyphMapping, mapping::StrGlyphMapping,
};
use embedded_graphics::prelude::{OriginDimensions, Point};

use super::{Canvas, Color, Image, Outline, Rect, Weight, symbols};

type Strip = (&'static StrGlyphMapping<'static>, &'static MonoFont<'static>);

macro_rules! font {
    ($name:ident) => {
        Font {
            scale: 1,
            strips: &[
                (&mono_font::mapping::ISO_8859_1, &mono_font::iso_8859_1::$name),
                (&mono_font::mapping::ISO_8859_2, &mono_font::iso_8859_2::$name),
                (&mono_font::mapping::ISO_8859_5, &mono_font::iso_8859_5::$name),
                (&mono_font::mapping::ISO_8859_7, &mono_font::iso_8859_7::$name),
                (&mono_font::mapping::ISO_8859_3, &mono_font::iso_8859_3::$name),
                (&mono_font::mapping::ISO_8859_4, &mono_font::iso_8859_4::$name),
                (&mono_font::mapping::ISO_8859_13, &mono_font::iso_8859_13::$name),
                (&mono_font::mapping::ISO_8859_14, &mono_font::iso_8859_14::$name),
                (&mono_font::mapping::ISO_8859_16, &mono_font::iso_8859_16::$name),
            ],
        }
    };
}

#[derive(Clone, Copy)]
pub struct Font {
    strips: &'static [Strip],
    scale: i32,
}

impl Font {
    /// 6x13.
    pub const REGULAR: Self = font!(FONT_6X13);
    /// 6x13.
    pub const BOLD: Self = font!(FONT_6X13_BOLD);
    /// 7x13, and heavier than `BOLD`.
    pub const HEAVY: Self = font!(FONT_7X13_BOLD);
    /// 5x7.
    pub const SMALL: Self = font!(FONT_5X7);
    /// 4x6.
    pub const TINY: Self = font!(FONT_4X6);

    /// The same font with each pixel a square of side `scale`.
    pub const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// The width of any one character of the font's own.
    pub fn advance(self) -> i32 {
        self.strips[0].1.character_size.width as i32 * self.scale
    }

    pub fn height(self) -> i32 {
        self.strips[0].1.character_size.height as i32 * self.scale
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.advance_of(character)).fold(0, i32::saturating_add)
    }

    /// Chinese, Japanese and Korean characters take two places.
    pub(super) fn advance_of(self, character: char) -> i32 {
        let is_wide = character >= '\u{2e80}' && Outline::has(character);
        self.advance() * (1 + i32::from(is_wide))
    }

    /// Whether a character has a glyph of its own.
    pub fn has(self, character: char) -> bool {
        let character = plainer(character);
        self.strips.iter().any(|(mapping, _)| mapping.contains(character))
            || Self::is_symbol(character)
    }

    /// A character's own glyph in white, at the font's scale.
    pub fn image(self, character: char) -> Option<Image> {
        let dots: Vec<_> = self.has(character).then(|| self.glyph(character).collect())?;
        let ink = |x, y| if dots.contains(&(x, y)) { Color::WHITE } else { Color::CLEAR };
        let plain = self.scaled(1);
        Some(
            Image::from_fn(plain.advance(), plain.height(), ink)
                .resized(self.advance(), self.height()),
        )
    }

    /// Symbols have one small size, whatever the font.
    pub fn is_symbol(character: char) -> bool {
        symbols::dots(character, 0).is_some()
    }

    /// The inked pixels of a character, unscaled. One that the font lacks is a question mark.
    pub fn glyph(self, character: char) -> impl Iterator<Item = (i32, i32)> {
        let character = plainer(character);
        let holder = self.strips.iter().find(|(mapping, _)| mapping.contains(character));
        let (mapping, strip) = holder.unwrap_or(&self.strips[0]);
        let (width, height) =
            (strip.character_size.width as i32, strip.character_size.height as i32);
        let symbol = holder.is_none().then(|| symbols::dots(character, height / 2)).flatten();
        let (index, per_row) =
            (mapping.index(character) as i32, strip.image.size().width as i32 / width);
        let corner = Point::new(index % per_row * width, index / per_row * height);
        let is_inked = move |&(x, y): &(i32, i32)| {
            strip.image.pixel(corner + Point::new(x, y)).is_some_and(|ink| ink.is_on())
        };
        let rows_of_strip = if symbol.is_some() { 0 } else { height };
        let from_strip = Rect::new(0, 0, width, rows_of_strip).points().filter(is_inked);
        from_strip.chain(symbol.unwrap_or_default())
    }
}

/// The character of the fonts that stands for a finer one.
fn plainer(character: char) -> char {
    match character {
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

impl Canvas {
    /// Draws one line of text with its top left corner at `x`, `y`.
    pub fn text(&mut self, text: &str, x: i32, y: i32, font: Font, color: Color) {
        self.text_in(None, text, (x, y), font, color);
    }

    /// Draws a character in the place that the font gives it.
    pub(super) fn character(&mut self, character: char, place: Rect, font: Font, color: Color) {
        if !font.has(character) && Outline::has(character) {
            let outline = Outline { size: 0.9 * place.height as f32, weight: Weight::Regular };
            return self.write_within(character.encode_utf8(&mut [0; 4]), place, outline, color);
        }
        let scale = font.scale;
        for (x, y) in font.glyph(character) {
            self.fill(Rect::new(place.x + x * scale, place.y + y * scale, scale, scale), color);
        }
    }
}
