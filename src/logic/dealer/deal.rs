//! A board ready to play.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Progress};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::rules::{Group, LabelId, Layout, Rulebook, Shows, TotalLabel};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub mines: Layout,
    /// An entry for each cell; `NONE` where there is no clue.
    pub labels: Vec<LabelId>,
    /// The first click that the deal was made for.
    pub start: Option<Cell>,
    /// Safe cells that open with the first click. Without a `start`, they are open from the outset.
    pub givens: Vec<Cell>,
    /// The cells whose labels are left out, in reading order. A safe one shows a mark instead.
    pub clueless: Vec<Cell>,
    /// Mines that show from the outset, in reading order.
    pub shown_mines: Vec<Cell>,
    /// The numbers of the rule's totals that are left out, in rising order.
    pub hidden_totals: Vec<u32>,
    /// For each total, the place of its label among those that it may show. It is empty unless the
    /// totals have functions.
    pub total_picks: Vec<u16>,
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
        let rng = &mut Rng::new(seed);
        let labels = pick_labels(book, &mines, rng);
        let totals = book.totals.all.iter().filter(|_| book.totals.has_functions());
        let total_picks =
            totals.map(|total| rng.below(total.labels_for(&mines).len()) as u16).collect();
        Ok(Self { mines, labels, total_picks, seed, ..Self::default() })
    }

    /// Tells whether the board starts with something to reason from, and has no first click.
    pub fn is_puzzle(&self, book: &Rulebook) -> bool {
        self.start.is_none() && (!self.givens.is_empty() || book.needs_no_open_cell())
    }

    pub fn starts_on_a_mine(&self) -> bool {
        self.start.is_some_and(|start| self.mines[start])
    }

    /// Tells what a cell shows once its moment has come, unless it has no clue or that is left out.
    pub fn label(&self, cell: Cell) -> Option<LabelId> {
        Some(self.labels[cell]).filter(|&label| label != LabelId::NONE && !self.leaves_out(cell))
    }

    pub fn leaves_out(&self, cell: Cell) -> bool {
        self.clueless.binary_search(&cell).is_ok()
    }

    /// Gives the cells whose clues show at this moment, each with its label.
    pub fn clues<'a>(
        &'a self,
        book: &'a Rulebook,
        shows: Shows,
    ) -> impl Iterator<Item = (Cell, LabelId)> + 'a {
        let may_have_any = shows == Shows::Open || book.has_clues_on_mines();
        let cells = book.board.cells().take_while(move |_| may_have_any);
        let labeled = cells.filter_map(|cell| Some((cell, self.label(cell)?)));
        labeled.filter(move |&(_, label)| book.label(label).shows() == shows)
    }

    /// Gives the label of one of the rule's totals, unless that total is left out.
    pub fn total(&self, book: &Rulebook, number: u32) -> Option<TotalLabel> {
        self.shows_total(number).then(|| self.total_label(book, number))
    }

    /// Gives the label that a total has, whether it shows or not.
    pub fn total_label(&self, book: &Rulebook, number: u32) -> TotalLabel {
        let choices = book.totals.get(number).labels_for(&self.mines);
        let pick = self.total_picks.get(number as usize).map_or(0, |&pick| pick.into());
        *choices.get(pick).unwrap_or(&choices[0])
    }

    /// Has a total show a label, and tells whether it may.
    pub fn pick_total(&mut self, book: &Rulebook, number: u32, label: TotalLabel) -> bool {
        let choices = book.totals.get(number).labels_for(&self.mines);
        let place = choices.iter().position(|&choice| choice == label);
        if let Some((pick, place)) = self.total_picks.get_mut(number as usize).zip(place) {
            *pick = place as u16;
        }
        place.is_some()
    }

    /// Gives the same deal on other mines. Each label that is still true stays, and no clue comes into
    /// view or leaves it. `changed` has at least the cells whose labels may have become false.
    pub fn moved_to(
        &self,
        book: &Rulebook,
        mines: Layout,
        changed: impl Iterator<Item = Cell>,
        rng: &mut Rng,
    ) -> Self {
        let mut moved = Self { mines, ..self.clone() };
        for cell in changed {
            moved.labels[cell] = book.relabel(cell, self.labels[cell], &moved.mines, rng);
        }
        moved.clueless.retain(|&cell| moved.labels[cell] != LabelId::NONE);
        moved.total_picks.fill(0);
        for number in 0..self.total_picks.len() as u32 {
            moved.pick_total(book, number, self.total_label(book, number));
        }
        moved
    }

    pub fn totals(&self, book: &Rulebook) -> Vec<Option<TotalLabel>> {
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
    for cell in book.cells_with_clues(mines) {
        let count = counts.get(cell.index());
        labels[cell] = match count.and_then(|&count| book.labels_for_count(cell, count.into())) {
            Some(&[only]) => only,
            _ => book.pick_label(cell, mines, rng),
        };
    }
    labels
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
