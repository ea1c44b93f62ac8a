//! How a rule's script takes part in a game.

use super::Field;
use crate::base::problem::Result;
use crate::logic::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Just before the first cell opens, or before a puzzle's first move. The field has its deal.
    Start,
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

/// The hooks of one game. Given the same deal and cues they must do the same things.
pub trait Hooks {
    fn fire(&mut self, cue: Cue, field: &mut Field) -> Result<()>;

    /// Lets a long wait pass in one step when nothing listens.
    fn hears_seconds(&self) -> bool;
}
