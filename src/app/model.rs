//! The parts that menus, dialogs, the controls and the frame read, and what follows from several.

use std::time::Duration;

use super::coach::Coach;
use super::plugins::Plugins;
use super::records::{Contest, Records};
use super::{Action, Contents, Geometry, MenuId, Motion, Session, Table, View};
use crate::game::Status;
use crate::keys::{Control, Key, Keymap};
use crate::language::Words;
use crate::problem::Problem;
use crate::script::Level;
use crate::store::{Settings, UiScale};
use crate::ui::Strips;

/// What the app is told about the machine.
#[derive(Clone, Debug, Default)]
pub struct System {
    pub user: String,
    pub locale: String,
    pub screen: Screen,
    /// From the Unix epoch to the app's time zero.
    pub launched: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// In pixels.
    pub size: (i32, i32),
    /// How many times their usual size the desktop wants things to be.
    pub scale: i32,
}

/// Only the router has it mutably.
pub struct Model {
    pub system: System,
    pub now: Duration,
    pub settings: Settings,
    pub plugins: Plugins,
    pub table: Table,
    pub coach: Coach,
    pub records: Records,
    pub view: View,
    pub motion: Motion,
    /// Shown in the banner until the player dismisses them or moves on. The latest is the last.
    pub notices: Vec<Problem>,
}

impl Model {
    pub fn session(&self) -> &Session {
        self.table.session()
    }

    pub fn words(&self) -> &Words {
        self.plugins.words()
    }

    pub fn levels(&self) -> &[Level] {
        self.plugins.profile().levels(&self.table.next().rule, self.settings.deal)
    }

    pub fn keymap(&self) -> Keymap<'_> {
        Keymap { own: &self.settings.keys, profile: &self.plugins.profile().keys }
    }

    pub fn key_names(&self, keys: &[Key]) -> String {
        Vec::from_iter(keys.iter().map(|key| self.words().key_name(&key.name()))).join(", ")
    }

    /// The name of the first key that stands for it, if any does.
    pub fn shortcut(&self, control: Control) -> String {
        self.key_names(self.keymap().keys(control).get(..1).unwrap_or_default())
    }

    pub fn contest(&self) -> Contest {
        Contest::of(self.session(), &self.settings, self.plugins.profile())
    }

    pub fn player(&self) -> String {
        if self.settings.player.is_empty() { &self.system.user } else { &self.settings.player }
            .clone()
    }

    /// All that the banner has to say, the most pressing first.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.notices.iter().rev().chain(self.plugins.problems())
    }

    pub fn menu_titles(&self) -> Vec<String> {
        MenuId::BAR.iter().map(|menu| self.words().get(&menu.key())).collect()
    }

    pub fn contents(&self) -> Contents<'_> {
        let (rule, settings) = (&self.session().setup.rule, &self.settings);
        let sentence = match rule.about.as_str() {
            "" => rule.name.clone(),
            about => format!("{}: {}", rule.name, self.words().said(about)),
        };
        let replay = self.table.replay().is_some();
        Contents {
            settings,
            board: &self.session().setup.book.board,
            tile: self.plugins.looks().skin.tile_size(),
            strips: Strips {
                sentence,
                status: rule.has_hooks,
                progress: settings.top_strip,
                replay,
                scales: match settings.ui_scale {
                    UiScale::Auto => self.system.screen.scale.max(1)..=i32::MAX,
                    UiScale::Times(scale) => scale.into()..=scale.into(),
                },
            },
            screen: self.system.screen.size,
        }
    }

    pub fn geometry(&self) -> Geometry {
        self.view.geometry(&self.contents())
    }

    pub fn is_enabled(&self, action: Action) -> bool {
        let (session, is_own) = (self.session(), self.table.replay().is_none());
        let is_live = session.is_playing() && !session.is_paused;
        match action {
            Action::Retry | Action::CopyCode | Action::CopySpoilers => session.setup.deal.is_some(),
            Action::Undo => is_own && session.moves_before_the_mine().is_some(),
            Action::Pause => session.is_playing() || session.is_paused || !is_own,
            Action::ShowMines => session.game.status() == Status::Lost && !self.table.shows_mines(),
            Action::Summary => self.coach.summary().is_some(),
            Action::Watch => self.records.last_game().is_some(),
            Action::Explain => is_live || session.moves_before_the_mine().is_some(),
            Action::Odds => is_live,
            Action::Hint => is_own && !session.is_over() && session.game.hints_left() > 0,
            Action::Sweep => is_own && is_live,
            Action::SwitchMode => self.settings.mode_buttons,
            _ => true,
        }
    }
}
