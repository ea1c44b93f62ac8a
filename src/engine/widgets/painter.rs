//! Draws the chrome. Its coordinates are in units of `scale` pixels, so a large window has large text.

pub use super::text::{ADVANCE, Align, LINE, Style, text_width, wrap};
use super::{Colors, Letters};
use crate::engine::sprite::{Canvas, Color, Icon, Image, Rect, Scale};

/// A filled strip of one unit that is longer than this is a rule, and no part of a drawing.
const SHORTEST_RULE: i32 = 16;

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
    pub scale: Scale,
    pub letters: Letters,
}

pub fn scaled(area: Rect, scale: Scale) -> Rect {
    scale.area(area)
}

impl Painter<'_> {
    pub fn fill(&mut self, area: Rect, color: Color) {
        let (pixels, line) = (self.scale.area(area), self.scale.line());
        // A rule has one thickness wherever it lies, though a unit may have a part of a pixel.
        let pixels = match (area.width, area.height) {
            (SHORTEST_RULE.., 1) => Rect { height: line, ..pixels },
            (1, SHORTEST_RULE..) => Rect { width: line, ..pixels },
            _ => pixels,
        };
        self.canvas.fill(pixels, color);
    }

    pub fn outline(&mut self, area: Rect, color: Color) {
        self.bevel(area, color, color);
    }

    /// An outline that lies just outside an area.
    pub fn rim(&mut self, area: Rect, color: Color) {
        let line = self.scale.line();
        self.canvas.outline(self.scale.area(area).inset(-line), line, color);
    }

    /// An outline of two units, as around what has the focus.
    pub fn thick_outline(&mut self, area: Rect, color: Color) {
        self.canvas.outline(self.scale.area(area), 2 * self.scale, color);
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
        #[cfg(test)]
        if top != bottom {
            super::transcript::cover(area);
        }
        self.canvas.bevel(self.scale.area(area), self.scale.line(), top, bottom);
    }

    /// A menu or dialog, standing over what is behind it.
    pub fn card(&mut self, area: Rect) {
        #[cfg(test)]
        super::transcript::overlay(area);
        self.fill(area.moved(3, 3), Color::BLACK.with_alpha(80));
        self.fill(area, self.colors.panel);
        self.outline(area, self.colors.text);
        let (Colors { light, shadow, .. }, line) = (self.colors, self.scale.line());
        self.canvas.bevel(self.scale.area(area).inset(line), line, light, shadow);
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

    /// Only what lies within an area shows.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Painter)) {
        let (colors, scale, letters) = (self.colors, self.scale, self.letters.clone());
        #[cfg(test)]
        super::transcript::clip(Some(area));
        self.canvas.clipped(scale.area(area), |canvas| {
            draw(&mut Painter { canvas, colors, scale, letters })
        });
        #[cfg(test)]
        super::transcript::clip(None);
    }

    /// In the middle of the area's height. Text that is too wide takes as many lines as the area
    /// has room for, and then ends in dots.
    pub fn text(&mut self, text: &str, area: Rect, align: Align, color: Color) {
        self.write(text, area, align, color, Style::PLAIN);
    }

    pub fn bold(&mut self, text: &str, area: Rect, align: Align, color: Color) {
        self.write(text, area, align, color, Style::BOLD);
    }

    /// A large heading, which needs a height of 20.
    pub fn title(&mut self, text: &str, area: Rect, align: Align, color: Color) {
        self.write(text, area, align, color, Style::TITLE);
    }

    /// The one figure that a card is about, which needs a height of 40.
    pub fn headline(&mut self, text: &str, area: Rect, align: Align, color: Color) {
        self.write(text, area, align, color, Style::HEADLINE);
    }

    /// The width that a text has in this painter's letters, for what must end where it does.
    pub fn width_of(&self, text: &str) -> i32 {
        self.letters.width(text, self.scale)
    }

    pub fn bold_width_of(&self, text: &str) -> i32 {
        self.width_of(text).max(Style::BOLD.width(text))
    }

    /// Lines from the top of an area. If they do not all fit, the last ends in dots.
    pub fn lines(&mut self, lines: &[String], area: Rect, align: Align, color: Color) {
        let rows = area.height / LINE;
        for (row, line) in (0..rows).zip(lines) {
            let line = if row == rows - 1 { &lines[row as usize..].join(" ") } else { line };
            self.text(line, Rect { y: area.y + row * LINE, height: LINE, ..area }, align, color);
        }
    }

    fn write(&mut self, text: &str, area: Rect, align: Align, color: Color, style: Style) {
        let most = (area.height / style.line) as usize;
        if area.height < 2 * style.line || area.width <= 0 || style.width(text) <= area.width {
            return self.write_line(text, area, align, color, style);
        }
        let mut lines = style.wrap(text, area.width);
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(rest);
        }
        let top = area.centered(area.width, lines.len() as i32 * style.line);
        for (row, line) in (0..).zip(&lines) {
            let place = Rect { y: top.y + row * style.line, height: style.line, ..area };
            self.write_line(line, place, align, color, style);
        }
    }

    fn write_line(&mut self, text: &str, area: Rect, align: Align, color: Color, style: Style) {
        let shown = style.shortened(text, area.width);
        #[cfg(test)]
        {
            let (width, y) = (style.width(&shown), area.y + (area.height - style.line + 1) / 2);
            let place = Rect::new(align.start(area, width), y, width, style.line);
            super::transcript::note(text, shown == text, place);
        }
        let place = (self.scale.area(area), align);
        self.letters.draw(self.canvas, &shown, place, (style, self.scale), color);
    }

    /// Centers an image at the largest whole zoom that fits, or shrinks it if there is none.
    pub fn image(&mut self, image: &Image, area: Rect) {
        #[cfg(test)]
        super::transcript::cover(area);
        let area = scaled(area, self.scale);
        let (width, height) = fitted(image, area);
        self.canvas.blit_stretched(image, area.centered(width, height), |color| color);
    }

    /// As large as the area allows.
    pub fn icon(&mut self, icon: Icon, area: Rect, ink: Color) {
        let area = scaled(area, self.scale);
        let side = area.width.min(area.height);
        let Rect { x, y, .. } = area.centered(side, side);
        self.canvas.blit(&icon.image(side, ink), x, y);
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
        let (Rect { x, y, .. }, depth) = (self.scale.area(area).centered(0, 0), 4 * self.scale);
        for step in 0..depth {
            let along = match arrow {
                Arrow::Left | Arrow::Up => step - depth / 2,
                Arrow::Right | Arrow::Down => depth / 2 - 1 - step,
            };
            let slice = match arrow {
                Arrow::Left | Arrow::Right => Rect::new(x + along, y - step, 1, 2 * step + 1),
                Arrow::Up | Arrow::Down => Rect::new(x - step, y + along, 2 * step + 1, 1),
            };
            self.canvas.fill(slice, color);
        }
    }

    pub fn tick(&mut self, area: Rect, color: Color) {
        let (side, thickness, corner) = (7 * self.scale, 3 * self.scale, 5 * self.scale / 2);
        let Rect { x, y, .. } = self.scale.area(area).centered(side, side);
        for column in 0..side {
            let top = side - corner - 1 - (column - corner).abs();
            self.canvas.fill(Rect::new(x + column, y + top, 1, thickness), color);
        }
    }

    pub fn dot(&mut self, area: Rect, color: Color) {
        let (Rect { x, y, .. }, radius) =
            (self.scale.area(area).centered(0, 0), 5 * self.scale / 2);
        self.canvas.circle((x, y), radius, radius + 1, color);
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
        #[cfg(test)]
        super::transcript::overlay(area);
        self.fill(filled, accent);
        self.canvas.clipped(scaled(filled, scale), |canvas| {
            let mut inner = Painter { canvas, colors, scale, letters: self.letters.clone() };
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
