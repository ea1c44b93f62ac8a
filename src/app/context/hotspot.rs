//! A part of the window that has help or can be clicked. One with a label is drawn as a button.

use super::Context;
use super::command::Command;
use crate::app::board_view::MARGIN;
use crate::app::message::Message;
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{ButtonState, text_width};

const PADDING: i32 = 12;
const GAP: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The left button comes up where it went down.
    Click,
    Press,
    /// At the press, and then at each move of the pointer.
    Drag,
}

pub struct Hotspot {
    /// In the painter's units.
    pub area: Rect,
    pub help: Message,
    pub command: Option<(Trigger, Command)>,
    pub button: Option<(String, ButtonState)>,
    /// What a screen reader is told, where it has no label or one that cannot be read aloud.
    pub spoken: Option<(Message, ButtonState)>,
    /// The keys have chosen it.
    pub has_focus: bool,
}

impl Hotspot {
    pub fn new(area: Rect, help: &'static str) -> Self {
        Self {
            area,
            help: Message::Key(help),
            command: None,
            button: None,
            spoken: None,
            has_focus: false,
        }
    }

    pub fn called(self, name: Message) -> Self {
        Self { spoken: Some((name, ButtonState::Plain)), ..self }
    }

    /// Nothing, if it has no name.
    pub fn describe(&self, part: Part, cx: &Context) -> Option<Node> {
        let spoken = self.spoken.as_ref().map(|(name, state)| (name.text(cx.words()), *state));
        let (name, state) = spoken.or_else(|| self.button.clone())?;
        let help = self.help.text(cx.words()).trim().to_owned();
        Some(Node {
            help: if help == name { String::new() } else { help },
            part: Some(part),
            is_on: (state == ButtonState::Lit).then_some(true),
            is_disabled: state == ButtonState::Disabled,
            has_focus: self.has_focus,
            ..Node::new(NodeRole::Button, name, self.area)
        })
    }

    pub fn on(self, trigger: Trigger, command: Command) -> Self {
        Self { command: Some((trigger, command)), ..self }
    }

    /// It is as wide as its label, and has yet to be put somewhere.
    pub fn button(label: String, help: Message, command: Command) -> Self {
        Self {
            area: Rect::new(0, 0, text_width(&label) + PADDING, 0),
            help,
            command: Some((Trigger::Click, command)),
            button: Some((label, ButtonState::Plain)),
            spoken: None,
            has_focus: false,
        }
    }

    /// A button with the label and the help of the message with this key.
    pub fn titled(key: &str, command: Command, cx: &Context) -> Self {
        Self::button(cx.words().get(key), Message::Help(key.to_owned()), command)
    }

    /// It has a short label of its own, and the action's key. Without help of its own it has the action's.
    pub fn for_action(action: &'static str, refusal: Option<&str>, cx: &Context) -> Self {
        let (words, tool) = (cx.words(), format!("tool-{action}"));
        let help = Some(words.help(&tool)).filter(|help| !help.is_empty());
        let help = help.unwrap_or_else(|| words.help(&format!("action-{action}")));
        let key = Some(cx.shortcut(action)).filter(|key| !key.is_empty());
        let key = key.map(|key| format!(" ({key})")).unwrap_or_default();
        let why = refusal.map(|why| words.get(why)).unwrap_or_default();
        let help = Message::Text(format!("{help}{key} {why}"));
        Self::button(words.get(&tool), help, Command::Act(action))
            .in_state(ButtonState::Disabled, refusal.is_some())
    }

    pub fn in_state(mut self, state: ButtonState, holds: bool) -> Self {
        if let Some((_, current @ ButtonState::Plain)) = self.button.as_mut().filter(|_| holds) {
            *current = state;
        }
        self
    }
}

/// Those of a screen's hotspots that have names.
pub fn describe_hotspots(hotspots: &[Hotspot], cx: &Context) -> Vec<Node> {
    let all = hotspots.iter().enumerate();
    all.filter_map(|(index, hotspot)| hotspot.describe(Part::Button(index), cx)).collect()
}

/// The width that `from_the_right` takes for these buttons, in a strip of this height.
pub fn row_width(buttons: &[Hotspot], height: i32) -> i32 {
    buttons.iter().map(|button| button.area.width.max(height - 2) + GAP).sum()
}

/// Puts buttons in a row at the right end of a strip. None is narrower than it is high.
pub fn from_the_right(mut buttons: Vec<Hotspot>, strip: Rect) -> Vec<Hotspot> {
    let (mut x, height) = (strip.right() - MARGIN + GAP, strip.height - 2);
    for Hotspot { area, .. } in buttons.iter_mut().rev() {
        let width = area.width.max(height);
        x -= width + GAP;
        *area = Rect::new(x, strip.y + 1, width, height);
    }
    buttons
}

/// The same, in as many rows as it takes from that strip down.
pub fn in_rows(mut buttons: Vec<Hotspot>, mut strip: Rect) -> Vec<Hotspot> {
    let mut placed = Vec::new();
    while !buttons.is_empty() {
        let room = strip.width - 2 * MARGIN + GAP;
        let fits = |&count: &usize| row_width(&buttons[..count], strip.height) <= room;
        let rest = buttons.split_off((2..=buttons.len()).rev().find(fits).unwrap_or(1));
        placed.extend(from_the_right(std::mem::replace(&mut buttons, rest), strip));
        strip.y = strip.bottom();
    }
    placed
}
