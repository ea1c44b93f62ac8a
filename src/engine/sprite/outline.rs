//! Text in the game's own outline fonts: proportional, smooth and of any size. See `fonts/`.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use ttf_parser::{Face, GlyphId};

use super::raster::Raster;
use super::{Canvas, Color, Rect};

static REGULAR: LazyLock<Face> =
    LazyLock::new(|| face(include_bytes!("../../../fonts/regular.otf")));
static BOLD: LazyLock<Face> = LazyLock::new(|| face(include_bytes!("../../../fonts/bold.otf")));
/// The system reads these megabytes from the program's file only as they are touched.
#[cfg(not(target_family = "wasm"))]
static CJK: LazyLock<Face> = LazyLock::new(|| face(include_bytes!("../../../fonts/cjk.otf")));
/// A page fetches them for the first character that needs them, and goes without if it cannot.
#[cfg(target_family = "wasm")]
static CJK: LazyLock<Face> = LazyLock::new(|| {
    let fetched = std::fs::read(format!("{}/fonts/cjk.otf", crate::engine::files::FETCHED)).ok();
    fetched.and_then(|bytes| Face::parse(bytes.leak(), 0).ok()).unwrap_or_else(|| REGULAR.clone())
});

/// The height of a capital or a digit, in ems.
const CAPITAL: f32 = 8.0 / 11.0;
/// Chinese characters have many more strokes than letters, so they get a little more room.
const CJK_SIZE: f32 = 12.0 / 11.0;
/// The large font has one weight, and its strokes are widened by so many ems for the other.
const CJK_BOLDNESS: f32 = 0.045;
/// A glyph can start at this many places within a pixel.
const PHASES: f32 = 3.0;
/// What is kept for later frames is forgotten when it has grown to this.
const MOST_KEPT_PIXELS: usize = 1 << 20;
const MOST_KEPT_GLYPHS: usize = 1 << 15;
const LARGEST_SIZE: f32 = 1024.0;

