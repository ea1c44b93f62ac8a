//! Addresses of puzz.link's Minesweeper puzzles. They hold clues, but no mines and no total.

use itertools::Itertools;

use crate::base::problem::{Result, excerpt};
use crate::base::text;
use crate::logic::grid::Size;

const GENRES: [&str; 3] = ["mines", "mines_edit", "mines_play"];
const NO_CLUE: &str = ".";
const HIDDEN_CLUE: &str = "~";

/// Gives the position in an address, as the text of a position file. It gives `None` for any other
/// text.
pub fn puzz_link_rows(pasted: &str) -> Option<Result<String>> {
    let address = text::pasted_line(pasted)?;
    let (_, query) = address.split_once('?').filter(|(page, _)| page.contains(['/', '.']))?;
    let query = query.split('&').find(|pair| pair.contains('/'))?;
    let mut parts = query.split('/');
    match parts.next()? {
        saved if saved.starts_with("pzprv3") => {
            GENRES.contains(&parts.next()?).then(|| saved_rows(parts))
        }
        genre => GENRES.contains(&genre).then(|| packed_rows(parts)),
    }
}

fn side(part: Option<&str>) -> Result<u32> {
    part.and_then(|part| part.parse().ok()).ok_or_else(|| problem!("address-without-size"))
}

fn packed_rows<'a>(parts: impl Iterator<Item = &'a str>) -> Result<String> {
    let mut parts = parts.skip_while(|part| part.parse::<u32>().is_err());
    let size = Size::new(side(parts.next())?, side(parts.next())?)?;
    let mut cells = Vec::new();
    for character in parts.next().unwrap_or_default().chars() {
        match character {
            _ if cells.len() >= size.area() => return Err(problem!("address-too-long", size)),
            '0'..='8' => cells.push(character.to_string()),
            '.' => cells.push(HIDDEN_CLUE.to_owned()),
            'g'..='z' => cells.extend(('g'..=character).map(|_| NO_CLUE.to_owned())),
            '9' | 'a'..='f' | '-' | '+' => return Err(problem!("address-clue")),
            _ => return Err(problem!("address-cell", character)),
        }
    }
    cells.resize(size.area(), NO_CLUE.to_owned());
    Ok(cells.chunks(size.width() as usize).map(<[_]>::concat).join("\n"))
}

/// A saved file in an address has its height first. The marks after its clues are only opinions.
fn saved_rows<'a>(mut parts: impl Iterator<Item = &'a str>) -> Result<String> {
    let height = side(parts.next())?;
    let size = Size::new(side(parts.next())?, height)?;
    let mut read_row = || {
        let words = parts.next().unwrap_or_default().split([' ', '_']);
        let cells = words.filter(|word| !word.is_empty()).map(|word| match word.as_bytes() {
            b"-" => Ok(HIDDEN_CLUE),
            [b'.' | b'0'..=b'8'] => Ok(word),
            _ => Err(problem!("address-cell", character = excerpt(word))),
        });
        let row = cells.collect::<Result<String>>()?;
        let is_whole = row.len() == size.width() as usize;
        is_whole.then_some(row).ok_or_else(|| problem!("address-cut-short"))
    };
    Ok((0..height).map(|_| read_row()).collect::<Result<Vec<_>>>()?.join("\n"))
}
