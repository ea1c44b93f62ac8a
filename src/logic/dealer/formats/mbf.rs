//! MBF: a byte each for the width and the height, two for the mine count, and two for each mine.

use data_encoding::HEXLOWER_PERMISSIVE as HEX;

use super::FixedBoard;
use crate::base::problem::Result;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Point, Size};
use crate::logic::rules::Layout;

const HEADER: usize = 4;

/// Gives the bytes of text that is all hex pairs, with or without space between them.
pub(super) fn from_hex(text: &str) -> Option<Result<Vec<u8>>> {
    let is_hex = text.chars().all(|c| c.is_ascii_hexdigit() || c.is_whitespace());
    let digits: String = Some(text).filter(|_| is_hex)?.split_whitespace().collect();
    (digits.len() >= 2 * HEADER)
        .then(|| HEX.decode(digits.as_bytes()).map_err(|_| problem!("mbf-half-pair")))
}

/// MBF has no signature. But its mine count fits its size, and in text those bytes are too large.
pub(super) fn is_mbf(bytes: &[u8]) -> bool {
    bytes.first_chunk().is_some_and(|&[width, height, high, low]| {
        let mines = usize::from(u16::from_be_bytes([high, low]));
        let is_binary = high < b'\t' || bytes.len() == HEADER + 2 * mines;
        is_binary && mines <= usize::from(width) * usize::from(height)
    })
}

pub(super) fn parse(bytes: &[u8]) -> Result<FixedBoard> {
    let (&[width, height, high, low], pairs) =
        bytes.split_first_chunk().ok_or_else(|| problem!("mbf-cut-short"))?;
    let size = Size::new(width.into(), height.into())?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    if pairs.len() != 2 * count {
        let (found, needed) = (bytes.len(), HEADER + 2 * count);
        return Err(problem!("mbf-length", found, mines = count, needed));
    }
    let mut mines = Layout::of(size, &[]);
    for pair in pairs.chunks(2) {
        let point = Point::new(pair[0].into(), pair[1].into());
        match size.cell(point) {
            None => return Err(problem!("mbf-mine-outside", point, size)),
            Some(cell) if mines[cell] => return Err(problem!("mbf-mine-twice", point)),
            Some(cell) => mines.set(cell, true),
        }
    }
    Ok(FixedBoard::bare(size, vec![true; size.area()], Deal { mines, ..Deal::default() }))
}
