//! What the mouse and the keys ask for in the editor.

use super::keys::cursor_after;
use crate::app::{Action, Command, Edit, Message, Model, Steer};
use crate::engine::input::{Button, Input, Key};
use crate::logic::grid::Point;
use crate::store::keys::Control;

/// `pointed` is the cell under the pointer. Nothing, if the input is no part of a stroke.
pub fn stroke_for(input: Input, pointed: Option<Point>, model: &Model) -> Option<Command> {
    let is_in_stroke = model.editing()?.is_in_stroke();
    Some(Command::Edit(match input {
        Input::Press { button: Button::Left, ctrl: false, .. } => Edit::Paint(pointed?),
        Input::Press { button: Button::Left | Button::Right, .. } => Edit::Wipe(pointed?),
        Input::Pointer(..) if is_in_stroke => Edit::Reach(pointed?),
        Input::Release(_) if is_in_stroke => Edit::EndStroke,
        _ => return None,
    }))
}

/// `pointed` is the cell under the pointer, if the mouse was used since the cursor last moved.
pub fn edits_for(key: Key, pointed: Option<Point>, model: &Model) -> Vec<Command> {
    let at = pointed.unwrap_or(model.view.cursor());
    let steer = if pointed.is_some() { Steer::Visit(at) } else { Steer::ShowCursor(at) };
    let dab =
        |edit| vec![Command::Steer(steer), Command::Edit(edit), Command::Edit(Edit::EndStroke)];
    let is_pending = !model.notices.is_empty() || model.editing().is_some_and(|own| own.is_busy());
    let command = match model.keymap().control(key).unwrap_or(Control::Nothing) {
        Control::Open => return dab(Edit::Paint(at)),
        Control::Flag => return dab(Edit::Wipe(at)),
        Control::Dismiss if is_pending => Some(Command::Dismiss),
        Control::Dismiss => Some(Command::Act(Action::CloseEditor)),
        Control::Act(action) => Some(Command::Act(action)),
        Control::Level(number) => {
            let brush = model.editing().and_then(|own| own.brushes().nth(usize::from(number) - 1));
            brush.map(|brush| Command::Edit(Edit::Choose(brush)))
        }
        control => cursor_after(control, model).map(Steer::ShowCursor).map(Command::Steer),
    };
    vec![command.unwrap_or(Command::Say(Message::Key("editor-keys")))]
}
