//! Keys, and the names by which menus show them and profiles bind them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// What the keyboard's layout types, the space included.
    Char(char),
    /// A letter with Ctrl, in lowercase.
    Ctrl(char),
    Function(u8),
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
}

impl Key {
    /// In lowercase, as in `ctrl+h`, `f2` or `esc`.
    pub fn name(self) -> String {
        match self {
            Key::Char(' ') => "space".into(),
            Key::Char(character) => character.to_lowercase().collect(),
            Key::Ctrl(letter) => format!("ctrl+{letter}"),
            Key::Function(number) => format!("f{number}"),
            Key::Escape => "esc".into(),
            other => format!("{other:?}").to_lowercase(),
        }
    }
}
