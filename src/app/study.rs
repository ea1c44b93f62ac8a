//! Questions about a game that take thought, and so are answered off the window's thread.

use super::rehearsal::Rehearsal;
use super::{Advice, Setup};
use crate::base::progress::Progress;
use crate::logic::dealer::{self, Refit};
use crate::logic::game::{Game, Measures, Move};
use crate::logic::grid::Cell;
use crate::logic::position::Position;
use crate::logic::solver;
use crate::store::replay::Pace;

/// What the player sees of a game.
pub struct Visible {
    pub position: Position,
    pub hides_clues: bool,
}

impl Visible {
    pub fn of(game: &Game) -> Self {
        Self { position: game.position(), hides_clues: game.hides_clues() }
    }
}

pub enum Question {
    NextStep(Visible),
    /// Whether this covered cell can be a mine.
    Cell(Visible, Cell),
    /// What could have been proved after the moves `before` the one that lost the game.
    Loss {
        before: Vec<Move>,
        after: Position,
        hit: Option<Cell>,
    },
    Odds(Visible),
    /// For each cell, whether it is open.
    Summary(Vec<bool>),
    /// With the moves of a replay.
    Pace(Vec<Move>),
    /// The table asks this, and waits for the answer.
    Rehearsal(Rehearsal),
}

pub enum Finding {
    Advice(Advice),
    Odds(Option<Odds>),
    Summary(Summary),
    Pace(Pace),
    /// The position with every clue that the player could find, if that was asked for.
    Rehearsed(Option<Position>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub chances: Vec<f64>,
    pub is_exact: bool,
    /// They leave out the clues that a hook hides.
    pub hides_clues: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub bbbv: usize,
    pub bbbv_solved: usize,
    pub openings: Option<usize>,
    pub islands: Option<usize>,
    pub zini: Option<usize>,
    /// Nothing, if the board needs a guess.
    pub grade: Option<dealer::Rating>,
}

impl Question {
    /// `setup` must have its deal.
    pub fn answer(self, setup: &Setup, progress: &Progress) -> Option<Finding> {
        let book = &*setup.book;
        Some(match self {
            Question::NextStep(Visible { position, hides_clues }) => {
                let advice = Advice::next_step(book, &position, progress);
                Finding::Advice(advice.allowing_for(hides_clues))
            }
            Question::Cell(Visible { position, hides_clues }, cell) => {
                let refit = Refit { book, live: &setup.rule.live(book).ok()?, position: &position };
                Finding::Advice(
                    Advice::about_cell(&refit, cell, progress).allowing_for(hides_clues),
                )
            }
            Question::Loss { before, after, hit } => {
                let Visible { position, hides_clues } = Visible::of(&setup.game_after(&before));
                let refit = Refit { book, live: &setup.rule.live(book).ok()?, position: &position };
                let advice = Advice::on_loss(&refit, &after, hit, progress);
                Finding::Advice(advice.allowing_for(hides_clues))
            }
            Question::Odds(Visible { position, hides_clues }) => {
                let found = solver::analyze(book, &position, progress).ok();
                Finding::Odds(found.map(|found| Odds {
                    chances: found.odds,
                    is_exact: found.exact && !hides_clues,
                    hides_clues,
                }))
            }
            Question::Pace(moves) => {
                Finding::Pace(Pace::of(setup.game_after(&[]), &moves, progress)?)
            }
            Question::Rehearsal(rehearsal) => Finding::Rehearsed(rehearsal.run(setup, progress)),
            Question::Summary(is_open) => {
                let deal = setup.deal.as_deref()?;
                // In this order the two do not hold their memory at the same time.
                let (grade, measures) = (dealer::grade(book, deal), Measures::of(book, deal));
                Finding::Summary(Summary {
                    bbbv: measures.bbbv(),
                    bbbv_solved: measures.bbbv_solved(|cell| is_open[cell]),
                    openings: measures.openings(),
                    islands: measures.islands(),
                    zini: measures.zini(),
                    grade,
                })
            }
        })
    }
}
