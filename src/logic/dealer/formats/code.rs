//! Codes: a whole deal as one line to paste, such as `pennant1:knight+liar:9x9:...`.
//!
//! The last part is base 32, so letter case does not matter. It opens with a checksum of all the
//! rest, which also seeds a stream that scrambles the bytes after it: no pattern of mines shows.
//!
//! Labels follow from the layout and the rule, so only picks are stored, each as its place among
//! the cell's choices in the order of their text. A fingerprint of every label's text tells when
//! the installed rule is not the one that the code was made under.
//!
//! Before the picks come, under a rule that has such things, the kind of each mine and a bit for
//! each total that tells whether it shows.
//!
//! Version 2 adds the difficulty, the clueless cells and the mines that show. A deal that has none of
//! them is written as version 1, which is shorter by a bit for each safe cell.

use data_encoding::BASE32_DNSSEC as BASE32;

use super::FixedBoard;
use super::bits::{BitReader, BitWriter, width_for};
use crate::base::problem::{Result, excerpt};
use crate::base::rng::Rng;
use crate::logic::dealer::{Deal, Difficulty};
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::{LabelId, Layout, Rulebook};

pub(super) const PREFIX: &str = "pennant";
const NEWEST_VERSION: u32 = 2;

/// What a code holds beyond what a board file can say.
#[derive(Clone, Debug)]
pub(super) struct Extras {
    pub rule: String,
    pub difficulty: Difficulty,
    seed: u64,
    pub no_guess: bool,
    fingerprint: u32,
    picks: BitReader,
}

/// Gives the code of a deal under the rule with this id.
pub fn code(rule: &str, book: &Rulebook, deal: &Deal) -> String {
    let size = book.size();
    let cell_bits = width_for(size.area());
    let is_plain = deal.clueless.is_empty() && deal.shown_mines.is_empty();
    let version = if is_plain && deal.difficulty == Difficulty::Any { 1 } else { 2 };
    let heading = format!("{PREFIX}{version}:{}:{size}:", plain_name(rule));
    let mut out = BitWriter::default();

    let is_name_plain = plain_name(rule) == rule;
    out.flag(is_name_plain);
    if !is_name_plain {
        out.number(rule.len() as u32, 16);
        out.numbers(rule.bytes(), 8);
    }
    out.flag(book.board.is_whole());
    if !book.board.is_whole() {
        out.numbers(size.cells().map(|cell| book.board.has(cell)), 1);
    }
    out.flags(deal.mines.cells());
    out.flag(deal.start.is_some());
    out.numbers(deal.start.iter().map(|start| start.0), cell_bits);
    out.cells(&deal.givens, cell_bits);
    out.number(deal.seed as u32, 32);
    out.number((deal.seed >> 32) as u32, 32);
    out.flag(deal.no_guess);
    if version >= 2 {
        out.number(deal.difficulty as u32, width_for(Difficulty::ALL.len()));
        let safe = book.board.cells().filter(|&cell| !deal.mines[cell]);
        out.numbers(safe.map(|cell| deal.label(cell).is_none()), 1);
        out.cells(&deal.shown_mines, cell_bits);
    }
    out.number(fingerprint(book, deal), 32);
    let kind_bits = width_for(book.mine_kinds.all().len());
    if book.mine_kinds.are_several() {
        out.numbers(deal.mines.mines().filter_map(|mine| deal.mines.kind(mine)), kind_bits);
    }
    out.numbers(book.totals.numbers().map(|number| deal.shows_total(number)), 1);
    for (cell, choices) in open_choices(book, &deal.mines) {
        let place = choices.iter().position(|&label| label == deal.labels[cell]);
        out.number(place.unwrap_or_default() as u32, width_for(choices.len()));
    }

    let mut body = out.finish();
    let checksum = checksum(&heading, &body);
    scramble(&mut body, checksum);
    heading + &BASE32.encode(&[&checksum.to_le_bytes(), &body[..]].concat())
}

/// `code` is in lower case, without white space.
pub(super) fn parse(code: &str) -> Result<FixedBoard> {
    let damaged = || problem!("code-altered");
    let versioned = code.strip_prefix(PREFIX).ok_or_else(damaged)?;
    let parts: Vec<&str> = versioned.splitn(4, ':').collect();
    let version = parts[0].parse().map_err(|_| damaged())?;
    if version > NEWEST_VERSION {
        return Err(problem!("code-newer"));
    }
    let [_, name, size, digits] = parts[..] else { return Err(damaged()) };
    let bytes = BASE32.decode(digits.as_bytes()).map_err(|_| damaged())?;
    let (&stated, body) = bytes.split_first_chunk().ok_or_else(damaged)?;
    let (stated, mut body) = (u32::from_le_bytes(stated), body.to_vec());
    scramble(&mut body, stated);
    if stated != checksum(&code[..code.len() - digits.len()], &body) {
        return Err(damaged());
    }
    read_body(version, name, size.parse()?, BitReader::new(body)).ok_or_else(damaged)
}

