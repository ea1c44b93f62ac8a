//! What the mouse, the keys, menus and dialogs can ask for.

use super::{Action, Intent, Order, Playback, Steer};
use crate::library::PluginKind;
use crate::store::Change;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    Play(Intent),
    Order(Order),
    Set(Vec<Change>),
    Steer(Steer),
    Playback(Playback),
    /// The player has agreed to give up the game for it.
    Confirmed(Box<Command>),
    Resume,
    Say(super::Message),
    /// Takes back whatever is pending or on show.
    Dismiss,
    DismissNotice,
    OpenMenu(MenuId),
    /// Opens the Game menu with its corner here.
    SummonMenu((i32, i32)),
    OpenFolder(PluginKind),
    Sound(&'static str),
    /// Plays a sample of the pack with this name.
    Audition(String),
    /// Ends the question for a name, with the answer if there is one.
    NameLastGame(Option<String>),
    SaveTimes,
}

impl Command {
    pub fn abandons_the_game(&self) -> bool {
        matches!(
            self,
            Command::Act(Action::Restart | Action::Retry)
                | Command::Order(Order::Board(_) | Order::Like(_) | Order::Pasted(_))
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuId {
    Game,
    Level,
    Rules,
    Hints,
    Graphics,
    Theme,
    Sounds,
    Help,
    /// Reached through the Game menu.
    PlayLike,
}

impl MenuId {
    pub const BAR: [MenuId; 8] = {
        use MenuId::*;
        [Game, Level, Rules, Hints, Graphics, Theme, Sounds, Help]
    };

    pub fn key(self) -> String {
        format!("menu-{self:?}").to_lowercase()
    }

    pub fn place_in_bar(self) -> usize {
        Self::BAR.iter().position(|&menu| menu == self).unwrap_or(0)
    }
}
