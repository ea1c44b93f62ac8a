//! All that a key can stand for: a step of the cursor, a move, a level or an action.

use std::str::FromStr;

use super::action::Action;
use crate::base::problem::{Problem, Result, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    Up,
    Down,
    RowStart,
    RowEnd,
    PageUp,
    PageDown,
    Open,
    Flag,
    Dismiss,
    /// From 1 to 9.
    Level(u8),
    Act(Action),
    /// For a key that has been freed.
    Nothing,
}

/// Each with its name and its usual key.
const ON_THE_BOARD: [(Control, &str, &str); 11] = [
    (Control::Left, "left", "left"),
    (Control::Right, "right", "right"),
    (Control::Up, "up", "up"),
    (Control::Down, "down", "down"),
    (Control::RowStart, "row-start", "home"),
    (Control::RowEnd, "row-end", "end"),
    (Control::PageUp, "page-up", "pageup"),
    (Control::PageDown, "page-down", "pagedown"),
    (Control::Open, "open", "space"),
    (Control::Flag, "flag", "enter"),
    (Control::Dismiss, "dismiss", "esc"),
];

impl Control {
    pub fn on_the_board() -> impl Iterator<Item = Self> {
        ON_THE_BOARD.into_iter().map(|(control, ..)| control)
    }

    pub fn levels() -> impl Iterator<Item = Self> {
        (1..=9).map(Self::Level)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let actions = Action::all().map(Self::Act);
        Self::on_the_board().chain(Self::levels()).chain(actions).chain([Self::Nothing])
    }

    pub fn name(self) -> String {
        match self {
            Self::Level(number) => format!("level-{number}"),
            Self::Act(action) => action.name().into(),
            _ => ON_THE_BOARD.iter().find(|row| row.0 == self).map_or("none", |row| row.1).into(),
        }
    }

    /// By their names.
    pub(super) fn usual_keys(self) -> Vec<String> {
        match self {
            Self::Level(number) => vec![number.to_string()],
            Self::Act(action) => action.usual_keys().iter().map(|&key| key.into()).collect(),
            _ => ON_THE_BOARD.iter().filter(|row| row.0 == self).map(|row| row.2.into()).collect(),
        }
    }
}

impl FromStr for Control {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self> {
        let name = typed.trim().to_lowercase().replace(['_', ' '], "-");
        Self::all().find(|control| control.name() == name).ok_or_else(|| {
            Problem::new(format!("`{}` is not a command", excerpt(typed)))
                .suggest(&name, Self::all().map(Self::name))
        })
    }
}
