//! A rectangle of cells written as lines of text, as board and position files have them.

use super::TotalLines;
use crate::base::problem::Result;
use crate::logic::grid::Size;

#[derive(Clone, Debug)]
pub struct Rows<'a> {
    pub size: Size,
    pub totals: TotalLines,
    lines: Vec<(usize, &'a str)>,
}

impl<'a> Rows<'a> {
    /// Takes the next run of numbered lines that are not blank, if there is one.
    pub fn next(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Option<Self>> {
        let past_limit = *Size::SIDES.end() as usize + 1;
        let is_blank = |(_, line): &(usize, &str)| line.is_empty();
        let run = lines.skip_while(is_blank).take_while(|line| !is_blank(line));
        let mut totals = TotalLines::default();
        let run = run.filter(|&(number, line)| !totals.take(number, line));
        let lines: Vec<_> = run.take(past_limit).collect();
        let Some(&(first_line, first)) = lines.first() else {
            let stray = problem!("stray-totals");
            return if totals.is_empty() { Ok(None) } else { Err(stray) };
        };

        let length = |row| split(row).take(past_limit).count();
        let width = length(first);
        if width.max(lines.len()) == past_limit {
            return Err(problem!("board-too-large").at_line(first_line));
        }
        if let Some(&(line, row)) = lines.iter().find(|(_, row)| length(row) != width) {
            let found = split(row).count();
            return Err(problem!("uneven-row", found, width).at_line(line));
        }
        let size = Size::new(width as u32, lines.len() as u32);
        Ok(Some(Self { size: size.map_err(|problem| problem.at_line(first_line))?, totals, lines }))
    }

    pub fn first_line(&self) -> usize {
        self.lines[0].0
    }

    /// Each cell's line number and text, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines.iter().flat_map(|&(line, row)| split(row).map(move |cell| (line, cell)))
    }
}

/// Gives a row's words, or its characters if it is all one word.
fn split(mut row: &str) -> impl Iterator<Item = &str> {
    let is_spaced = row.contains(char::is_whitespace);
    std::iter::from_fn(move || {
        let first = row.chars().next()?;
        let length = match is_spaced {
            true => row.find(char::is_whitespace).unwrap_or(row.len()),
            false => first.len_utf8(),
        };
        let (cell, rest) = row.split_at(length);
        row = if is_spaced { rest.trim_start() } else { rest };
        Some(cell)
    })
}
