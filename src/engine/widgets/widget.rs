//! The widgets that dialogs are made of.

use super::chart::{self, Chart};
use super::painter::{ADVANCE, Align, Arrow, ButtonState, LINE, Painter, text_width, wrap};
use super::{Gallery, Plate, end_within};
use crate::engine::sprite::{Color, Rect};

/// The height of a check box, a choice or an entry.
pub const FIELD: i32 = 20;
/// The width of the box that holds a choice or an entry.
const BOX: i32 = 150;
const ARROW: i32 = 16;

type Drawing = Box<dyn Fn(&mut Painter, Rect)>;

pub enum Widget {
    /// Empty space of that height.
    Gap(i32),
    Text(String),
    Plate(Plate),
    /// Each column's text and its width, in steps of `ADVANCE`. A negative width aligns to the right.
    Columns(Vec<(String, i32)>),
    Heading(Vec<(String, i32)>),
    Check {
        label: String,
        on: bool,
    },
    Choice {
        label: String,
        value: String,
    },
    /// One that holds a number also has arrows.
    Entry {
        label: String,
        text: String,
        is_number: bool,
    },
    /// An entry for a color, with arrows and a patch of the color that it stands for.
    Swatch {
        label: String,
        text: String,
        color: Color,
    },
    Tab {
        label: String,
        is_current: bool,
    },
    Button(String),
    Chart(Box<Chart>),
    Gallery(Gallery),
    /// Anything else, of that height.
    Drawing(i32, Drawing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WidgetState {
    None,
    Focused,
    /// An entry whose text the next key will replace.
    Selected,
    Pressed,
}

impl Widget {
    pub fn height(&self, width: i32) -> i32 {
        match self {
            Widget::Text(text) => wrap(text, width).len().max(1) as i32 * LINE + 4,
            Widget::Plate(plate) => plate.height(width) + 3,
            Widget::Columns(_) | Widget::Heading(_) => LINE + 2,
            Widget::Check { .. }
            | Widget::Choice { .. }
            | Widget::Entry { .. }
            | Widget::Swatch { .. } => FIELD,
            Widget::Gap(height)
            | Widget::Drawing(height, _)
            | Widget::Gallery(Gallery { height, .. }) => *height,
            Widget::Tab { .. } => 24,
            Widget::Button(_) => 28,
            Widget::Chart(_) => chart::HEIGHT,
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self, Widget::Entry { .. } | Widget::Swatch { .. })
    }

    /// The width of one that shares its line with others.
    pub fn inline_width(&self) -> Option<i32> {
        match self {
            Widget::Tab { label, .. } => Some(text_width(label) + 14),
            Widget::Button(label) => Some((text_width(label) + 22).max(68)),
            _ => None,
        }
    }

    /// Which way a click at `x` steps the value, if it does.
    pub fn step_at(&self, area: Rect, x: i32) -> Option<i32> {
        let well = self.value_box(area);
        match self {
            _ if !self.has_arrows() => None,
            _ if (well.x..well.x + ARROW).contains(&x) => Some(-1),
            Widget::Choice { .. } => Some(1),
            _ => (x >= well.right() - ARROW).then_some(1),
        }
    }

    fn has_arrows(&self) -> bool {
        matches!(
            self,
            Widget::Choice { .. } | Widget::Entry { is_number: true, .. } | Widget::Swatch { .. }
        )
    }

    /// Draws a label and an empty box, and gives the part of the box that is left for the value.
    fn draw_field(&self, painter: &mut Painter, label: &str, area: Rect, is_focused: bool) -> Rect {
        let well = self.value_box(area);
        draw_label(painter, label, Rect { width: area.width - well.width, ..area }, is_focused);
        painter.sunken(well, painter.colors.field);
        if !self.has_arrows() {
            return well;
        }
        for (arrow, x) in [(Arrow::Left, well.x), (Arrow::Right, well.right() - ARROW)] {
            let button = Rect { x, width: ARROW, ..well }.inset(1);
            painter.raised(button);
            painter.arrow(arrow, button, painter.colors.text);
        }
        Rect { x: well.x + ARROW, width: well.width - 2 * ARROW, ..well }
    }

    fn value_box(&self, area: Rect) -> Rect {
        let width = match self {
            Widget::Choice { label, .. } if label.is_empty() => area.width,
            _ => BOX.min(area.width / 2),
        };
        Rect::new(area.right() - width, area.y + 1, width, area.height - 2)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, attention: WidgetState) {
        let colors = painter.colors;
        let is_focused = attention != WidgetState::None;
        match self {
            Widget::Gap(_) => {}
            Widget::Plate(plate) => plate.draw(painter, area),
            Widget::Drawing(_, draw) => draw(painter, area),
            Widget::Chart(chart) => chart.draw(painter, area),
            Widget::Gallery(gallery) => gallery.draw(painter, area, is_focused),
            Widget::Text(text) => {
                let area = Rect { y: area.y + 2, ..area };
                painter.lines(&wrap(text, area.width), area, Align::Left, colors.text);
            }
            Widget::Columns(columns) | Widget::Heading(columns) => {
                let ink = painter.highlight_if(is_focused, area, colors.text);
                let write =
                    if matches!(self, Widget::Heading(_)) { Painter::bold } else { Painter::text };
                let mut x = area.x + 2;
                for (text, width) in columns {
                    let column = Rect { x, width: width.abs() * ADVANCE, ..area }.intersect(area);
                    let align = if *width < 0 { Align::Right } else { Align::Left };
                    write(painter, text, column, align, ink);
                    x += (width.abs() + 2) * ADVANCE;
                }
            }
            Widget::Check { label, on } => {
                let check = Rect { width: 17, ..area }.centered(13, 13);
                painter.sunken(check, colors.field);
                if *on {
                    painter.tick(check, colors.field.contrasting());
                }
                let beside = Rect { x: area.x + 19, width: area.width - 19, ..area };
                draw_label(painter, label, beside, is_focused);
            }
            Widget::Choice { label, value } => {
                let inside = self.draw_field(painter, label, area, is_focused);
                let is_lit = is_focused && label.is_empty();
                let ink = painter.highlight_if(is_lit, inside.inset(1), colors.field.contrasting());
                painter.text(value, inside, Align::Center, ink);
            }
            Widget::Entry { label, text, .. } | Widget::Swatch { label, text, .. } => {
                let inside = self.draw_field(painter, label, area, is_focused);
                draw_entry(painter, text, inside, attention);
                if let Widget::Swatch { color, .. } = self {
                    let patch = Rect { width: 2 * FIELD, ..self.value_box(area) };
                    painter.sunken(patch.moved(-2 * FIELD - 2, 0), *color);
                }
            }
            Widget::Tab { label, is_current } => {
                let tab = Rect { height: area.height - 5, ..area };
                painter.raised(tab);
                let ink = painter.highlight_if(*is_current, tab.inset(1), colors.text);
                painter.text(label, tab, Align::Center, ink);
                if is_focused {
                    painter.outline(tab.inset(2), ink);
                }
            }
            Widget::Button(label) => {
                let button = Rect::new(area.x + 6, area.y + 7, area.width - 6, area.height - 7);
                painter.rim(button.inset(1), colors.shadow);
                let is_pressed = attention == WidgetState::Pressed;
                let state = if is_pressed { ButtonState::Pressed } else { ButtonState::Plain };
                painter.button(label, button.inset(1), state);
                if is_focused {
                    painter.thick_outline(button, colors.accent);
                }
            }
        }
    }
}

/// A box that takes whatever is typed. While it is empty it shows a prompt.
pub fn draw_search(painter: &mut Painter, area: Rect, text: &str, prompt: &str) {
    let (well, field) = (area.inset(1), painter.colors.field);
    painter.sunken(well, field);
    if text.is_empty() {
        let after_the_caret = Rect { x: well.x + 7, width: well.width - 7, ..well };
        painter.text(prompt, after_the_caret, Align::Left, field.mix(field.contrasting(), 160));
    }
    draw_entry(painter, text, well, WidgetState::Focused);
}

fn draw_label(painter: &mut Painter, label: &str, area: Rect, is_focused: bool) {
    let text = Rect::new(
        area.x + 2,
        area.y + 2,
        painter.width_of(label).min(area.width - 4),
        area.height - 4,
    );
    let behind = Rect { x: area.x, width: text.width + 4, ..text };
    let ink = painter.highlight_if(is_focused && !label.is_empty(), behind, painter.colors.text);
    painter.text(label, text, Align::Left, ink);
}

/// Text too long for the box shows its end, where typing happens.
fn draw_entry(painter: &mut Painter, text: &str, well: Rect, attention: WidgetState) {
    let field = painter.colors.field;
    let end = end_within(text, well.width - 8);
    let area = Rect::new(
        well.x + 4,
        well.y + 2,
        painter.width_of(end).min(well.width - 8),
        well.height - 4,
    );
    let ink = painter.highlight_if(attention == WidgetState::Selected, area, field.contrasting());
    painter.text(end, area, Align::Left, ink);
    if attention != WidgetState::None {
        painter.fill(Rect { x: area.right(), width: 1, ..area }, field.contrasting());
    }
}
