//! Levels of Hexcells, in the text form that its players exchange.
//!
//! After a header, a title, an author and two lines of notes come rows of slots. A slot has two
//! characters: what is there, and what clue it has. No number is stored.

use std::sync::Arc;

use super::{FixedBoard, words};
use crate::base::problem::{Problem, Result, excerpt};
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Point, Size, set_each};
use crate::logic::rules::{Design, Heading, Layout, OwnCells, OwnLine, Site};

const HEADER: &str = "hexcells level v";
const RULE: &str = "honeycomb";
const LINES_OF_TEXT: usize = 4;
/// Hexcells itself has 33.
const MOST_SLOTS_A_SIDE: usize = 200;
const MOST_LEVELS: usize = 1000;

/// A line of the text, with its number.
type Line<'a> = (usize, &'a str);

#[derive(Clone, Copy)]
struct Slot {
    at: Point,
    what: u8,
    clue: u8,
}

impl Slot {
    fn is_cell(self) -> bool {
        self.what.is_ascii_alphabetic()
    }

    fn is_mine(self) -> bool {
        self.what.eq_ignore_ascii_case(&b'x')
    }

    /// Tells whether its clue says if the mines are one run.
    fn is_marked(self) -> bool {
        matches!(self.clue, b'c' | b'n')
    }

    /// Gives the step across for each step down, if it is the clue of a line.
    fn slant(self) -> Option<i32> {
        [(b'|', 0), (b'\\', 1), (b'/', -1)]
            .into_iter()
            .find(|sign| sign.0 == self.what)
            .map(|sign| sign.1)
    }
}

fn version(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('\u{feff}').trim();
    line.get(..HEADER.len())?.eq_ignore_ascii_case(HEADER).then(|| &line[HEADER.len()..])
}

pub(super) fn is_level(source: &str) -> bool {
    source.lines().any(|line| version(line).is_some())
}

/// What comes before the first header is passed over, as levels are copied out of posts.
pub(super) fn parse(source: &str) -> Result<Vec<FixedBoard>> {
    let lines = (1..).zip(source.lines().map(str::trim));
    let lines: Vec<Line> = lines.skip_while(|(_, line)| version(line).is_none()).collect();
    let levels = lines.chunk_by(|_, (_, next)| version(next).is_none());
    match levels.clone().count() {
        0 => Err(super::not_understood()),
        1..=MOST_LEVELS => levels.map(level).collect(),
        count => Err(problem!("level-count", count, most = MOST_LEVELS)),
    }
}

/// `lines` begins with the header.
fn level(lines: &[Line]) -> Result<FixedBoard> {
    let (first_line, header) = lines[0];
    if version(header) != Some("1") {
        return Err(problem!("hexcells-version", header = excerpt(header)).at_line(first_line));
    }
    // Some editors and forums drop blank lines, and some add them.
    let is_row = |(_, line): &Line| line.len() >= 4 && slots_of((0, line), 0).is_ok();
    let text = lines[1..].iter().take(LINES_OF_TEXT).enumerate();
    let text = text.take_while(|&(place, line)| place < 2 || !is_row(line) || line.1.len() < 20);
    let text: Vec<&str> = text.map(|(_, line)| line.1).collect();
    let heading = Heading {
        title: words(text.first().unwrap_or(&"")),
        author: words(text.get(1).unwrap_or(&"")),
        notes: words(&text.get(2..).unwrap_or_default().join(" ")),
    };
    let slots = read_rows(&lines[1 + text.len()..])?;
    board(&slots, heading).map_err(|problem| problem.at_line(first_line))
}

