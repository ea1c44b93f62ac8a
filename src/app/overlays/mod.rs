//! The overlays: the menu or dialog that is open, which takes all input.

mod browser;
mod dialog;
pub mod dialogs;
mod draft;
mod entries;
mod menu;
#[cfg(test)]
mod testing;

use browser::Browser;
pub use dialog::Dialog;
use dialog::OpenDialog;
use menu::OpenMenu;

use super::{Command, Input, MenuId, Model, Subject};
use crate::base::problem::Problem;
use crate::engine::widgets::{Note, Painter};

#[derive(Default)]
pub struct Overlays {
    /// At most one of these two is open.
    menu: Option<OpenMenu>,
    dialog: Option<OpenDialog>,
    /// Kept while the Rules menu is closed.
    combines_rules: bool,
}

impl Overlays {
    pub fn is_open(&self) -> bool {
        self.menu.is_some() || self.dialog.is_some()
    }

    pub fn shows<D: Dialog>(&self) -> bool {
        self.dialog.as_ref().is_some_and(|open| (&*open.dialog as &dyn std::any::Any).is::<D>())
    }

    pub fn menu(&self) -> Option<&OpenMenu> {
        self.menu.as_ref()
    }

    pub fn open_menu(&mut self, id: MenuId, corner: Option<(i32, i32)>, by_keys: bool) {
        self.dialog = None;
        self.menu = Some(OpenMenu::new(id, corner, by_keys, Browser::new(self.combines_rules)));
    }

    pub fn open_dialog(&mut self, dialog: Box<dyn Dialog>) {
        (self.menu, self.dialog) = (None, Some(OpenDialog::new(dialog)));
    }

    pub fn close_dialog(&mut self) {
        self.dialog = None;
    }

    pub fn close(&mut self) {
        (self.menu, self.dialog) = (None, None);
    }

    pub fn toggle_combining(&mut self) {
        self.combines_rules ^= true;
        self.menu.iter_mut().for_each(|menu| menu.browser.combines = self.combines_rules);
    }

    /// The rule that a picture is wanted of.
    pub fn subject(&self, model: &Model) -> Option<Subject> {
        let of_dialog = || self.dialog.as_ref()?.subject(model);
        self.menu.as_ref().and_then(|menu| menu.subject(model)).or_else(of_dialog)
    }

    /// Shows a problem in the open dialog, or gives it back if there is none.
    pub fn warn(&mut self, problem: Problem) -> Option<Problem> {
        let Some(dialog) = &mut self.dialog else { return Some(problem) };
        dialog.warning = Some(problem);
        None
    }

    /// `pointer` is in the painter's units.
    pub fn take(
        &mut self,
        input: Input,
        pointer: Option<(i32, i32)>,
        model: &Model,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        self.menu =
            self.menu.take().and_then(|menu| menu.take(input, pointer, model, &mut commands));
        self.dialog =
            self.dialog.take().and_then(|dialog| dialog.take(input, pointer, model, &mut commands));
        commands
    }

    /// Gives the help line. What the player has just caused takes the place of the help.
    pub fn draw(
        &self,
        painter: &mut Painter,
        pointer: Option<(i32, i32)>,
        model: &Model,
    ) -> Option<Note> {
        let (help, refusal) = match (&self.menu, &self.dialog) {
            (Some(menu), _) => (menu.draw(painter, model), model.notices.last()),
            (_, Some(dialog)) => (dialog.draw(painter, pointer, model), dialog.warning.as_ref()),
            _ => return None,
        };
        Some(refusal.map_or(Note::Help(help), |problem| Note::of(&model.words().problem(problem))))
    }
}
