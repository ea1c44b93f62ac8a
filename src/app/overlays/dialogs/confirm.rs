//! Asks before a command abandons the game.

use crate::app::overlays::dialog::{Dialog, Role, titled, with_buttons};
use crate::app::{Command, Model};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Widget};

pub struct Confirm(pub Command);

impl Dialog for Confirm {
    fn form(&self, model: &Model) -> Form<Role> {
        let mut form = titled("title-confirm", model.words());
        form.show(Widget::Text(model.words().get("confirm-abandon")));
        let buttons = [("button-abandon", Role::Confirm), ("button-keep-playing", Role::Cancel)];
        with_buttons(form, &buttons, model.words())
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        Ok(Vec::from_iter(is_confirmed.then(|| Command::Confirmed(Box::new(self.0.clone())))))
    }
}
