//! What the binary formats share: big-endian numbers, lists of mines, and running out of bytes.

use chrono::{DateTime, NaiveDate};

use crate::base::problem::{Problem, Result};
use crate::logic::grid::{Point, Size};
use crate::logic::rules::Layout;

/// The bytes that are still to be read.
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(cut_short)
    }

    pub fn array<const COUNT: usize>(&mut self) -> Result<[u8; COUNT]> {
        self.take(COUNT)?.try_into().map_err(|_| cut_short())
    }

    pub fn u8(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes before the next `end`, which is passed over.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8]> {
        let length = self.0.iter().position(|&byte| byte == end).ok_or_else(cut_short)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Goes on to the first run of `COUNT` bytes that fits.
    pub fn seek<const COUNT: usize>(&mut self, fits: impl Fn(&[u8; COUNT]) -> bool) -> Result<()> {
        let skipped = self.0.array_windows().position(fits).ok_or_else(cut_short)?;
        self.take(skipped).map(drop)
    }

    /// A column count, then a row count.
    pub fn size(&mut self) -> Result<Size> {
        Size::new(self.u8()?.into(), self.u8()?.into())
    }

    /// Two bytes for each mine, which `point` turns into its place.
    pub fn mines(
        &mut self,
        size: Size,
        count: u16,
        point: fn(i32, i32) -> Point,
    ) -> Result<Layout> {
        let mut mines = Layout::of(size, &[]);
        for _ in 0..count {
            let at = point(self.u8()?.into(), self.u8()?.into());
            let cell = size.cell(at).filter(|&cell| !mines[cell]);
            mines.set(cell.ok_or_else(|| problem!("replay-mine", at))?, true);
        }
        Ok(mines)
    }
}

/// A cell cannot be 0 pixels wide.
pub fn cell_size(pixels: u8) -> Result<u8> {
    if pixels == 0 { Err(problem!("replay-cell-size", pixels)) } else { Ok(pixels) }
}

/// Older programs write text in the code page of their Windows. Chinese is told from Western text
/// by this: its characters are pairs of high bytes.
pub fn text_of(bytes: &[u8]) -> String {
    let is_paired = || bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    let encoding = match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => return text.into_owned(),
        _ if is_paired() => encoding_rs::GBK,
        _ => encoding_rs::WINDOWS_1252,
    };
    encoding.decode(bytes).0.into_owned()
}

/// The day in UTC, so many seconds after 1970 began. A program that knows no date writes 0.
pub fn day_at(seconds: u64) -> Option<NaiveDate> {
    const YEAR_3000: u64 = 32_503_680_000;
    let seconds = Some(seconds).filter(|seconds| (1..YEAR_3000).contains(seconds))?;
    Some(DateTime::from_timestamp(seconds as i64, 0)?.date_naive())
}

fn cut_short() -> Problem {
    problem!("replay-cut-short")
}
