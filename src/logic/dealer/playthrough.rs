//! The solver playing a deal: it opens each cell that it proves safe, and learns only the label.

use super::{Deal, Progress};
use crate::logic::grid::Cell;
use crate::logic::position::all_covered;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{Prover, Reach};

pub struct Playthrough<'a> {
    pub prover: Prover<'a>,
    /// The cells opened or proved to be mines, in order.
    pub decided: Vec<Cell>,
    is_open: Vec<bool>,
    safe_left: usize,
}

impl<'a> Playthrough<'a> {
    /// Opens the start and the givens.
    pub fn new(book: &'a Rulebook, deal: &Deal, progress: &'a Progress) -> Self {
        let position = all_covered(book);
        let mut play = Self {
            prover: Prover::new(book, &position, progress),
            decided: Vec::new(),
            is_open: vec![false; position.len()],
            safe_left: book.board.cell_count() - book.mines as usize,
        };
        for number in book.totals.numbers() {
            play.read_total(book, deal, number);
        }
        for &cell in deal.start.iter().chain(&deal.givens) {
            play.open(deal, cell);
        }
        play
    }

    pub fn is_won(&self) -> bool {
        self.safe_left == 0
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.is_open[cell]
    }

    pub fn is_undecided(&self, cell: Cell) -> bool {
        self.prover.known()[cell].is_none()
    }

    /// Opens a safe cell, or reads an open one again.
    pub fn open(&mut self, deal: &Deal, cell: Cell) {
        self.prover.reveal(cell, deal.labels[cell]);
        if !std::mem::replace(&mut self.is_open[cell], true) {
            self.safe_left -= 1;
            self.decided.push(cell);
        }
    }

    /// Reads a total, or reads it again.
    pub fn read_total(&mut self, book: &Rulebook, deal: &Deal, number: u32) {
        if let Some(label) = deal.total(book, number) {
            self.prover.show_total(number, label);
        }
    }

    /// Tells whether the solver proved anything. On a layout that breaks a law it may find itself at
    /// odds, which counts as being stuck.
    pub fn step(&mut self, deal: &Deal, reach: Reach) -> bool {
        let before = self.prover.proved().len();
        self.prover.renew_budget();
        let has_proved = self.prover.step(reach).unwrap_or(false);
        self.prover.forget_proofs();
        for at in before..self.prover.proved().len() {
            let cell = self.prover.proved()[at];
            if self.prover.known()[cell] != Some(deal.mines[cell]) {
                return false;
            }
            if cell.index() >= self.is_open.len() {
                // It tells the kind of a mine.
                continue;
            }
            if deal.mines[cell] {
                self.decided.push(cell);
            } else {
                self.open(deal, cell);
            }
        }
        has_proved
    }
}
