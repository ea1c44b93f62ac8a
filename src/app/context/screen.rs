//! What a screen is. It has the window between the menu bar and the help line.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use super::Context;
use super::action::{Action, Availability};
use super::command::Command;
use super::hotspot::Hotspot;
use crate::app::board_view::{Contents, MarkedText, Regions};
use crate::app::message::Message;
use crate::app::runner::Session;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::engine::description::{Node, Part};
use crate::engine::input::{Input, Key};
use crate::engine::widgets::Painter;
use crate::plugins::campaign::Campaign;
use crate::plugins::script::{Rule, RuleId};
use crate::store::replay::OpenedReplay;

/// What can keep the player from a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attention {
    pub is_focused: bool,
    /// A menu or dialog is open.
    pub is_overlaid: bool,
    /// Another screen lies over it.
    pub is_covered: bool,
}

impl Attention {
    pub const FULL: Self = Self { is_focused: true, is_overlaid: false, is_covered: false };
}

/// What every open screen is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    TimePassed(Duration),
    Attention(Attention),
    SettingsChanged,
    /// The files of some plugin may have changed.
    FilesChanged,
    /// The tiles have been baked anew.
    NewSkin,
    Quitting,
}

/// What goes to the topmost screen that has a use for it.
pub enum Offer {
    Rule(RuleId),
    Pasted(String),
    Replay(Setup, Box<OpenedReplay>),
}

pub struct Help {
    pub text: String,
    /// A problem that is too long for the banner may take its place.
    pub is_idle: bool,
}

pub trait Screen: Any {
    /// Its tables of actions. An action that is in none of them goes to the screen beneath.
    fn actions() -> &'static [&'static [Action<Self>]]
    where
        Self: Sized;

    /// Fails if the theme does.
    fn draw(&mut self, painter: &mut Painter, cx: &Context) -> Result<()>;

    /// While the pointer is on no hotspot.
    fn help_line(&self, cx: &Context) -> Help;

    /// Whenever the help line has this text, its parts are marked.
    fn marked_help(&self) -> Option<&MarkedText> {
        None
    }

    /// Answers a key or a command in the help line.
    fn say(&mut self, message: Message);

    /// What it shows, for a screen reader.
    fn describe(&self, regions: &Regions, cx: &Context) -> Vec<Node>;

    /// What a screen reader says of the latest thing that has happened.
    fn news(&self, cx: &Context) -> String {
        self.help_line(cx).text
    }

    /// How many moves have changed its board, and what the latest did.
    fn last_move(&self, _cx: &Context) -> Option<(u32, String)> {
        None
    }

    /// A screen reader has gone to a cell or a card.
    fn reach(&mut self, _part: Part, _cx: &mut Context) {}

    /// The key of the message that says why an action may not go to the screen beneath.
    fn bars(&self, _action: &str) -> Option<&'static str> {
        None
    }

    /// The key of the message for a key that stands for nothing.
    fn answer_to_free_key(&self) -> Option<&'static str> {
        Some("no-such-key")
    }

    /// What it does with a key that it takes before the actions, as the scripts of a rule may.
    fn command_for(&self, _key: Key, _cx: &Context) -> Option<Command> {
        None
    }

    /// Whether Esc is `dismiss` for now, whatever else it stands for.
    fn claims_escape(&self, _cx: &Context) -> bool {
        false
    }

    /// The board that the window has to make room for. A screen that has one draws all of `behind_board`.
    fn contents<'a>(&'a self, _cx: &'a Context) -> Option<Contents<'a>> {
        None
    }

    fn hotspots(&self, _regions: &Regions, _cx: &Context) -> Vec<Hotspot> {
        Vec::new()
    }

    /// Most moves of the pointer are over a board, and the hotspots are not listed for those in vain.
    fn has_hotspots_on_board(&self) -> bool {
        self.game().is_none_or(|session| session.game.field().display().card.is_some())
    }

    /// The mouse, except for a press of the left button on a hotspot.
    fn take_mouse(&mut self, _input: Input, _cx: &mut Context) {}

    /// Whether a drag over its board paints. Over any other board a finger pans.
    fn takes_strokes(&self) -> bool {
        false
    }

    fn hear(&mut self, _signal: Signal, _cx: &mut Context) {}

    /// Gives back what it has no use for.
    fn accept(&mut self, offer: Offer, _cx: &mut Context) -> Option<Offer> {
        Some(offer)
    }

    /// Takes the answers of its jobs and starts those that are due. Tells whether the frame has changed.
    fn advance(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// How soon the frame will change if nothing happens.
    fn next_change(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// In place of the window's usual title.
    fn title(&self, _cx: &Context) -> Option<String> {
        None
    }

    /// The game that the menus speak of.
    fn game(&self) -> Option<&Session> {
        None
    }

    /// The rule that the Rules menu would change.
    fn rule(&self) -> Option<&Arc<Rule>> {
        None
    }

    /// The campaign whose theme it wears.
    fn campaign(&self) -> Option<&Arc<Campaign>> {
        None
    }

    /// Whether it is kept when it is closed, to be opened again as it was.
    fn is_kept(&self) -> bool {
        false
    }
}

/// A screen of any type, with its actions.
pub trait AnyScreen: Screen {
    /// Nothing, if the action is for the screen beneath.
    fn availability(&self, action: &str, cx: &Context) -> Option<Availability>;

    fn perform(&mut self, action: &str, cx: &mut Context);
}

impl<S: Screen> AnyScreen for S {
    fn availability(&self, action: &str, cx: &Context) -> Option<Availability> {
        match Action::find(S::actions(), action) {
            Some(action) => Some(action.availability(self, cx)),
            None => Some(Availability { refusal: Some(self.bars(action)?), is_on: None }),
        }
    }

    fn perform(&mut self, action: &str, cx: &mut Context) {
        if let Some(action) = Action::find(S::actions(), action) {
            action.perform(self, cx);
        }
    }
}
