//! What a dialog is: a form, and what its controls do. It is given what it needs when it is made.

use std::any::Any;

use super::command::Command;
use super::plugins::Plugins;
use crate::base::problem::Result;
use crate::engine::input::Key;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::plugins::language::Words;
use crate::store::Setting;

pub const OK: &[(&str, Role)] = &[("button-ok", Role::Confirm), ("button-cancel", Role::Cancel)];
pub const CLOSE: (&str, Role) = ("button-close", Role::Confirm);

/// What a control of a dialog stands for.
#[derive(Clone, PartialEq)]
pub enum Role {
    Confirm,
    Cancel,
    /// Gives a command and leaves the dialog open.
    Ask(Command),
    CloseWith(Command),
    Setting(Setting),
    /// One of the dialog's other controls, by its own numbering.
    Control(usize),
}

pub trait Dialog: Any {
    /// It is built anew whenever it is needed.
    fn form(&self, plugins: &Plugins) -> Form<Role>;

    /// The player has worked a setting or one of the dialog's other controls.
    fn edit(&mut self, _role: Role, _gesture: Gesture, _plugins: &Plugins) {}

    /// A dialog that waits for a key takes it before the form does.
    fn claims_key(&mut self, _key: Key, _plugins: &Plugins) -> bool {
        false
    }

    /// Takes the answer of a job that it has started, and tells whether there was one.
    fn advance(&mut self, _plugins: &Plugins) -> Result<bool> {
        Ok(false)
    }

    /// What it asks for when it is confirmed. After a problem it stays open and shows it.
    fn confirm(&self) -> Result<Option<Command>> {
        Ok(None)
    }

    /// A dialog whose command places an order stays open, to show why if that fails.
    fn awaits_order(&self) -> bool {
        false
    }
}

/// An empty form whose title is the message with this key.
pub fn titled(key: &str, words: &Words) -> Form<Role> {
    Form::new(words.get(key), Role::Confirm, Role::Cancel)
}

pub fn with_buttons(mut form: Form<Role>, buttons: &[(&str, Role)], words: &Words) -> Form<Role> {
    for (key, role) in buttons {
        form.add(Widget::Button(words.get(key)), words.help(key), role.clone());
    }
    form
}
