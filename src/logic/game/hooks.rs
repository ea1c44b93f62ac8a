//! How a rule's scripts take part in a game.

use super::display::Id;
use super::field::Field;
use super::name::Name;
use crate::base::button::Button;
use crate::base::problem::Result;
use crate::logic::grid::{Point, Size};
use crate::logic::rules::Rulebook;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A board has appeared. It may have no mines yet.
    Ready,
    /// Once in a game: before the first cell opens, or before a puzzle's first move. If a hook opens
    /// that cell, it comes after that hook.
    Start,
    Click(Point, Button),
    Key(Name, Option<Point>),
    Press {
        script: usize,
        id: Id,
    },
    Timer {
        script: usize,
        id: Option<Id>,
    },
    Open {
        at: Point,
        count: u32,
    },
    Flag(Point),
    /// The mine goes off afterward, unless the hook spares it.
    Mine(Point),
    Second,
    Finish,
}

/// How much of the game the scripts take over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Role {
    /// Only a script can win the game.
    pub has_goal: bool,
    /// They may act on a board that has no mines yet.
    pub acts_early: bool,
    /// Their boards keep no first click safe, so the mines need not wait for one.
    pub deals_at_once: bool,
    pub hears_clicks: bool,
    /// A long wait passes in one step if nothing listens.
    pub hears_seconds: bool,
}

/// Given the same deals and cues, they must do the same things.
pub trait Hooks {
    /// Tells whether a script has taken the click.
    fn fire(&mut self, cue: &Cue, field: &mut Field) -> Result<bool>;

    fn role(&self) -> Role;

    /// Tells whether a script has asked for the key of this name.
    fn has_key(&self, name: &str) -> bool;

    /// Compiles the rule for the run's next board.
    fn compile(&self, size: Size, mines: u32) -> Result<Rulebook>;
}
