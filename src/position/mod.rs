//! What the player sees of a board.

mod puzz_link;
mod rows;
mod written;

pub use puzz_link::puzz_link_rows;
pub use rows::Rows;
pub use written::WrittenPosition;

use crate::rules::LabelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Absent,
    Covered,
    /// Covered. A flag is an opinion, never evidence.
    Flagged,
    Clue(LabelId),
    /// Open, so safe, but it shows no label: it is clueless, or a hook hides its label.
    Veiled,
    /// A mine that shows from the start, or was hit and spared.
    Mine,
}

impl Seen {
    /// Whether the cell is a mine, where that shows.
    pub fn is_mine(self) -> Option<bool> {
        match self {
            Seen::Covered | Seen::Flagged => None,
            Seen::Absent | Seen::Clue(_) | Seen::Veiled => Some(false),
            Seen::Mine => Some(true),
        }
    }
}

/// An entry for each cell.
pub type Position = Vec<Seen>;
