//! A fixed board as text: a board file, a code, or an ID from Simon Tatham's Mines.
//!
//! Reading takes two steps, because the rule can only be compiled once the size is known.

mod bits;
mod board_file;
mod code;
mod tatham;
#[cfg(test)]
mod tests;

pub use board_file::{board_rows, layout_rows};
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
    givens: Vec<Cell>,
    clueless: Vec<Cell>,
    coded: Option<code::Extras>,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    /// A code is only good under its own rule.
    Code,
    /// Rows or an ID can be played under any rule, even if a code comes with them.
    Picture,
}

impl FixedBoard {
    fn bare(size: Size, exists: Vec<bool>, mines: Layout) -> Self {
        let (start, givens, clueless, coded) = Default::default();
        Self { size, exists, mines, start, givens, clueless, coded, origin: Origin::Picture }
    }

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

    /// Lets a board file be played under a rule that the player has named. A code keeps its own.
    pub fn put_under(&mut self, rule: &str) {
        self.coded.take_if(|extras| self.origin == Origin::Picture && extras.rule != rule);
    }

    pub fn mine_count(&self) -> u32 {
        self.mines.mines().count() as u32
    }

    /// `book` must be compiled for this size and mine count. Except in a code, which has its own,
    /// `seed` picks the labels and starts the hooks' random stream.
    pub fn deal(&self, book: &Rulebook, seed: u64) -> Result<Deal> {
        assert_eq!(book.size(), self.size);
        let mut needed = self.mines.mines().chain(self.givens.iter().copied());
        let missing = |&cell: &Cell| !book.board.has(cell);
        if let Some(cell) = needed.find(missing).or(self.start.filter(missing)) {
            let point = self.size.point(cell);
            return Err(Problem::new(format!("the board uses {point}, which the rule leaves out"))
                .remedy("choose the rule that the board was made for"));
        }
        let plain = || Deal {
            start: self.start,
            givens: self.givens.clone(),
            clueless: self.clueless.iter().copied().filter(|&cell| book.board.has(cell)).collect(),
            ..Deal::of_layout(book, self.mines.clone(), seed)
        };
        let mut deal = plain();
        match self.coded.as_ref().map(|extras| extras.restore(book, &mut deal)) {
            Some(Err(problem)) if self.origin == Origin::Code => Err(problem),
            // The rule has been edited since the file was written. Its rows still make a board.
            Some(Err(_)) => Ok(plain()),
            _ => Ok(deal),
        }
    }
}
