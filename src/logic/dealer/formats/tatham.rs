//! Game IDs of Simon Tatham's Mines: `WxH:X,Y,mHEX`, with a bit for each cell. The first click
//! may be left out.

use data_encoding::HEXLOWER;

use super::FixedBoard;
use crate::base::problem::Result;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Point, Size};

/// Gives the ID in a line that is one, or is a link to one.
pub(super) fn id_in(line: &str) -> Option<&str> {
    let is_id = |id: &&str| {
        let after_width = id.trim_start_matches(|c: char| c.is_ascii_digit());
        after_width.len() < id.len() && after_width.starts_with(['x', 'n', 'a', ':', '#'])
    };
    let linked = line.split_once('#').filter(|(page, _)| page.contains("mines"));
    let linked = line.strip_prefix("sgtpuzzles:mines:").or(linked.map(|(_, id)| id));
    linked.or(Some(line)).filter(is_id)
}

/// `id` is in lower case, without white space.
pub(super) fn parse(id: &str) -> Result<FixedBoard> {
    let (parameters, description) = id
        .split_once(':')
        .filter(|(_, description)| !id.contains('#') && !description.starts_with('r'))
        .ok_or_else(|| problem!("id-without-layout"))?;
    let (width, rest) = split_number(parameters);
    let (height, options) = rest.strip_prefix('x').map_or((width, rest), split_number);
    let size: Size = format!("{width}x{height}").parse()?;

    let first_click = |text: &str| {
        let cell = text.parse::<Point>().ok().and_then(|point| size.cell(point));
        cell.ok_or_else(|| problem!("id-without-click"))
    };
    let (start, digits) = match description.rsplit_once(',') {
        Some((start, digits)) => (Some(first_click(start)?), digits),
        None => (None, description),
    };
    let is_masked = digits.starts_with('m');
    let digits = digits.strip_prefix(['m', 'u']).unwrap_or(digits);
    let needed = size.area().div_ceil(4);
    if digits.len() != needed {
        return Err(problem!("id-length", found = digits.len(), size, needed));
    }
    let padded = [digits, if needed % 2 == 1 { "0" } else { "" }].concat();
    let mut bytes = HEXLOWER.decode(padded.as_bytes()).map_err(|_| problem!("id-not-hex"))?;
    if is_masked {
        unmask(&mut bytes, size.area());
    }
    let mines = (0..size.area()).map(|bit| bytes[bit / 8] & (0x80 >> (bit % 8)) != 0).collect();
    let exists = vec![true; size.area()];
    let board = FixedBoard::bare(size, exists, Deal { mines, start, ..Deal::default() });

    // An ID has no checksum. But Mines keeps the first click and its neighbors clear, and one wrong
    // digit scrambles half or all of a masked layout, so these checks catch many.
    let is_near = |first: Point, mine: Point| {
        (first.x - mine.x).abs().max((first.y - mine.y).abs()) <= i32::from(is_masked)
    };
    let has_a_mine_near =
        |first| board.cells.mines.mines().any(|mine| is_near(first, size.point(mine)));
    if start.map(|start| size.point(start)).is_some_and(has_a_mine_near) {
        return Err(problem!("id-click-on-mine"));
    }
    let stated = options.strip_prefix('n').and_then(|rest| split_number(rest).0.parse().ok());
    if stated.is_some_and(|stated: u32| stated != board.mine_count()) {
        return Err(problem!("id-mine-count"));
    }
    Ok(board)
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// Each half was masked with a stream of hashes of the other, so they are undone in turn.
fn unmask(bytes: &mut [u8], bits: usize) {
    let padding = bytes.len() * 8 - bits;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    apply_stream(back, front);
    if let Some(last) = back.last_mut() {
        *last &= 0xff << padding;
    }
    apply_stream(front, back);
}

fn apply_stream(target: &mut [u8], key: &[u8]) {
    let keyed = sha1_smol::Sha1::from(key);
    for (number, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(number.to_string().as_bytes());
        for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