/// Anyone can compute a checksum, so nothing here is taken on trust.
fn read_body(version: u32, name: &str, size: Size, mut input: BitReader) -> Option<FixedBoard> {
    let cell_bits = width_for(size.area());
    let rule = if input.flag()? {
        name.to_owned()
    } else {
        let bytes = (0..input.number(16)?).map(|_| Some(input.number(8)? as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()?
    };
    let exists = if input.flag()? { vec![true; size.area()] } else { input.flags(size.area())? };
    let mines: Layout = input.flags(size.area())?;
    let read_cell = |input: &mut BitReader| {
        input.number(cell_bits).map(Cell).filter(|cell| exists.get(cell.index()) == Some(&true))
    };
    let start = if input.flag()? { Some(read_cell(&mut input)?) } else { None };
    let givens = (0..input.number(cell_bits)?)
        .map(|_| read_cell(&mut input).filter(|&given| !mines[given]))
        .collect::<Option<_>>()?;
    let seed = u64::from(input.number(32)?) | u64::from(input.number(32)?) << 32;
    let no_guess = input.flag()?;
    let (mut difficulty, mut clueless, mut shown_mines) = (Difficulty::Any, Vec::new(), Vec::new());
    if version >= 2 {
        difficulty =
            *Difficulty::ALL.get(input.number(width_for(Difficulty::ALL.len()))? as usize)?;
        for cell in size.cells().filter(|&cell| exists[cell] && !mines[cell]) {
            clueless.extend(input.flag()?.then_some(cell));
        }
        for _ in 0..input.number(cell_bits)? {
            let follows = |cell: &Cell| shown_mines.last().is_none_or(|last| last < cell);
            shown_mines.push(read_cell(&mut input).filter(|cell| mines[*cell] && follows(cell))?);
        }
    }
    let fingerprint = input.number(32)?;

    let is_name = plain_name(&rule) == name && !rule.contains(['/', '\\']);
    let coded = Some(Extras { rule, difficulty, seed, no_guess, fingerprint, picks: input });
    let cells = Deal { mines, start, givens, clueless, shown_mines, ..Deal::default() };
    is_name.then(|| FixedBoard { coded, is_code: true, ..FixedBoard::bare(size, exists, cells) })
}

impl Extras {
    /// Completes a deal that has the code's layout.
    pub fn restore(&self, book: &Rulebook, deal: &mut Deal) -> Result<()> {
        let differs = || problem!("code-other-rule", rule = excerpt(&self.rule));
        let mut picks = self.picks.clone();
        if book.mine_kinds.are_several() {
            let count = book.mine_kinds.count();
            for mine in deal.mines.clone().mines() {
                let kind =
                    picks.number(width_for(count.into())).filter(|&kind| kind < count.into());
                deal.mines.put(mine, Some(kind.ok_or_else(differs)? as u8));
            }
            deal.labels = Deal::of_layout(book, deal.mines.clone(), 0).labels;
        }
        deal.hidden_totals.clear();
        for number in book.totals.numbers() {
            deal.hidden_totals.extend((!picks.flag().ok_or_else(differs)?).then_some(number));
        }
        for (cell, choices) in open_choices(book, &deal.mines) {
            let place = picks.number(width_for(choices.len())).ok_or_else(differs)?;
            deal.labels[cell] = *choices.get(place as usize).ok_or_else(differs)?;
        }
        deal.difficulty = self.difficulty;
        deal.seed = self.seed;
        deal.no_guess = self.no_guess;
        if fingerprint(book, deal) == self.fingerprint { Ok(()) } else { Err(differs()) }
    }
}

/// Gives a rule's id in characters that survive any mail program and a change of case.
pub(super) fn plain_name(rule: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+-_".contains(c);
    rule.replace(|c| !is_plain(c), "-").to_ascii_lowercase()
}

/// Gives the safe cells that have a choice of labels, each with its choices in the order of their text.
fn open_choices<'a>(
    book: &'a Rulebook,
    mines: &'a Layout,
) -> impl Iterator<Item = (Cell, Vec<LabelId>)> + 'a {
    let cells = book.has_choices().then(|| book.board.cells()).into_iter().flatten();
    cells.filter(|&cell| !mines[cell]).filter_map(|cell| {
        let mut choices = book.labels_for(cell, mines).to_vec();
        choices.sort_by_key(|&label| book.label(label).as_str());
        (choices.len() > 1).then_some((cell, choices))
    })
}

fn fingerprint(book: &Rulebook, deal: &Deal) -> u32 {
    const ODD_MULTIPLIER: u32 = 0x0100_0193;
    let hashes: Vec<u32> =
        book.labels().map(|label| crc32fast::hash(label.as_str().as_bytes())).collect();
    book.board.cells().fold(0, |sum: u32, cell| {
        let hash = hashes[usize::from(deal.labels[cell].0)] * u32::from(!deal.mines[cell]);
        (sum.rotate_left(5) ^ hash).wrapping_mul(ODD_MULTIPLIER)
    })
}

fn checksum(heading: &str, body: &[u8]) -> u32 {
    crc32fast::hash(&[heading.as_bytes(), body].concat())
}

/// Its own inverse.
fn scramble(bytes: &mut [u8], key: u32) {
    let mut rng = Rng::new(key.into());
    for chunk in bytes.chunks_mut(8) {
        for (byte, mask) in chunk.iter_mut().zip(rng.next_u64().to_le_bytes()) {
            *byte ^= mask;
        }
    }
}
