//! A dialog: widgets in lines, worked by mouse or keys. `C` names what each control stands for.

use super::painter::{Align, Painter};
use super::widget::{Widget, WidgetState};
use crate::engine::input::Key;
use crate::engine::sprite::Rect;

const WIDTH: i32 = 388;
const TITLE: i32 = 20;
const PADDING: i32 = 8;

struct Control<C> {
    widget: Widget,
    help: String,
    /// A control without one only shows something.
    role: Option<C>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Step(i32),
    /// A picture of a gallery, by its place.
    Pick(usize),
    /// The first key in an entry replaces its text.
    Type {
        character: char,
        replaces: bool,
    },
    Erase {
        all: bool,
    },
}

/// What outlives a form, which is built anew from the game's state whenever it is needed.
#[derive(Clone, Copy, Debug, Default)]
pub struct FormState {
    focus: Option<usize>,
    pressed: Option<usize>,
    has_typed: bool,
}

pub struct Form<C> {
    title: String,
    controls: Vec<Control<C>>,
    /// What Enter means outside a button, and what Esc means.
    confirm: C,
    cancel: C,
    width: i32,
}

impl<C: Clone + PartialEq> Form<C> {
    pub fn new(title: String, confirm: C, cancel: C) -> Self {
        Self { title, controls: Vec::new(), confirm, cancel, width: WIDTH }
    }

    pub fn with_width(self, width: i32) -> Self {
        Self { width, ..self }
    }

    pub fn takes_text(&self) -> bool {
        self.controls.iter().any(|control| control.widget.takes_text())
    }

    pub fn frame(&self, state: &FormState, room: Rect) -> Rect {
        self.place(state, room).0
    }

    pub fn show(&mut self, widget: Widget) {
        self.explain(widget, String::new());
    }

    /// Shows something that has help, but cannot be worked.
    pub fn explain(&mut self, widget: Widget, help: String) {
        self.controls.push(Control { widget, help, role: None });
    }

    pub fn add(&mut self, widget: Widget, help: String, role: C) {
        self.controls.push(Control { widget, help, role: Some(role) });
    }

    /// Until the player moves it, the focus is on the first thing to fill in, or else on the default button.
    fn focus(&self, state: &FormState) -> Option<usize> {
        let find = |suits: &dyn Fn(&Control<C>) -> bool| self.controls.iter().position(suits);
        let is_field = |widget: &Widget| {
            matches!(widget, Widget::Check { .. } | Widget::Choice { .. }) || widget.takes_text()
        };
        let chosen = state.focus.filter(|&index| {
            self.controls.get(index).is_some_and(|control| control.role.is_some())
        });
        chosen
            .or_else(|| find(&|control| is_field(&control.widget)))
            .or_else(|| find(&|control| control.role.as_ref() == Some(&self.confirm)))
            .or_else(|| find(&|control| control.role.is_some()))
    }

    /// The help of the control under the pointer, or else of the one with the focus.
    pub fn help(&self, state: &FormState, room: Rect, pointer: Option<(i32, i32)>) -> &str {
        let pointed =
            pointer.and_then(|point| self.control_at(state, room, point)).map(|(index, _)| index);
        pointed.or(self.focus(state)).map_or("", |index| &self.controls[index].help)
    }

    pub fn press(&self, state: &mut FormState, room: Rect, point: (i32, i32)) {
        if let Some((index, _)) = self.control_at(state, room, point) {
            *state = FormState { focus: Some(index), pressed: Some(index), has_typed: false };
        }
    }

    /// A control acts when the button is released on it.
    pub fn release(
        &self,
        state: &mut FormState,
        room: Rect,
        point: (i32, i32),
    ) -> Option<(C, Gesture)> {
        let pressed = state.pressed.take()?;
        let (index, area) =
            self.control_at(state, room, point).filter(|&(index, _)| index == pressed)?;
        let Control { widget, role, .. } = &self.controls[index];
        if let Widget::Gallery(gallery) = widget {
            return role.clone().zip(gallery.index_at(area, point).map(Gesture::Pick));
        }
        let gesture = match widget.step_at(area, point.0) {
            Some(step) => Gesture::Step(step),
            None if widget.takes_text() => return None,
            None => Gesture::Press,
        };
        Some((role.clone()?, gesture))
    }

