//! Offers what can be done when no board without a guess was found.

use crate::app::overlays::dialog::{Dialog, Role, titled, with_buttons};
use crate::app::{Action, Command, Model};
use crate::base::problem::Problem;
use crate::engine::widgets::{Form, Widget};

pub struct NoDeal(pub Problem);

impl Dialog for NoDeal {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-no-deal", words);
        let cause = words.problem(&self.0).cause;
        form.show(Widget::Text(words.with("no-deal", &[("cause", cause.into())])));
        let buttons = [
            ("button-deal-at-random", Role::CloseWith(Command::DealAtRandom)),
            ("button-smaller-board", Role::CloseWith(Command::Act(Action::NewGame))),
            ("button-cancel", Role::Cancel),
        ];
        with_buttons(form, &buttons, words)
    }
}
