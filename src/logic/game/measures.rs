//! How much work a board is: 3BV, openings, islands and ZiNi.

#[cfg(test)]
mod tests;
mod zini;

use std::ops::Range;

use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, set_each};
use crate::logic::rules::Rulebook;

/// The part that a cell plays in 3BV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// A mine, or no cell.
    Nothing,
    /// Its label proves all that it sees safe, so it opens those cells.
    Empty,
    /// An empty cell opens it, or it is open from the start of a puzzle.
    Border,
    /// It takes a click of its own.
    Lone,
}

pub struct Measures<'a> {
    book: &'a Rulebook,
    deal: &'a Deal,
    parts: Vec<Part>,
    /// The empty cells, an opening at a time. The first cell of an opening opens all of it.
    empty: Vec<Cell>,
    /// Where each opening lies in `empty`.
    openings: Vec<Range<usize>>,
}

impl<'a> Measures<'a> {
    pub fn of(book: &'a Rulebook, deal: &'a Deal) -> Self {
        let part = |cell| match book.board.has(cell) && !deal.mines[cell] {
            true if deal.spreads_from(book, cell) => Part::Empty,
            true => Part::Lone,
            false => Part::Nothing,
        };
        let mut parts: Vec<Part> = book.size().cells().map(part).collect();
        if deal.is_puzzle(book) {
            set_each(&mut parts, deal.opened_by_givens(book), Part::Border);
        }
        let mut measures = Self { book, deal, parts, empty: Vec::new(), openings: Vec::new() };
        measures.sweep(book.size().cells());
        if !book.is_mutual() {
            // One opening can then lead into another. Of the cells that a sweep starts from, a later
            // one may reach an earlier one but never the reverse, so going backward finds the fewest.
            let sources: Vec<Cell> = measures.sources().collect();
            measures.sweep(sources.into_iter().rev());
        }
        measures
    }

    /// Gives the fewest clicks that win without a chord.
    pub fn bbbv(&self) -> usize {
        self.openings.len() + self.parts.iter().filter(|&&part| part == Part::Lone).count()
    }

    /// An opening counts once all its empty cells are open, so a wrong flag in it holds it back.
    pub fn bbbv_solved(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let openings = self.openings.iter().map(|range| &self.empty[range.clone()]);
        openings.filter(|cells| cells.iter().all(|&cell| is_open(cell))).count()
            + self.cells(Part::Lone).filter(|&cell| is_open(cell)).count()
    }

    /// For each click of the 3BV, the latest of the moments at which its cells were opened.
    pub fn solved_at(&self, opened_at: &[u32]) -> Vec<u32> {
        let openings = self.openings.iter().map(|range| &self.empty[range.clone()]);
        let openings = openings.filter_map(|cells| cells.iter().map(|&cell| opened_at[cell]).max());
        openings.chain(self.cells(Part::Lone).map(|cell| opened_at[cell])).collect()
    }

    /// It gives `None` under a rule where no clue opens its cells by itself.
    pub fn openings(&self) -> Option<usize> {
        self.book.has_empty_labels().then_some(self.openings.len())
    }

    /// It gives `None` where there can be no openings to part them.
    pub fn islands(&self) -> Option<usize> {
        self.openings()?;
        let mut unvisited: Vec<bool> = self.parts.iter().map(|&part| part == Part::Lone).collect();
        let mut islands = 0;
        let mut stack = Vec::new();
        for first in self.cells(Part::Lone) {
            if std::mem::take(&mut unvisited[first]) {
                islands += 1;
                stack.push(first);
            }
            while let Some(cell) = stack.pop() {
                let linked = self.book.neighbors(cell).cells().chain(self.book.seen_by(cell));
                stack.extend(linked.filter(|&other| std::mem::take(&mut unvisited[other])));
            }
        }
        Some(islands)
    }

    /// Gives the clicks that a greedy player needs with flags and chords. It gives `None` unless each
    /// label is a plain count that shows, and neighbors see each other, as the method assumes.
    pub fn zini(&self) -> Option<usize> {
        let is_ordinary = !self.deal.is_puzzle(self.book) && self.deal.clueless.is_empty();
        (is_ordinary && self.book.is_mutual() && self.book.labels_tell_counts())
            .then(|| zini::clicks(self))
    }

    fn cells(&self, part: Part) -> impl Iterator<Item = Cell> {
        self.book.size().cells().filter(move |&cell| self.parts[cell] == part)
    }

    /// For each opening, an empty cell that opens all of it.
    fn sources(&self) -> impl Iterator<Item = Cell> {
        self.openings.iter().map(|range| self.empty[range.start])
    }

    /// Clicks each of these cells that is empty and still covered. What a click opens is an opening.
    fn sweep(&mut self, clicks: impl Iterator<Item = Cell>) {
        let mut is_open = vec![false; self.parts.len()];
        let empty_cells = self.parts.iter().filter(|&&part| part == Part::Empty).count();
        (self.empty, self.openings) = (Vec::with_capacity(empty_cells), Vec::new());
        for first in clicks {
            if self.parts[first] != Part::Empty || std::mem::replace(&mut is_open[first], true) {
                continue;
            }
            let (start, mut next) = (self.empty.len(), self.empty.len());
            self.empty.push(first);
            while let Some(&cell) = self.empty.get(next) {
                next += 1;
                for other in self.deal.sight(self.book, cell).cells() {
                    if self.parts[other] != Part::Empty {
                        self.parts[other] = Part::Border;
                    } else if !std::mem::replace(&mut is_open[other], true) {
                        self.empty.push(other);
                    }
                }
            }
            self.openings.push(start..next);
        }
    }
}
