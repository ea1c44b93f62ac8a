//! Follows one game from move to move, knowing only what the player has seen.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::guess::{self, Guess};
use super::odds;
use super::prover::{Prover, Tier};
use super::search::Reach;
use crate::base::progress::Progress;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::Rulebook;

/// With more undecided cells than this, a search near the latest clues is cheaper than a count.
const WIDE: usize = 2000;

/// Some next moves from one position.
#[derive(Default, Serialize, Deserialize)]
pub struct Plan {
    /// Covered cells, each with whether it is a mine.
    pub proved: VecDeque<(Cell, bool)>,
    /// Only where there is no sure move.
    pub guess: Option<Guess>,
}

impl Plan {
    pub fn of(book: &Rulebook, position: &[Seen], progress: &Progress) -> Self {
        let mut solver = IncrementalSolver::new(book, position, progress);
        let guess = solver.sure_move().is_none().then(|| solver.best_guess()).flatten();
        Self { proved: solver.proved().collect(), guess }
    }
}

/// What it has proved stays proved, so a whole game costs little more than its hardest position.
pub struct IncrementalSolver<'a> {
    prover: Prover<'a>,
    is_covered: Vec<bool>,
    /// The proved cells that are worth a move, some of which may have had it since.
    sure: Vec<Cell>,
    /// How many of the proved cells have been sorted into `sure`.
    sorted: usize,
}

impl<'a> IncrementalSolver<'a> {
    pub fn new(book: &'a Rulebook, position: &[Seen], progress: &'a Progress) -> Self {
        let cells = position[..book.size().area()].iter();
        let is_covered = cells.map(|seen| seen.is_mine().is_none()).collect();
        let prover = Prover::new(book, position, progress);
        Self { prover, is_covered, sure: Vec::new(), sorted: 0 }
    }

    /// Takes in what a cell shows now. A label that is hidden again is remembered.
    pub fn see(&mut self, cell: Cell, seen: Seen) {
        let Some(is_mine) = seen.is_mine() else { return };
        self.is_covered[cell] = false;
        let news = seen.label().filter(|&label| self.prover.facts.labels[cell] != Some(label));
        if let Some(label) = news.filter(|_| !is_mine) {
            return self.prover.reveal(cell, label);
        } else if let Some(kind) = seen.mine_kind() {
            let values = self.prover.facts.book.mine_kinds.values_for(cell, kind);
            self.prover.prove(Tier::Single, Vec::new(), values);
        } else if self.prover.known()[cell].is_none() {
            self.prover.prove(Tier::Single, Vec::new(), [(cell, is_mine)]);
        }
        if let Some(label) = news {
            self.prover.show(cell, label);
        }
    }

    /// Gives a covered cell that can be proved safe or, where a flag may bring a clue, to be a mine.
    /// It comes with whether it is one.
    pub fn sure_move(&mut self) -> Option<(Cell, bool)> {
        let checks_flags = self.prover.facts.book.checks_flags();
        self.prover.renew_budget();
        loop {
            let (proved, known) = (self.prover.proved(), self.prover.known());
            let is_worth_it = |&&cell: &&Cell| checks_flags || known[cell] == Some(false);
            self.sure.extend(proved[self.sorted..].iter().filter(is_worth_it));
            self.sorted = proved.len();
            while self.sure.last().is_some_and(|&cell| !self.is_covered(cell)) {
                self.sure.pop();
            }
            if !self.sure.is_empty() || !self.prove_more() {
                return self.sure.last().map(|&cell| (cell, self.is_proved_mine(cell)));
            }
        }
    }

    /// Gives the covered cells proved so far, each with whether it is a mine, in the order of their
    /// proofs.
    pub fn proved(&self) -> impl Iterator<Item = (Cell, bool)> {
        let covered = self.prover.proved().iter().filter(|&&cell| self.is_covered(cell));
        covered.map(|&cell| (cell, self.prover.known()[cell] == Some(true)))
    }

    pub fn is_proved_mine(&self, cell: Cell) -> bool {
        self.prover.known()[cell] == Some(true)
    }

    /// The variables of the kinds of mine are no cells, and so are never covered.
    fn is_covered(&self, variable: Cell) -> bool {
        self.is_covered.get(variable.index()) == Some(&true)
    }

    /// For when there is no `sure_move`. It gives `None` if only mines are left.
    pub fn best_guess(&self) -> Option<Guess> {
        guess::best(&self.prover.facts)
    }

    /// Tries the cheapest ways first, and tells whether any proved a cell.
    fn prove_more(&mut self) -> bool {
        let prover = &mut self.prover;
        prover.forget_proofs();
        let reach = if prover.facts.undecided > WIDE { Reach::Nearby } else { Reach::Glance };
        match prover.step(reach) {
            Ok(false) => {}
            proved => return proved.is_ok(),
        }
        let Some(odds) = odds::exact(&prover.facts) else {
            let before = prover.proved().len();
            if prover.step(Reach::Explained).is_ok() && prover.facts.unread_clues().next().is_some()
            {
                _ = prover.explain_until(|prover| prover.proved().len() > before);
            }
            return prover.proved().len() > before;
        };
        let certain =
            prover.facts.undecided_cells().filter(|&cell| [0.0, 1.0].contains(&odds[cell]));
        let certain: Vec<_> = certain.map(|cell| (cell, odds[cell] == 1.0)).collect();
        prover.gave_up = false;
        prover.prove(Tier::Total, Vec::new(), certain.iter().copied());
        !certain.is_empty()
    }
}
