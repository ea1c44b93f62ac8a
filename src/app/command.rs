//! What the mouse, the keys, menus and dialogs can ask for.

use super::{Action, Edit, Intent, Order, Playback, Steer};
use crate::plugins::library::PluginKind;
use crate::plugins::skin::import;
use crate::store::Change;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    Play(Intent),
    Edit(Edit),
    EditBoardInPlay,
    Order(Order),
    Set(Vec<Change>),
    Steer(Steer),
    Playback(Playback),
    /// The player has agreed to give up the game for it.
    Confirmed(Box<Command>),
    Resume,
    DealAtRandom,
    Say(super::Message),
    /// Takes back whatever is pending or on show.
    Dismiss,
    DismissNotice,
    OpenMenu(MenuId),
    /// Opens the quick menu with its corner here.
    SummonMenu((i32, i32)),
    OpenFolder(Option<PluginKind>),
    Sound(&'static str),
    /// Plays a sound at this volume, even while sound is off.
    Hear(&'static str, u8),
    /// Plays a sample of the pack with this name.
    Audition(String),
    /// Ends the question for a name, with the answer if there is one.
    NameLastGame(Option<String>),
    SaveTimes,
    /// Exits without a question.
    Quit,
    /// Each with the name of the set.
    OpenImport(String),
    SaveImport(String, import::Choices),
}

impl Command {
    /// Whether to ask first, if a game is under way. A command whose purpose is a new game asks only
    /// if the player `wants_questions`.
    pub fn needs_confirming(&self, wants_questions: bool) -> bool {
        let is_rule = |change: &Change| matches!(change, Change::Rule(_));
        match self {
            Command::Order(Order::Like(_)) => true,
            Command::Order(Order::Board(changes)) => wants_questions || changes.iter().any(is_rule),
            Command::Act(
                Action::Restart | Action::Retry | Action::Leave | Action::NextLevel | Action::Daily,
            )
            | Command::Order(Order::Pasted(_) | Order::LevelContext(_) | Order::Campaign(_)) => {
                wants_questions
            }
            _ => false,
        }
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
    /// Reached through the Level menu.
    Campaigns,
    /// Comes to the pointer at a right click.
    Quick,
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
        let title = if self == Self::Campaigns { Self::Level } else { self };
        Self::BAR.iter().position(|&menu| menu == title).unwrap_or(0)
    }
}
