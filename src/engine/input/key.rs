//! Keys, and the names by which menus show them and files bind them.

use std::str::FromStr;

use crate::base::problem::{Problem, Result, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Function(u8),
    /// What the keyboard's layout types, the space included.
    Char(char),
    /// A key with Ctrl, or with Cmd on a Mac. A letter is in lowercase.
    Ctrl(char),
}

/// A key is shown by the first of its names.
const NAMES: [(&str, Key); 18] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
    ("enter", Key::Enter),
    ("return", Key::Enter),
    ("esc", Key::Escape),
    ("escape", Key::Escape),
    ("tab", Key::Tab),
    ("backtab", Key::BackTab),
    ("shift+tab", Key::BackTab),
    ("backspace", Key::Backspace),
    ("delete", Key::Backspace),
    ("space", Key::Char(' ')),
];

impl Key {
    /// The key's name in lowercase, such as `ctrl+h`, `f2` or `esc`.
    pub fn name(self) -> String {
        match self.lowercase() {
            Key::Char(character) if character != ' ' => character.into(),
            Key::Ctrl(character) => format!("ctrl+{character}"),
            Key::Function(number) => format!("f{number}"),
            named => {
                NAMES.iter().find(|(_, key)| *key == named).map_or("", |(name, _)| name).into()
            }
        }
    }

    /// A letter stands for the same with Shift or Caps Lock as without.
    pub fn lowercase(self) -> Self {
        match self {
            Key::Char(character) => Key::Char(character.to_lowercase().next().unwrap_or(character)),
            other => other,
        }
    }
}

impl FromStr for Key {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self> {
        let name = typed.to_lowercase().replace(char::is_whitespace, "");
        let single = |text: &str| text.parse::<char>().ok().filter(|sign| !sign.is_control());
        let named = || NAMES.iter().find(|(known, _)| *known == name.replace(['-', '_'], ""));
        let function =
            || name.strip_prefix('f')?.parse().ok().filter(|number| (1..=12).contains(number));
        let with_ctrl = || {
            let rest = name.strip_prefix("ctrl+").or(name.strip_prefix("cmd+"))?;
            single(rest).filter(char::is_ascii)
        };
        let key = single(&name)
            .map(Key::Char)
            .or_else(|| named().map(|&(_, key)| key))
            .or_else(|| function().map(Key::Function))
            .or_else(|| with_ctrl().map(Key::Ctrl));
        key.ok_or_else(|| problem!("not-a-key", typed = excerpt(typed)))
    }
}
