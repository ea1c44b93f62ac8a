//! What the player sees of a board.

mod puzz_link;
mod totals;
mod written;

pub use puzz_link::puzz_link_rows;
pub use totals::{TotalLines, kind_counts_in, kinds_line, total_lines, totals_in};
pub use written::{Rows, WrittenPosition};

use crate::logic::rules::{LabelId, Rulebook};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Absent,
    Covered,
    /// Covered. A flag is an opinion, never evidence.
    Flagged,
    /// It is covered, with the flag of a kind of mine after the first.
    FlaggedAs(u8),
    Clue(LabelId),
    /// Open, so safe, but it shows no label: it is clueless, or a hook hides its label.
    Veiled,
    /// A mine that shows from the start, or was hit and spared.
    Mine,
    /// Such a mine shows its kind, where there are several.
    MineOfKind(u8),
    /// No cell, but one of the numbers that follow the cells. It has no number if it is left out.
    Total(Option<u32>),
}

impl Seen {
    /// Tells whether the cell is a mine, where that shows.
    pub fn is_mine(self) -> Option<bool> {
        match self {
            Seen::Covered | Seen::Flagged | Seen::FlaggedAs(_) => None,
            Seen::Absent | Seen::Clue(_) | Seen::Veiled | Seen::Total(_) => Some(false),
            Seen::Mine | Seen::MineOfKind(_) => Some(true),
        }
    }

    /// Gives the kind of mine that a flag stands for.
    pub fn flag(self) -> Option<u8> {
        match self {
            Seen::Flagged => Some(0),
            Seen::FlaggedAs(kind) => Some(kind),
            _ => None,
        }
    }
}

/// An entry for each cell, then one for each of the rule's totals, and last the count of each kind
/// of mine, if there are several.
pub type Position = Vec<Seen>;

/// Makes the position before the first click, with no total showing.
pub fn all_covered(book: &Rulebook) -> Position {
    let covered = |cell| if book.board.has(cell) { Seen::Covered } else { Seen::Absent };
    book.size().cells().map(covered).collect()
}
