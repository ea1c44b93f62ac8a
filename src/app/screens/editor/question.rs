//! Asks before a command that throws work away.

use crate::app::context::{Command, Dialog, FormBuilder, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Widget};

pub struct Question {
    /// The keys of the title and of the button that agrees.
    pub title: &'static str,
    pub yes: &'static str,
    pub text: String,
    pub command: Command,
}

impl Dialog for Question {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let mut form = FormBuilder::new(self.title, plugins.words());
        form.show(Widget::Text(self.text.clone()));
        form.with_buttons(&[(self.yes, Role::Confirm), ("button-cancel", Role::Cancel)])
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(self.command.clone()))
    }
}
