//! New game: the size of the board, its mines and how they are dealt.

use std::sync::Arc;

use super::Play;
use crate::app::context::{Command, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::SettingsDraft;
use crate::app::dialogs::fields::edit_entry;
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::grid::Size;
use crate::plugins::script::Rule;
use crate::store::{CUSTOM, Change, MinesBy, Number, Setting, Settings, ValueKind};

const SIDE: ValueKind = ValueKind::Number { least: *Size::SIDES.start(), most: *Size::SIDES.end() };

pub struct NewGame {
    draft: SettingsDraft,
    rule: Arc<Rule>,
    /// The columns and the rows, as typed.
    sides: [String; 2],
}

impl NewGame {
    pub fn new(settings: Settings, rule: Arc<Rule>, plugins: &Plugins) -> Self {
        let draft = SettingsDraft::new(settings, Some(Arc::clone(&rule)));
        let mut dialog = Self { draft, rule, sides: Default::default() };
        dialog.show_level(plugins);
        dialog
    }

    /// While a level is chosen, the board's fields show that level.
    fn show_level(&mut self, plugins: &Plugins) {
        let (name, settings) = (self.draft.text(Setting::Level), self.draft.before());
        let mut size = settings.size;
        self.draft.put([settings.get(Setting::MinesBy), settings.get(Setting::Mines)]);
        self.draft.put([Change::Level(name.clone())]);
        if name != CUSTOM {
            let level = plugins.profile().level_or_first(&self.rule, self.draft.deal(), &name);
            self.draft.put([Change::MinesBy(MinesBy::Number), Change::Mines(Number(level.mines))]);
            self.draft.put([Change::Level(level.name)]);
            size = level.size;
        }
        self.sides = [size.width(), size.height()].map(|side| side.to_string());
    }
}

impl Dialog for NewGame {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, draft) = (plugins.words(), &self.draft);
        let mut form = FormBuilder::new("title-new-game", words);
        draft.show(&mut form, &[Setting::Level], plugins);
        for (side, key) in ["setting-width", "setting-height"].into_iter().enumerate() {
            form.entry(key, &self.sides[side], true, side);
        }
        let is_counted = draft.text(Setting::MinesBy) == Change::MinesBy(MinesBy::Number).text();
        let amount = if is_counted { Setting::Mines } else { Setting::Density };
        draft.show(&mut form, &[Setting::MinesBy, amount], plugins);
        form.show(Widget::Gap(10));
        let dealing = [
            Setting::Deal,
            Setting::Difficulty,
            Setting::FirstClick,
            Setting::SafeCorners,
            Setting::SafeEdges,
        ];
        draft.show(&mut form, &dealing, plugins);
        form.with_buttons(&[("button-start", Role::Confirm), ("button-cancel", Role::Cancel)])
    }

    fn edit(&mut self, role: Role, gesture: Gesture, plugins: &Plugins) {
        match role {
            Role::Control(side) => edit_entry(&mut self.sides[side], SIDE, gesture),
            Role::Setting(setting) => self.draft.edit(setting, gesture, plugins),
            _ => {}
        }
        match role {
            Role::Setting(Setting::Level | Setting::Deal) => self.show_level(plugins),
            // Changing a level's board makes a custom board that starts from it.
            Role::Control(_) | Role::Setting(Setting::MinesBy | Setting::Mines) => {
                self.draft.put([Change::Level(CUSTOM.into())]);
            }
            _ => {}
        }
    }

    fn awaits_order(&self) -> bool {
        true
    }

    fn confirm(&self) -> Result<Option<Command>> {
        let mut changes = self.draft.changes()?;
        if changes.contains(&Change::Level(CUSTOM.into())) {
            changes.push(Setting::Size.parse(&self.sides.join("x"))?);
        } else {
            changes.retain(|change| !matches!(change, Change::MinesBy(_) | Change::Mines(_)));
        }
        Ok(Some(Command::to(|play: &mut Play, cx| play.order_board(changes, cx))))
    }
}
