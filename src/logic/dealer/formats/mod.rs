//! A fixed board as text: a board file, a code, or another program's notation.
//!
//! Reading takes two steps, because the rule can only be compiled once the size is known.

mod bits;
mod board_file;
mod code;
mod discord;
mod hexcells;
mod mbf;
mod picks;
mod puzz_link;
mod spoilers;
mod tametsi;
mod tatham;
#[cfg(test)]
mod tests;

pub use board_file::{board_rows, color_lines, layout_rows};
pub use code::code;
pub use picks::Picks;
pub use spoilers::{NoSpoilers, spoilers};

use std::sync::Arc;

use itertools::Itertools;

use super::{Deal, Difficulty, Progress};
use crate::base::problem::{Problem, Result, one_line};
use crate::base::text;
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{TotalLines, puzz_link_rows};
use crate::logic::rules::{Design, LabelId, Rulebook, Site};
use crate::logic::sorted;

const CLASSIC: &str = "classic";
/// The characters of a title, an author or notes.
const LONGEST_WORDS: usize = 600;

/// A board that has been read, and awaits its rulebook.
#[derive(Clone, Debug)]
pub struct FixedBoard {
    pub size: Size,
    /// An entry for each cell.
    pub exists: Vec<bool>,
    pub design: Arc<Design>,
    /// This has the mines, the first click and the cells that show, but no labels.
    cells: Deal,
    /// If a board file states any totals, it shows only those.
    totals: TotalLines,
    /// What the text says that some cells show. The rule must agree.
    stated_labels: Vec<(Cell, String)>,
    /// If given, these clues say more than a number, and all others are plain numbers where they may be.
    marked: Option<Vec<Site>>,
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
            design: Arc::default(),
            marked: None,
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
        if Self::is_of_another_game(source) {
            return Ok(Self::levels_in(source)?.swap_remove(0));
        } else if discord::is_board(source) {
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

    /// Tells whether a text is meant as a level of Hexcells or Tametsi, sound or not.
    pub fn is_of_another_game(source: &str) -> bool {
        hexcells::is_level(source) || tametsi::is_level(source)
    }

    /// Reads such a text, which may hold several levels but never none.
    pub fn levels_in(source: &str) -> Result<Vec<Self>> {
        match tametsi::is_level(source) {
            true => Ok(vec![tametsi::parse(source)?]),
            false => hexcells::parse(source),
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
        let Design { cells, lines, colors, .. } = &*self.design;
        let own = (!self.design.is_empty()).then(|| {
            let marked = self.marked.iter().flatten().map(|site| match *site {
                Site::Cell(cell) => (0, cell.0),
                Site::Total(number) => (1, number),
            });
            serde_json::json!([cells, lines, colors, marked.collect::<Vec<_>>()]).to_string()
        });
        parts.into_iter().chain(kinds).chain(own).join("\n")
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
        let may_have_a_clue =
            |&cell: &Cell| book.board.has(cell) && (!mines[cell] || book.has_clues_on_mines());
        let plain = || Deal {
            start: *start,
            givens: givens.clone(),
            clueless: clueless.iter().copied().filter(may_have_a_clue).collect(),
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
        if let Some(marked) = &self.marked {
            pick_marked(book, &mut deal, marked);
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
        let picks = deal.total_picks.clone();
        for (number, &stated) in (0..).zip(&stated) {
            if let Some(stated) = stated.filter(|&stated| !deal.pick_total(book, number, stated)) {
                let total = book.totals.get(number);
                let [stated, right] =
                    [stated, deal.total_label(book, number)].map(|label| total.text(label));
                return Err(problem!("total-wrong", place = total.place, stated, right));
            }
        }
        let hidden = book.totals.numbers().filter(|&number| stated[number as usize].is_none());
        let hidden: Vec<u32> = hidden.collect();
        if hidden != deal.hidden_totals || picks != deal.total_picks {
            (deal.hidden_totals, deal.no_guess, deal.difficulty) = (hidden, false, Difficulty::Any);
        }
        Ok(deal)
    }
}

/// Gives each clue a label that is a plain number, or one that is not if the clue is `marked`.
fn pick_marked(book: &Rulebook, deal: &mut Deal, marked: &[Site]) {
    let suits = |site, text: &str| text.parse::<i64>().is_ok() != marked.contains(&site);
    for cell in book.cells_with_clues(&deal.mines) {
        let suits = |&label: &LabelId| suits(Site::Cell(cell), book.label(label).text());
        let label = book.labels_for(cell, &deal.mines).iter().copied().find(suits);
        deal.labels[cell] = label.unwrap_or(deal.labels[cell]);
    }
    for (number, total) in (0..).zip(&book.totals.all) {
        let mut labels = total.labels_for(&deal.mines).into_iter();
        if let Some(label) = labels.find(|&label| suits(Site::Total(number), &total.text(label))) {
            deal.pick_total(book, number, label);
        }
    }
}

/// Makes the text of another game's level fit to show, as one line of a limited length.
fn words(text: &str) -> String {
    let text = html_escape::decode_html_entities(text);
    one_line(&text.split_whitespace().join(" "), LONGEST_WORDS)
}

fn not_understood() -> Problem {
    problem!("no-board-here")
}
