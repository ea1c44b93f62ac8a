//! A board ready to play.

use crate::grid::Cell;
use crate::rng::Rng;
use crate::rules::{LabelId, Layout, Rulebook, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub mines: Layout,
    /// An entry for each cell; the default where there is a mine or no cell.
    pub labels: Vec<LabelId>,
    /// The first click that the deal was made for.
    pub start: Option<Cell>,
    /// Safe cells that open with the first click.
    pub givens: Vec<Cell>,
    /// Starts the random stream of the rule's hooks.
    pub seed: u64,
    /// Whether a solver has proved every safe cell from the start and the givens.
    pub no_guess: bool,
}

impl Deal {
    /// A deal of a fixed layout. Where a clue has a choice of labels, `seed` picks.
    pub fn of_layout(book: &Rulebook, mines: Layout, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut labels = vec![LabelId::default(); book.size().area()];
        let counts = book.labels_tell_counts().then(|| mines_in_sight(book, &mines));
        for cell in book.board.cells().filter(|&cell| !mines[cell]) {
            let group = book.neighbors(cell);
            let outcome = match (group.table, &counts) {
                (Table::ByCount(outcomes), Some(counts)) => outcomes[usize::from(counts[cell])],
                _ => group.outcome(&mines),
            };
            labels[cell] = match book.choices(outcome) {
                [only] => *only,
                choices => choices[rng.below(choices.len())],
            };
        }
        Self { mines, labels, start: None, givens: Vec::new(), seed, no_guess: false }
    }
}

/// For each cell, how many mines its clue sees. Mines are fewer than clues, so they do the telling.
fn mines_in_sight(book: &Rulebook, mines: &Layout) -> Vec<u16> {
    let mut counts = vec![0; book.size().area()];
    for mine in mines.mines() {
        book.seen_by(mine).for_each(|clue| counts[clue] += 1);
    }
    counts
}
