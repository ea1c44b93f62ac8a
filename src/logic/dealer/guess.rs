//! What becomes of a guess. The covered mines may move, to forgive it or to punish it.

use serde::{Deserialize, Serialize};

use super::{Deal, LiveRule, Progress, Refit};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::position::Position;
use crate::logic::rules::{Layout, Rulebook};
use crate::logic::solver::{self, Fitting};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Guesses {
    /// The mines stay where they were dealt.
    #[default]
    Luck,
    /// While no cell is provably safe, the one that is opened is safe if it can be.
    Kind,
    /// As `Kind`. But while some cell is provably safe, any other is a mine if it can be.
    Fair,
}

impl Guesses {
    pub const ALL: [Self; 3] = [Self::Luck, Self::Kind, Self::Fair];

    pub fn name(self) -> &'static str {
        match self {
            Self::Luck => "luck",
            Self::Kind => "kind",
            Self::Fair => "fair",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    /// Whether the mines could move for a move that opens these cells.
    pub fn may_change(self, mines: &Layout, cells: &[Cell]) -> bool {
        match self {
            Self::Luck => false,
            Self::Kind => cells.iter().any(|&cell| mines[cell]),
            Self::Fair => !cells.is_empty(),
        }
    }
}

/// A move that is about to open some cells.
pub struct Attempt {
    pub guesses: Guesses,
    pub cells: Vec<Cell>,
    /// What the player sees, or could see for free. It alone tells whether there was a safe move.
    pub seen: Position,
    /// What no other layout may change: that, and all else that the player has been told.
    pub fixed: Position,
}

#[derive(Debug, PartialEq, Eq)]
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
            Guesses::Fair => solver::not_plainly_safe(book, &self.fixed, &self.cells, progress)
                .into_iter()
                .map(|cell| refit.layout(&deal.mines, &[(cell, true)], rng))
                .find(|found| *found != Fitting::Impossible)
                .unwrap_or(Fitting::Impossible),
            Guesses::Luck | Guesses::Kind => Fitting::Impossible,
        };
        if other == Fitting::Impossible {
            return Ok(GuessOutcome::Stands);
        }
        let had_a_safe_move = solver::has_safe_cell(book, &self.seen, &deal.mines, progress);
        progress.check()?;
        Ok(match (had_a_safe_move, other) {
            (Some(had_a_safe_move), _) if had_a_safe_move == is_fatal => GuessOutcome::Stands,
            (Some(_), Fitting::Found(mines)) => {
                let moved = moved(
                    book,
                    deal,
                    Deal::of_layout_in_job(book, mines, rng.next_u64(), progress)?,
                );
                if is_fatal { GuessOutcome::Forgiven(moved) } else { GuessOutcome::Punished(moved) }
            }
            _ => GuessOutcome::Undecided,
        })
    }
}

/// The deal with other mines. Each label that is still true stays, so the open ones all do.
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
