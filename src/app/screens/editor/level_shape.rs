//! The editor's board: its size, and where a new level starts from.

use super::Editor;
use crate::app::context::{Command, Context, Dialog, FormBuilder, OK, Plugins, Role};
use crate::app::dialogs::fields::edit_entry;
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture};
use crate::logic::grid::Size;
use crate::plugins::campaign::Sketch;
use crate::store::ValueKind;

const SIDE: ValueKind =
    ValueKind::Number { least: *Size::SIDES.start(), most: Sketch::LONGEST_SIDE };
const CLEARS: usize = 2;

#[derive(Clone, Copy)]
pub enum Shaping {
    Resize(Size),
    /// Begins another level, on a board of this size.
    Clear(Size),
    /// One that another window has left.
    OtherDraft,
    BoardInPlay,
}

pub struct LevelShape {
    /// The columns and the rows, as typed.
    sides: [String; 2],
    clears: bool,
    has_other_drafts: bool,
    has_board_in_play: bool,
    then: fn(&mut Editor, Shaping, &mut Context),
}

impl LevelShape {
    pub fn new(
        size: Size,
        has_other_drafts: bool,
        has_board_in_play: bool,
        then: fn(&mut Editor, Shaping, &mut Context),
    ) -> Self {
        let sides = [size.width(), size.height()].map(|side| side.to_string());
        Self { sides, clears: false, has_other_drafts, has_board_in_play, then }
    }

    fn command(&self, shaping: Shaping) -> Command {
        let then = self.then;
        Command::to(move |editor, cx| then(editor, shaping, cx))
    }
}

impl Dialog for LevelShape {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::new("title-level-shape", words);
        for (side, key) in ["editor-width", "editor-height"].into_iter().enumerate() {
            form.entry(key, &self.sides[side], true, side);
        }
        form.check("editor-clear", self.clears, CLEARS);
        form.text("editor-rule");
        if self.has_other_drafts {
            form.button("button-other-draft", Role::CloseWith(self.command(Shaping::OtherDraft)));
            form.text("editor-other-drafts");
        }
        if self.has_board_in_play {
            form.button("button-take-board", Role::CloseWith(self.command(Shaping::BoardInPlay)));
        }
        form.with_buttons(OK)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        match role {
            Role::Control(side @ ..CLEARS) => edit_entry(&mut self.sides[side], SIDE, gesture),
            _ => self.clears ^= true,
        }
    }

    fn confirm(&self) -> Result<Option<Command>> {
        let most = Sketch::LONGEST_SIDE;
        let size = self.sides.join("x").parse::<Size>().ok();
        let size = size.filter(|size| size.width().max(size.height()) <= most);
        let size = size.ok_or_else(|| problem!("editor-size", most))?;
        let shaping = if self.clears { Shaping::Clear } else { Shaping::Resize };
        Ok(Some(self.command(shaping(size))))
    }
}
