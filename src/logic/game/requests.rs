//! What scripts have asked of the game, and it has yet to do.

use super::display::Id;
use super::moves::Millis;
use crate::logic::grid::{Cell, Size};

#[derive(Clone, Debug, Default)]
pub struct Requests {
    pub deal: Option<DealRequest>,
    /// The size and the mines of the run's next board.
    pub next_board: Option<(Size, u32)>,
    /// In the order in which they are due.
    pub timers: Vec<Timer>,
}

/// The board needs its mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealRequest {
    /// The first click, if there is one.
    pub start: Option<Cell>,
}

#[derive(Clone, Debug)]
pub struct Timer {
    pub due: Millis,
    pub script: usize,
    pub id: Option<Id>,
}
