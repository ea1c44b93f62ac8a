//! A font that a theme brings, from a BDF file or a sheet of glyphs.

use std::collections::BTreeMap;

use super::{Canvas, Color, Font, Image, Rect};
use crate::base::problem::Result;
use crate::base::text;

const MAX_SIDE: i32 = 64;
/// Glyphs past this, such as those of Chinese, are left out to save memory.
const LAST_CHARACTER: u32 = 0x27ff;
const SHEET_COLUMNS: i32 = 16;

/// Glyphs of one size, in which alpha is the ink.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typeface {
    size: (i32, i32),
    glyphs: BTreeMap<char, Image>,
}

impl Typeface {
    pub fn glyph(&self, character: char) -> Option<&Image> {
        self.glyphs.get(&character)
    }

    /// Each glyph in the middle of a box of this size: at the largest whole zoom that fits, unless
    /// that is far too small, and squeezed if even its own size does not fit.
    pub fn fitted(&self, size: (i32, i32)) -> Self {
        let zoom = (size.0 / self.size.0).min(size.1 / self.size.1).max(1);
        let (width, height) = match Image::contained(self.size, size) {
            largest if 4 * self.size.0 * zoom < 3 * largest.0 => largest,
            _ => ((self.size.0 * zoom).min(size.0), (self.size.1 * zoom).min(size.1)),
        };
        let place = Rect::new(0, 0, size.0, size.1).centered(width, height);
        let (blank, inner) = (Image::clear(size), (place.width, place.height));
        let fit = |glyph: &Image| blank.patched(&glyph.scaled(inner), place.x, place.y);
        Self { size, glyphs: self.glyphs.iter().map(|(&key, glyph)| (key, fit(glyph))).collect() }
    }

    /// Reads a sheet of glyphs in rows. Without a `size` a row has 16; without `characters` the
    /// sheet starts at the space, or at code 0 if it has 8 or 16 rows.
    pub fn from_sheet(
        sheet: &Image,
        size: Option<(i32, i32)>,
        characters: Option<&str>,
    ) -> Result<Self> {
        let size = size.or_else(|| usual_glyph_size(sheet)).filter(|&(width, height)| {
            (1..=MAX_SIDE.min(sheet.width())).contains(&width)
                && (1..=MAX_SIDE.min(sheet.height())).contains(&height)
        });
        let (width, height) = size.ok_or_else(|| problem!("font-uncut", most = MAX_SIDE))?;
        let grid = Rect::new(0, 0, sheet.width() / width, sheet.height() / height);
        let first = if [128, 256].contains(&(grid.width * grid.height)) { '\0' } else { ' ' };
        let characters = characters.map_or_else(|| (first..='ÿ').collect(), str::to_owned);
        // On an opaque sheet, the ink is whatever differs from the corner.
        let paper = sheet.pixel(0, 0).luma();
        let ink = |color: Color| match sheet.is_opaque() {
            true if color.luma().abs_diff(paper) > 48 => Color::WHITE,
            true => Color::CLEAR,
            false => Color::WHITE.with_alpha(color.alpha()),
        };
        let cut = |(x, y)| sheet.crop(Rect::new(x * width, y * height, width, height)).map(ink);
        let glyphs = characters.chars().zip(grid.points().map(cut));
        let inked = glyphs.filter(|(_, glyph)| glyph.colors().any(|color| color.alpha() > 0));
        Ok(Self { size: (width, height), glyphs: inked.collect() })
    }

    pub fn from_bdf(bdf: &str) -> Result<Self> {
        let mut reader = BdfReader::default();
        for (number, line) in text::lines(bdf) {
            reader
                .take(line.trim())
                .ok_or_else(|| problem!("font-line", most = MAX_SIDE).at_line(number))?;
        }
        let glyphs = reader.glyphs;
        let size = glyphs.values().next().map(Image::size);
        Ok(Self { size: size.ok_or_else(|| problem!("font-empty"))?, glyphs })
    }
}

