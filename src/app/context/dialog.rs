//! What a dialog is: a form, and what its controls do. It is given what it needs when it is made.

use std::any::Any;

use super::command::Command;
use super::plugins::Plugins;
use super::results::Results;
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

    /// Takes the answer of a job, or new results, and tells whether there was any.
    fn advance(&mut self, _plugins: &Plugins, _results: &Results) -> Result<bool> {
        Ok(false)
    }

    /// What it asks for when it is confirmed. After a problem it stays open and shows it.
    fn confirm(&self) -> Result<Option<Command>> {
        Ok(None)
    }

    /// A dialog that only tells something gives way to a click beside it, and to a key that it has no use for.
    /// This is what it asks for then.
    fn parting(&self) -> Option<Command> {
        None
    }

    /// A dialog whose command places an order stays open, to show why if that fails.
    fn awaits_order(&self) -> bool {
        false
    }

    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default()
    }
}

/// A form that is being built. Each control takes its label and its help from the message with its key.
pub struct FormBuilder<'a> {
    form: Form<Role>,
    words: &'a Words,
}

impl<'a> FormBuilder<'a> {
    pub fn new(title_key: &str, words: &'a Words) -> Self {
        Self::titled(words.get(title_key), Role::Cancel, words)
    }

    /// `cancel` is what Esc does.
    pub fn titled(title: String, cancel: Role, words: &'a Words) -> Self {
        Self { form: Form::new(title, Role::Confirm, cancel), words }
    }

    pub fn show(&mut self, widget: Widget) {
        self.form.show(widget);
    }

    pub fn explain(&mut self, key: &str, widget: Widget) {
        self.form.explain(widget, self.words.help(key));
    }

    pub fn add(&mut self, widget: Widget, help: String, role: Role) {
        self.form.add(widget, help, role);
    }

    pub fn text(&mut self, key: &str) {
        self.form.show(Widget::Text(self.words.get(key)));
    }

    pub fn control(&mut self, key: &str, widget: Widget, number: usize) {
        self.form.add(widget, self.words.help(key), Role::Control(number));
    }

    pub fn entry(&mut self, key: &str, text: &str, is_number: bool, number: usize) {
        self.control(
            key,
            Widget::Entry { label: self.words.get(key), text: text.to_owned(), is_number },
            number,
        );
    }

    pub fn check(&mut self, key: &str, on: bool, number: usize) {
        self.control(key, Widget::Check { label: self.words.get(key), on }, number);
    }

    pub fn choice(&mut self, key: &str, value: String, number: usize) {
        self.control(key, Widget::Choice { label: self.words.get(key), value }, number);
    }

    /// A choice across the whole form, with no label.
    pub fn pager(&mut self, key: &str, value: String, number: usize) {
        self.control(key, Widget::Choice { label: String::new(), value }, number);
    }

    /// They are the controls from number 0 on.
    pub fn tabs(&mut self, keys: &[impl AsRef<str>], current: usize) {
        for (page, key) in keys.iter().map(AsRef::as_ref).enumerate() {
            self.control(
                key,
                Widget::Tab { label: self.words.get(key), is_current: page == current },
                page,
            );
        }
    }

    pub fn button(&mut self, key: &str, role: Role) {
        self.form.add(Widget::Button(self.words.get(key)), self.words.help(key), role);
    }

    pub fn with_buttons(mut self, buttons: &[(&str, Role)]) -> Form<Role> {
        for (key, role) in buttons {
            self.button(key, role.clone());
        }
        self.form
    }
}
