//! What becomes of a guess. The covered mines may move, to forgive it or to punish it.

use serde::{Deserialize, Serialize};

use super::{Deal, Difficulty, LiveRule, Progress, check_layout};
use crate::base::named::named_enum;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::position::{Position, Seen};
use crate::logic::rules::{Layout, Rulebook, Scope};
use crate::logic::solver::{Fitting, Prover};

named_enum! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Guesses: name {
        /// The mines stay where they were dealt.
        #[default]
        Luck = "luck",
        /// While no cell is provably safe, the one that is opened is safe if it can be.
        Kind = "kind",
        /// As `Kind`. But while some cell is provably safe, any other is a mine if it can be.
        Fair = "fair",
    }
}

impl Guesses {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    /// Tells whether the mines could move for a move that makes this claim.
    pub fn may_change(self, mines: &Layout, claim: &Claim) -> bool {
        match self {
            Self::Luck => false,
            Self::Kind => claim.is_wrong(mines),
            Self::Fair => !claim.cells.is_empty(),
        }
    }
}

/// What a move stakes the game on: that the cells which it opens are safe, or that the one which gets
/// a checked flag is a mine.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    pub cells: Vec<Cell>,
    pub are_mines: bool,
}

impl Claim {
    pub fn is_wrong(&self, mines: &Layout) -> bool {
        self.cells.iter().any(|&cell| mines[cell] != self.are_mines)
    }
}

/// A move that is about to be made.
#[derive(Clone)]
pub struct Attempt {
    pub guesses: Guesses,
    pub claim: Claim,
    /// What the player sees, or could see for free. It alone tells whether there was a safe move.
    pub seen: Position,
    /// What no other layout may change: that, and all else that the player has been told.
    pub fixed: Position,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GuessOutcome {
    /// The mines stay where they are.
    Stands,
    /// On this deal the claim is right.
    Forgiven(Deal),
    /// On this deal it is wrong.
    Punished(Deal),
    /// The solver's budget ran out.
    Undecided,
}

impl Attempt {
    /// Fails only if the job is cancelled.
    pub fn judge(
        &self,
        book: &Rulebook,
        live: &dyn LiveRule,
        deal: &Deal,
        progress: &Progress,
    ) -> Result<GuessOutcome> {
        let refit = Refit { book, live, position: &self.fixed, progress };
        let &Claim { ref cells, are_mines } = &self.claim;
        let rng = &mut Rng::new(deal.seed ^ cells.first().map_or(0, |cell| cell.0.into()));
        let is_fatal = self.claim.is_wrong(&deal.mines);
        let other = match self.guesses {
            Guesses::Kind | Guesses::Fair if is_fatal => {
                let claimed: Vec<_> = cells.iter().map(|&cell| (cell, are_mines)).collect();
                refit.layout(&deal.mines, &claimed, rng)
            }
            Guesses::Fair => {
                let cells = Prover::new(book, &self.fixed, progress).not_plainly_safe(cells);
                let mut found =
                    cells.iter().map(|&cell| refit.layout(&deal.mines, &[(cell, !are_mines)], rng));
                found.find(|found| *found != Fitting::Impossible).unwrap_or(Fitting::Impossible)
            }
            Guesses::Luck | Guesses::Kind => Fitting::Impossible,
        };
        if other == Fitting::Impossible {
            return Ok(GuessOutcome::Stands);
        }
        let had_a_safe_move = Prover::new(book, &self.seen, progress).has_safe_cell(&deal.mines);
        progress.check()?;
        Ok(match (had_a_safe_move, other) {
            (Some(had_a_safe_move), _) if had_a_safe_move == is_fatal => GuessOutcome::Stands,
            (Some(_), Fitting::Found(mines)) => {
                book.work_out_labels(&mines, progress)?;
                let moved = deal.moved_to(book, mines, book.board.cells(), rng);
                let moved = Deal { no_guess: false, difficulty: Difficulty::Any, ..moved };
                if is_fatal { GuessOutcome::Forgiven(moved) } else { GuessOutcome::Punished(moved) }
            }
            _ => GuessOutcome::Undecided,
        })
    }
}

/// The solver knows nothing of `board` laws, so layouts are tried on them. This many cells, over
/// all the layouts, are tried at most.
const CELLS_TRIED: usize = 100_000;
const MOST_TRIES: usize = 300;

/// Finds other layouts for a game under way: they fit all that is open, and obey every law.
pub struct Refit<'a> {
    pub book: &'a Rulebook,
    pub live: &'a dyn LiveRule,
    pub position: &'a [Seen],
    pub progress: &'a Progress,
}

impl Refit<'_> {
    /// Gives a layout in which each of the `wanted` cells has its value (`true` is a mine). If `near`
    /// fits, the result differs from it in few cells.
    pub fn layout(&self, near: &Layout, wanted: &[(Cell, bool)], rng: &mut Rng) -> Fitting {
        let Self { book, live, position, progress } = *self;
        let has_board_laws = book.laws.iter().any(|law| matches!(law.scope, Scope::Board));
        let mut start = near.clone();
        for _ in 0..(CELLS_TRIED / position.len()).clamp(1, MOST_TRIES) {
            match Prover::new(book, position, progress).layout_with(&start, wanted, rng) {
                Fitting::Found(mines)
                    if has_board_laws && check_layout(book, live, &mines).is_err() => {}
                answer => return answer,
            }
            start.clone_from(near);
            for _ in 0..=rng.below(3) {
                let cell = Cell(rng.below(book.size().area()) as u32);
                start.set(cell, !start[cell]);
            }
        }
        Fitting::Unknown
    }
}
