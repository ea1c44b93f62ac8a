//! Asks at exit about best times that wait for the Save button.

use crate::app::overlays::dialog::{Dialog, Role, titled, with_buttons};
use crate::app::{Command, Model};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Widget};

pub struct UnsavedTimes;

impl Dialog for UnsavedTimes {
    fn form(&self, model: &Model) -> Form<Role> {
        let mut form = titled("title-confirm", model.words());
        form.show(Widget::Text(model.words().get("confirm-unsaved")));
        let buttons = [
            ("button-save", Role::Confirm),
            ("button-discard", Role::CloseWith(Command::Quit)),
            ("button-cancel", Role::Cancel),
        ];
        with_buttons(form, &buttons, model.words())
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        Ok(if is_confirmed { vec![Command::SaveTimes, Command::Quit] } else { Vec::new() })
    }
}
