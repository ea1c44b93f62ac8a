//! What takes a worker to change: the board, the settings, and the plugins that they name.

use super::App;
use crate::app::overlays::dialogs;
use crate::app::plugins::Sequel;
use crate::app::{Awaited, Choices, Job, Model, Order, Plugin, Prepared, Save, Setup, Ticket};
use crate::base::problem::Result;
use crate::engine::input::Input;
use crate::plugins::library::PluginKind;
use crate::store::{Change, Page, Setting};

#[derive(Default)]
pub struct Orders {
    /// The board that is being made.
    board: Option<Awaited>,
    catalog: CatalogOrder,
    /// Input that came meanwhile, and was meant for that board or for a menu with that catalog.
    held: Vec<Input>,
    /// While held input is taken on a board that came with cells showing. No click was aimed at those.
    is_board_unseen: bool,
    /// A rule that is reloading was compiled for the board of its time, so each order cancels it.
    reload: Awaited,
    level_reload: Awaited,
}

#[derive(Default, PartialEq)]
enum CatalogOrder {
    /// Until a menu or a dialog opens. Many a run of the game needs neither.
    PutOff,
    Awaited,
    /// It is loaded again whenever the plugins are.
    #[default]
    Standing,
}

impl Orders {
    pub fn new(puts_off_catalog: bool) -> Self {
        let catalog = if puts_off_catalog { CatalogOrder::PutOff } else { CatalogOrder::Standing };
        Self { catalog, ..Self::default() }
    }

    /// For a look at the level's file, which the next look or order calls off.
    pub fn level_ticket(&mut self) -> Ticket {
        self.level_reload = Awaited::default();
        self.level_reload.ticket()
    }

    pub fn is_board_unseen(&self) -> bool {
        self.is_board_unseen
    }

    /// Keeps the input for later, if what it is meant for is not there yet.
    pub fn holds(&mut self, input: Input) -> bool {
        let is_early = self.board.is_some() || self.catalog == CatalogOrder::Awaited;
        self.held.extend(is_early.then_some(input));
        is_early
    }
}

impl App {
    /// The game in view goes on until the new board is ready, and for good if it cannot be made.
    pub(super) fn place_order(&mut self, order: Order) {
        (self.orders.reload, self.orders.level_reload) = Default::default();
        let ticket = self.orders.board.insert(Awaited::default()).ticket();
        self.work(Job::Prepare(ticket, self.choices(), order));
    }

    pub(super) fn take_prepared(&mut self, prepared: Result<Box<Prepared>>) {
        (self.orders.board, self.orders.reload, self.orders.level_reload) = Default::default();
        let prepared = prepared.map(|prepared| *prepared);
        let is_unseen = matches!(
            prepared,
            Ok(Prepared::Known(..)
                | Prepared::Resumed(_)
                | Prepared::LevelContext(..)
                | Prepared::Editor { .. })
        );
        if let Ok(
            Prepared::Board { .. }
            | Prepared::Replay(..)
            | Prepared::LevelContext(..)
            | Prepared::Resumed(_),
        ) = prepared
        {
            self.leave_editor();
        }
        let has_new_board = matches!(prepared, Ok(Prepared::Board { .. }));
        let is_editing = self.model.editing().is_some();
        let Model { settings, plugins, table, editor, .. } = &mut self.model;
        match prepared {
            Ok(Prepared::Board { setup, profile, changes, unfinished }) => {
                let is_new_profile = changes.iter().any(|change| matches!(change, Change::Like(_)));
                if setup.rule != table.next().rule {
                    plugins.unless_broken(PluginKind::Rule, Ok(()));
                }
                plugins.set_profile(profile);
                let mut chosen = settings.clone();
                chosen.apply(changes.clone());
                table.set_next(setup.clone());
                let is_wanted = |left: &Setup| left.is_puzzle_like(&setup, &chosen);
                if !table.return_to_puzzle(is_wanted) {
                    match unfinished {
                        Some(saved) => table.resume(saved),
                        None => table.start_new(None),
                    }
                }
                self.overlays.close_dialog();
                self.follow_the_table();
                self.change_settings(changes);
                self.model.table.pause(is_new_profile && self.model.settings.wait_for_start);
                if is_new_profile {
                    self.ask_name_if_due();
                }
            }
            Ok(Prepared::Known(setup, _)) if is_editing => self.edit_board(&setup, None),
            Ok(Prepared::Known(setup, None)) => table.start_for(setup, None),
            Ok(Prepared::Known(_, Some(saved)) | Prepared::Resumed(saved)) => {
                plugins.unless_broken(PluginKind::Campaign, Ok(()));
                table.resume(saved);
                self.overlays.close_dialog();
            }
            Ok(Prepared::LevelContext(setup, occasion)) => {
                plugins.unless_broken(PluginKind::Campaign, Ok(()));
                table.start_for(setup, Some(occasion));
                self.overlays.close_dialog();
            }
            Ok(Prepared::Map(map)) => self.open(dialogs::Levels::new(map, &self.model)),
            Ok(Prepared::Editor { draft, picture, notice }) => {
                self.start_editor(draft, *picture);
                notice.into_iter().for_each(|notice| self.notify(notice));
            }
            Ok(Prepared::SavedLevel { saved, says }) => {
                if let Some(editor) = editor {
                    editor.note_saved(saved, says);
                }
                self.overlays.close_dialog();
                self.work(Job::LoadCatalog);
            }
            Ok(Prepared::Replay(setup, record)) => table.watch(setup, &record),
            Ok(Prepared::Folder(folder)) => {
                self.folder = folder.path.clone();
                self.open(dialogs::Open::new(folder));
            }
            Err(problem) => {
                self.overlays.warn(problem).into_iter().for_each(|own| self.notify(own))
            }
        }
        self.follow_the_table();
        let is_unseen = is_unseen || self.model.session().has_clues_to_study() && has_new_board;
        self.orders.is_board_unseen = is_unseen;
        self.take_held_input();
        if std::mem::take(&mut self.orders.is_board_unseen) {
            self.pointer.let_go();
        }
    }

