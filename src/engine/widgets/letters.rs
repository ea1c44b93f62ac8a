//! The letters that a painter writes in. Text is always measured in the outline font, so a line of
//! bitmap letters is set as closely as it must be to fit the same room.

use std::borrow::Cow;
use std::rc::Rc;

use super::text::{ADVANCE, Align, LINE, Style};
use crate::engine::sprite::{Canvas, Color, Font, Image, Outline, Rect, Scale, Typeface, Weight};

#[derive(Clone, Default)]
pub enum Letters {
    #[default]
    Smooth,
    /// The game's bitmap font, for a display that has no grays to smooth an edge with.
    Sharp,
    /// A theme's own font, with glyphs of `Letters::glyph_size`.
    Theme(Rc<Typeface>),
}

/// One character of a line in bitmap letters.
struct Sort<'a> {
    character: char,
    /// None if the outline font has to stand in.
    glyph: Option<Cow<'a, Image>>,
    /// The columns of the glyph that are left out before it, and those that it takes up.
    skipped: i32,
    width: i32,
}

impl Letters {
    /// In pixels.
    pub fn glyph_size(scale: Scale) -> (i32, i32) {
        (ADVANCE * scale, (LINE as f32 * scale.factor()).round() as i32)
    }

    /// In units, and never less than `text_width`.
    pub(super) fn width(&self, text: &str, scale: Scale) -> i32 {
        let font = Style::PLAIN.font_at(scale);
        let pixels = match self {
            Self::Smooth => 0,
            _ => text.chars().map(|character| self.sort(character, font, scale).width).sum(),
        };
        (pixels / scale).max(Style::PLAIN.width(text))
    }

    /// Draws one line in the middle of the height of an area, which is in pixels.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        text: &str,
        (area, align): (Rect, Align),
        (style, scale): (Style, Scale),
        color: Color,
    ) {
        let font = style.font_at(scale);
        let baseline = area.y + (area.height + font.capital_height() + 1).div_euclid(2);
        // Bitmap letters have no larger size, which a title needs.
        if matches!(self, Self::Smooth) || style.line > LINE {
            let x = align.start(area, font.width(text).round() as i32);
            return canvas.write(text, (x, baseline), font, color);
        }
        let mut sorts: Vec<Sort> =
            text.chars().map(|character| self.sort(character, font, scale)).collect();
        let gap = scale.line();
        let width = |sorts: &[Sort]| sorts.iter().map(|sort| sort.width).sum::<i32>() - gap;
        tighten(&mut sorts, area.width + gap, 2 * gap);
        let mut x = align.start(area, width(&sorts));
        let top = baseline - 11 * scale;
        for Sort { character, glyph, skipped, width } in sorts {
            match glyph {
                Some(glyph) => {
                    let place = Rect::new(x - skipped, top, glyph.width(), glyph.height());
                    canvas.blit_stretched(&glyph, place, |dot| color.faded(dot.alpha()));
                }
                None => {
                    canvas.write(character.encode_utf8(&mut [0; 4]), (x, baseline), font, color)
                }
            }
            x += width;
        }
    }

    fn sort(&self, character: char, font: Outline, scale: Scale) -> Sort<'_> {
        let glyph = match self {
            Self::Theme(typeface) => typeface.glyph(character).map(Cow::Borrowed),
            _ => {
                let bitmap = if font.weight == Weight::Bold { Font::BOLD } else { Font::REGULAR };
                bitmap.scaled(scale.line()).image(character).map(Cow::Owned)
            }
        };
        let inked = glyph.as_deref().and_then(|glyph| {
            let is_inked = |&x: &i32| (0..glyph.height()).any(|y| glyph.pixel(x, y).alpha() > 0);
            Some(((0..glyph.width()).find(is_inked)?, (0..glyph.width()).rfind(is_inked)?))
        });
        let (skipped, width) = match inked {
            _ if character.is_ascii_digit() && glyph.is_some() => (0, ADVANCE * scale),
            Some((first, last)) => (first, last + 1 - first + scale.line()),
            None => (0, font.width(character.encode_utf8(&mut [0; 4])).round() as i32),
        };
        Sort { character, glyph, skipped, width }
    }
}

/// Takes what a line has beyond `room` from its spaces, down to `least_space`, and the rest evenly from all.
fn tighten(sorts: &mut [Sort], room: i32, least_space: i32) {
    for only_spaces in [true, false] {
        let excess = (sorts.iter().map(|sort| sort.width).sum::<i32>() - room).max(0);
        let mut giving: Vec<_> =
            sorts.iter_mut().filter(|sort| (sort.character == ' ') == only_spaces).collect();
        let count = giving.len() as i32;
        for (index, sort) in (0..).zip(&mut giving) {
            let share = excess * (index + 1) / count - excess * index / count;
            sort.width = (sort.width - share).max(least_space.min(sort.width));
        }
    }
}
