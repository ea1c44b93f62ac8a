//! A fixed board as text: a board file, a code, or an ID from Simon Tatham's Mines.
//!
//! Reading takes two steps, because the rule can only be compiled once the size is known.

mod bits;
mod board_file;
mod code;
mod tatham;
#[cfg(test)]
mod tests;

pub use board_file::layout_rows;
pub use code::code;

use super::Deal;
use crate::grid::{Cell, Size};
use crate::problem::{Problem, Result};
use crate::rules::{Layout, Rulebook};
use crate::text;

/// A board that has been read, and awaits its rulebook.
#[derive(Clone, Debug)]
pub struct FixedBoard {
    pub size: Size,
    /// An entry for each cell.
    pub exists: Vec<bool>,
    mines: Layout,
    start: Option<Cell>,
    coded: Option<code::Extras>,
}

impl FixedBoard {
    /// Reads any of the three forms.
    pub fn parse(source: &str) -> Result<Self> {
        let lines = || text::lines(source).filter(|(_, line)| !line.is_empty());
        let unwrapped = || {
            let words = lines().flat_map(|(_, line)| line.split_whitespace());
            words.collect::<String>().to_ascii_lowercase()
        };
        match lines().next() {
            Some((_, first)) if first.starts_with(['p', 'P']) => code::parse(&unwrapped()),
            Some((_, first)) if tatham::is_id(first) => tatham::parse(&unwrapped()),
            _ => board_file::parse(source),
        }
    }

    /// Whether an argument is meant as a code or an ID, sound or not, rather than a file's name.
    pub fn is_inline(argument: &str) -> bool {
        let argument = argument.trim().to_ascii_lowercase();
        argument.contains([':', '#'])
            && (argument.starts_with(code::PREFIX) || tatham::is_id(&argument))
    }

    /// The rule that a code was made under, such as `knight+liar`. It is a name, never a path.
    pub fn rule(&self) -> Option<&str> {
        self.coded.as_ref().map(|extras| extras.rule.as_str())
    }

    pub fn mine_count(&self) -> u32 {
        self.mines.mines().count() as u32
    }

    /// `book` must be compiled for this size and mine count. Except in a code, which has its own,
    /// `seed` picks the labels and starts the hooks' random stream.
    pub fn deal(&self, book: &Rulebook, seed: u64) -> Result<Deal> {
        assert_eq!(book.size(), self.size);
        let givens = self.coded.iter().flat_map(|extras| extras.givens.iter().copied());
        let mut needed = self.mines.mines().chain(givens);
        let missing = |&cell: &Cell| !book.board.has(cell);
        if let Some(cell) = needed.find(missing).or(self.start.filter(missing)) {
            let point = self.size.point(cell);
            return Err(Problem::new(format!("the board uses {point}, which the rule leaves out"))
                .remedy("choose the rule that the board was made for"));
        }
        let mut deal = Deal::of_layout(book, self.mines.clone(), seed);
        deal.start = self.start;
        if let Some(extras) = &self.coded {
            extras.restore(book, &mut deal)?;
        }
        Ok(deal)
    }
}
