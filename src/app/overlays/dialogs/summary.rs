//! The measures of the game that has just ended.

use crate::app::coach::{measures, outcome_text};
use crate::app::overlays::dialog::{CLOSE, Dialog, Role, titled, with_buttons};
use crate::app::{Action, Command, Model};
use crate::ui::{Form, Widget};

pub struct Summary;

impl Dialog for Summary {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-summary", words);
        form.show(Widget::Text(outcome_text(&model.table, words)));
        for (key, value) in measures(model.coach.summary(), &model.session().game, words) {
            form.explain(Widget::Columns(vec![(words.get(key), 20), (value, 38)]), words.help(key));
        }
        let [retry, watch] =
            [Action::Retry, Action::Watch].map(|action| Role::CloseWith(Command::Act(action)));
        with_buttons(form, &[("button-retry", retry), ("button-watch", watch), CLOSE], words)
    }
}
