//! The small dialogs of the quick menu. Each changes one thing about the board, and keeps the rest.

use super::Play;
use crate::app::context::{Command, Context, Dialog, FormBuilder, OK, Plugins, Role};
use crate::app::dialogs::SettingsDraft;
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture};
use crate::store::{CUSTOM, Change, Density, MinesBy, Number, Setting};

pub struct QuickSettings {
    title: &'static str,
    shown: &'static [Setting],
    draft: SettingsDraft,
    /// The board in play, as the settings of a custom one.
    board: Vec<Change>,
}

impl Play {
    pub fn ask_for_mines(&mut self, cx: &mut Context) {
        self.open_quick_settings("title-mines", &[Setting::Mines], MinesBy::Number, cx);
    }

    pub fn ask_for_percentage(&mut self, cx: &mut Context) {
        self.open_quick_settings("title-mines", &[Setting::Density], MinesBy::Percent, cx);
    }

    pub fn ask_for_field_size(&mut self, cx: &mut Context) {
        let shown = &[Setting::Size, Setting::CellWidth, Setting::CellHeight];
        self.open_quick_settings("title-field-size", shown, cx.settings().mines_by, cx);
    }

    fn open_quick_settings(
        &self,
        title: &'static str,
        shown: &'static [Setting],
        mines_by: MinesBy,
        cx: &mut Context,
    ) {
        let (book, mut settings) = (&self.next().book, cx.settings().clone());
        let density = match (settings.level == CUSTOM, settings.mines_by) {
            (true, MinesBy::Percent) => settings.density,
            _ => Density::of(book.mines, book.board.cell_count()),
        };
        let board = vec![
            Change::Level(CUSTOM.into()),
            Change::Size(book.size()),
            Change::MinesBy(mines_by),
            Change::Mines(Number(book.mines)),
            Change::Density(density),
        ];
        settings.apply(board.clone());
        let draft = SettingsDraft::new(settings, None);
        cx.open_dialog(QuickSettings { title, shown, draft, board });
    }
}

impl Dialog for QuickSettings {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let mut form = FormBuilder::new(self.title, plugins.words());
        self.draft.show(&mut form, self.shown, plugins);
        form.with_buttons(OK)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, plugins: &Plugins) {
        if let Role::Setting(setting) = role {
            self.draft.edit(setting, gesture, plugins);
        }
    }

    fn awaits_order(&self) -> bool {
        true
    }

    /// The size of a cell changes without a new game.
    fn confirm(&self) -> Result<Option<Command>> {
        let typed = self.draft.changes()?;
        let is_of_cells =
            |change: &Change| matches!(change, Change::CellWidth(_) | Change::CellHeight(_));
        let keeps_board = self.shown.contains(&Setting::Size)
            && typed.iter().all(|change| is_of_cells(change) || self.board.contains(change));
        Ok(Some(if keeps_board {
            Command::run(move |cx| {
                cx.change_settings(typed.into_iter().filter(is_of_cells).collect());
                cx.close_dialog();
            })
        } else {
            let changes = [self.board.clone(), typed].concat();
            Command::to(|play: &mut Play, cx| play.order_board(changes, cx))
        }))
    }
}
