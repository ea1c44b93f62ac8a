//! Discord spoiler boards: a row to a line, an emoji for each cell, and `||` around a covered one.
//!
//! There is no standard, so any emoji that is not a number is a mine. The numbers are checked
//! against the mines when the board is dealt, which catches a wrong reading and a missing row.

use super::{CLASSIC, FixedBoard, code};
use crate::dealer::Deal;
use crate::grid::{Cell, Size};
use crate::problem::{Problem, Result};
use crate::rules::{Rulebook, Tiling};

const BARS: &str = "||";
const NUMBERS: [&str; 11] = [
    ":zero:",
    ":one:",
    ":two:",
    ":three:",
    ":four:",
    ":five:",
    ":six:",
    ":seven:",
    ":eight:",
    ":nine:",
    ":keycap_ten:",
];
const MINE: &str = ":bomb:";
/// These two have their meaning only under Pennant's own heading, which also names the rule.
const CLUELESS: &str = ":grey_question:";
const ABSENT: &str = ":black_large_square:";
const HEADING: &str = "Minesweeper from Pennant, rule ";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Number(usize),
    Mine,
    Clueless,
    Absent,
}

#[derive(Clone, Copy)]
struct Emoji {
    face: Face,
    is_covered: bool,
}

pub(super) fn is_board(text: &str) -> bool {
    text.lines().any(|line| line.contains(BARS) && !line.trim_start().starts_with('#'))
}

pub(super) fn parse(text: &str) -> Result<FixedBoard> {
    let rule = text.lines().find_map(|line| line.split_once(HEADING)?.1.split(',').next());
    let mut rows: Vec<Vec<Emoji>> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        // What is not a row is a heading, or lies between two messages.
        let Some(row) = read_row(line, rule.is_some()).filter(|row| row.len() > 1) else {
            continue;
        };
        let width = rows.first().map_or(row.len(), Vec::len);
        if row.len() != width {
            let cause = format!("this row has {} cells, but the first has {width}", row.len());
            return Err(Problem::new(cause).remedy("copy the whole message").at_line(number));
        }
        rows.push(row);
        Size::new(width as u32, rows.len().max(2) as u32)?;
    }
    let width = rows.first().map(Vec::len).ok_or_else(super::not_understood)?;
    let size = Size::new(width as u32, rows.len() as u32)?;
    let cells: Vec<Emoji> = rows.concat();
    let those = |suits: fn(Emoji) -> bool| size.cells().filter(|&c| suits(cells[c])).collect();
    let number = |cell: Cell| match cells[cell].face {
        Face::Number(number) => Some((cell, number.to_string())),
        _ => None,
    };
    let exists = cells.iter().map(|emoji| emoji.face != Face::Absent).collect();
    let mines = cells.iter().map(|emoji| emoji.face == Face::Mine).collect();
    Ok(FixedBoard {
        givens: those(|own| !own.is_covered && !matches!(own.face, Face::Mine | Face::Absent)),
        clueless: those(|own| own.face == Face::Clueless),
        shown_mines: those(|own| !own.is_covered && own.face == Face::Mine),
        stated_labels: size.cells().filter_map(number).collect(),
        meant_for: Some(rule.map_or(CLASSIC.to_owned(), |rule| code::plain_name(rule.trim()))),
        ..FixedBoard::bare(size, exists, mines)
    })
}

/// Nothing, if the line has words outside its spoilers.
fn read_row(line: &str, is_own: bool) -> Option<Vec<Emoji>> {
    let face = |emoji: &str| match emoji.to_lowercase().trim_end_matches(['\u{fe0f}', '\u{20e3}']) {
        "" => Face::Number(0),
        "🔟" => Face::Number(10),
        CLUELESS | "❔" if is_own => Face::Clueless,
        ABSENT | "⬛" if is_own => Face::Absent,
        name => (NUMBERS.iter().position(|&own| own == name).or(name.parse().ok()))
            .map_or(Face::Mine, Face::Number),
    };
    let mut row = Vec::new();
    let mut rest = line.trim().trim_matches('`').trim();
    while !rest.is_empty() {
        let spoiler = rest.strip_prefix(BARS).and_then(|inside| inside.split_once(BARS));
        let (emoji, after) = spoiler.or_else(|| split_emoji(rest))?;
        row.push(Emoji {
            face: face(emoji.trim().trim_matches('`')),
            is_covered: spoiler.is_some(),
        });
        rest = after.trim_start();
    }
    Some(row)
}

/// The first emoji, be it a `:name:`, a server's own `<:name:id>` or a character, and the rest.
fn split_emoji(text: &str) -> Option<(&str, &str)> {
    let first = text.chars().next()?;
    let length = match first {
        ':' => text[1..].find(':')? + 2,
        '<' => text.find('>')? + 1,
        _ if first.is_alphabetic() || first.is_ascii_punctuation() && first != '@' => return None,
        _ => {
            let rest = text[first.len_utf8()..].trim_start_matches(['\u{fe0f}', '\u{20e3}']);
            text.len() - rest.len()
        }
    };
    Some(text.split_at(length))
}

/// A deal as a message, with what its first click opens left bare. Nothing, unless its cells are
/// squares and its labels are numbers that have an emoji.
pub fn spoilers(rule: &str, book: &Rulebook, deal: &Deal) -> Option<String> {
    if book.board.tiling != Tiling::Square {
        return None;
    }
    let start = deal.start.filter(|&start| !deal.mines[start]);
    let givens = deal.givens.iter().copied().chain(start).collect();
    let open = Deal { givens, ..deal.clone() }.opened_by_givens(book);
    let emoji = |cell: Cell| {
        let name = match deal.label(cell) {
            _ if !book.board.has(cell) => return Some(ABSENT.to_owned()),
            _ if deal.mines[cell] => MINE,
            None => CLUELESS,
            Some(label) => NUMBERS.get(book.label(label).as_str().parse::<usize>().ok()?)?,
        };
        let is_bare = open.binary_search(&cell).or(deal.shown_mines.binary_search(&cell)).is_ok();
        Some(if is_bare { name.to_owned() } else { format!("{BARS}{name}{BARS}") })
    };
    let (size, rule) = (book.size(), code::plain_name(rule));
    let cells: Vec<String> = size.cells().map(emoji).collect::<Option<_>>()?;
    let rows: Vec<String> = cells.chunks(size.width() as usize).map(<[_]>::concat).collect();
    Some(format!("{HEADING}{rule}, {size}, mines: {}\n{}", book.mines, rows.join("\n")))
}
