//! The editor's slow work: compiling the rule for a sketch, and asking the solver about it.

use std::sync::Arc;

use super::Setup;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::logic::dealer::{self, Deal, Fairness, TouchedUp};
use crate::logic::grid::Cell;
use crate::logic::rules::{Board, Rulebook};
use crate::plugins::campaign::Sketch;
use crate::plugins::script::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Show,
    Judge,
    MakeFair,
    MakeHarder,
    Code,
}

pub enum Answer {
    Shown(Box<Picture>),
    Judged(Verdict),
    Touched { sketch: Sketch, changes: usize, is_best: bool },
    Code(String),
    Failed(Task, Problem),
}

pub enum Verdict {
    /// It breaks a law, or has a number of mines that the rule does not allow.
    Unplayable(Problem),
    Lawful(Fairness),
}

/// A sketch with its labels, whether it is lawful or not.
pub struct Picture {
    pub sketch: Sketch,
    pub rule: Arc<Rule>,
    /// The board without the sketch's holes.
    pub ground: Board,
    pub book: Arc<Rulebook>,
    pub deal: Deal,
    /// The cells that are open from the start, in reading order.
    pub open: Vec<Cell>,
}

impl Picture {
    pub fn of(sketch: Sketch, rule: Arc<Rule>) -> Result<Self> {
        let (ground, board) = (sketch.ground(&rule)?, sketch.board_under(&rule)?);
        let book = rule.compile_loosely(board.size, board.mine_count(), &board.exists)?;
        let deal = board.deal(&book, 0)?;
        let open = deal.opened_by_givens(&book);
        Ok(Self { sketch, rule, ground, book: Arc::new(book), deal, open })
    }
}

impl Task {
    pub fn answer(self, sketch: &Sketch, rule: Arc<Rule>, progress: &Progress) -> Result<Answer> {
        if self == Task::Show {
            return Ok(Answer::Shown(Picture::of(sketch.clone(), rule)?.into()));
        }
        let Setup { rule, book, deal } = Setup::sketched(sketch, rule)?;
        let deal = deal.expect("a fixed board is dealt");
        let touched = |TouchedUp { deal, changes, is_best }| {
            Ok(Answer::Touched {
                sketch: Sketch::of(&sketch.rule, &book, &deal)?,
                changes,
                is_best,
            })
        };
        match self {
            Task::MakeFair => touched(dealer::make_fair(&book, &deal, progress)?),
            Task::MakeHarder => touched(dealer::make_harder(&book, &deal, progress)?),
            Task::Code => Ok(Answer::Code(dealer::code(&rule.id, &book, &deal))),
            _ => Ok(Answer::Judged(Verdict::Lawful(dealer::fairness(&book, &deal)))),
        }
    }
}