/// Words may follow the rows, after a blank line.
fn read_rows(lines: &[Line]) -> Result<Vec<Slot>> {
    let (mut slots, mut width, mut y) = (Vec::new(), None, 0);
    for (place, &(number, row)) in lines.iter().enumerate().filter(|(_, line)| !line.1.is_empty()) {
        let here = |problem: Problem| problem.at_line(number);
        let follows_a_gap = place > 0 && lines[place - 1].1.is_empty();
        if y > 0
            && (follows_a_gap || row.starts_with("```"))
            && !row.contains("....")
            && slots_of((number, row), y).is_err()
        {
            break;
        }
        if row.len() > 2 * MOST_SLOTS_A_SIDE || y as usize == MOST_SLOTS_A_SIDE {
            return Err(here(problem!("hexcells-too-large", most = MOST_SLOTS_A_SIDE)));
        }
        slots.extend(slots_of((number, row), y)?);
        let (found, width) = (row.len() / 2, *width.get_or_insert(row.len() / 2));
        if found != width {
            return Err(here(problem!("uneven-row", found, width)));
        }
        y += 1;
    }
    Ok(slots)
}

/// Gives the slots of a row that hold something.
fn slots_of((number, row): Line, y: i32) -> Result<Vec<Slot>> {
    let signs: Vec<char> = row.chars().collect();
    let mut slots = Vec::new();
    for (x, pair) in (0..).zip(signs.chunks(2)) {
        match *pair {
            ['.', '.'] => {}
            [what @ ('o' | 'O' | 'x' | 'X' | '|' | '\\' | '/'), clue @ ('.' | '+' | 'c' | 'n')] => {
                slots.push(Slot { at: Point::new(x, y), what: what as u8, clue: clue as u8 });
            }
            _ => {
                let slot = excerpt(&pair.iter().collect::<String>());
                return Err(problem!("hexcells-slot", slot, column = 2 * x + 1).at_line(number));
            }
        }
    }
    Ok(slots)
}

/// The board is cut down to the slots that hold something.
fn board(slots: &[Slot], heading: Heading) -> Result<FixedBoard> {
    if !slots.iter().any(|slot| slot.is_cell()) {
        return Err(problem!("level-without-cells"));
    }
    let span = |along: fn(&Slot) -> i32| {
        let (least, most) = (slots.iter().map(along).min(), slots.iter().map(along).max());
        (least.unwrap_or(0), (most.unwrap_or(0) - least.unwrap_or(0) + 1).max(2) as u32)
    };
    let ((left, width), (top, height)) = (span(|slot| slot.at.x), span(|slot| slot.at.y));
    let size = Size::new(width, height)?;
    let point = |slot: &Slot| Point::new(slot.at.x - left, slot.at.y - top);
    let cells_with = |test: fn(Slot) -> bool| -> Vec<Cell> {
        let chosen = slots.iter().filter(|slot| slot.is_cell() && test(**slot));
        chosen.filter_map(|slot| size.cell(point(slot))).collect()
    };
    let mut exists = vec![false; size.area()];
    set_each(&mut exists, cells_with(|_| true), true);

    let mut marked: Vec<Site> = cells_with(Slot::is_marked).into_iter().map(Site::Cell).collect();
    let mut lines = Vec::new();
    for (slot, slant) in slots.iter().filter_map(|slot| Some((slot, slot.slant()?))) {
        let from = point(slot);
        let ahead =
            (1..).map_while(|down| size.cell(Point::new(from.x + slant * down, from.y + down)));
        let cells: Vec<Cell> = ahead.filter(|&cell| exists[cell]).collect();
        if !cells.is_empty() && slot.clue != b'.' {
            marked.extend(slot.is_marked().then_some(Site::Total(lines.len() as u32)));
            lines.push(OwnLine { cells, at: [from.x as f32, from.y as f32] });
        }
    }
    if lines.len() > Design::MOST_GROUPS {
        return Err(problem!("too-many-groups", most = Design::MOST_GROUPS));
    }
    let cells = Deal {
        mines: Layout::of(size, &cells_with(Slot::is_mine)),
        givens: cells_with(|slot| slot.what == b'O'),
        shown_mines: cells_with(|slot| slot.what == b'X'),
        clueless: cells_with(|slot| slot.clue == b'.'),
        ..Deal::default()
    };
    Ok(FixedBoard {
        design: Arc::new(Design {
            heading,
            cells: OwnCells::FlatHexagons,
            lines,
            colors: Vec::new(),
        }),
        marked: Some(marked),
        meant_for: Some(RULE.to_owned()),
        ..FixedBoard::bare(size, exists, cells)
    })
}
