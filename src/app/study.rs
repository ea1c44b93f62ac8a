//! Questions about a game that take thought, and so are answered off the window's thread.

use super::{Advice, Setup};
use crate::dealer::{self, Refit};
use crate::game::{Measures, Move};
use crate::grid::Cell;
use crate::position::Position;
use crate::progress::Progress;
use crate::solver;

pub enum Question {
    NextStep(Position),
    /// Whether this covered cell can be a mine.
    Cell(Position, Cell),
    /// What could have been proved after the moves `before` the one that lost the game.
    Loss {
        before: Vec<Move>,
        after: Position,
        hit: Option<Cell>,
    },
    Odds(Position),
    /// For each cell, whether it is open.
    Summary(Vec<bool>),
}

pub enum Finding {
    Advice(Advice),
    Odds(Option<Odds>),
    Summary(Summary),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub chances: Vec<f64>,
    pub is_exact: bool,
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
        let (book, deal) = (&*setup.book, setup.deal.as_deref()?);
        Some(match self {
            Question::NextStep(position) => {
                Finding::Advice(Advice::next_step(book, &position, progress))
            }
            Question::Cell(position, cell) => {
                let refit = Refit { book, live: &setup.rule.live(book).ok()?, position: &position };
                Finding::Advice(Advice::about_cell(&refit, cell, progress))
            }
            Question::Loss { before, after, hit } => {
                let position = &setup.game_after(&before).position();
                let refit = Refit { book, live: &setup.rule.live(book).ok()?, position };
                Finding::Advice(Advice::on_loss(&refit, &after, hit, progress))
            }
            Question::Odds(position) => Finding::Odds(
                solver::analyze(book, &position, progress)
                    .ok()
                    .map(|found| Odds { chances: found.odds, is_exact: found.exact }),
            ),
            Question::Summary(is_open) => {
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
