//! What becomes of a guess. The covered mines may move, to forgive it or to punish it.

use serde::{Deserialize, Serialize};

use super::{Deal, LiveRule, Progress, check_layout};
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

    /// Tells whether the mines could move for a move that opens these cells.
    pub fn may_change(self, mines: &Layout, cells: &[Cell]) -> bool {
        match self {
            Self::Luck => false,
            Self::Kind => cells.iter().any(|&cell| mines[cell]),
            Self::Fair => !cells.is_empty(),
        }
    }
}

/// A move that is about to open some cells.
#[derive(Clone)]
pub struct Attempt {
    pub guesses: Guesses,
    pub cells: Vec<Cell>,
    /// What the player sees, or could see for free. It alone tells whether there was a safe move.
    pub seen: Position,
    /// What no other layout may change: that, and all else that the player has been told.
    pub fixed: Position,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GuessOutcome {
    /// The mines stay where they are.
    Stands,
    /// On this deal the cells are safe.
    Forgiven(Deal),
    /// On this deal one of them is a mine.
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
        let rng = &mut Rng::new(deal.seed ^ self.cells.first().map_or(0, |cell| cell.0.into()));
        let is_fatal = self.cells.iter().any(|&cell| deal.mines[cell]);
        let other = match self.guesses {
            Guesses::Kind | Guesses::Fair if is_fatal => {
                let all_safe: Vec<_> = self.cells.iter().map(|&cell| (cell, false)).collect();
                refit.layout(&deal.mines, &all_safe, rng)
            }
            Guesses::Fair => {
                let cells = Prover::new(book, &self.fixed, progress).not_plainly_safe(&self.cells);
                let mut found =
                    cells.iter().map(|&cell| refit.layout(&deal.mines, &[(cell, true)], rng));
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
                let other = Deal::of_layout_in_job(book, mines, rng.next_u64(), progress)?;
                let moved = moved(book, deal, other);
                if is_fatal { GuessOutcome::Forgiven(moved) } else { GuessOutcome::Punished(moved) }
            }
            _ => GuessOutcome::Undecided,
        })
    }
}

/// Gives the deal with other mines. Each label that is still true stays, so the open ones all do.
fn moved(book: &Rulebook, deal: &Deal, other: Deal) -> Deal {
    let Deal { mines, mut labels, no_guess, difficulty, .. } = other;
    for cell in book.board.cells().filter(|&cell| !mines[cell] && !deal.mines[cell]) {
        if book.has_choices() && book.labels_for(cell, &mines).contains(&deal.labels[cell]) {
            labels[cell] = deal.labels[cell];
        }
    }
    let clueless = deal.clueless.iter().copied().filter(|&cell| !mines[cell]).collect();
    Deal { mines, labels, clueless, no_guess, difficulty, ..deal.clone() }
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
