//! Questions about a game that take thought, and so are answered by jobs.

use serde::{Deserialize, Serialize};

use super::advice::Advice;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::dealer::{self, Deal, Refit};
use crate::logic::game::{Game, Measures, Move};
use crate::logic::grid::Cell;
use crate::logic::position::Position;
use crate::logic::rules::Rulebook;
use crate::logic::solver;

/// What the player sees of a game.
#[derive(Clone)]
pub struct Visible {
    pub position: Position,
    pub hides_clues: bool,
}

impl Visible {
    pub fn of(game: &Game) -> Self {
        Self { position: game.position(), hides_clues: game.hides_clues() }
    }
}

#[derive(Clone)]
pub enum Question {
    /// With the flags that lie on safe cells, in reading order.
    NextStep(Visible, Vec<Cell>),
    AnyStep(Visible),
    /// Whether this covered cell can be a mine.
    Cell(Visible, Cell),
    /// What could have been proved after the moves `before` the one that lost the game.
    Loss {
        before: Vec<Move>,
        after: Position,
        hit: Option<Cell>,
    },
}

impl Question {
    /// `book` is for the board in view.
    pub fn answer(self, setup: &Setup, book: &Rulebook, progress: &Progress) -> Result<Advice> {
        Ok(match self {
            Question::NextStep(Visible { position, hides_clues }, wrong_flags) => {
                Advice::next_step(book, &position, &wrong_flags, progress).allowing_for(hides_clues)
            }
            Question::AnyStep(Visible { position, hides_clues }) => {
                Advice::any_step(book, &position, progress).allowing_for(hides_clues)
            }
            Question::Cell(Visible { position, hides_clues }, cell) => {
                let refit =
                    Refit { book, live: &setup.rule.live(book)?, position: &position, progress };
                Advice::about_cell(&refit, cell, progress).allowing_for(hides_clues)
            }
            Question::Loss { before, after, hit } => {
                let earlier = setup.game_after(&before);
                let Visible { position, hides_clues } = Visible::of(&earlier);
                // The last move may have changed the mines, or the very board.
                if earlier.field().book().size() != book.size() {
                    return Ok(Advice::next_step(book, &after, &[], progress));
                }
                let book = &**earlier.field().book();
                let refit =
                    Refit { book, live: &setup.rule.live(book)?, position: &position, progress };
                Advice::on_loss(&refit, &after, hit, progress).allowing_for(hides_clues)
            }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub chances: Vec<f64>,
    pub is_exact: bool,
    /// They leave out the clues that a hook hides.
    pub hides_clues: bool,
}

impl Odds {
    pub fn of(book: &Rulebook, visible: Visible, progress: &Progress) -> Option<Self> {
        let Visible { position, hides_clues } = visible;
        let found = solver::analyze(book, &position, progress).ok()?;
        Some(Self { chances: found.odds, is_exact: found.exact && !hides_clues, hides_clues })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub bbbv: usize,
    pub bbbv_solved: usize,
    pub openings: Option<usize>,
    pub islands: Option<usize>,
    pub zini: Option<usize>,
    /// Nothing, if the board needs a guess.
    pub grade: Option<dealer::Rating>,
}

impl Summary {
    pub fn of(book: &Rulebook, deal: &Deal, is_open: &[bool], progress: &Progress) -> Self {
        // In this order the two do not hold their memory at the same time.
        let (grade, measures) = (dealer::grade(book, deal, progress), Measures::of(book, deal));
        Self {
            bbbv: measures.bbbv(),
            bbbv_solved: measures.bbbv_solved(|cell| is_open[cell]),
            openings: measures.openings(),
            islands: measures.islands(),
            zini: measures.zini(),
            grade,
        }
    }
}
