//! Position files, and their rows. Reading takes two steps, as the rule is compiled for their size.

use super::{Position, Seen, TotalLines};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text;
use crate::logic::grid::Size;
use crate::logic::rules::{LabelId, Rulebook, Shows};

/// A position that has been split into cells, and awaits its rulebook.
#[derive(Clone, Debug)]
pub struct WrittenPosition<'a>(Rows<'a>);

impl<'a> WrittenPosition<'a> {
    /// Gives the positions of a file, which blank lines separate.
    pub fn all(source: &'a str) -> impl Iterator<Item = Result<Self>> {
        let mut lines = text::lines(source);
        std::iter::from_fn(move || Rows::next(&mut lines).transpose()).map(|rows| rows.map(Self))
    }

    pub fn size(&self) -> Size {
        self.0.size
    }

    pub fn first_line(&self) -> usize {
        self.0.lines[0].0
    }

    /// Gives an entry for each cell.
    pub fn exists(&self) -> Vec<bool> {
        if !self.0.lines.iter().any(|(_, row)| row.contains('_')) {
            return vec![true; self.size().area()];
        }
        self.0.cells().map(|(_, cell)| cell != "_").collect()
    }

    /// `book` must be compiled for this size and these cells.
    pub fn read(&self, book: &Rulebook) -> Result<Position> {
        // Most cells are one character, so each of those is looked up once.
        let mut by_byte = [None; 128];
        let mut position = Vec::with_capacity(self.size().area());
        for (cell, (line, text)) in self.size().cells().zip(self.0.cells()) {
            let seen = match *text.as_bytes() {
                [byte] => *by_byte[usize::from(byte)].get_or_insert_with(|| seen(book, text)),
                _ => seen(book, text),
            };
            let point = || self.size().point(cell);
            let wrong = |problem: Problem| Err(problem.at_line(line));
            position.push(match (seen, book.board.has(cell)) {
                (Some(Seen::Absent | Seen::Covered), false) => Seen::Absent,
                (Some(seen), true) => seen,
                (_, false) => {
                    wrong(problem!("seen-left-out", text = excerpt(text), point = point()))?
                }
                (None, true) if book.labels().any(|label| label.text() == text) => {
                    wrong(problem!("no-tag", text = excerpt(text), point = point()))?
                }
                (None, true) => {
                    wrong(problem!("not-a-label", text = excerpt(text), point = point()))?
                }
            });
        }
        position.extend(self.0.totals.read(book)?.into_iter().map(Seen::Total));
        position.extend(self.0.totals.read_kinds(book)?.into_iter().map(Seen::KindCount));
        Ok(position)
    }
}

/// Takes all that `pennant play` prints. Case matters only where it tells two things apart.
fn seen(book: &Rulebook, text: &str) -> Option<Seen> {
    const ON_OPEN_CELLS: &[Shows] = &[Shows::Open, Shows::Start];
    let exact = || label_like(book, ON_OPEN_CELLS, |label| label == text);
    match text {
        "." | "?" => Some(Seen::Covered),
        // A flag that the game has checked is evidence.
        "F" if book.checks_flags() => Some(Seen::Mine),
        "F" | "X" => Some(Seen::Flagged),
        "*" | "!" => Some(Seen::Mine),
        "_" => Some(Seen::Absent),
        _ if text == book.clueless_sign() => Some(Seen::Veiled),
        "f" if exact().is_none() => seen(book, "F"),
        _ => (listed_label(book, ON_OPEN_CELLS, text).map(Seen::Clue))
            .or_else(|| of_a_kind(book, text))
            .or_else(|| with_a_clue(book, text))
            .or_else(|| book.admit_label(text, ON_OPEN_CELLS).map(Seen::Clue)),
    }
}

fn label_like(book: &Rulebook, shows: &[Shows], matches: impl Fn(&str) -> bool) -> Option<LabelId> {
    let id =
        book.labels().position(|label| shows.contains(&label.shows()) && matches(label.as_str()));
    Some(LabelId(id? as u16))
}

fn listed_label(book: &Rulebook, shows: &[Shows], text: &str) -> Option<LabelId> {
    label_like(book, shows, |label| label == text)
        .or_else(|| label_like(book, shows, |label| label.to_lowercase() == text.to_lowercase()))
}

