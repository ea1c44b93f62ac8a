//! Writes a deal as Discord messages, which `discord` reads back.

use itertools::Itertools;

use super::code;
use super::discord::{ABSENT, BARS, CLUELESS, HEADING, MINES, NUMBERS};
use crate::logic::dealer::Deal;
use crate::logic::grid::Cell;
use crate::logic::position::total_lines;
use crate::logic::rules::{Rulebook, Tiling};

/// What Discord takes in one message.
const MOST_CHARACTERS: usize = 2000;
const MOST_SPOILERS: usize = 99;

/// Why Discord cannot show a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSpoilers {
    /// Its cells are not squares, or a label has no emoji.
    NoEmoji,
    /// One line is too much for a message.
    TooLarge,
}

/// Gives all that the player is told, and then the rows, with what the first click opens left bare.
pub fn spoilers(rule: &str, book: &Rulebook, deal: &Deal) -> Result<Vec<String>, NoSpoilers> {
    let rows = emoji_rows(book, deal).ok_or(NoSpoilers::NoEmoji)?;
    let (size, rule) = (book.size(), code::plain_name(rule));
    let mut lines = vec![format!("{HEADING}{rule}, {size}, mines: {}", book.mines)];
    lines.extend(book.mine_kinds.are_several().then(|| kinds_of_mine(book, deal)));
    if book.board.cells().any(|cell| book.board.is_dyed(cell)) {
        lines.push("The cells with an x are dyed:".into());
        lines.extend(map(book, |cell| book.board.is_dyed(cell).then(|| "x".into())));
    }
    lines.extend(totals(book, deal));
    lines.extend(rows);
    into_messages(lines)
}

fn emoji_rows(book: &Rulebook, deal: &Deal) -> Option<Vec<String>> {
    if book.board.tiling != Tiling::Square || !book.has_usual_clues() || !book.design.is_empty() {
        return None;
    }
    let start = deal.start.filter(|&start| !deal.mines[start]);
    let givens = deal.givens.iter().copied().chain(start).collect();
    let open = Deal { givens, ..deal.clone() }.opened_by_givens(book);
    let emoji = |cell: Cell| {
        let name = match (deal.mines.kind(cell), deal.label(cell)) {
            _ if !book.board.has(cell) => return Some(ABSENT.to_owned()),
            (Some(kind), _) => MINES.get(usize::from(kind))?.0,
            (None, None) => CLUELESS,
            (None, Some(label)) => {
                let text = book.label(label).as_str();
                let number = text.parse().ok().filter(|number: &usize| number.to_string() == text);
                NUMBERS.get(number?)?
            }
        };
        let is_bare = open.binary_search(&cell).or(deal.shown_mines.binary_search(&cell)).is_ok();
        Some(if is_bare { name.to_owned() } else { format!("{BARS}{name}{BARS}") })
    };
    let cells: Vec<String> = book.size().cells().map(emoji).collect::<Option<_>>()?;
    Some(cells.chunks(book.size().width() as usize).map(<[_]>::concat).collect())
}

fn kinds_of_mine(book: &Rulebook, deal: &Deal) -> String {
    let kinds = book.mine_kinds.all().iter().zip(MINES).zip(deal.mines.kind_counts());
    let mut kinds = kinds.map(|((kind, (emoji, _)), count)| {
        // A script's words must not become Discord's markup.
        let name = kind.name.replace(|sign: char| !sign.is_alphanumeric(), " ");
        format!("{count} {emoji} {name} (weight {})", kind.weight)
    });
    format!("Kinds of mine: {}", kinds.join(", "))
}

/// Gives the lines of a board file. Regions have no outline here, so they get names and a map.
fn totals(book: &Rulebook, deal: &Deal) -> Vec<String> {
    let is_region = |&number: &u32| book.totals.get(number).place.is_region();
    let regions: Vec<u32> = book.totals.numbers().filter(is_region).collect();
    let mut lines = total_lines(book, &deal.totals(book));
    // That of the regions is the last.
    if let Some(line) = lines.pop_if(|_| !regions.is_empty()) {
        let (heading, totals) = line.split_once(' ').unwrap_or_default();
        let mut named = (0..).zip(totals.split(' ')).map(|(at, total)| letters(at) + "=" + total);
        lines.push(format!("{heading} {}", named.join(" ")));
        lines.extend(map(book, |cell| {
            let around =
                book.totals.with(cell).filter_map(|total| regions.binary_search(&total).ok());
            around.map(letters).reduce(|names, name| names + "+" + &name)
        }));
    }
    lines
}

/// Gives a to Z, and then AA.
fn letters(index: usize) -> String {
    let front = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{front}{}", char::from(b'A' + (index % 26) as u8))
}

/// Gives a line of code for each row, since only code has letters of equal width.
fn map(book: &Rulebook, word: impl Fn(Cell) -> Option<String>) -> Vec<String> {
    let words: Vec<_> = book.size().cells().map(|cell| word(cell).unwrap_or(".".into())).collect();
    let width = words.iter().map(String::len).max().unwrap_or_default();
    let words: Vec<_> = words.iter().map(|word| format!("{word:width$}")).collect();
    words.chunks(book.size().width() as usize).map(|row| format!("`{}`", row.join(" "))).collect()
}

fn into_messages(lines: Vec<String>) -> Result<Vec<String>, NoSpoilers> {
    // Discord counts as JavaScript does.
    let fits = |text: &str| {
        text.encode_utf16().count() <= MOST_CHARACTERS
            && text.matches(BARS).count() <= 2 * MOST_SPOILERS
    };
    let mut messages: Vec<String> = Vec::new();
    for line in lines {
        match messages.last_mut().map(|last| (format!("{last}\n{line}"), last)) {
            Some((longer, last)) if fits(&longer) => *last = longer,
            _ if fits(&line) => messages.push(line),
            _ => return Err(NoSpoilers::TooLarge),
        }
    }
    Ok(messages)
}
