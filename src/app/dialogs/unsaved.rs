//! Asks at exit about best times that wait for the Save button.

use crate::app::context::{Command, Context, Dialog, FormBuilder, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::Form;

pub struct UnsavedTimes;

impl Dialog for UnsavedTimes {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let mut form = FormBuilder::new("title-confirm", plugins.words());
        form.text("confirm-unsaved");
        let buttons = [
            ("button-save", Role::Confirm),
            ("button-discard", Role::CloseWith(Command::run(Context::quit))),
            ("button-cancel", Role::Cancel),
        ];
        form.with_buttons(&buttons)
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(Command::run(|cx| {
            cx.save_times();
            cx.quit();
        })))
    }
}
