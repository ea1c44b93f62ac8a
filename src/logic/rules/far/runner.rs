//! Calls a far clue's function on any thread. Each thread starts the script for itself.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use crate::base::problem::{Problem, Result};
use crate::logic::grid::Cell;
use crate::logic::rules::candidate::{ClueTerrain, Question};
use crate::logic::rules::{Board, Label, Layout, Probe};

/// Gives the labels that a clue may show, each with the rule's words for it.
pub type Running = Box<dyn FnMut() -> Result<Vec<(Label, Option<String>)>>>;

/// A clue's function, in a form that can cross threads.
pub trait ClueScript: Send + Sync {
    /// Gives the function, reading from this probe.
    fn start(&self, probe: &Probe, board: &Board) -> Result<Running>;
    /// For the text of each label, the least and the greatest number for which it shows, if known.
    fn spans(&self) -> Result<FxHashMap<String, [i64; 2]>>;
    /// Gives the state (`true` is a mine) that a cell can take without lowering the function's number,
    /// if the rule has promised one.
    fn rises_with(&self) -> Option<bool>;
    /// Places a problem at the function.
    fn locate(&self, problem: Problem) -> Problem;
}

pub struct Runner {
    pub terrain: Arc<ClueTerrain>,
    pub script: Arc<dyn ClueScript>,
    /// Tells the threads' scripts apart, and when one is of no more use.
    token: Arc<()>,
}

/// What one call did.
#[derive(PartialEq)]
pub struct ClueCall {
    /// Each question with the floor that was promised before it.
    pub reads: Vec<(Question, i64)>,
    pub floor: Option<i64>,
    /// A call that was cut off has none.
    pub labels: Option<Vec<(Label, Option<String>)>>,
}

impl ClueCall {
    pub fn variables(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.reads.iter().filter_map(move |read| match read.0 {
            Question::Variable(step) => Some(from.shifted(step)),
            Question::Past(_) => None,
        })
    }
}

struct Started {
    token: Weak<()>,
    probe: Probe,
    function: Running,
}

thread_local!(static STARTED: RefCell<Vec<Started>> = const { RefCell::new(Vec::new()) });

#[cfg(test)]
thread_local! {
    /// How many calls this thread has made.
    pub static CALLS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl Runner {
    pub fn new(terrain: ClueTerrain, script: Arc<dyn ClueScript>) -> Self {
        Self { terrain: Arc::new(terrain), script, token: Arc::new(()) }
    }

    /// The call is cut off if it reads on after it has promised a floor above `cutoff`.
    pub fn call(&self, cell: Cell, mines: &Layout, cutoff: i64) -> Result<ClueCall> {
        #[cfg(test)]
        CALLS.set(CALLS.get() + 1);
        STARTED.with_borrow_mut(|started| {
            started.retain(|script| script.token.strong_count() > 0);
            let is_mine = |script: &Started| script.token.as_ptr() == Arc::as_ptr(&self.token);
            let Started { probe, function, .. } = match started.iter().position(is_mine) {
                Some(at) => &mut started[at],
                None => {
                    let probe = Probe::for_candidates(Arc::clone(&self.terrain));
                    let function = self.script.start(&probe, &self.terrain.board)?;
                    let token = Arc::downgrade(&self.token);
                    started.push_mut(Started { token, probe, function })
                }
            };
            probe.lay(cell, mines, cutoff);
            let labels = function();
            let (reads, is_cut_off) = probe.reads();
            // What the function makes of half a spread means nothing, even if it is an error.
            let labels = if is_cut_off { None } else { Some(labels?) };
            Ok(ClueCall { reads, floor: probe.floor(), labels })
        })
    }
}
