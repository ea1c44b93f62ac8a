//! The editor's board: its size, and where a new level starts from.

use crate::app::overlays::dialog::{Dialog, OK, Role, titled, with_buttons};
use crate::app::overlays::draft::edit_entry;
use crate::app::{Command, Edit, Model, Order};
use crate::base::problem::{Problem, Result};
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::grid::Size;
use crate::plugins::campaign::Sketch;
use crate::store::ValueKind;

const SIDE: ValueKind =
    ValueKind::Number { least: *Size::SIDES.start(), most: Sketch::LONGEST_SIDE };
const CLEARS: usize = 2;

pub struct LevelShape {
    /// The columns and the rows, as typed.
    sides: [String; 2],
    clears: bool,
}

impl LevelShape {
    pub fn new(size: Size) -> Self {
        Self { sides: [size.width(), size.height()].map(|side| side.to_string()), clears: false }
    }
}

impl Dialog for LevelShape {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-level-shape", words);
        for (side, key) in ["editor-width", "editor-height"].into_iter().enumerate() {
            let (label, text) = (words.get(key), self.sides[side].clone());
            form.add(
                Widget::Entry { label, text, is_number: true },
                words.help(key),
                Role::Own(side),
            );
        }
        let check = Widget::Check { label: words.get("editor-clear"), on: self.clears };
        form.add(check, words.help("editor-clear"), Role::Own(CLEARS));
        form.show(Widget::Text(words.get("editor-rule")));
        if model.editing().is_some_and(|editor| editor.draft().file.has_others) {
            let other = Role::CloseWith(Command::Order(Order::Editor));
            form = with_buttons(form, &[("button-other-draft", other)], words);
            form.show(Widget::Text(words.get("editor-other-drafts")));
        }
        let take = [("button-take-board", Role::CloseWith(Command::EditBoardInPlay))];
        let take = &take[..usize::from(model.table.session().setup.deal.is_some())];
        with_buttons(form, &[take, OK].concat(), words)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Model) {
        match role {
            Role::Own(side @ ..CLEARS) => edit_entry(&mut self.sides[side], SIDE, gesture),
            _ => self.clears ^= true,
        }
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        if !is_confirmed {
            return Ok(Vec::new());
        }
        let most = Sketch::LONGEST_SIDE;
        let size = self.sides.join("x").parse::<Size>().ok();
        let size =
            size.filter(|size| size.width().max(size.height()) <= most).ok_or_else(|| {
                Problem::new("the editor cannot take this size").remedy(format!("use 2 to {most}"))
            })?;
        Ok(vec![Command::Edit(if self.clears { Edit::Clear(size) } else { Edit::Resize(size) })])
    }
}
