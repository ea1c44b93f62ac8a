//! The widgets that dialogs are made of.

use itertools::Itertools;

use super::chart::{self, Chart};
use super::painter::{ADVANCE, Align, Arrow, ButtonState, LINE, Painter, text_width, wrap};
use super::{Gallery, Plate, Style, end_within};
use crate::engine::description::{Node, NodeRole};
use crate::engine::sprite::{Color, Rect};

/// The height of a check box, a choice or an entry.
pub const FIELD: i32 = 20;
/// The width of the box that holds a choice or an entry.
const BOX: i32 = 150;
const ARROW: i32 = 16;
/// What a check box takes before its label.
const CHECK: i32 = 19;
/// Of a label, or of a column that had to be made narrower.
const MOST_LINES: usize = 3;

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
    /// Anything else, of that height, with what it says.
    Drawing(i32, String, Drawing),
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
    /// `target` is the least side of anything that is pressed.
    pub fn height(&self, width: i32, target: i32) -> i32 {
        let lines = |text: &str, width, style: Style| match style.width(text) <= width {
            true => 1,
            false => style.wrap(text, width).len().clamp(1, MOST_LINES) as i32,
        };
        match self {
            Widget::Text(text) => wrap(text, width).len().max(1) as i32 * LINE + 4,
            Widget::Plate(plate) => plate.height(width) + 3,
            Widget::Columns(columns) | Widget::Heading(columns) => {
                let style =
                    if matches!(self, Self::Heading(_)) { Style::BOLD } else { Style::PLAIN };
                let places = column_areas(columns, Rect::new(0, 0, width, 0));
                let wrapped = columns.iter().zip(places).filter(|_| !columns_fit(columns, width));
                let most = wrapped.map(|((text, _), place)| lines(text, place.width, style)).max();
                (most.unwrap_or(1) * LINE + 2).max(target)
            }
            Widget::Check { label, .. }
            | Widget::Choice { label, .. }
            | Widget::Entry { label, .. }
            | Widget::Swatch { label, .. } => {
                let room = self.label_area(Rect::new(0, 0, width, 0), target).width - 4;
                (lines(label, room, Style::PLAIN) * LINE + 4).max(FIELD).max(target + 2)
            }
            Widget::Gap(height) | Widget::Drawing(height, ..) => *height,
            Widget::Gallery(gallery) => gallery.height_in(width, target),
            Widget::Tab { .. } => 24.max(target + 5),
            Widget::Button(_) => 28.max(target + 7),
            Widget::Chart(_) => chart::HEIGHT,
        }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self, Widget::Entry { .. } | Widget::Swatch { .. })
    }

    /// The width of one that shares its line with others.
    pub fn inline_width(&self, target: i32) -> Option<i32> {
        match self {
            Widget::Tab { label, .. } => Some((text_width(label) + 14).max(target)),
            Widget::Button(label) => Some((text_width(label) + 22).max(68)),
            _ => None,
        }
    }

    /// Which way a click at `x` steps the value, if it does.
    pub fn step_at(&self, area: Rect, target: i32, x: i32) -> Option<i32> {
        let (well, arrow) = (self.value_box(area, target), ARROW.max(target));
        match self {
            _ if !self.has_arrows() => None,
            _ if (well.x..well.x + arrow).contains(&x) => Some(-1),
            Widget::Choice { .. } => Some(1),
            _ => (x >= well.right() - arrow).then_some(1),
        }
    }

    /// Nothing, if it has nothing to say. One without a label goes by its help.
    pub(super) fn describe(&self, help: &str, can_be_worked: bool) -> Option<Node> {
        let node = |role, name: &str| {
            let (name, help) = if name.is_empty() { (help, "") } else { (name, help) };
            Node { help: help.to_owned(), ..Node::new(role, name, Rect::default()) }
        };
        let joined = |texts: Vec<&String>, joint| {
            texts.into_iter().filter(|text| !text.is_empty()).join(joint)
        };
        let described = match self {
            Widget::Gap(_) => return None,
            Widget::Text(text) | Widget::Drawing(_, text, _) => node(NodeRole::Text, text),
            Widget::Plate(Plate { title, paragraphs, .. }) => {
                node(NodeRole::Text, &format!("{title}: {}", paragraphs.join(" ")))
            }
            Widget::Columns(columns) | Widget::Heading(columns) => {
                let role = if can_be_worked { NodeRole::Button } else { NodeRole::Text };
                node(role, &joined(columns.iter().map(|(text, _)| text).collect(), ", "))
            }
            Widget::Check { label, on } => {
                Node { is_on: Some(*on), ..node(NodeRole::CheckBox, label) }
            }
            Widget::Choice { label, value } => {
                Node { value: Some(value.clone()), ..node(NodeRole::Slider, label) }
            }
            Widget::Entry { label, text, .. } | Widget::Swatch { label, text, .. } => {
                Node { value: Some(text.clone()), ..node(NodeRole::TextBox, label) }
            }
            Widget::Tab { label, is_current } => {
                Node { is_on: Some(*is_current), ..node(NodeRole::Tab, label) }
            }
            Widget::Button(label) => node(NodeRole::Button, label.trim()),
            Widget::Chart(_) => node(NodeRole::Picture, ""),
            Widget::Gallery(Gallery { pictures, captions, cursor, .. }) => {
                let place = || format!("{} / {}", cursor + 1, pictures.len());
                let value = captions.get(*cursor).cloned().unwrap_or_else(place);
                Node { value: Some(value), ..node(NodeRole::Slider, "") }
            }
        };
        (!described.name.is_empty()).then_some(described)
    }

    fn has_arrows(&self) -> bool {
        matches!(
            self,
            Widget::Choice { .. } | Widget::Entry { is_number: true, .. } | Widget::Swatch { .. }
        )
    }

    /// Draws an empty box, and gives the part of it that is left for the value.
    fn draw_box(&self, painter: &mut Painter, area: Rect, target: i32) -> Rect {
        let (well, width) = (self.value_box(area, target), ARROW.max(target));
        painter.sunken(well, painter.colors.field);
        if !self.has_arrows() {
            return well;
        }
        for (arrow, x) in [(Arrow::Left, well.x), (Arrow::Right, well.right() - width)] {
            let button = Rect { x, width, ..well }.inset(1);
            painter.raised(button);
            painter.arrow(arrow, button, painter.colors.text);
        }
        self.value_area(area, target)
    }

    /// Its box, without the arrows.
    pub(super) fn value_area(&self, area: Rect, target: i32) -> Rect {
        let well = self.value_box(area, target);
        let arrow = if self.has_arrows() { ARROW.max(target) } else { 0 };
        Rect { x: well.x + arrow, width: well.width - 2 * arrow, ..well }
    }

    /// Larger arrows get a larger box.
    fn value_box(&self, area: Rect, target: i32) -> Rect {
        let width = match self {
            Widget::Choice { label, .. } if label.is_empty() => area.width,
            _ => BOX.min(area.width / 2) + (target - ARROW).max(0),
        };
        Rect::new(area.right() - width, area.y + 1, width, area.height - 2)
    }

    /// It stands before the box of a color.
    fn patch(&self, area: Rect, target: i32) -> Rect {
        let (well, width) = (self.value_box(area, target), 2 * FIELD - target / 2);
        Rect { x: well.x - width - 2, width, ..well }
    }

    fn label_area(&self, area: Rect, target: i32) -> Rect {
        match self {
            Widget::Check { .. } => Rect { x: area.x + CHECK, width: area.width - CHECK, ..area },
            Widget::Swatch { .. } => Rect { width: self.patch(area, target).x - area.x, ..area },
            _ => Rect { width: self.value_box(area, target).x - area.x, ..area },
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, target: i32, attention: WidgetState) {
        let colors = painter.colors;
        let is_focused = attention != WidgetState::None;
        match self {
            Widget::Gap(_) => {}
            Widget::Plate(plate) => plate.draw(painter, area),
            Widget::Drawing(_, _, draw) => draw(painter, area),
            Widget::Chart(chart) => chart.draw(painter, area),
            Widget::Gallery(gallery) => gallery.draw(painter, area, target, is_focused),
            Widget::Text(text) => {
                let area = Rect { y: area.y + 2, ..area };
                painter.lines(&wrap(text, area.width), area, Align::Left, colors.text);
            }
            Widget::Columns(columns) | Widget::Heading(columns) => {
                let ink = painter.highlight_if(is_focused, area, colors.text);
                let write =
                    if matches!(self, Widget::Heading(_)) { Painter::bold } else { Painter::text };
                for ((text, width), column) in columns.iter().zip(column_areas(columns, area)) {
                    let align = if *width < 0 { Align::Right } else { Align::Left };
                    write(painter, text, column, align, ink);
                }
            }
            Widget::Check { label, on } => {
                let check = Rect { width: 17, ..area }.centered(13, 13);
                painter.sunken(check, colors.field);
                if *on {
                    painter.tick(check, colors.field.contrasting());
                }
                draw_label(painter, label, self.label_area(area, target), is_focused);
            }
            Widget::Choice { label, value } => {
                draw_label(painter, label, self.label_area(area, target), is_focused);
                let inside = self.draw_box(painter, area, target);
                let is_lit = is_focused && label.is_empty();
                let ink = painter.highlight_if(is_lit, inside.inset(1), colors.field.contrasting());
                painter.text(value, inside, Align::Center, ink);
            }
            Widget::Entry { label, text, .. } | Widget::Swatch { label, text, .. } => {
                draw_label(painter, label, self.label_area(area, target), is_focused);
                let inside = self.draw_box(painter, area, target);
                draw_entry(painter, text, inside, attention);
                if let Widget::Swatch { color, .. } = self {
                    painter.sunken(self.patch(area, target), *color);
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

fn columns_fit(columns: &[(String, i32)], width: i32) -> bool {
    columns.iter().map(|(_, steps)| (steps.abs() + 2) * ADVANCE).sum::<i32>() <= width + 2 * ADVANCE
}

/// Columns that do not fit move closer, and the widest give way.
fn column_areas(columns: &[(String, i32)], area: Rect) -> Vec<Rect> {
    let gap = if columns_fit(columns, area.width) { 2 * ADVANCE } else { ADVANCE };
    let widths = || columns.iter().map(|(_, steps)| steps.abs() * ADVANCE);
    let room = area.width - (columns.len() as i32 - 1) * gap;
    let fits = |most: &i32| widths().map(|width| width.min(*most)).sum::<i32>() <= room;
    let most = (0..=widths().max().unwrap_or(0)).rev().find(fits).unwrap_or(0);
    let mut x = area.x + 2;
    let place = |(_, steps): &(String, i32)| {
        let width = (steps.abs() * ADVANCE).min(most).min(area.right() - x).max(0);
        x += width + gap;
        Rect { x: x - width - gap, width, ..area }
    };
    columns.iter().map(place).collect()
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
    let (end, height) = (end_within(text, well.width - 8), (well.height - 4).min(FIELD - 4));
    let area = Rect::new(
        well.x + 4,
        well.y + (well.height - height) / 2,
        painter.width_of(end).min(well.width - 8),
        height,
    );
    let ink = painter.highlight_if(attention == WidgetState::Selected, area, field.contrasting());
    painter.text(end, area, Align::Left, ink);
    if attention != WidgetState::None {
        painter.fill(Rect { x: area.right(), width: 1, ..area }, field.contrasting());
    }
}
