//! Board files: a row to a line, with a symbol for each cell.
//!
//! Rows cannot say which cell is the first click, which labels were picked or what the rule is. So
//! `generate` puts the board's code in a comment. That code counts for as long as the rows agree
//! with it, and once someone has edited them, the rows alone do.

use std::sync::Arc;

use itertools::Itertools;

use super::{FixedBoard, code};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Size, set_each};
use crate::logic::position::{Rows, TotalLines};
use crate::logic::rules::{Design, Layout, RegionColor, Rulebook};
use crate::logic::sorted;

pub(super) const SYMBOLS: &str = "*23456789!x+._oO~-";
/// The first nine kinds of mine. Any other is written as the first, and only a code tells it.
const MINES: &[u8] = b"*23456789";

/// Tells whether most of the first row is symbols, so that a fault is best told as a fault of the rows.
pub(super) fn is_rows(source: &str) -> bool {
    let first = text::lines(source).map(|(_, line)| line).find(|line| {
        !line.is_empty() && !TotalLines::default().take(0, line) && color_line(line).is_none()
    });
    let cells = first.unwrap_or_default().chars().filter(|c| !c.is_whitespace());
    2 * cells.clone().filter(|&cell| FixedBoard::is_symbol(cell)).count() >= cells.count()
}

pub(super) fn parse(source: &str) -> Result<FixedBoard> {
    let mut lines = text::lines(source).filter(|(_, line)| color_line(line).is_none());
    let rows = Rows::next(&mut lines)?.ok_or_else(super::not_understood)?;
    let mut symbols = Vec::with_capacity(rows.size.area());
    for (line, cell) in rows.cells() {
        if cell.len() != 1 || !SYMBOLS.contains(cell) {
            return Err(problem!("not-a-board-cell", cell = excerpt(cell)).at_line(line));
        }
        symbols.push(cell.as_bytes()[0].to_ascii_lowercase());
    }
    if let Some((line, _)) = lines.find(|(_, line)| !line.is_empty()) {
        return Err(problem!("second-board").at_line(line));
    }
    let cells_with = |wanted: &[u8]| -> Vec<Cell> {
        rows.size.cells().filter(|&cell| wanted.contains(&symbols[cell])).collect()
    };
    let exists: Vec<bool> = symbols.iter().map(|&symbol| symbol != b'_').collect();
    let mut mines: Layout = symbols.iter().map(|&symbol| b"*!x+".contains(&symbol)).collect();
    for cell in cells_with(&MINES[1..]) {
        mines.put(cell, Some(symbols[cell] - b'1'));
    }
    let [givens, clueless, shown_mines] = [&b"o-"[..], b"~-x+", b"!+"].map(cells_with);
    let cells = Deal { mines, givens, clueless, shown_mines, ..Deal::default() };
    let design =
        Arc::new(Design { colors: colors(source, rows.size, &exists)?, ..Design::default() });
    let board = FixedBoard {
        design,
        totals: rows.totals.clone(),
        ..FixedBoard::bare(rows.size, exists, cells)
    };
    let Some(mut coded) = code_in_comments(source).filter(|coded| agrees(coded, &board)) else {
        return Ok(board);
    };
    // A code's kinds of mine can only be read with its rule, so those of the rows stand in.
    (coded.totals, coded.cells.mines) = (board.totals, board.cells.mines);
    Ok(coded)
}

/// Reads a line such as `red: 0,0 1,0`.
fn color_line(line: &str) -> Option<(RegionColor, &str)> {
    let (name, cells) = line.split_once(':')?;
    Some((name.parse().ok()?, cells))
}

/// Lines of the same color add up.
fn colors(source: &str, size: Size, exists: &[bool]) -> Result<Vec<(RegionColor, Vec<Cell>)>> {
    let cell = |word: &str| {
        let point = word.parse()?;
        size.cell(point)
            .filter(|&cell| exists[cell])
            .ok_or_else(|| problem!("no-cell-to-color", point))
    };
    let mut painted = Vec::new();
    for (number, line) in text::lines(source) {
        let Some((color, words)) = color_line(line) else { continue };
        for word in words.split_whitespace() {
            painted.push((color, cell(word).map_err(|problem: Problem| problem.at_line(number))?));
        }
    }
    let by_color = sorted(painted).into_iter().chunk_by(|&(color, _)| color);
    Ok(by_color
        .into_iter()
        .map(|(color, cells)| (color, cells.map(|(_, cell)| cell).collect()))
        .collect())
}

