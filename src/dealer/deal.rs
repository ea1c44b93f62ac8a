//! A board ready to play.

use crate::grid::Cell;
use crate::rng::Rng;
use crate::rules::{LabelId, Rulebook};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// An entry for each cell.
    pub mines: Vec<bool>,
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
    pub fn of_layout(book: &Rulebook, mines: Vec<bool>, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut labels = vec![LabelId::default(); mines.len()];
        for cell in book.board.cells().filter(|&cell| !mines[cell]) {
            labels[cell] = match book.choices(book.clue(cell).outcome(&mines)) {
                [only] => *only,
                choices => choices[rng.below(choices.len())],
            };
        }
        Self { mines, labels, start: None, givens: Vec::new(), seed, no_guess: false }
    }
}