/// Reads `.=3` and `*=3`: a covered cell and a mine, each with a label.
fn with_a_clue(book: &Rulebook, text: &str) -> Option<Seen> {
    let (sign, label) = text.split_once('=')?;
    let cell = seen(book, sign).filter(|cell| cell.is_mine() != Some(false))?;
    let shows: &[Shows] =
        if cell.is_mine().is_some() { &[Shows::Flag, Shows::Start] } else { &[Shows::Start] };
    let label = listed_label(book, shows, label).or_else(|| book.admit_label(label, shows))?;
    Some(cell.with_label(Some(label)))
}

/// Reads `F2` and `*2`: a flag and a mine of the second kind.
fn of_a_kind(book: &Rulebook, text: &str) -> Option<Seen> {
    let (sign, number) = (*text.as_bytes().first()?, text.get(1..)?.parse::<u8>().ok()?);
    let kind = number.checked_sub(1).filter(|&kind| kind < book.mine_kinds.count())?;
    match sign {
        b'F' | b'f' if book.checks_flags() => Some(Seen::Mine),
        b'F' | b'f' if kind == 0 => Some(Seen::Flagged),
        b'F' | b'f' => Some(Seen::FlaggedAs(kind)),
        b'*' | b'!' => Some(Seen::MineOfKind(kind)),
        _ => None,
    }
}

/// A rectangle of cells written as lines of text, as board and position files have them.
#[derive(Clone, Debug)]
pub struct Rows<'a> {
    pub size: Size,
    pub totals: TotalLines,
    /// Each with its number.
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
            return if totals.is_empty() { Ok(None) } else { Err(problem!("stray-totals")) };
        };

        let length = |row: &str| match is_packed(row) {
            true => row.len().min(past_limit),
            false => split(row).take(past_limit).count(),
        };
        let width = length(first);
        if width.max(lines.len()) == past_limit {
            return Err(problem!("board-too-large").at_line(first_line));
        }
        if let Some(&(line, row)) = lines.iter().find(|(_, row)| length(row) != width) {
            return Err(problem!("uneven-row", found = split(row).count(), width).at_line(line));
        }
        let size = Size::new(width as u32, lines.len() as u32);
        Ok(Some(Self { size: size.map_err(|problem| problem.at_line(first_line))?, totals, lines }))
    }

    /// Each cell's line number and text, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines.iter().flat_map(|&(line, row)| split(row).map(move |cell| (line, cell)))
    }
}

/// Tells whether each byte of a row is a cell, as is usual. This is much quicker than `split`.
fn is_packed(row: &str) -> bool {
    row.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic())
}

/// Gives a row's words, or its characters if it is all one word.
fn split(mut row: &str) -> impl Iterator<Item = &str> {
    let is_spaced = !is_packed(row) && row.contains(char::is_whitespace);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rules::tests::counting;

    fn read_all(source: &str) -> Result<Vec<Position>> {
        let read = |written: WrittenPosition| written.read(&counting(written.size(), 1));
        WrittenPosition::all(source).map(|written| read(written?)).collect()
    }

    #[test]
    fn positions_read_the_same_packed_or_spaced() {
        let positions = read_all("\n# first\n1F.\n1..\n\n\n1  f\t. \n1 . ?\n\n").unwrap();
        assert_eq!(positions.len(), 2);
        assert_eq!(positions[0], positions[1]);
        let [Seen::Clue(one), Seen::Flagged, Seen::Covered, ..] = positions[0][..] else {
            panic!("{positions:?}")
        };
        assert_eq!(counting(Size::of(3, 2), 1).label(one).as_str(), "1");
    }

    #[test]
    fn a_tilde_is_a_clueless_cell_unless_the_rule_has_it_as_a_label() {
        assert_eq!(read_all("~.\n..").unwrap()[0][0], Seen::Veiled);
        let script = "return { api = 1, name = 'T', clue = function() return '~' end }";
        let rule = crate::plugins::script::testing::from_text(script).unwrap();
        let written = WrittenPosition::all("~ ~~\n. .").next().unwrap().unwrap();
        let position = written.read(&rule.compile(written.size(), 1).unwrap()).unwrap();
        assert_eq!(position[..2], [Seen::Clue(LabelId(0)), Seen::Veiled]);
    }

    #[test]
    fn a_label_that_the_rule_lacks_is_named_with_its_cell_and_line() {
        let problem = read_all("1.\n..\n\n..\n.9").unwrap_err();
        assert!(problem.to_string().starts_with("line 5: `9` at 1,1 is not a label"), "{problem}");
    }
}
