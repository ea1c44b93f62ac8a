//! What every dialog has in common: a form, its focus, and the buttons that end it.

use crate::app::{Command, Model, Subject};
use crate::base::problem::{Problem, Result};
use crate::engine::input::{Button, Input, Key};
use crate::engine::widgets::{Form, FormState, Gesture, Painter, Widget};
use crate::plugins::language::Words;
use crate::store::Setting;

pub const OK: &[(&str, Role)] = &[("button-ok", Role::Confirm), ("button-cancel", Role::Cancel)];
pub const CLOSE: (&str, Role) = ("button-close", Role::Confirm);

/// What a control of a dialog stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Confirm,
    Cancel,
    /// Gives a command and leaves the dialog open.
    Ask(Command),
    CloseWith(Command),
    Setting(Setting),
    /// One of the dialog's other controls, by its own numbering.
    Own(usize),
}

pub trait Dialog: std::any::Any {
    /// It is built anew whenever it is needed.
    fn form(&self, model: &Model) -> Form<Role>;

    /// The player has worked a setting or one of the dialog's own controls.
    fn edit(&mut self, _role: Role, _gesture: Gesture, _model: &Model) {}

    /// A dialog that waits for a key takes it before the form does.
    fn claims_key(&mut self, _key: Key, _model: &Model) -> bool {
        false
    }

    /// The rule that it shows a picture of.
    fn subject(&self, _model: &Model) -> Option<Subject> {
        None
    }

    /// What the dialog asks for at its end. After a problem it stays open and shows it.
    fn result(&self, _is_confirmed: bool) -> Result<Vec<Command>> {
        Ok(Vec::new())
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

pub struct OpenDialog {
    pub(super) dialog: Box<dyn Dialog>,
    state: FormState,
    pub(super) warning: Option<Problem>,
    /// A pointer at rest does not take the help line from the focus.
    heeds_pointer: bool,
}

impl OpenDialog {
    pub fn new(dialog: Box<dyn Dialog>) -> Self {
        Self { dialog, state: FormState::default(), warning: None, heeds_pointer: false }
    }

    pub fn subject(&self, model: &Model) -> Option<Subject> {
        self.dialog.subject(model)
    }

    /// Gives the help for the control that is attended to.
    pub fn draw(
        &self,
        painter: &mut Painter,
        pointer: Option<(i32, i32)>,
        model: &Model,
    ) -> String {
        let (form, room) = (self.dialog.form(model), model.geometry().regions.overlay_room());
        form.draw(painter, &self.state, room);
        form.help(&self.state, room, pointer.filter(|_| self.heeds_pointer)).to_owned()
    }

    /// Gives the dialog back if it stays open.
    pub fn take(
        mut self,
        input: Input,
        pointer: Option<(i32, i32)>,
        model: &Model,
        commands: &mut Vec<Command>,
    ) -> Option<Self> {
        let (form, room) = (self.dialog.form(model), model.geometry().regions.overlay_room());
        self.heeds_pointer = !matches!(input, Input::Key(_) | Input::Wheel { .. });
        let asked = match (input, pointer) {
            (Input::Press { button: Button::Left, .. }, Some(point)) => {
                form.press(&mut self.state, room, point);
                None
            }
            (Input::Release(Button::Left), Some(at)) => form.release(&mut self.state, room, at),
            (Input::Wheel { down: 1.., .. }, _) => form.key(&mut self.state, Key::Down),
            (Input::Wheel { down: ..=-1, .. }, _) => form.key(&mut self.state, Key::Up),
            (Input::Key(key), _) if self.dialog.claims_key(key, model) => None,
            (Input::Key(key), _) => form.key(&mut self.state, key),
            _ => None,
        };
        let Some((role, gesture)) = asked else { return Some(self) };
        self.warning = None;
        match role {
            Role::Setting(_) | Role::Own(_) => self.dialog.edit(role, gesture, model),
            Role::Ask(command) => commands.push(command),
            Role::CloseWith(command) => {
                commands.push(command);
                return None;
            }
            Role::Confirm | Role::Cancel => match self.dialog.result(role == Role::Confirm) {
                Ok(asked) => {
                    commands.extend(asked);
                    // A dialog that orders a board stays, to show why if that cannot be made.
                    return matches!(commands[..], [Command::Order(_)]).then_some(self);
                }
                Err(problem) => self.warning = Some(problem),
            },
        }
        Some(self)
    }
}
