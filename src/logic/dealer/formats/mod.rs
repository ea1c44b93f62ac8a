//! A fixed board as text: a board file, a code, or another program's notation.
//!
//! Reading takes two steps, because the rule can only be compiled once the size is known.

mod bits;
mod board_file;
mod code;
mod discord;
mod mbf;
mod picks;
mod puzz_link;
mod spoilers;
mod tatham;
#[cfg(test)]
mod tests;

pub use board_file::{board_rows, layout_rows};
pub use code::code;
pub use picks::Picks;
pub use spoilers::{NoSpoilers, spoilers};

use itertools::Itertools;

use super::{Deal, Difficulty, Progress};
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{TotalLines, puzz_link_rows};
use crate::logic::rules::Rulebook;
use crate::logic::sorted;

const CLASSIC: &str = "classic";

/// A board that has been read, and awaits its rulebook.
#[derive(Clone, Debug)]
pub struct FixedBoard {
    pub size: Size,
    /// An entry for each cell.
    pub exists: Vec<bool>,
    /// This has the mines, the first click and the cells that show, but no labels.
    cells: Deal,
    /// If a board file states any totals, it shows only those.
    totals: TotalLines,
    /// What the text says that some cells show. The rule must agree.
    stated_labels: Vec<(Cell, String)>,
    /// The rule of a board that has numbers in it, but no code.
    meant_for: Option<String>,
    coded: Option<code::Extras>,
    /// They go before those of a code or a seed.
    picks: Option<Picks>,
    /// A code is only good under its own rule. Rows or an ID can be played under any, even if a code
    /// comes with them.
    is_code: bool,
}

impl FixedBoard {
    fn bare(size: Size, exists: Vec<bool>, cells: Deal) -> Self {
        Self {
            size,
            exists,
            cells,
            totals: TotalLines::default(),
            stated_labels: Vec::new(),
            meant_for: None,
            coded: None,
            picks: None,
            is_code: false,
        }
    }

    /// Reads any form of text.
    pub fn parse(source: &str) -> Result<Self> {
        if discord::is_board(source) {
            return discord::parse(source);
        }
        let mut line = text::pasted_line(source).unwrap_or_default();
        line.retain(|c| !c.is_whitespace());
        if line.starts_with(code::PREFIX) {
            code::parse(&line)
        } else if let Some(rows) = puzz_link_rows(source) {
            puzz_link::parse(&rows?)
        } else if let Some(bytes) = mbf::from_hex(&line) {
            mbf::parse(&bytes?)
        } else if let Some(id) = tatham::id_in(&line) {
            tatham::parse(id)
        } else if board_file::is_rows(source) {
            board_file::parse(source)
        } else {
            Err(not_understood())
        }
    }

