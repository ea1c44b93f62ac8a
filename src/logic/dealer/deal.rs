//! A board ready to play.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Progress};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::rules::{Group, LabelId, Layout, Rulebook};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub mines: Layout,
    /// An entry for each cell; the default where there is a mine or no cell.
    pub labels: Vec<LabelId>,
    /// The first click that the deal was made for.
    pub start: Option<Cell>,
    /// Safe cells that open with the first click. Without a `start`, they are open from the outset.
    pub givens: Vec<Cell>,
    /// Safe cells that show a mark in place of their label, in reading order.
    pub clueless: Vec<Cell>,
    /// Mines that show from the outset, in reading order.
    pub shown_mines: Vec<Cell>,
    /// The numbers of the rule's totals that are left out, in rising order.
    pub hidden_totals: Vec<u32>,
    /// The board's true grade, if it was dealt to have one. That may not be the one asked for.
    pub difficulty: Difficulty,
    /// Starts the random stream of the rule's hooks.
    pub seed: u64,
    /// Whether a solver has proved every safe cell from the start and the givens.
    pub no_guess: bool,
}

impl Deal {
    /// Gives a deal of a fixed layout. Where a clue has a choice of labels, `seed` picks.
    pub fn of_layout(book: &Rulebook, mines: Layout, seed: u64) -> Self {
        Self::of_layout_in_job(book, mines, seed, Progress::unwatched())
            .expect("it is never cancelled")
    }

    /// Does the same, but fails once the job is cancelled, since far clues take long to label.
    pub fn of_layout_in_job(
        book: &Rulebook,
        mines: Layout,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self> {
        book.work_out_labels(&mines, progress)?;
        let labels = pick_labels(book, &mines, &mut Rng::new(seed));
        Ok(Self { mines, labels, seed, ..Self::default() })
    }

    /// Tells whether the board starts with its givens open, and has no first click.
    pub fn is_puzzle(&self) -> bool {
        self.start.is_none() && !self.givens.is_empty()
    }

    /// Tells whether some cell is sure to open without a guess.
    pub fn has_a_safe_start(&self) -> bool {
        self.start.map_or(self.is_puzzle(), |start| !self.mines[start])
    }

    /// Tells what a safe cell shows once it is open: nothing, if it is clueless.
    pub fn label(&self, cell: Cell) -> Option<LabelId> {
        self.clueless.binary_search(&cell).is_err().then(|| self.labels[cell])
    }

    /// Gives the mines of one of the rule's totals, unless that total is left out.
    pub fn total(&self, book: &Rulebook, number: u32) -> Option<u32> {
        self.shows_total(number).then(|| book.totals.get(number).mines(&self.mines))
    }

    pub fn totals(&self, book: &Rulebook) -> Vec<Option<u32>> {
        book.totals.numbers().map(|number| self.total(book, number)).collect()
    }

    pub fn shows_total(&self, number: u32) -> bool {
        self.hidden_totals.binary_search(&number).is_err()
    }

    /// Gives the cells that a safe cell's label speaks of.
    #[inline(always)]
    pub fn sight<'a>(&self, book: &'a Rulebook, cell: Cell) -> Group<'a> {
        book.clue(cell, self.labels[cell]).group
    }

    /// Tells whether a safe cell opens its neighbors by itself.
    #[inline(always)]
    pub fn spreads_from(&self, book: &Rulebook, cell: Cell) -> bool {
        book.is_empty_label(cell, self.labels[cell]) && self.label(cell).is_some()
    }

    /// Gives the givens, and every cell that opens by itself around them, in reading order.
    pub fn opened_by_givens(&self, book: &Rulebook) -> Vec<Cell> {
        let mut is_open = vec![false; book.size().area()];
        let mut waiting = self.givens.clone();
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut is_open[cell], true) && self.spreads_from(book, cell) {
                waiting.extend(self.sight(book, cell).cells());
            }
        }
        book.size().cells().filter(|&cell| is_open[cell]).collect()
    }
}

fn pick_labels(book: &Rulebook, mines: &Layout, rng: &mut Rng) -> Vec<LabelId> {
    let mut labels = vec![LabelId::default(); book.size().area()];
    let counts = if book.labels_tell_counts() { mines_in_sight(book, mines) } else { Vec::new() };
    for cell in book.board.cells().filter(|&cell| !mines[cell]) {
        let count = counts.get(cell.index());
        labels[cell] = match count.and_then(|&count| book.labels_for_count(cell, count.into())) {
            Some(&[only]) => only,
            _ => pick_label(book, cell, mines, rng),
        };
    }
    labels
}

/// Each kind of clue is as likely as any other, however many labels it has to choose from.
#[inline(never)]
fn pick_label(book: &Rulebook, cell: Cell, mines: &Layout, rng: &mut Rng) -> LabelId {
    let kind = if book.tag_count() == 0 { 0 } else { rng.below(book.tag_count()) };
    match &*book.labels_of_kind(cell, kind, mines) {
        [only] => *only,
        choices => choices[rng.below(choices.len())],
    }
}

/// For each cell, how many mines its clue sees. Mines are fewer than clues, so they do the telling.
fn mines_in_sight(book: &Rulebook, mines: &Layout) -> Vec<u16> {
    let mut counts = vec![0; book.size().area()];
    for mine in mines.mines() {
        for clue in book.seen_by(mine) {
            counts[clue] += 1;
        }
    }
    counts
}
