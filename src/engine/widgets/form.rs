//! A dialog: widgets in lines, worked by mouse or keys. `C` names what each control stands for.

use super::Room;
use super::form_layout::{FormLayout, TITLE};
use super::painter::{Align, LINE, Painter};
use super::widget::{Widget, WidgetState};
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::input::Key;
use crate::engine::sprite::Rect;

const WIDTH: i32 = 388;
/// A press that moves further up or down than this scrolls the form, and works no control.
const SLACK: i32 = 8;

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
    scroll: i32,
    /// The player has scrolled since the keys last moved the focus, which may now be out of sight.
    has_scrolled: bool,
    /// How far down the form's content a press is holding it.
    grip: Option<i32>,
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

    pub fn frame(&self, state: &FormState, room: Room) -> Rect {
        self.place(state, room).frame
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
    pub fn help(&self, state: &FormState, room: Room, pointer: Option<(i32, i32)>) -> &str {
        let pointed =
            pointer.and_then(|point| self.control_at(state, room, point)).map(|(index, _)| index);
        pointed.or(self.focus(state)).map_or("", |index| &self.controls[index].help)
    }

    pub fn press(&self, state: &mut FormState, room: Room, point: (i32, i32)) {
        let FormLayout { body, scroll, most_scroll, .. } = self.place(state, room);
        if let Some((index, _)) = self.control_at(state, room, point) {
            (state.focus, state.pressed, state.has_typed) = (Some(index), Some(index), false);
        }
        (state.scroll, state.has_scrolled) = (scroll, true);
        state.grip =
            (most_scroll > 0 && body.contains(point.0, point.1)).then_some(point.1 + scroll);
    }

    /// The pointer has moved.
    pub fn drag(&self, state: &mut FormState, (_, y): (i32, i32)) {
        let Some(scroll) = state.grip.map(|grip| grip - y) else { return };
        if state.pressed.is_none() || (scroll - state.scroll).abs() > SLACK {
            (state.scroll, state.pressed) = (scroll, None);
        }
    }

    /// Scrolls down by so many steps, and tells whether the form is too high for its room.
    pub fn scroll(&self, state: &mut FormState, room: Room, steps: i32) -> bool {
        let FormLayout { scroll, most_scroll, .. } = self.place(state, room);
        (state.scroll, state.has_scrolled) = (scroll + steps.signum() * 3 * LINE, true);
        most_scroll > 0
    }

    /// A control acts when the button is released on it.
    pub fn release(
        &self,
        state: &mut FormState,
        room: Room,
        point: (i32, i32),
    ) -> Option<(C, Gesture)> {
        state.grip = None;
        let pressed = state.pressed.take()?;
        let (index, area) =
            self.control_at(state, room, point).filter(|&(index, _)| index == pressed)?;
        let Control { widget, role, .. } = &self.controls[index];
        if let Widget::Gallery(gallery) = widget {
            return role.clone().zip(gallery.index_at(area, room.target, point).map(Gesture::Pick));
        }
        let gesture = match widget.step_at(area, room.target, point.0) {
            Some(step) => Gesture::Step(step),
            None if widget.takes_text() => return None,
            None => Gesture::Press,
        };
        Some((role.clone()?, gesture))
    }

    /// Gives a control the focus. Tells what it stands for, and whether it takes text.
    pub fn reach(&self, state: &mut FormState, index: usize) -> Option<(C, bool)> {
        let Control { widget, role, .. } = self.controls.get(index)?;
        let role = role.clone()?;
        if state.focus != Some(index) {
            *state = FormState { focus: Some(index), scroll: state.scroll, ..FormState::default() };
        }
        Some((role, widget.takes_text()))
    }

    /// What gives a control this text in place of its own, if it takes text.
    pub fn fill(&self, state: &mut FormState, index: usize, text: &str) -> Vec<(C, Gesture)> {
        let Some((role, true)) = self.reach(state, index) else { return Vec::new() };
        state.has_typed = true;
        let typed = text.chars().map(|character| Gesture::Type { character, replaces: false });
        let gestures = [Gesture::Erase { all: true }].into_iter().chain(typed);
        gestures.map(|gesture| (role.clone(), gesture)).collect()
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
                *state = FormState { focus, scroll: state.scroll, ..FormState::default() };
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
        room: Room,
        (x, y): (i32, i32),
    ) -> Option<(usize, Rect)> {
        let layout = self.place(state, room);
        let is_there = |&index: &usize| {
            layout.in_sight(index).contains(x, y) && !self.controls[index].help.is_empty()
        };
        (0..self.controls.len()).find(is_there).map(|index| (index, layout.areas[index]))
    }

    fn place(&self, state: &FormState, room: Room) -> FormLayout {
        let widgets = self.controls.iter().map(|control| (&control.widget, control.role.is_some()));
        let mut layout = FormLayout::new(&widgets.collect::<Vec<_>>(), self.width, room);
        layout.scroll_to(state.scroll);
        if let Some(focus) = self.focus(state).filter(|_| !state.has_scrolled) {
            layout.bring_into_sight(focus);
        }
        layout
    }

    pub fn draw(&self, painter: &mut Painter, state: &FormState, room: Room) {
        let layout = self.place(state, room);
        painter.card(layout.frame);
        let title = Rect { height: TITLE, ..layout.frame.inset(1) };
        let ink = painter.highlight(title);
        painter.bold(&self.title, title, Align::Center, ink);
        let focus = self.focus(state);
        let draw = |painter: &mut Painter, controls: std::ops::Range<usize>| {
            for index in controls {
                let widget = &self.controls[index].widget;
                let attention = match widget {
                    _ if focus != Some(index) => WidgetState::None,
                    _ if widget.takes_text() && !state.has_typed => WidgetState::Selected,
                    _ if state.pressed == focus => WidgetState::Pressed,
                    _ => WidgetState::Focused,
                };
                widget.draw(painter, layout.areas[index], room.target, attention);
            }
        };
        match layout.thumb() {
            Some(thumb) => {
                painter.clipped(layout.body, |painter| draw(painter, 0..layout.in_body));
                let edge = Rect { y: layout.body.bottom(), height: 1, ..layout.body };
                painter.fill(edge, painter.colors.shadow);
                painter.fill(thumb, painter.colors.accent);
            }
            None => draw(painter, 0..layout.in_body),
        }
        draw(painter, layout.in_body..self.controls.len());
    }

    pub fn describe(&self, state: &FormState, room: Room) -> Node {
        let (layout, focus) = (self.place(state, room), self.focus(state));
        let mut children: Vec<Node> = Vec::new();
        for (index, Control { widget, help, role }) in self.controls.iter().enumerate() {
            let Some(node) = widget.describe(help, role.is_some()) else { continue };
            // A tap on a box for text brings up a keyboard, which its arrows should not.
            let whole = layout.areas[index];
            let area =
                if widget.takes_text() { widget.value_area(whole, room.target) } else { whole };
            let node = Node {
                area: area.intersect(layout.in_sight(index)),
                part: role.is_some().then_some(Part::Control(index)),
                has_focus: focus == Some(index),
                ..node
            };
            match children.last_mut() {
                _ if node.role != NodeRole::Tab => children.push(node),
                Some(tabs) if tabs.role == NodeRole::TabList => tabs.children.push(node),
                _ => children.push(Node::new(NodeRole::TabList, "", node.area).holding(vec![node])),
            }
        }
        Node::new(NodeRole::Dialog, &self.title, layout.frame).holding(children)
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
    pub can_be_worked: bool,
}

#[cfg(test)]
impl<C: Clone + PartialEq> Form<C> {
    pub fn placed(&self, state: &FormState, room: Room) -> Vec<PlacedControl> {
        let placed = |(control, area): (&Control<C>, Rect)| PlacedControl {
            area,
            help: control.help.clone(),
            may_lead_on: control.widget.inline_width(0).is_some()
                && control.role.as_ref().is_some_and(|role| *role != self.cancel),
            is_pager: matches!(&control.widget, Widget::Choice { label, .. } if label.is_empty()),
            is_current_tab: matches!(control.widget, Widget::Tab { is_current: true, .. }),
            can_be_worked: control.role.is_some(),
        };
        self.controls.iter().zip(self.place(state, room).areas).map(placed).collect()
    }
}
