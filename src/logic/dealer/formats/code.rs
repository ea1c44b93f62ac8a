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
//!
//! Version 3 adds the mines whose clues are left out, and the board's own design as deflated JSON. Only a
//! deal that has one of those is written so.

use std::io::Read;
use std::sync::Arc;

use data_encoding::BASE32_DNSSEC as BASE32;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::bits::{BitReader, BitWriter, width_for};
use super::{FixedBoard, LONGEST_WORDS};
use crate::base::problem::{Result, excerpt, one_line};
use crate::base::rng::Rng;
use crate::logic::dealer::{Deal, Difficulty};
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::{Design, Heading, LabelId, Layout, Rulebook};

pub(super) const PREFIX: &str = "pennant";
const NEWEST_VERSION: u32 = 3;
/// The bytes of a design, before they are deflated.
const LARGEST_DESIGN: u64 = 16 << 20;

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
    let version = match is_plain && deal.difficulty == Difficulty::Any {
        _ if !book.design.is_empty() || deal.clueless.iter().any(|&cell| deal.mines[cell]) => 3,
        true => 1,
        false => 2,
    };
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
        let cells = book.board.cells().filter(|&cell| version >= 3 || !deal.mines[cell]);
        out.numbers(cells.map(|cell| deal.leaves_out(cell)), 1);
        out.cells(&deal.shown_mines, cell_bits);
    }
    if version >= 3 {
        write_design(&mut out, &book.design);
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
    for (total, &pick) in book.totals.all.iter().zip(&deal.total_picks) {
        let choices = total.labels_for(&deal.mines).len();
        out.number(if usize::from(pick) < choices { pick.into() } else { 0 }, width_for(choices));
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
        for cell in size.cells().filter(|&cell| exists[cell] && (version >= 3 || !mines[cell])) {
            clueless.extend(input.flag()?.then_some(cell));
        }
        for _ in 0..input.number(cell_bits)? {
            let follows = |cell: &Cell| shown_mines.last().is_none_or(|last| last < cell);
            shown_mines.push(read_cell(&mut input).filter(|cell| mines[*cell] && follows(cell))?);
        }
    }
    let design = if version >= 3 { read_design(&mut input)? } else { Design::default() };
    let design = Some(Arc::new(design)).filter(|design| design.suits(&exists))?;
    let fingerprint = input.number(32)?;

    let is_name = plain_name(&rule) == name && !rule.contains(['/', '\\']);
    let coded = Some(Extras { rule, difficulty, seed, no_guess, fingerprint, picks: input });
    let cells = Deal { mines, start, givens, clueless, shown_mines, ..Deal::default() };
    is_name.then(|| FixedBoard {
        design,
        coded,
        is_code: true,
        ..FixedBoard::bare(size, exists, cells)
    })
}

fn write_design(out: &mut BitWriter, design: &Design) {
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::best());
    if !design.is_empty() {
        serde_json::to_writer(&mut deflater, design).expect("a design is plain data");
    }
    let bytes = deflater.finish().expect("memory can be written to");
    out.number(bytes.len() as u32, 32);
    out.numbers(bytes.into_iter(), 8);
}

fn read_design(input: &mut BitReader) -> Option<Design> {
    let bytes = (0..input.number(32)?).map(|_| Some(input.number(8)? as u8));
    let (bytes, mut json) = (bytes.collect::<Option<Vec<u8>>>()?, Vec::new());
    DeflateDecoder::new(&bytes[..]).take(LARGEST_DESIGN).read_to_end(&mut json).ok()?;
    let mut design: Design =
        if json.is_empty() { Design::default() } else { serde_json::from_slice(&json).ok()? };
    let Heading { title, author, notes } = &mut design.heading;
    for text in [title, author, notes] {
        *text = one_line(text, LONGEST_WORDS);
    }
    Some(design)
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
        for (total, pick) in book.totals.all.iter().zip(&mut deal.total_picks) {
            let choices = total.labels_for(&deal.mines).len() as u32;
            let place = picks.number(width_for(choices as usize)).filter(|&place| place < choices);
            *pick = place.ok_or_else(differs)? as u16;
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

/// Gives the cells that have a choice of labels, each with its choices in the order of their text.
fn open_choices<'a>(
    book: &'a Rulebook,
    mines: &'a Layout,
) -> impl Iterator<Item = (Cell, Vec<LabelId>)> + 'a {
    let cells = book.has_choices().then(|| book.cells_with_clues(mines)).into_iter().flatten();
    cells.filter_map(|cell| {
        let mut choices = book.labels_for(cell, mines).to_vec();
        choices.sort_by_key(|&label| book.label(label).as_str());
        (choices.len() > 1).then_some((cell, choices))
    })
}

fn fingerprint(book: &Rulebook, deal: &Deal) -> u32 {
    const ODD_MULTIPLIER: u32 = 0x0100_0193;
    let hashes: Vec<u32> =
        book.labels().map(|label| crc32fast::hash(label.as_str().as_bytes())).collect();
    let of_cell = |cell: Cell| {
        let may_have_a_clue = !deal.mines[cell] || book.has_clues_on_mines();
        hashes
            .get(usize::from(deal.labels[cell].0))
            .map_or(0, |hash| hash * u32::from(may_have_a_clue))
    };
    let totals = (0..deal.total_picks.len() as u32).map(|number| {
        crc32fast::hash(book.totals.get(number).text(deal.total_label(book, number)).as_bytes())
    });
    let all = book.board.cells().map(of_cell).chain(totals);
    all.fold(0, |sum: u32, hash| (sum.rotate_left(5) ^ hash).wrapping_mul(ODD_MULTIPLIER))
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