/// Gives the lines that state a board's own colors. Those of a board with its own cells are only in its code.
pub fn color_lines(size: Size, design: &Design) -> Vec<String> {
    let line = |(color, cells): &(RegionColor, Vec<Cell>)| {
        format!("{color}: {}", cells.iter().map(|&cell| size.point(cell)).join(" "))
    };
    design.colors.iter().filter(|_| !design.has_own_cells()).map(line).collect()
}

fn code_in_comments(source: &str) -> Option<FixedBoard> {
    let comments = source.split(['\n', '\r']).filter_map(|line| line.trim().strip_prefix('#'));
    let mut words = comments.map(|comment| comment.trim().to_ascii_lowercase());
    let coded = code::parse(&words.find(|word| word.starts_with(code::PREFIX))?).ok()?;
    Some(FixedBoard { is_code: false, ..coded })
}

/// Rows that show no open cell agree with any first click, as the first release wrote them so.
fn agrees(coded: &FixedBoard, drawn: &FixedBoard) -> bool {
    let is_alike = (coded.size, &coded.exists) == (drawn.size, &drawn.exists)
        && color_lines(coded.size, &coded.design) == color_lines(drawn.size, &drawn.design);
    let (coded, drawn) = (&coded.cells, &drawn.cells);
    // The symbol of a further kind of mine cannot tell that its clue is left out.
    let can_be_written = |&&cell: &&Cell| drawn.mines.kind(cell).is_none_or(|kind| kind == 0);
    let start = coded.start.filter(|&start| !coded.mines[start]);
    let open = sorted(coded.givens.iter().copied().chain(start));
    is_alike
        && coded.mines.cells() == drawn.mines.cells()
        && coded.clueless.iter().filter(can_be_written).eq(&drawn.clueless)
        && coded.shown_mines == drawn.shown_mines
        && (open == drawn.givens || drawn.givens.is_empty() && coded.start.is_some())
}

/// Gives the rows of a layout, which tell only the kinds of mine, safe cells and missing cells apart.
pub fn layout_rows(book: &Rulebook, mines: &Layout) -> Vec<String> {
    rows_of(book, &layout_symbols(book, mines))
}

/// Gives the rows of a whole deal, and then its colors. Its first click and its givens are written as open.
pub fn board_rows(book: &Rulebook, deal: &Deal) -> Vec<String> {
    let mut symbols = layout_symbols(book, &deal.mines);
    let is_plain = |&&cell: &&Cell| deal.mines.kind(cell) == Some(0);
    set_each(&mut symbols, deal.shown_mines.iter().filter(is_plain), b'!');
    for &cell in &deal.clueless {
        symbols[cell] = match symbols[cell] {
            b'.' => b'~',
            b'*' => b'x',
            b'!' => b'+',
            kind => kind,
        };
    }
    for &cell in deal.start.iter().chain(&deal.givens).filter(|&&cell| !deal.mines[cell]) {
        symbols[cell] = if deal.leaves_out(cell) { b'-' } else { b'o' };
    }
    [rows_of(book, &symbols), color_lines(book.size(), &book.design)].concat()
}

fn layout_symbols(book: &Rulebook, mines: &Layout) -> Vec<u8> {
    // A look-up, since a branch on random mines is often mispredicted.
    let symbol = |cell| b"_.**"[2 * usize::from(mines[cell]) + usize::from(book.board.has(cell))];
    let mut symbols: Vec<u8> = book.size().cells().map(symbol).collect();
    if book.mine_kinds.are_several() {
        for mine in mines.mines() {
            symbols[mine] = mine_symbol(mines, mine);
        }
    }
    symbols
}

fn mine_symbol(mines: &Layout, mine: Cell) -> u8 {
    *MINES.get(usize::from(mines.kind(mine).unwrap_or(0))).unwrap_or(&MINES[0])
}

/// Tells whether two layouts have the same rows.
pub(super) fn are_written_alike(one: &Layout, other: &Layout) -> bool {
    one.cells() == other.cells()
        && one.mines().all(|mine| mine_symbol(one, mine) == mine_symbol(other, mine))
}

fn rows_of(book: &Rulebook, symbols: &[u8]) -> Vec<String> {
    let rows = symbols.chunks(book.size().width() as usize);
    rows.map(|row| str::from_utf8(row).expect("the symbols are ASCII").to_owned()).collect()
}