impl Canvas {
    /// Draws text as `text` does, but with those glyphs that a typeface has, each filling the place
    /// of one of the font's.
    pub fn text_in(
        &mut self,
        typeface: Option<&Typeface>,
        text: &str,
        (x, y): (i32, i32),
        font: Font,
        color: Color,
    ) {
        let mut place = Rect::new(x, y, 0, font.height());
        for character in text.chars() {
            place = Rect { x: place.right(), width: font.advance_of(character), ..place };
            match typeface.and_then(|typeface| typeface.glyph(character)) {
                _ if place.x >= self.clip().right() => break,
                _ if place.intersect(self.clip()).is_empty() => {}
                Some(glyph) => self.blit_stretched(glyph, place, |dot| color.faded(dot.alpha())),
                None => self.character(character, place, font, color),
            }
        }
    }
}

/// Of the usual numbers of rows, the one that gives glyphs nearest to the shape of letters.
fn usual_glyph_size(sheet: &Image) -> Option<(i32, i32)> {
    let width =
        Some(sheet.width() / SHEET_COLUMNS).filter(|_| sheet.width() % SHEET_COLUMNS == 0)?;
    let heights = [6, 16, 8, 14].into_iter().filter(|rows| sheet.height() % rows == 0);
    let mut heights = heights.map(|rows| sheet.height() / rows);
    Some((width, heights.find(|height| (width..=width * 7 / 3).contains(height))?))
}

/// The boxes are as BDF gives them: `x` and `y` are the bottom left corner, with `y` upward.
#[derive(Default)]
struct BdfReader {
    font_box: Option<Rect>,
    glyph_box: Rect,
    character: Option<char>,
    /// The rows between `BITMAP` and `ENDCHAR`. The leftmost pixel is the highest bit.
    rows: Option<Vec<u64>>,
    glyphs: BTreeMap<char, Image>,
}

impl BdfReader {
    fn take(&mut self, line: &str) -> Option<()> {
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (keyword.to_ascii_uppercase().as_str(), &mut self.rows) {
            ("", _) => {}
            ("ENDCHAR", _) => self.finish_glyph()?,
            (_, Some(rows)) => {
                let digits = line.get(..line.len().min(16))?;
                rows.push(u64::from_str_radix(digits, 16).ok()? << (64 - 4 * digits.len()));
            }
            ("FONTBOUNDINGBOX", _) => {
                self.font_box = Some(bdf_box(rest).filter(|bounds| !bounds.is_empty())?)
            }
            ("BBX", _) => self.glyph_box = bdf_box(rest)?,
            ("BITMAP", _) => self.rows = Some(Vec::new()),
            ("ENCODING", _) => {
                let code: i64 = rest.split_whitespace().next()?.parse().ok()?;
                let code = u32::try_from(code).ok().filter(|&code| code <= LAST_CHARACTER);
                self.character = code.and_then(char::from_u32);
            }
            _ => {}
        }
        Some(())
    }

    fn finish_glyph(&mut self) -> Option<()> {
        let (rows, font, glyph) = (self.rows.take()?, self.font_box?, self.glyph_box);
        let (left, top) = (glyph.x - font.x, font.bottom() - glyph.bottom());
        let ink = |x: i32, y: i32| {
            let row =
                rows.get((y - top) as usize).filter(|_| (0..glyph.width).contains(&(x - left)));
            let is_set = row.is_some_and(|row| row << (x - left) >> 63 == 1);
            if is_set { Color::WHITE } else { Color::CLEAR }
        };
        if let Some(character) = self.character.take() {
            self.glyphs.insert(character, Image::from_fn(font.width, font.height, ink));
        }
        Some(())
    }
}

fn bdf_box(numbers: &str) -> Option<Rect> {
    let number =
        |text: &str| text.parse().ok().filter(|number| (-MAX_SIDE..=MAX_SIDE).contains(number));
    let numbers: Vec<i32> = numbers.split_whitespace().map(number).collect::<Option<_>>()?;
    let [width, height, x, y] = numbers[..] else { return None };
    Some(Rect::new(x, y, width, height))
}
