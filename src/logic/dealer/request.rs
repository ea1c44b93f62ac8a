//! What is asked of the dealer, and what it needs from its caller.

use serde::{Deserialize, Serialize};

use crate::base::named::named_enum;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::rules::{CalledGroup, Layout};
use crate::logic::solver::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealKind {
    Random,
    NoGuess,
    /// There is no first click. The board starts with its givens open, and some cells show no clue.
    Puzzle,
}

named_enum! {
    /// The grade that a board is asked to have. Codes store it as its place here.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Difficulty: name {
        #[default]
        Any = "any",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Hardest = "hardest",
    }
}

impl Difficulty {
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Any => None,
            Self::Easy => Some(Grade::Easy),
            Self::Medium => Some(Grade::Medium),
            Self::Hard => Some(Grade::Hard),
            Self::Hardest => Some(Grade::Hardest),
        }
    }

    pub fn of(grade: Option<Grade>) -> Self {
        Self::ALL.into_iter().find(|difficulty| difficulty.grade() == grade).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstClick {
    /// It may be a mine, so the deal is random.
    Any,
    Safe,
    /// It and all that it sees are safe, where the laws and the mine count allow, unless that is
    /// most of the board.
    Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub kind: DealKind,
    /// Only a board without guesses has a grade, so asking for one makes a random deal no-guess.
    pub difficulty: Difficulty,
    /// A puzzle has no first click, and passes over this field and the next.
    pub start: Cell,
    pub first_click: FirstClick,
    pub safe_corners: bool,
    /// The rim, apart from its corners.
    pub safe_edges: bool,
    pub seed: u64,
}

impl Request {
    /// For an opening at `start`, with mines allowed anywhere else.
    pub fn new(kind: DealKind, start: Cell, seed: u64) -> Self {
        let (difficulty, first_click) = (Difficulty::Any, FirstClick::Opening);
        Self { kind, difficulty, start, first_click, safe_corners: false, safe_edges: false, seed }
    }

    /// Tells whether the board is meant to need no guess.
    pub fn wants_no_guess(&self) -> bool {
        match self.kind {
            DealKind::Puzzle => true,
            _ if self.first_click == FirstClick::Any => false,
            DealKind::NoGuess => true,
            DealKind::Random => self.difficulty != Difficulty::Any,
        }
    }
}

/// The parts of a rule that cannot be compiled to tables.
pub trait LiveRule {
    /// Gives the mines that the rule's own `place` chooses, if it has one. `keep_safe` has an entry for
    /// each cell. They are as many as the board has mines, exist and differ. Whether they are lawful is
    /// for the dealer to check.
    fn place(&self, keep_safe: &[bool], rng: &mut Rng) -> Result<Option<Vec<Cell>>>;

    /// Tells whether `place` was written without knowing all the laws or the tiling, as in a combined
    /// rule. If its layouts then fail, that is no fault of its own, and the search takes over.
    fn place_is_borrowed(&self) -> bool {
        false
    }

    /// Tells whether a layout obeys the `board` law at this index of the rulebook's laws.
    fn holds(&self, law: usize, mines: &Layout) -> Result<bool>;

    /// Tells whether one of that law's `called_groups` holds, and which cells that rests on.
    fn holds_in(
        &self,
        law: usize,
        group: &CalledGroup,
        mines: &Layout,
    ) -> Result<(bool, Vec<Cell>)>;
}
