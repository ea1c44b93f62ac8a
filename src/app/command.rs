//! What menus and keys can ask for.

use super::dialog::{Page, Topic};
use super::event::{Effect, Job, Order};
use super::menus::MenuId;
use super::session::Intent;
use super::{App, Mode};
use crate::game::{Move, Status};
use crate::library::PluginKind;
use crate::problem::{Problem, Result, excerpt};
use crate::store::Profile;
use crate::ui::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    Order(Order),
    Set(&'static str, String),
    OpenMenu(MenuId),
    OpenFolder(PluginKind),
}

macro_rules! actions {
    ($($action:ident $name:literal $($key:literal)*,)+) => {
        /// A command that a key can stand for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($action),+ }

        /// Each action's name, in messages and in profiles, and its usual keys.
        const ACTIONS: &[(Action, &str, &[&str])] = &[$((Action::$action, $name, &[$($key),*])),+];
    };
}

actions! {
    Restart "restart" "f2",
    NewGame "new-game" "ctrl+n",
    Retry "retry" "f3",
    Undo "undo" "ctrl+z",
    Pause "pause" "p",
    ShowMines "show-mines",
    Summary "summary" "f5",
    Times "times" "f4",
    Watch "watch" "f6",
    CopyCode "copy-code" "ctrl+c",
    PasteCode "paste-code" "ctrl+v",
    Options "options" "ctrl+o",
    Exit "exit" "ctrl+q",
    Explain "explain" "e",
    Odds "odds" "o",
    Hint "hint" "h",
    Sweep "sweep" "a",
    SwitchMode "switch-mode" "m",
    Combine "combine",
    ZoomIn "zoom-in" "+" "=",
    ZoomOut "zoom-out" "-",
    Volume "volume",
    Menu "menu" "f10",
    Keys "keys" "f1",
    About "about",
}

impl Action {
    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    /// A profile's keys come before the usual ones.
    pub fn for_key(key: Key, profile: &Profile) -> Option<Action> {
        let key = key.name();
        let found = match profile.keys.get(&key) {
            Some(name) => ACTIONS.iter().find(|action| action.1 == name),
            None => ACTIONS.iter().find(|action| action.2.contains(&key.as_str())),
        };
        found.map(|action| action.0)
    }

    /// The name of a key that stands for it.
    pub fn key(self, profile: &Profile) -> Option<&str> {
        let own =
            profile.keys.iter().find(|(_, name)| *name == self.name()).map(|(key, _)| key.as_str());
        own.or_else(|| {
            ACTIONS[self as usize].2.iter().copied().find(|&key| !profile.keys.contains_key(key))
        })
    }

    pub fn check_keys(profile: &Profile) -> Result<()> {
        let names = || ACTIONS.iter().map(|action| action.1);
        match profile.keys.values().find(|name| !names().any(|known| known == *name)) {
            Some(name) => Err(Problem::new(format!("`{}` is not a command", excerpt(name)))
                .suggest(name, names())),
            None => Ok(()),
        }
    }
}

impl App {
    /// Asks first, if the command would abandon a game and the player wants to be asked.
    pub(super) fn request(&mut self, command: Command) {
        let abandons = matches!(
            command,
            Command::Act(Action::Restart | Action::Retry)
                | Command::Order(Order::Board(_) | Order::Like(_) | Order::Pasted(_))
        );
        if abandons && self.settings.confirm_restart && self.own_session().is_playing() {
            self.open_dialog(Topic::Confirm(command));
        } else {
            self.obey(command);
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Act(action) => self.act(action),
            Command::Order(order) => self.place_order(order),
            Command::Set(key, value) => self.change_settings(&[(key, value)]),
            Command::OpenMenu(menu) => self.open_menu(menu, None),
            Command::OpenFolder(kind) => self.work(Job::OpenFolder(kind)),
        }
    }

    pub(super) fn is_enabled(&self, action: Action) -> bool {
        let session = &self.session;
        let (status, is_own) = (session.game.status(), self.replay.is_none());
        let is_live = session.is_playing() && !session.is_paused;
        match action {
            Action::Retry | Action::CopyCode => session.setup.deal.is_some(),
            Action::Undo => is_own && session.moves_before_the_mine().is_some(),
            Action::Pause => session.is_playing() || session.is_paused || !is_own,
            Action::ShowMines => status == Status::Lost && !self.shows_mines(),
            Action::Summary => session.summary.is_some(),
            Action::Watch => self.scores.last_game.is_some(),
            Action::Explain => is_live || session.moves_before_the_mine().is_some(),
            Action::Odds => is_live,
            Action::Hint => is_own && !status.is_over() && session.game.hints_left() > 0,
            Action::Sweep => is_own && is_live,
            Action::SwitchMode => self.settings.mode_buttons,
            _ => true,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            _ if !self.is_enabled(action) => {}
            Action::Restart => self.new_game(),
            Action::Retry => self.start_known(self.session.setup.clone()),
            Action::Undo => self.undo(),
            Action::Pause if self.replay.is_some() => self.toggle_replay(),
            Action::Pause => self.session.is_paused = !self.session.is_paused,
            Action::ShowMines => self.session.mines_were_asked_for = true,
            Action::Watch => {
                if let Some(last) = &self.scores.last_game {
                    self.place_order(Order::Replay(last.record.clone()));
                }
            }
            Action::CopyCode => {
                self.effects.extend(self.session.code().map(|code| Effect::Copy(code.to_owned())));
                self.say("code-copied");
            }
            Action::PasteCode => self.effects.push(Effect::Paste),
            Action::Exit => self.quit(),
            Action::Explain => self.explain(),
            Action::Odds => {
                (self.shows_odds, self.session.odds) = (!self.shows_odds, None);
                self.ask_for_odds();
            }
            Action::Hint => self.session.is_hint_armed = !self.session.is_hint_armed,
            Action::Sweep => self.intend(Intent::Move(Move::Sweep)),
            Action::SwitchMode => {
                self.mode = if self.mode == Mode::Search { Mode::Flag } else { Mode::Search }
            }
            Action::Combine => self.combines_rules = !self.combines_rules,
            Action::ZoomIn => self.step_zoom(1),
            Action::ZoomOut => self.step_zoom(-1),
            Action::Menu => self.open_menu(MenuId::Game, Some(0)),
            Action::NewGame => self.open_dialog(Topic::Settings(Page::NewGame)),
            Action::Options => self.open_dialog(Topic::Settings(Page::Options(0))),
            Action::Volume => self.open_dialog(Topic::Settings(Page::Volume)),
            Action::Times => self.open_dialog(Topic::Times(self.board_key())),
            Action::Summary => self.open_dialog(Topic::Summary),
            Action::Keys => self.open_dialog(Topic::Keys),
            Action::About => self.open_dialog(Topic::About),
        }
    }
}
