//! ZiNi: the clicks of a player who knows the layout and always makes the chord that pays best.
//!
//! A cell's premium is the 3BV that a chord there would solve, less the clicks that it would take.
//! Each step changes only nearby premiums, so they are kept up to date and the best is drawn from a
//! heap. A premium that rises is pushed again; one that has fallen is put right when it is drawn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::once;

use super::{Measures, Part};
use crate::logic::grid::Cell;

pub(super) fn clicks(measures: &Measures) -> usize {
    let size = measures.book.size();
    let mut player = GreedyPlayer::new(measures);
    let columns =
        (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Cell(y * size.width() + x)));
    let mut unsolved = columns.filter(|&c| matches!(measures.parts[c], Part::Empty | Part::Lone));
    loop {
        if let Some(cell) = player.best_chord() {
            player.chord(cell);
        } else if let Some(cell) = unsolved.find(|&cell| !player.is_done[cell]) {
            player.clicks += 1;
            player.open(cell);
        } else {
            return player.clicks;
        }
    }
}

struct GreedyPlayer<'a> {
    measures: &'a Measures<'a>,
    premiums: Vec<i32>,
    /// Premiums, with the column and cell that break ties.
    candidates: BinaryHeap<(i32, Reverse<(u32, Cell)>)>,
    /// Open if safe, flagged if a mine.
    is_done: Vec<bool>,
    /// The number of the last walk over an opening that came by each cell.
    walked: Vec<u32>,
    walks: u32,
    clicks: usize,
}

impl<'a> GreedyPlayer<'a> {
    fn new(measures: &'a Measures) -> Self {
        let area = measures.parts.len();
        let mut player = Self {
            measures,
            premiums: vec![-2; area],
            candidates: BinaryHeap::new(),
            is_done: vec![false; area],
            walked: vec![0; area],
            walks: 0,
            clicks: 0,
        };
        for cell in measures.book.board.cells() {
            if measures.deal.mines[cell] {
                for other in player.neighbors(cell) {
                    player.premiums[other] -= 1;
                }
            } else if measures.parts[cell] == Part::Lone {
                for other in player.solved_with(cell) {
                    player.premiums[other] += 1;
                }
            }
        }
        for source in measures.sources() {
            for other in player.solved_with(source) {
                player.premiums[other] += 1;
            }
        }
        for cell in measures.book.board.cells() {
            player.offer(cell);
        }
        player
    }

    fn neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        self.measures.book.neighbors(cell).cells()
    }

    /// Gives the cells where a chord would solve the 3BV of this lone or empty cell.
    fn solved_with(&mut self, first: Cell) -> Vec<Cell> {
        if self.measures.parts[first] == Part::Lone {
            return once(first).chain(self.neighbors(first)).collect();
        }
        self.walks += 1;
        self.walked[first] = self.walks;
        let mut opening = vec![first];
        let mut next = 0;
        while let Some(&cell) = opening.get(next) {
            next += 1;
            if self.measures.parts[cell] == Part::Empty {
                opening.extend(self.neighbors(cell).filter(|&other| {
                    std::mem::replace(&mut self.walked[other], self.walks) != self.walks
                }));
            }
        }
        opening
    }

    fn offer(&mut self, cell: Cell) {
        if self.premiums[cell] >= 0 && self.measures.parts[cell] != Part::Nothing {
            let column = cell.0 % self.measures.book.size().width();
            self.candidates.push((self.premiums[cell], Reverse((column, cell))));
        }
    }

    fn raise(&mut self, cell: Cell) {
        self.premiums[cell] += 1;
        self.offer(cell);
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (premium, Reverse((_, cell))) = self.candidates.pop()?;
            if premium == self.premiums[cell] {
                return Some(cell);
            }
            self.offer(cell);
        }
    }

    fn chord(&mut self, cell: Cell) {
        self.clicks += 1 + usize::from(!self.is_done[cell]);
        self.open(cell);
        for other in self.neighbors(cell) {
            if !self.measures.deal.mines[other] {
                self.open(other);
            } else if !std::mem::replace(&mut self.is_done[other], true) {
                self.clicks += 1;
                for clue in self.neighbors(other) {
                    self.raise(clue);
                }
            }
        }
    }

    fn open(&mut self, cell: Cell) {
        let part = self.measures.parts[cell];
        if part != Part::Border && !self.is_done[cell] {
            for other in self.solved_with(cell) {
                self.premiums[other] -= 1;
                if part == Part::Empty {
                    self.uncover(other);
                }
            }
        }
        self.uncover(cell);
    }

    fn uncover(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_done[cell], true) {
            self.raise(cell);
        }
    }
}
