//! The text of an SVG, turned into strokes.
//!
//! Tiles hold little text but digits and a question mark, and must look the same whatever fonts
//! are installed. So each character becomes a `use` of a path in a box of one em, and the renderer
//! works out its size and color as it would for text. The paths are placed when the `text` ends,
//! since its anchor depends on its width. Fonts, kerning and text on a path are not followed.

use resvg::usvg::roxmltree::Node;
use svgtypes::{FontShorthand, Length, LengthListParser, LengthUnit};

use super::xml::too_intricate;
use crate::base::problem::Result;

/// These lengths are in ems. The glyphs are in hundredths of one, and stand on the line y = 0.
const ADVANCE: f64 = 0.6;
const CAP_HEIGHT: f64 = 0.72;
const MAX_LETTERS: usize = 10_000;

fn glyph(character: char) -> Option<&'static str> {
    Some(match character.to_ascii_uppercase() {
        '0' | 'O' => "M30-66C6-66 6-6 30-6 54-6 54-66 30-66Z",
        '1' => "M15-59 31-66V-6M14-6H48",
        '2' => "M13-60C24-70 46-68 46-50 46-38 26-22 13-6H48",
        '3' => "M13-62C26-69 46-67 46-52 46-42 36-38 26-38 38-38 48-33 48-22 48-4 24-3 11-10",
        '4' => "M40-6V-66L10-22H51",
        '5' => "M45-66H16V-40C30-47 48-41 48-25 48-5 24-3 12-10",
        '6' => "M44-64C24-72 12-56 12-32 12-12 20-6 30-6 42-6 48-14 48-25 48-46 20-50 12-30",
        '7' => "M12-66H48L24-6",
        '8' => "M30-38C9-38 9-66 30-66 51-66 51-38 30-38 6-38 6-6 30-6 54-6 54-38 30-38Z",
        '9' => "M16-8C36 0 48-16 48-40 48-60 40-66 30-66 18-66 12-58 12-47 12-26 40-22 48-42",
        '?' => "M15-61C26-70 46-67 46-53 46-41 29-40 29-26M29-6V-5",
        '!' => "M30-66V-26M30-6V-5",
        '-' => "M16-30H44",
        '+' => "M10-32H50M30-52V-12",
        '*' => "M30-60V-16M11-49 49-27M11-27 49-49",
        'X' | '×' => "M12-66 48-6M48-66 12-6",
        'B' => "M14-6V-66H28C52-66 52-38 28-38H14 28C56-38 56-6 28-6Z",
        'F' => "M16-6V-66H48M16-37H43",
        'M' => "M9-6V-66L30-28 51-66V-6",
        ' ' => "",
        _ => return None,
    })
}

/// The inherited properties that decide where a letter goes.
#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f64,
    /// The share of a line's width that lies before its position.
    anchor: f64,
    /// How far the baseline lies below the position, in ems.
    drop: f64,
    spacing: f64,
}

impl TextStyle {
    pub const INITIAL: Self = Self { size: 12.0, anchor: 0.0, drop: 0.0, spacing: 0.0 };

    /// The style within an element that has these properties.
    pub fn with(self, properties: &[(&str, &str)]) -> Self {
        let mut style = self;
        let size = |text: &str| text.parse().ok().map(|length| self.pixels(length));
        for &(name, value) in properties {
            match (name, value.trim()) {
                ("font-size", value) => style.size = size(value).unwrap_or(style.size),
                ("font", value) => {
                    let font = FontShorthand::from_str(value).ok();
                    style.size = font.and_then(|font| size(font.font_size)).unwrap_or(style.size);
                }
                ("letter-spacing", value) => {
                    style.spacing = value.parse().map_or(0.0, |length| style.pixels(length));
                }
                ("text-anchor", "start") => style.anchor = 0.0,
                ("text-anchor", "middle") => style.anchor = 0.5,
                ("text-anchor", "end") => style.anchor = 1.0,
                ("dominant-baseline" | "alignment-baseline", value) => match value {
                    "middle" | "central" => style.drop = CAP_HEIGHT / 2.0,
                    "hanging" | "text-before-edge" => style.drop = CAP_HEIGHT,
                    "auto" | "alphabetic" => style.drop = 0.0,
                    _ => {}
                },
                _ => {}
            }
        }
        style
    }

    fn pixels(self, Length { number, unit }: Length) -> f64 {
        number
            * match unit {
                LengthUnit::None | LengthUnit::Px => 1.0,
                LengthUnit::Em => self.size,
                LengthUnit::Ex => self.size / 2.0,
                LengthUnit::Percent => self.size / 100.0,
                LengthUnit::In => 96.0,
                LengthUnit::Cm => 96.0 / 2.54,
                LengthUnit::Mm => 96.0 / 25.4,
                LengthUnit::Pt => 96.0 / 72.0,
                LengthUnit::Pc => 16.0,
            }
    }

