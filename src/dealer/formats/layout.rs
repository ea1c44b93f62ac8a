//! Board files: a row to a line, with `*` for a mine, `.` for a safe cell and `_` for no cell.

use super::FixedBoard;
use crate::position::Rows;
use crate::problem::{Problem, Result, excerpt};
use crate::rules::Rulebook;
use crate::text;

pub(super) fn parse(source: &str) -> Result<FixedBoard> {
    let mut lines = text::lines(source);
    let Some(rows) = Rows::next(&mut lines)? else {
        return Err(Problem::new("there is no board here")
            .remedy("give rows of `*` and `.`, a code, or an ID from Tatham's Mines"));
    };
    let (mut exists, mut mines) = (Vec::new(), Vec::new());
    for (line, cell) in rows.cells() {
        if !["*", ".", "_"].contains(&cell) {
            return Err(Problem::new(format!("`{}` is not a cell", excerpt(cell)))
                .remedy("write `*` for a mine, `.` for a safe cell and `_` for no cell")
                .at_line(line));
        }
        exists.push(cell != "_");
        mines.push(cell == "*");
    }
    if let Some((line, _)) = lines.find(|(_, line)| !line.is_empty()) {
        return Err(Problem::new("a second board begins after a blank line")
            .remedy("keep one board in a file, with no blank line inside it")
            .at_line(line));
    }
    Ok(FixedBoard { size: rows.size, exists, mines, start: None, coded: None })
}

/// The lines of the board file for a layout.
pub fn layout_rows(book: &Rulebook, mines: &[bool]) -> Vec<String> {
    let mut symbols: Vec<u8> = mines.iter().map(|&mine| if mine { b'*' } else { b'.' }).collect();
    if !book.board.is_whole() {
        book.size().cells().filter(|&cell| !book.board.has(cell)).for_each(|c| symbols[c] = b'_');
    }
    let rows = symbols.chunks(book.size().width() as usize);
    rows.map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}
