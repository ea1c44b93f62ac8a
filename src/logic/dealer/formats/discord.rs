//! Discord spoiler boards: a row to a line, an emoji for each cell, and `||` around a covered one.
//!
//! There is no standard, so any emoji that is not a number is a mine. The numbers are checked
//! against the mines when the board is dealt, which catches a wrong reading and a missing row.

use itertools::Itertools;

use super::{CLASSIC, FixedBoard, code};
use crate::base::problem::Result;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Size};
use crate::logic::position::TotalLines;
use crate::logic::rules::Layout;

pub(super) const BARS: &str = "||";
pub(super) const NUMBERS: [&str; 11] = [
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
/// For the first kinds, the name and the character. These and the next two have their meaning only under
/// Pennant's own heading, which also names the rule.
pub(super) const MINES: [(&str, &str); 4] =
    [(":bomb:", "💣"), (":boom:", "💥"), (":firecracker:", "🧨"), (":skull:", "💀")];
pub(super) const CLUELESS: &str = ":grey_question:";
pub(super) const ABSENT: &str = ":black_large_square:";
pub(super) const HEADING: &str = "Minesweeper from Pennant, rule ";

#[derive(Clone, Copy, PartialEq, Eq)]
enum EmojiFace {
    Number(usize),
    /// Of this kind.
    Mine(u8),
    Clueless,
    Absent,
}

#[derive(Clone, Copy)]
struct Emoji {
    face: EmojiFace,
    is_covered: bool,
}

pub(super) fn is_board(text: &str) -> bool {
    text.lines().any(|line| line.contains(BARS) && !line.trim_start().starts_with('#'))
}

pub(super) fn parse(text: &str) -> Result<FixedBoard> {
    let heading = text.lines().find_map(|line| Some(line.split_once(HEADING)?.1));
    let rule = heading.and_then(|heading| heading.split(',').next());
    let (mut rows, mut totals) = (Vec::<Vec<Emoji>>::new(), TotalLines::default());
    for (number, line) in (1..).zip(text.lines()) {
        if heading.is_some() && totals.take(number, &without_names(line)) {
            continue;
        }
        // What is not a row is a heading, or lies between two messages.
        let Some(row) = read_row(line, rule.is_some()).filter(|row| row.len() > 1) else {
            continue;
        };
        let width = rows.first().map_or(row.len(), Vec::len);
        if row.len() != width {
            return Err(problem!("message-row", found = row.len(), width).at_line(number));
        }
        rows.push(row);
        Size::new(width as u32, rows.len().max(2) as u32)?;
    }
    let width = rows.first().map(Vec::len).ok_or_else(super::not_understood)?;
    let stated = heading.and_then(|heading| heading.split(',').nth(1)?.trim().parse::<Size>().ok());
    if let Some(height) = stated.map(Size::height).filter(|&height| height != rows.len() as u32) {
        return Err(problem!("message-rows", height, found = rows.len()));
    }
    let size = Size::new(width as u32, rows.len() as u32)?;
    let cells: Vec<Emoji> = rows.concat();
    let those = |suits: fn(Emoji) -> bool| size.cells().filter(|&c| suits(cells[c])).collect();
    let number = |cell: Cell| match cells[cell].face {
        EmojiFace::Number(number) => Some((cell, number.to_string())),
        _ => None,
    };
    let exists = cells.iter().map(|emoji| emoji.face != EmojiFace::Absent).collect();
    let mut mines = Layout::of(size, &[]);
    for cell in size.cells() {
        if let EmojiFace::Mine(kind) = cells[cell].face {
            mines.put(cell, Some(kind));
        }
    }
    let deal = Deal {
        mines,
        givens: those(|emoji| {
            !emoji.is_covered && matches!(emoji.face, EmojiFace::Number(_) | EmojiFace::Clueless)
        }),
        clueless: those(|emoji| emoji.face == EmojiFace::Clueless),
        shown_mines: those(|emoji| !emoji.is_covered && matches!(emoji.face, EmojiFace::Mine(_))),
        ..Deal::default()
    };
    Ok(FixedBoard {
        totals,
        stated_labels: size.cells().filter_map(number).collect(),
        meant_for: Some(rule.map_or(CLASSIC.to_owned(), |rule| code::plain_name(rule.trim()))),
        ..FixedBoard::bare(size, exists, deal)
    })
}

/// `regions: A=2 B=.` as a board file has it.
fn without_names(line: &str) -> String {
    line.split(' ').map(|word| word.split_once('=').map_or(word, |(_, total)| total)).join(" ")
}

/// It gives `None` if the line has words outside its spoilers.
fn read_row(line: &str, is_own: bool) -> Option<Vec<Emoji>> {
    let face = |emoji: &str| match emoji.to_lowercase().trim_end_matches(['\u{fe0f}', '\u{20e3}']) {
        "" => EmojiFace::Number(0),
        "🔟" => EmojiFace::Number(10),
        CLUELESS | "❔" if is_own => EmojiFace::Clueless,
        ABSENT | "⬛" if is_own => EmojiFace::Absent,
        name => {
            let kind = MINES.iter().position(|mine| is_own && [mine.0, mine.1].contains(&name));
            (NUMBERS.iter().position(|&number| number == name).or(name.parse().ok()))
                .map_or(EmojiFace::Mine(kind.unwrap_or(0) as u8), EmojiFace::Number)
        }
    };
    let mut row = Vec::new();
    let mut rest = line.trim().trim_matches('`').trim();
    while !rest.is_empty() {
        let spoiler = rest.strip_prefix(BARS).and_then(|inside| inside.split_once(BARS));
        let (emoji, after) = spoiler.or_else(|| split_emoji(rest))?;
        let face = face(emoji.trim().trim_matches('`'));
        row.push(Emoji { face, is_covered: spoiler.is_some() });
        rest = after.trim_start();
    }
    Some(row)
}

/// Gives the first emoji, be it a `:name:`, a server's own `<:name:id>` or a character, and the rest.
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
