//! What the player sees of a board.

mod puzz_link;
mod totals;
mod written;

pub use puzz_link::puzz_link_rows;
pub use totals::{TotalLines, kind_counts_in, kinds_line, total_lines, totals_in};
pub use written::{Rows, WrittenPosition};

use crate::logic::rules::{LabelId, Rulebook, TotalLabel};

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
    /// A covered cell whose clue shows from the start, with the kind of its flag if it has one.
    CoveredClue(LabelId, Option<u8>),
    /// A mine that shows with a clue, and perhaps with its kind.
    MineClue(LabelId, Option<u8>),
    /// No cell, but one of the totals that follow the cells. It has no label if it is left out.
    Total(Option<TotalLabel>),
    /// No cell, but the number of mines of one kind, if that is stated.
    KindCount(Option<u32>),
}

impl Seen {
    /// Tells whether the cell is a mine, where that shows.
    pub fn is_mine(self) -> Option<bool> {
        match self {
            Seen::Covered | Seen::Flagged | Seen::FlaggedAs(_) | Seen::CoveredClue(..) => None,
            Seen::Mine | Seen::MineOfKind(_) | Seen::MineClue(..) => Some(true),
            _ => Some(false),
        }
    }

    /// Gives the kind of mine that a flag stands for.
    pub fn flag(self) -> Option<u8> {
        match self {
            Seen::Flagged => Some(0),
            Seen::FlaggedAs(kind) => Some(kind),
            Seen::CoveredClue(_, kind) => kind,
            _ => None,
        }
    }

    /// Gives the kind of a mine that shows it.
    pub fn mine_kind(self) -> Option<u8> {
        match self {
            Seen::MineOfKind(kind) => Some(kind),
            Seen::MineClue(_, kind) => kind,
            _ => None,
        }
    }

    pub fn label(self) -> Option<LabelId> {
        match self {
            Seen::Clue(label) | Seen::CoveredClue(label, _) | Seen::MineClue(label, _) => {
                Some(label)
            }
            _ => None,
        }
    }

    /// Gives the same cell with this label in view. With none it stays as it is.
    pub fn with_label(self, label: Option<LabelId>) -> Self {
        match (label, self.is_mine()) {
            (None, _) => self,
            (Some(label), None) => Seen::CoveredClue(label, self.flag()),
            (Some(label), Some(true)) => Seen::MineClue(label, self.mine_kind()),
            (Some(label), Some(false)) => Seen::Clue(label),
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