    /// Reads a file, which holds MBF or any form of text.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        match text::decode(bytes).and_then(|source| Self::parse(&source)) {
            Err(_) if mbf::is_mbf(bytes) => mbf::parse(bytes),
            read => read,
        }
    }

    /// Tells whether an argument is meant as a board, sound or not, rather than as a file's name.
    pub fn is_inline(argument: &str) -> bool {
        let line = text::pasted_line(argument).unwrap_or_default();
        let is_id = line.starts_with(code::PREFIX) || tatham::id_in(&line).is_some();
        is_id && line.contains([':', '#'])
            || argument.trim().contains('\n')
            || discord::is_board(argument)
            || puzz_link_rows(argument).is_some()
            || mbf::from_hex(&line).is_some()
    }

    /// Gives the rule that the board was made under, such as `knight+liar`. It is a name, never a path.
    pub fn rule(&self) -> Option<&str> {
        self.coded.as_ref().map(|extras| extras.rule.as_str()).or(self.meant_for.as_deref())
    }

    /// Lets a board be played under a rule that the player has named. A code keeps its own.
    pub fn put_under(&mut self, rule: &str) {
        self.coded.take_if(|extras| !self.is_code && extras.rule != rule);
        self.meant_for = None;
    }

    /// Its deals keep as many of these picks as fit its mines.
    pub fn keeping(self, picks: Option<Picks>) -> Self {
        Self { picks, ..self }
    }

    pub fn is_symbol(symbol: char) -> bool {
        board_file::SYMBOLS.contains(symbol)
    }

    /// Gives the same text for the same board, in whatever form it was written. Stored progress depends
    /// on it.
    pub fn content(&self) -> String {
        let Deal { mines, start, givens, clueless, shown_mines, .. } = &self.cells;
        let list = |cells: Vec<Cell>| sorted(cells).iter().map(|cell| cell.0).join(" ");
        let parts = [
            self.size.to_string(),
            list(self.size.cells().filter(|&cell| !self.exists[cell]).collect()),
            list(mines.mines().collect()),
            list([givens, start.as_slice()].concat()),
            list(clueless.clone()),
            list(shown_mines.clone()),
        ];
        let kind = |mine: Cell| Some((mine.0, mines.kind(mine).filter(|&kind| kind > 0)?));
        let kinds = mines.mines().filter_map(kind).map(|(mine, kind)| format!("{mine}:{kind}"));
        parts.into_iter().chain(kinds).join("\n")
    }

    pub fn mine_count(&self) -> u32 {
        self.cells.mines.mines().count() as u32
    }

    /// As much of the deal as is known without the rule. Its `labels` are empty.
    pub fn without_labels(&self) -> Deal {
        Deal {
            difficulty: self.coded.as_ref().map_or(Difficulty::Any, |extras| extras.difficulty),
            no_guess: self.coded.as_ref().is_some_and(|extras| extras.no_guess),
            ..self.cells.clone()
        }
    }

    /// Does the slow part of `deal` ahead, so that it can be cancelled.
    pub fn work_out_labels(&self, book: &Rulebook, progress: &Progress) -> Result<()> {
        // `deal` refuses a kind of mine that the rule lacks before it labels anything.
        self.check_kinds(book)
            .map_or(Ok(()), |()| book.work_out_labels(&self.cells.mines, progress))
    }

    /// `book` must be compiled for this size and mine count. Except in a code, which has its own,
    /// `seed` picks the labels and starts the hooks' random stream.
    pub fn deal(&self, book: &Rulebook, seed: u64) -> Result<Deal> {
        let mut deal = self.deal_as_written(book, seed)?;
        if let Some(picks) = &self.picks {
            picks.apply(book, &mut deal);
            book.check_clues()?;
        }
        Ok(deal)
    }

    fn deal_as_written(&self, book: &Rulebook, seed: u64) -> Result<Deal> {
        assert_eq!(book.size(), self.size);
        let Deal { mines, start, givens, clueless, shown_mines, .. } = &self.cells;
        let mut needed = mines.mines().chain(givens.iter().copied()).chain(*start);
        if let Some(cell) = needed.find(|&cell| !book.board.has(cell)) {
            return Err(problem!("cell-left-out", point = self.size.point(cell)));
        }
        self.check_kinds(book)?;
        let plain = || Deal {
            start: *start,
            givens: givens.clone(),
            clueless: clueless.iter().copied().filter(|&cell| book.board.has(cell)).collect(),
            shown_mines: shown_mines.clone(),
            ..Deal::of_layout(book, mines.clone(), seed)
        };
        let mut deal = plain();
        book.check_clues()?;
        for (cell, stated) in self.stated_labels.iter().filter(|(cell, _)| book.board.has(*cell)) {
            let choices = book.labels_for(*cell, mines);
            let label = choices.iter().find(|&&label| book.label(label).as_str() == stated);
            deal.labels[*cell] = *label.ok_or_else(|| {
                let (point, right) = (self.size.point(*cell), book.label(choices[0]));
                problem!("clue-wrong", point, stated, right)
            })?;
        }
        match self.coded.as_ref().map(|extras| extras.restore(book, &mut deal)) {
            Some(Err(problem)) if self.is_code => Err(problem),
            // The rule has been edited since the file was written. Its rows still make a board.
            Some(Err(_)) => self.with_totals(book, plain()),
            // The same goes for a mine that has been given another kind.
            _ if !self.is_code && !board_file::are_written_alike(&deal.mines, mines) => {
                self.with_totals(book, plain())
            }
            _ => self.with_totals(book, deal),
        }
    }

    fn check_kinds(&self, book: &Rulebook) -> Result<()> {
        let kinds = book.mine_kinds.count();
        match self.cells.mines.mines().find(|&mine| self.cells.mines.kind(mine) >= Some(kinds)) {
            Some(mine) => Err(problem!("kind-lacking", point = self.size.point(mine), kinds)),
            None => Ok(()),
        }
    }

    /// A rule without totals passes over those of a board file, as it passes over the file's code.
    fn with_totals(&self, book: &Rulebook, mut deal: Deal) -> Result<Deal> {
        if self.totals.is_empty() || book.totals.is_empty() {
            return Ok(deal);
        }
        let stated = self.totals.read(book)?;
        for (total, stated) in book.totals.all.iter().zip(&stated) {
            let (place, right) = (total.place, total.mines(&deal.mines));
            if let Some(stated) = stated.filter(|&stated| stated != right) {
                return Err(problem!("total-wrong", place, stated, right));
            }
        }
        let hidden = book.totals.numbers().filter(|&number| stated[number as usize].is_none());
        let hidden: Vec<u32> = hidden.collect();
        if hidden != deal.hidden_totals {
            (deal.hidden_totals, deal.no_guess, deal.difficulty) = (hidden, false, Difficulty::Any);
        }
        Ok(deal)
    }
}

fn not_understood() -> Problem {
    problem!("no-board-here")
}
