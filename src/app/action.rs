//! The commands that have a name, and the keys that stand for them.

use crate::problem::{Problem, Result, excerpt};
use crate::store::Profile;
use crate::ui::Key;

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