    fn advance(self) -> f64 {
        ADVANCE * self.size + self.spacing
    }
}

/// An open `text` or `tspan`.
struct Span {
    /// How many letters came before it.
    start: usize,
    /// Its `x`, `y`, `dx` and `dy`, which each have a place for every letter.
    lists: [Vec<AxisOffset>; 4],
}

/// A distance along one axis. Only the renderer knows the size of the viewport.
#[derive(Clone, Copy, Default)]
struct AxisOffset {
    percent: f64,
    pixels: f64,
}

struct Letter {
    character: char,
    style: TextStyle,
    at: [AxisOffset; 2],
    /// Whether it has a position of its own, from which the anchor counts anew.
    starts_line: bool,
}

#[derive(Default)]
pub struct SvgText {
    /// A character that has no glyph.
    pub unlettered: Option<char>,
    spans: Vec<Span>,
    /// Those of the `text` in hand.
    letters: Vec<Letter>,
    /// How many letters the earlier ones had.
    earlier: usize,
    pen: [AxisOffset; 2],
}

impl SvgText {
    pub fn enter(&mut self, span: Node, style: TextStyle) {
        let place = |length: Length| match length.unit {
            LengthUnit::Percent => AxisOffset { percent: length.number, pixels: 0.0 },
            _ => AxisOffset { percent: 0.0, pixels: style.pixels(length) },
        };
        let lists = ["x", "y", "dx", "dy"].map(|name| {
            let lengths = LengthListParser::from(span.attribute(name).unwrap_or(""));
            lengths.map_while(|length| length.ok()).map(place).collect()
        });
        self.spans.push(Span { start: self.letters.len(), lists });
    }

    /// The elements that show these characters.
    pub fn write(&mut self, text: &str, style: TextStyle) -> Result<String> {
        let mut out = String::new();
        for character in text.chars().map(|sign| if sign.is_whitespace() { ' ' } else { sign }) {
            if character == ' ' && self.letters.last().is_none_or(|last| last.character == ' ') {
                continue;
            }
            let number = self.earlier + self.letters.len();
            if number == MAX_LETTERS {
                return Err(too_intricate());
            }
            out += &format!(r##"<use href="#lettering-{number}"/>"##);
            self.place(character, style);
        }
        Ok(out)
    }

    fn place(&mut self, character: char, style: TextStyle) {
        let given = |list: usize| {
            let mut spans = self.spans.iter().rev();
            spans.find_map(|span| span.lists[list].get(self.letters.len() - span.start).copied())
        };
        let at = [0, 1].map(|axis| {
            let (from, by) = (given(axis).unwrap_or(self.pen[axis]), given(axis + 2));
            let by = by.unwrap_or_default();
            AxisOffset { percent: from.percent + by.percent, pixels: from.pixels + by.pixels }
        });
        let starts_line = given(0).is_some();
        self.letters.push(Letter { character, style, at, starts_line });
        self.pen = at;
        self.pen[0].pixels += style.advance();
    }

    /// Ends a span. If it is the whole `text`, gives the definitions of its letters.
    pub fn leave(&mut self) -> String {
        self.spans.pop();
        if !self.spans.is_empty() {
            return String::new();
        }
        let mut out = "<defs>".to_owned();
        for line in std::mem::take(&mut self.letters).chunk_by(|_, next| !next.starts_line) {
            let last = line.iter().rfind(|letter| letter.character != ' ').unwrap_or(&line[0]);
            let width = last.at[0].pixels + ADVANCE * last.style.size - line[0].at[0].pixels;
            for letter in line {
                let path = glyph(letter.character);
                self.unlettered = path.map_or(Some(letter.character), |_| self.unlettered);
                let shift = line[0].style.anchor * width;
                out += &letter.definition(self.earlier, path.unwrap_or(""), shift);
                self.earlier += 1;
            }
        }
        self.pen = [AxisOffset::default(); 2];
        out + "</defs>"
    }
}

impl Letter {
    /// Only through `use` can a stroke take the color of the fill.
    fn definition(&self, number: usize, path: &str, shift: f64) -> String {
        let ([x, y], drop) = (self.at, 100.0 * self.style.drop);
        format!(
            r#"<g id="lettering-{number}"><svg x="{}%" y="{}%" overflow="visible">
            <svg x="{}" y="{}" width="1em" height="1em" viewBox="0 0 100 100" overflow="visible">
            <path d="{path}" transform="translate(0 {drop})" fill="none" stroke="context-fill"
            stroke-width="13" stroke-linecap="round" stroke-linejoin="round"
            stroke-dasharray="none"/></svg></svg></g>"#,
            x.percent,
            y.percent,
            x.pixels - shift,
            y.pixels,
        )
    }
}
