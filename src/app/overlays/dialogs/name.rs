//! Asks for the player's name: after a best time, or before the first game.

use crate::app::coach::outcome_text;
use crate::app::overlays::dialog::{Dialog, OK, Role, titled, with_buttons};
use crate::app::overlays::draft::edit_text;
use crate::app::{Command, Model};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};

const LONGEST_NAME: usize = 24;

pub struct Name(pub String);

impl Dialog for Name {
    fn form(&self, model: &Model) -> Form<Role> {
        let (words, key) = (model.words(), "setting-player");
        let is_won = model.session().is_over();
        let mut form = titled(if is_won { "title-name" } else { "title-greeting" }, words);
        form.show(Widget::Text(match is_won {
            true => outcome_text(&model.table, words),
            false => words.get("greeting"),
        }));
        let entry = Widget::Entry { label: words.get(key), text: self.0.clone(), is_number: false };
        form.add(entry, words.help(key), Role::Own(0));
        with_buttons(form, OK, words)
    }

    fn edit(&mut self, _: Role, gesture: Gesture, _: &Model) {
        edit_text(&mut self.0, gesture, LONGEST_NAME);
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        Ok(vec![Command::NameLastGame(is_confirmed.then(|| self.0.trim().to_owned()))])
    }
}
