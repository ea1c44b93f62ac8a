//! Draws the chrome. Its coordinates are in units of `scale` pixels, so a large window has large text.

use std::rc::Rc;

use super::Colors;
use crate::engine::sprite::{Canvas, Color, Font, Image, Rect, Typeface};

/// The width of a character and the height of a line of text.
pub const ADVANCE: i32 = 6;
pub const LINE: i32 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    Plain,
    /// It is the choice in force, or the natural next step.
    Lit,
    Pressed,
    Disabled,
}

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub colors: Colors,
    pub scale: i32,
    /// A theme's own font, with glyphs of `ADVANCE` by `LINE` units.
    pub typeface: Option<Rc<Typeface>>,
}

pub fn text_width(text: &str) -> i32 {
    text.chars().count() as i32 * ADVANCE
}

pub fn scaled(area: Rect, scale: i32) -> Rect {
    Rect::new(area.x * scale, area.y * scale, area.width * scale, area.height * scale)
}

/// Breaks text between words, and within a word that is wider than a line.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let room = (width / ADVANCE).max(1) as usize;
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let word: Vec<char> = word.chars().collect();
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= room => {
                line.extend([' '].iter().chain(&word))
            }
            _ => lines.extend(word.chunks(room).map(<[char]>::to_vec)),
        }
    }
    lines.into_iter().map(String::from_iter).collect()
}

impl Painter<'_> {
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.canvas.fill(scaled(area, self.scale), color);
    }

    pub fn outline(&mut self, area: Rect, color: Color) {
        self.canvas.outline(scaled(area, self.scale), self.scale, color);
    }

    pub fn raised(&mut self, area: Rect) {
        self.fill(area, self.colors.panel);
        self.bevel(area, self.colors.light, self.colors.shadow);
    }

    pub fn sunken(&mut self, area: Rect, inside: Color) {
        self.fill(area, inside);
        self.bevel(area, self.colors.shadow, self.colors.light);
    }

    fn bevel(&mut self, area: Rect, top: Color, bottom: Color) {
        self.canvas.bevel(scaled(area, self.scale), self.scale, top, bottom);
    }

    /// A menu or dialog, standing over what is behind it.
    pub fn card(&mut self, area: Rect) {
        self.fill(area.moved(3, 3), Color::BLACK.with_alpha(80));
        self.raised(area.inset(1));
        self.outline(area, self.colors.text);
    }

    /// Fills an area as selected, and gives the color for text on it.
    pub fn highlight(&mut self, area: Rect) -> Color {
        self.fill(area, self.colors.accent);
        self.colors.accent.contrasting()
    }

    /// Highlights an area that `is_lit`. The text on any other has the color `plain`.
    pub fn highlight_if(&mut self, is_lit: bool, area: Rect, plain: Color) -> Color {
        if is_lit { self.highlight(area) } else { plain }
    }

    /// One line, in the middle of the area's height. Text that does not fit ends in dots.
    pub fn text(&mut self, text: &str, area: Rect, align: Align, color: Color) {
        self.write(text, area, align, color, Font::REGULAR);
    }

    pub fn bold(&mut self, text: &str, area: Rect, align: Align, color: Color) {
        self.write(text, area, align, color, Font::BOLD);
    }

    /// Lines from the top of an area. If they do not all fit, the last ends in dots.
    pub fn lines(&mut self, lines: &[String], area: Rect, align: Align, color: Color) {
        let rows = area.height / LINE;
        for (row, line) in (0..rows).zip(lines) {
            let line = if row == rows - 1 { &lines[row as usize..].join(" ") } else { line };
            self.text(line, Rect { y: area.y + row * LINE, height: LINE, ..area }, align, color);
        }
    }

    fn write(&mut self, text: &str, area: Rect, align: Align, color: Color, font: Font) {
        let room = (area.width / ADVANCE).max(0) as usize;
        let shown: String = match text.chars().nth(room) {
            Some(_) => {
                text.chars().take(room.saturating_sub(2)).chain("..".chars()).take(room).collect()
            }
            None => text.to_owned(),
        };
        let spare = area.width - text_width(&shown);
        let x = area.x + [0, spare / 2, spare][align as usize];
        let y = area.y + (area.height - LINE + 1) / 2;
        #[cfg(test)]
        super::transcript::note(text, shown == text, Rect::new(x, y, text_width(&shown), LINE));
        let (corner, font) = ((x * self.scale, y * self.scale), font.scaled(self.scale));
        self.canvas.text_in(self.typeface.as_deref(), &shown, corner, font, color);
    }

    /// Centers an image at the largest whole zoom that fits, or shrinks it if there is none.
    pub fn image(&mut self, image: &Image, area: Rect) {
        let area = scaled(area, self.scale);
        let (width, height) = fitted(image, area);
        self.canvas.blit_stretched(image, area.centered(width, height), |color| color);
    }

    pub fn button(&mut self, label: &str, area: Rect, state: ButtonState) {
        match state {
            ButtonState::Pressed => self.sunken(area, self.colors.panel),
            _ => self.raised(area),
        }
        let ink = match state {
            ButtonState::Disabled => self.colors.dim,
            ButtonState::Lit => self.highlight(area.inset(2)),
            ButtonState::Plain | ButtonState::Pressed => self.colors.text,
        };
        self.text(label, area, Align::Center, ink);
    }

    pub fn arrow(&mut self, arrow: Arrow, area: Rect, color: Color) {
        let Rect { x, y, .. } = area.centered(0, 0);
        for step in 0..4 {
            let along = if matches!(arrow, Arrow::Left | Arrow::Up) { step - 2 } else { 1 - step };
            let slice = match arrow {
                Arrow::Left | Arrow::Right => Rect::new(x + along, y - step, 1, 2 * step + 1),
                Arrow::Up | Arrow::Down => Rect::new(x - step, y + along, 2 * step + 1, 1),
            };
            self.fill(slice, color);
        }
    }

    pub fn tick(&mut self, area: Rect, color: Color) {
        let Rect { x, y, .. } = area.centered(7, 7);
        for (column, top) in (0..).zip([2, 3, 4, 3, 2, 1, 0]) {
            self.fill(Rect::new(x + column, y + top, 1, 3), color);
        }
    }

    pub fn dot(&mut self, area: Rect, color: Color) {
        self.fill(area.centered(6, 4), color);
        self.fill(area.centered(4, 6), color);
    }

    /// A well with a caption, filled from the left to `done` of `whole`.
    pub fn bar(&mut self, area: Rect, done: u64, whole: u64, caption: &str) {
        let Colors { field, accent, .. } = self.colors;
        self.sunken(area, field);
        self.text(caption, area, Align::Center, field.contrasting());
        let inside = area.inset(1);
        let width =
            inside.width.max(0) as u128 * u128::from(done.min(whole)) / u128::from(whole.max(1));
        let (filled, colors, scale) =
            (Rect { width: width as i32, ..inside }, self.colors, self.scale);
        self.fill(filled, accent);
        self.canvas.clipped(scaled(filled, scale), |canvas| {
            let mut inner = Painter { canvas, colors, scale, typeface: self.typeface.clone() };
            inner.text(caption, area, Align::Center, accent.contrasting());
        });
    }
}

/// The size at which `Painter::image` shows an image in an area.
pub fn fitted(image: &Image, area: Rect) -> (i32, i32) {
    let (width, height) = (image.width(), image.height());
    match (area.width / width).min(area.height / height) {
        zoom @ 1.. => (width * zoom, height * zoom),
        _ if area.width * height < area.height * width => (area.width, height * area.width / width),
        _ => (width * area.height / height, area.height),
    }
}