fn face(bytes: &'static [u8]) -> Face<'static> {
    Face::parse(bytes, 0).expect("the fonts in the program are sound")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// The outline font at a size, which is the length of an em.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    pub size: f32,
    pub weight: Weight,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Glyph {
    id: GlyphId,
    weight: Weight,
    is_cjk: bool,
}

impl Glyph {
    fn find(character: char, weight: Weight) -> Option<Self> {
        let character =
            if character.is_whitespace() && character != '\u{3000}' { ' ' } else { character };
        [false, true].into_iter().find_map(|is_cjk| {
            let glyph = Self { id: GlyphId(0), weight, is_cjk };
            Some(Self { id: glyph.face().glyph_index(character)?, ..glyph })
        })
    }

    fn face(self) -> &'static Face<'static> {
        match self.weight {
            _ if self.is_cjk => &CJK,
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    /// The ems to each unit of the glyph's font.
    fn unit(self) -> f32 {
        (if self.is_cjk { CJK_SIZE } else { 1.0 }) / f32::from(self.face().units_per_em())
    }

    fn advance(self) -> f32 {
        f32::from(self.face().glyph_hor_advance(self.id).unwrap_or(0)) * self.unit()
    }

    fn kerning_after(self, previous: Self) -> f32 {
        let table = self.face().tables().kern.filter(|_| !previous.is_cjk);
        let pairs = table.and_then(|table| table.subtables.into_iter().next());
        let units = pairs.and_then(|pairs| pairs.glyphs_kerning(previous.id, self.id));
        f32::from(units.unwrap_or(0)) * self.unit()
    }

    fn raster(self, size: f32, shift: f32) -> Raster {
        let draw = |shift| Raster::of(self.face(), self.id, size * self.unit(), shift);
        match (self.is_cjk, self.weight) {
            (true, Weight::Bold) => draw(shift).widened(size * CJK_BOLDNESS),
            _ => draw(shift),
        }
    }
}

/// Joiners, marks of direction and the like, which take no room.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl Outline {
    /// Whether a character can be drawn. Any other shows as a question mark.
    pub fn has(character: char) -> bool {
        is_invisible(character) || Glyph::find(character, Weight::Regular).is_some()
    }

    pub fn capital_height(self) -> i32 {
        (self.size * CAPITAL).round() as i32
    }

    pub fn width(self, text: &str) -> f32 {
        laid_out(text, self.weight).last().map_or(0.0, |last| last.end * self.size)
    }

    /// As much of the start of a text as is no wider than this.
    pub fn start_within(self, text: &str, width: f32) -> &str {
        // No letter has more bytes than this for its width, so the rest need not be measured.
        let most = (64.0 * (1.0 + width / self.size)) as usize;
        let text = &text[..text.floor_char_boundary(most.max(4))];
        let line = laid_out(text, self.weight);
        let fitting = line.partition_point(|placed| placed.end * self.size <= width);
        line.get(fitting).map_or(text, |beyond| &text[..beyond.index])
    }
}

/// A glyph in a line: where its character is in the text, and where it starts and ends in ems.
struct Placed {
    index: usize,
    glyph: Glyph,
    start: f32,
    end: f32,
}

/// The lines laid out so far in each weight, since every frame and every event asks for the same.
#[derive(Default)]
struct Lines {
    known: [FxHashMap<String, Rc<[Placed]>>; 2],
    glyphs: usize,
}

fn laid_out(text: &str, weight: Weight) -> Rc<[Placed]> {
    LINES.with_borrow_mut(|lines| {
        if let Some(line) = lines.known[weight as usize].get(text) {
            return Rc::clone(line);
        }
        if lines.glyphs > MOST_KEPT_GLYPHS {
            *lines = Lines::default();
        }
        let line = lay_out(text, weight);
        lines.glyphs += text.len();
        lines.known[weight as usize].insert(text.to_owned(), Rc::clone(&line));
        line
    })
}

fn lay_out(text: &str, weight: Weight) -> Rc<[Placed]> {
    let (mut end, mut previous) = (0.0, None);
    let visible = text.char_indices().filter(|&(_, character)| !is_invisible(character));
    let placed = visible.filter_map(|(index, character)| {
        let glyph = Glyph::find(character, weight).or_else(|| Glyph::find('?', weight))?;
        let start = end + previous.replace(glyph).map_or(0.0, |last| glyph.kerning_after(last));
        end = start + glyph.advance();
        Some(Placed { index, glyph, start, end })
    });
    placed.collect()
}

/// The glyphs drawn so far, by the bits of their size and by their phase.
#[derive(Default)]
struct Kept {
    rasters: FxHashMap<(Glyph, u32, u8), Raster>,
    pixels: usize,
}

thread_local! {
    static LINES: RefCell<Lines> = RefCell::default();
    static KEPT: RefCell<Kept> = RefCell::default();
}

impl Kept {
    fn raster(&mut self, glyph: Glyph, size: f32, phase: u8) -> &Raster {
        if self.pixels > MOST_KEPT_PIXELS {
            *self = Self::default();
        }
        self.rasters.entry((glyph, size.to_bits(), phase)).or_insert_with(|| {
            let raster = glyph.raster(size, f32::from(phase) / PHASES);
            self.pixels += raster.ink.len() + size_of::<Raster>();
            raster
        })
    }
}

impl Canvas {
    /// Draws one line that starts at `x` and stands on the top of the row `baseline`.
    pub fn write(&mut self, text: &str, (x, baseline): (i32, i32), font: Outline, color: Color) {
        let font = Outline { size: font.size.clamp(1.0, LARGEST_SIZE), ..font };
        let (clip, reach) = (self.clip(), 2 * font.size as i32);
        if !(clip.y - reach..clip.bottom() + reach).contains(&baseline) {
            return;
        }
        KEPT.with_borrow_mut(|kept| {
            for &Placed { glyph, start, .. } in laid_out(text, font.weight).iter() {
                // Chinese characters are sharpest on whole pixels, and need no finer spacing.
                let phases = if glyph.is_cjk { 1.0 } else { PHASES };
                let start = (start * font.size * phases).round() as i32;
                let (left, phase) =
                    (x.saturating_add(start / phases as i32), start % phases as i32);
                if left > clip.right() + reach {
                    break;
                }
                let Raster { area, ink } = kept.raster(glyph, font.size, phase as u8);
                self.stencil(area.moved(left, baseline), ink, color);
            }
        });
    }

    /// Draws one line in the middle of an area, as large as `font`, or smaller if it must be to fit.
    pub fn write_within(&mut self, text: &str, area: Rect, font: Outline, color: Color) {
        let share = (area.width as f32 / font.width(text)).min(1.0);
        let font = Outline { size: (font.size * share).min(area.height as f32), ..font };
        let place = area.centered(font.width(text).round() as i32, font.capital_height());
        self.write(text, (place.x, place.bottom()), font, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Outline = Outline { size: 16.5, weight: Weight::Regular };

    fn drawn(text: &str, weight: Weight) -> Canvas {
        let mut canvas = Canvas::new(40, 30);
        canvas.write(text, (4, 20), Outline { weight, ..FONT }, Color::WHITE);
        canvas
    }

    #[test]
    fn every_script_has_glyphs_of_its_own_in_both_weights() {
        let ink = |canvas: &Canvas| canvas.pixels().iter().map(|pixel| pixel & 0xff).sum::<u32>();
        for character in "aßőệữΩώЖїә√≈♣雷简體龜働あカ한국。".chars() {
            let [regular, bold] =
                [Weight::Regular, Weight::Bold].map(|weight| drawn(&character.to_string(), weight));
            assert!(
                Outline::has(character) && regular != drawn("?", Weight::Regular),
                "{character}"
            );
            assert!(
                ink(&regular) > 0 && (ink(&bold) > ink(&regular) || character == '√'),
                "{character}"
            );
        }
        assert!(!Outline::has('ש') && drawn("ש", Weight::Regular) == drawn("?", Weight::Regular));
    }

    #[test]
    fn letters_are_proportional_and_digits_line_up() {
        assert!(2.0 * FONT.width("iii") < FONT.width("mmm"));
        assert!(FONT.width("To") < FONT.width("T") + FONT.width("o"));
        for weight in [Weight::Regular, Weight::Bold] {
            let font = Outline { weight, ..FONT };
            assert_eq!(font.width("11.17"), font.width("74.40"));
        }
    }
}
