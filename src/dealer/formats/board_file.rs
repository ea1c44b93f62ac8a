//! Board files: a row to a line, with `*` for a mine, `.` for a safe cell and `_` for no cell.

use super::FixedBoard;
use crate::position::Rows;
use crate::problem::{Problem, Result, excerpt};
use crate::rules::{Layout, Rulebook};
use crate::text;

pub(super) fn parse(source: &str) -> Result<FixedBoard> {
    let mut lines = text::lines(source);
    let Some(rows) = Rows::next(&mut lines)? else {
        return Err(Problem::new("there is no board here")
            .remedy("give rows of `*` and `.`, a code, or an ID from Tatham's Mines"));
    };
    for (line, cell) in rows.cells() {
        if !["*", ".", "_"].contains(&cell) {
            return Err(Problem::new(format!("`{}` is not a cell", excerpt(cell)))
                .remedy("write `*` for a mine, `.` for a safe cell and `_` for no cell")
                .at_line(line));
        }
    }
    if let Some((line, _)) = lines.find(|(_, line)| !line.is_empty()) {
        return Err(Problem::new("a second board begins after a blank line")
            .remedy("keep one board in a file, with no blank line inside it")
            .at_line(line));
    }
    let exists = rows.cells().map(|(_, cell)| cell != "_").collect();
    let mines = rows.cells().map(|(_, cell)| cell == "*").collect();
    Ok(FixedBoard { size: rows.size, exists, mines, start: None, coded: None })
}

/// The lines of the board file for a layout.
pub fn layout_rows(book: &Rulebook, mines: &Layout) -> Vec<String> {
    let symbol = |cell| b"_.*"[usize::from(book.board.has(cell)) + usize::from(mines[cell])];
    let symbols: Vec<u8> = book.size().cells().map(symbol).collect();
    let rows = symbols.chunks(book.size().width() as usize);
    rows.map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}
