//! Questions about a game that take thought, and so are answered off the window's thread.

use super::Setup;
use crate::dealer;
use crate::game::{Measures, Move};
use crate::grid::Cell;
use crate::position::{Position, Seen};
use crate::progress::Progress;
use crate::rules::Rulebook;
use crate::solver::{self, Deduction, Explanation, Reason};

pub enum Question {
    NextStep(Position),
    /// Whether a safe cell could have been proved after these moves.
    SafeStepAfter(Vec<Move>),
    Odds(Position),
    /// For each cell, whether it is open.
    Summary(Vec<bool>),
}

pub enum Finding {
    Advice(Advice),
    Odds(Option<Odds>),
    Summary(Summary),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Proof {
        cell: Cell,
        is_mine: bool,
        reason: Reason,
    },
    Guess,
    /// The solver ran out of steps.
    Unknown,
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
            Question::NextStep(position) => Finding::Advice(next_step(book, &position, progress)),
            Question::SafeStepAfter(moves) => {
                let position = setup.game_after(&moves).position();
                Finding::Advice(first_proof(book, &position, progress, |proof| !proof.is_mine))
            }
            Question::Odds(position) => Finding::Odds(
                solver::analyze(book, &position, progress)
                    .ok()
                    .map(|found| Odds { chances: found.odds, is_exact: found.exact }),
            ),
            Question::Summary(is_open) => {
                let measures = Measures::of(book, deal);
                Finding::Summary(Summary {
                    bbbv: measures.bbbv(),
                    bbbv_solved: measures.bbbv_solved(|cell| is_open[cell]),
                    openings: measures.openings(),
                    islands: measures.islands(),
                    zini: measures.zini(),
                    grade: dealer::grade(book, deal),
                })
            }
        })
    }
}

/// A flag that is provably wrong comes first, since it will spoil whatever the player does next.
fn next_step(book: &Rulebook, position: &[Seen], progress: &Progress) -> Advice {
    if position.contains(&Seen::Flagged) {
        let wrong_flag = first_proof(book, position, progress, |proof| {
            !proof.is_mine && position[proof.cell] == Seen::Flagged
        });
        if matches!(wrong_flag, Advice::Proof { .. }) {
            return wrong_flag;
        }
    }
    match solver::explain(book, position, progress) {
        Ok(Explanation::Found(proof)) => advice(&proof),
        Ok(Explanation::Guess) => Advice::Guess,
        Ok(Explanation::Unknown) | Err(_) => Advice::Unknown,
    }
}

fn first_proof(
    book: &Rulebook,
    position: &[Seen],
    progress: &Progress,
    suits: impl Fn(&Deduction) -> bool,
) -> Advice {
    let Ok(deductions) = solver::deductions(book, position, progress) else {
        return Advice::Unknown;
    };
    match deductions.found.iter().find(|proof| suits(proof)) {
        Some(proof) => advice(proof),
        None if deductions.complete => Advice::Guess,
        None => Advice::Unknown,
    }
}

fn advice(proof: &Deduction) -> Advice {
    Advice::Proof { cell: proof.cell, is_mine: proof.is_mine, reason: Reason::clone(&proof.reason) }
}
