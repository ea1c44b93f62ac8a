//! What the far clues of a position have been worked out to say.
//!
//! A clue first gets a brief try. If that is not enough it is put off until nothing cheaper is left,
//! by when it often has fewer ways. One that has too many even then says nothing, until a cell that
//! it read is decided.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::logic::grid::Cell;
use crate::logic::rules::{FarReading, Rulebook, SearchLimit};

/// Its lists are empty unless the rule has far clues.
#[derive(Clone)]
pub struct Readings {
    of_clue: Vec<Option<Arc<FarReading>>>,
    /// For each cell, the clues whose readings have it.
    readers: Vec<Vec<Cell>>,
    lazy: VecDeque<Cell>,
}

impl Readings {
    pub fn new(book: &Rulebook) -> Self {
        let cells = if book.has_far_clues() { book.size().area() } else { 0 };
        Self { of_clue: vec![None; cells], readers: vec![vec![]; cells], lazy: VecDeque::new() }
    }

    pub fn of(&self, clue: Cell) -> Option<&Arc<FarReading>> {
        self.of_clue.get(clue.index())?.as_ref()
    }

    pub fn readers(&self, cell: Cell) -> &[Cell] {
        self.readers.get(cell.index()).map_or(&[], |readers| readers)
    }

    pub fn forget(&mut self, clue: Cell) {
        if let Some(reading) = self.of_clue.get_mut(clue.index()).and_then(Option::take) {
            for cell in reading.group().cells() {
                self.readers[cell].retain(|&reader| reader != clue);
            }
        }
    }

    pub fn set(&mut self, clue: Cell, reading: Arc<FarReading>) {
        self.forget(clue);
        for cell in reading.group().cells() {
            self.readers[cell].push(clue);
        }
        self.lazy.extend(deserves_more(&reading).then_some(clue));
        self.of_clue[clue] = Some(reading);
    }

    /// Gives a clue for which a brief try was not enough.
    pub fn next_put_off(&mut self) -> Option<Cell> {
        let mut waiting = std::iter::from_fn(|| self.lazy.pop_front());
        waiting.find(|&clue| self.of_clue[clue].as_deref().is_some_and(deserves_more))
    }
}

fn deserves_more(reading: &FarReading) -> bool {
    !reading.is_whole && reading.search_limit == SearchLimit::Brief
}
