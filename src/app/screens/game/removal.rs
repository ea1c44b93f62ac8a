//! Asks before a best time is removed, or a table is cleared.

use crate::app::context::{Command, Dialog, FormBuilder, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Widget};
use crate::store::TimesChange;

pub struct ConfirmRemoval {
    pub question: String,
    pub change: TimesChange,
    /// Opens the table again, whatever the answer.
    pub back: Command,
}

impl Dialog for ConfirmRemoval {
    /// Enter and Esc both keep it.
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, change, back) = (plugins.words(), self.change.clone(), self.back.clone());
        let keep = Role::CloseWith(back.clone());
        let mut form = FormBuilder::titled(words.get("title-confirm"), keep, words);
        form.show(Widget::Text(self.question.clone()));
        let remove = Command::run(|cx| {
            cx.results.remove(change, &mut cx.saver);
            cx.send(back);
        });
        form.with_buttons(&[
            ("button-remove", Role::CloseWith(remove)),
            ("button-keep", Role::Confirm),
        ])
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(self.back.clone()))
    }
}
