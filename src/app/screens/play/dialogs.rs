//! The short questions of a game.

use super::Play;
use super::ending::LONGEST_NAME;
use crate::app::context::{Command, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::fields::edit_text;
use crate::base::problem::{Problem, Result};
use crate::engine::widgets::{Form, Gesture, Widget};

/// Asks before a command abandons the game.
pub struct Confirm(pub Command);

impl Dialog for Confirm {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let mut form = FormBuilder::new("title-confirm", plugins.words());
        form.text("confirm-abandon");
        let buttons = [("button-abandon", Role::Confirm), ("button-keep-playing", Role::Cancel)];
        form.with_buttons(&buttons)
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(self.0.clone()))
    }
}

/// Offers what can be done when no board without a guess was found.
pub struct NoDeal(pub Problem);

impl Dialog for NoDeal {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::new("title-no-deal", words);
        let cause = self.0.cause.text_in(words);
        form.show(Widget::Text(words.with("no-deal", &[("cause", cause.into())])));
        let buttons = [
            (
                "button-deal-at-random",
                Role::CloseWith(Command::to(|play: &mut Play, _| play.runner.deal_at_random())),
            ),
            ("button-smaller-board", Role::CloseWith(Command::Act("new-game"))),
            ("button-cancel", Role::Cancel),
        ];
        form.with_buttons(&buttons)
    }
}

/// Asks for the player's name: after a best time, or before the first game.
pub struct Name {
    pub typed: String,
    /// How the game ended, if one did.
    pub outcome: Option<String>,
}

fn answer(name: Option<String>) -> Command {
    Command::to(|play: &mut Play, cx| play.name_last_game(name, cx))
}

impl Dialog for Name {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let title = words.get(if self.outcome.is_some() { "title-name" } else { "title-greeting" });
        let cancel = Role::CloseWith(answer(None));
        let mut form = FormBuilder::titled(title, cancel.clone(), words);
        form.show(Widget::Text(self.outcome.clone().unwrap_or_else(|| words.get("greeting"))));
        form.entry("setting-player", &self.typed, false, 0);
        form.with_buttons(&[("button-ok", Role::Confirm), ("button-cancel", cancel)])
    }

    fn edit(&mut self, _: Role, gesture: Gesture, _: &Plugins) {
        edit_text(&mut self.typed, gesture, LONGEST_NAME);
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(answer(Some(self.typed.trim().to_owned()))))
    }
}
