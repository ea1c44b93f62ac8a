//! New game: the size of the board, its mines and how they are dealt.

use crate::app::overlays::dialog::{Dialog, Role, titled, with_buttons};
use crate::app::overlays::draft::{Draft, edit_entry};
use crate::app::{Command, Model, Order};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::grid::Size;
use crate::store::{CUSTOM, Change, MinesBy, Number, Setting, ValueKind};

const SIDE: ValueKind = ValueKind::Number { least: *Size::SIDES.start(), most: *Size::SIDES.end() };

#[derive(Default)]
pub struct NewGame {
    draft: Draft,
    /// The columns and the rows, as typed.
    sides: [String; 2],
}

impl NewGame {
    pub fn new(model: &Model) -> Self {
        let mut dialog = Self::default();
        dialog.show_level(model);
        dialog
    }

    /// While a level is chosen, the board's fields show that level.
    fn show_level(&mut self, model: &Model) {
        let (name, settings) = (self.draft.text(Setting::Level, model), &model.settings);
        let mut size = settings.size;
        self.draft.put([settings.get(Setting::MinesBy), settings.get(Setting::Mines)]);
        self.draft.put([Change::Level(name.clone())]);
        if name != CUSTOM {
            let rule = &model.table.next().rule;
            let level = model.plugins.profile().level_or_first(rule, self.draft.deal(model), &name);
            self.draft.put([Change::MinesBy(MinesBy::Number), Change::Mines(Number(level.mines))]);
            self.draft.put([Change::Level(level.name)]);
            size = level.size;
        }
        self.sides = [size.width(), size.height()].map(|side| side.to_string());
    }
}

impl Dialog for NewGame {
    fn form(&self, model: &Model) -> Form<Role> {
        let (words, draft) = (model.words(), &self.draft);
        let mut form = titled("title-new-game", words);
        draft.show(&mut form, &[Setting::Level], model);
        for (side, key) in ["setting-width", "setting-height"].into_iter().enumerate() {
            let (label, text) = (words.get(key), self.sides[side].clone());
            form.add(
                Widget::Entry { label, text, is_number: true },
                words.help(key),
                Role::Own(side),
            );
        }
        let is_counted =
            draft.text(Setting::MinesBy, model) == Change::MinesBy(MinesBy::Number).text();
        let amount = if is_counted { Setting::Mines } else { Setting::Density };
        draft.show(&mut form, &[Setting::MinesBy, amount], model);
        form.show(Widget::Gap(10));
        let dealing = [
            Setting::Deal,
            Setting::Difficulty,
            Setting::FirstClick,
            Setting::SafeCorners,
            Setting::SafeEdges,
        ];
        draft.show(&mut form, &dealing, model);
        with_buttons(
            form,
            &[("button-start", Role::Confirm), ("button-cancel", Role::Cancel)],
            words,
        )
    }

    fn edit(&mut self, role: Role, gesture: Gesture, model: &Model) {
        match role {
            Role::Own(side) => edit_entry(&mut self.sides[side], SIDE, gesture),
            Role::Setting(setting) => self.draft.edit(setting, gesture, model),
            _ => {}
        }
        match role {
            Role::Setting(Setting::Level | Setting::Deal) => self.show_level(model),
            // Changing a level's board makes a custom board that starts from it.
            Role::Own(_) | Role::Setting(Setting::MinesBy | Setting::Mines) => {
                self.draft.put([Change::Level(CUSTOM.into())]);
            }
            _ => {}
        }
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        if !is_confirmed {
            return Ok(Vec::new());
        }
        let mut changes = self.draft.changes()?;
        if changes.contains(&Change::Level(CUSTOM.into())) {
            changes.push(Setting::Size.parse(&self.sides.join("x"))?);
        } else {
            changes.retain(|change| !matches!(change, Change::MinesBy(_) | Change::Mines(_)));
        }
        Ok(vec![Command::Order(Order::Board(changes))])
    }
}