    fn take_held_input(&mut self) {
        for input in std::mem::take(&mut self.orders.held) {
            self.take_input(input);
            self.load_catalog_if_due();
        }
    }

    pub(super) fn load_catalog_if_due(&mut self) {
        if self.orders.catalog == CatalogOrder::PutOff && self.overlays.is_open() {
            self.orders.catalog = CatalogOrder::Awaited;
            self.work(Job::LoadCatalog);
        }
    }

    fn choices(&self) -> Box<Choices> {
        let Model { settings, plugins, table, .. } = &self.model;
        let (profile, rule) = (plugins.profile().clone(), table.next().rule.clone());
        Box::new(Choices { settings: settings.clone(), profile, rule })
    }

    /// Applies and saves what the player has changed.
    pub(super) fn change_settings(&mut self, changes: Vec<Change>) {
        let before = self.model.settings.clone();
        self.model.settings.apply(changes);
        let changes = self.model.settings.changes_since(&before);
        if changes.is_empty() {
            return;
        }
        let any = |suits: fn(Setting) -> bool| changes.iter().map(Change::setting).any(suits);
        if any(|setting| matches!(setting, Setting::Theme | Setting::Graphics | Setting::Sounds)) {
            self.work(Job::LoadTheme(self.model.settings.theme.clone()));
        }
        if any(|setting| setting == Setting::Language) {
            self.load_language();
        }
        let Model { settings, plugins, table, records, .. } = &mut self.model;
        if any(|own| {
            own.page() == Page::Colors || matches!(own, Setting::Colors | Setting::AlternateTiles)
        }) {
            plugins.rebake(None, settings);
        }
        if any(|setting| setting == Setting::AutosaveTimes) {
            records.save_times();
        }
        table.configure(settings.clone());
        self.refit();
        self.work(Job::Save(Save::Settings(changes)));
    }

    pub(super) fn load_plugins(&mut self, with_rule: bool) {
        self.work(Job::LoadTheme(self.model.settings.theme.clone()));
        self.load_language();
        if with_rule {
            self.work(Job::ReloadRule(self.orders.reload.ticket(), self.choices()));
        }
        if self.orders.catalog != CatalogOrder::PutOff {
            self.work(Job::LoadCatalog);
        }
    }

    pub(super) fn reload_plugins(&mut self) {
        self.orders.reload = Awaited::default();
        if self.orders.catalog == CatalogOrder::PutOff {
            self.orders.catalog = CatalogOrder::Standing;
        }
        self.work(Job::LoadProfile(self.model.settings.like.clone()));
        self.load_plugins(true);
        self.reload_level();
    }

    pub(super) fn take_imported(&mut self, set: String) {
        self.overlays.close_dialog();
        self.change_settings(vec![Change::Graphics(set)]);
        self.load_plugins(false);
    }

    fn load_language(&mut self) {
        let Model { settings, system, .. } = &self.model;
        let is_chosen = !settings.language.is_empty();
        let code = if is_chosen { &settings.language } else { &system.locale };
        self.work(Job::LoadLanguage { code: code.clone(), is_chosen });
    }

    pub(super) fn take_plugin(&mut self, plugin: Plugin) {
        let is_catalog = matches!(plugin, Plugin::Catalog(_));
        match self.model.plugins.take(plugin, &self.model.settings) {
            Sequel::Nothing => {}
            Sequel::Load(jobs) => jobs.into_iter().for_each(|job| self.work(job)),
            Sequel::Notice(problem) => self.notify(problem),
            Sequel::NewSkin => {
                self.model.table.show_to_editor();
                self.refit();
                if std::mem::take(&mut self.owes_greeting) {
                    self.greet();
                    self.ask_name_if_due();
                }
            }
        }
        if is_catalog {
            self.orders.catalog = CatalogOrder::Standing;
            self.take_held_input();
        }
    }

    pub(super) fn take_rule(&mut self, setup: Result<Option<Setup>>) {
        let setup = self.model.plugins.unless_broken(PluginKind::Rule, setup).flatten();
        if let Some(setup) = setup.filter(|setup| setup.rule != self.model.table.next().rule) {
            // What went wrong under the old text may be just what was mended.
            self.model.notices.clear();
            self.model.table.take_edited_rule(setup);
        }
    }
}