    pub fn key(&self, state: &mut FormState, key: Key) -> Option<(C, Gesture)> {
        let focus = self.focus(state)?;
        let Control { widget, role, .. } = &self.controls[focus];
        let can_step =
            widget.takes_text() || matches!(widget, Widget::Choice { .. } | Widget::Gallery(_));
        let mut is_first_key = || !std::mem::replace(&mut state.has_typed, true);
        let gesture = match (key, widget) {
            (Key::Escape, _) => return Some((self.cancel.clone(), Gesture::Press)),
            (Key::Enter, Widget::Button(_) | Widget::Tab { .. } | Widget::Columns(_)) => {
                Gesture::Press
            }
            (Key::Enter, _) => return Some((self.confirm.clone(), Gesture::Press)),
            (Key::Char(character), _) if widget.takes_text() => {
                Gesture::Type { character, replaces: is_first_key() }
            }
            (Key::Backspace, _) if widget.takes_text() => Gesture::Erase { all: is_first_key() },
            (Key::Left, _) if can_step => Gesture::Step(-1),
            (Key::Right, _) if can_step => Gesture::Step(1),
            (Key::Char(' '), Widget::Choice { .. }) => Gesture::Step(1),
            (Key::Char(' '), _) => Gesture::Press,
            (Key::Down | Key::Tab | Key::Right | Key::Up | Key::BackTab | Key::Left, _) => {
                let count = self.controls.len();
                let is_back = matches!(key, Key::Up | Key::BackTab | Key::Left);
                let stride = if is_back { count - 1 } else { 1 };
                let mut following = (1..=count).map(|steps| (focus + steps * stride) % count);
                let focus = following.find(|&index| self.controls[index].role.is_some());
                *state = FormState { focus, ..FormState::default() };
                return None;
            }
            _ => return None,
        };
        state.focus = Some(focus);
        Some((role.clone()?, gesture))
    }

    fn control_at(
        &self,
        state: &FormState,
        room: Rect,
        (x, y): (i32, i32),
    ) -> Option<(usize, Rect)> {
        let mut areas = self.place(state, room).1.into_iter().enumerate();
        areas.find(|&(index, area)| area.contains(x, y) && !self.controls[index].help.is_empty())
    }

    /// The frame and each control. Tabs share a line from the left, and buttons one from the right.
    /// In a window too low for the dialog, it slides to keep the focus in sight.
    fn place(&self, state: &FormState, room: Rect) -> (Rect, Vec<Rect>) {
        let width = self.width.min(room.width);
        let inner = width - 2 * PADDING;
        let mut areas = Vec::new();
        let mut y = TITLE + PADDING;
        let shares_line = |a: &Control<C>, b: &Control<C>| {
            a.widget.inline_width().is_some()
                && std::mem::discriminant(&a.widget) == std::mem::discriminant(&b.widget)
        };
        for line in self.controls.chunk_by(shares_line) {
            let widths = line.iter().map(|control| control.widget.inline_width().unwrap_or(inner));
            let is_buttons = matches!(line[0].widget, Widget::Button(_));
            let mut x = PADDING + if is_buttons { inner - widths.clone().sum::<i32>() } else { 0 };
            let height = line[0].widget.height(inner);
            for width in widths {
                areas.push(Rect::new(x, y, width, height));
                x += width;
            }
            y += height;
        }
        let mut frame = room.centered(width, y + PADDING);
        if frame.height > room.height {
            let focus_bottom = self.focus(state).map_or(0, |index| areas[index].bottom() + PADDING);
            frame.y = room.y - (focus_bottom - room.height).max(0);
        }
        let moved = |area: Rect| area.moved(frame.x, frame.y);
        (frame, areas.into_iter().map(moved).collect())
    }

    pub fn draw(&self, painter: &mut Painter, state: &FormState, room: Rect) {
        let (frame, areas) = self.place(state, room);
        painter.card(frame);
        let title = Rect { height: TITLE, ..frame.inset(1) };
        let ink = painter.highlight(title);
        painter.bold(&self.title, title, Align::Center, ink);
        let focus = self.focus(state);
        for (index, (control, area)) in self.controls.iter().zip(areas).enumerate() {
            let attention = match control.widget {
                _ if focus != Some(index) => WidgetState::None,
                _ if control.widget.takes_text() && !state.has_typed => WidgetState::Selected,
                _ if state.pressed == focus => WidgetState::Pressed,
                _ => WidgetState::Focused,
            };
            control.widget.draw(painter, area, attention);
        }
    }
}

/// What a test sees of a control.
#[cfg(test)]
pub struct PlacedControl {
    pub area: Rect,
    pub help: String,
    /// It is a button, a tab or a card, and does not just close the dialog.
    pub may_lead_on: bool,
    /// It is a choice across the whole form, which turns its pages.
    pub is_pager: bool,
    pub is_current_tab: bool,
}

#[cfg(test)]
impl<C: Clone + PartialEq> Form<C> {
    pub fn placed(&self, state: &FormState, room: Rect) -> Vec<PlacedControl> {
        let placed = |(control, area): (&Control<C>, Rect)| PlacedControl {
            area,
            help: control.help.clone(),
            may_lead_on: control.widget.inline_width().is_some()
                && control.role.as_ref().is_some_and(|role| *role != self.cancel),
            is_pager: matches!(&control.widget, Widget::Choice { label, .. } if label.is_empty()),
            is_current_tab: matches!(control.widget, Widget::Tab { is_current: true, .. }),
        };
        self.controls.iter().zip(self.place(state, room).1).map(placed).collect()
    }
}
