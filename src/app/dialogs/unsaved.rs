//! Asks at exit about best times that wait for the Save button.

use crate::app::context::{Command, Context, Dialog, Plugins, Role, titled, with_buttons};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Widget};

pub struct UnsavedTimes;

impl Dialog for UnsavedTimes {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let mut form = titled("title-confirm", plugins.words());
        form.show(Widget::Text(plugins.words().get("confirm-unsaved")));
        let buttons = [
            ("button-save", Role::Confirm),
            ("button-discard", Role::CloseWith(Command::run(Context::quit))),
            ("button-cancel", Role::Cancel),
        ];
        with_buttons(form, &buttons, plugins.words())
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(Command::run(|cx| {
            cx.save_times();
            cx.quit();
        })))
    }
}
