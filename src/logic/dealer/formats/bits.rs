//! Numbers packed into bytes with no gaps, low bit first.

use crate::logic::grid::Cell;

/// Gives the bits that it takes to tell `count` things apart.
pub(super) fn width_for(count: usize) -> u32 {
    count.next_power_of_two().trailing_zeros()
}

#[derive(Default)]
pub(super) struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    pub fn number(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.pending_bits;
        self.pending_bits += width;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.pending_bits -= 8;
        }
    }

    pub fn flag(&mut self, flag: bool) {
        self.number(flag.into(), 1);
    }

    pub fn numbers(&mut self, values: impl Iterator<Item = impl Into<u32>>, width: u32) {
        for value in values {
            self.number(value.into(), width);
        }
    }

    /// Writes how many cells there are, and then each of them.
    pub fn cells(&mut self, cells: &[Cell], width: u32) {
        self.number(cells.len() as u32, width);
        self.numbers(cells.iter().map(|cell| cell.0), width);
    }

    pub fn flags(&mut self, flags: &[bool]) {
        for chunk in flags.chunks(32) {
            let bits = chunk.iter().rfold(0, |bits, &flag| bits << 1 | u32::from(flag));
            self.number(bits, chunk.len() as u32);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.number(0, 7);
        self.bytes
    }
}

/// Gives `None` past the end.
#[derive(Clone, Debug)]
pub(super) struct BitReader {
    bytes: Vec<u8>,
    bits_read: usize,
}

impl BitReader {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, bits_read: 0 }
    }

    pub fn number(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |number, bit| Some(number | u32::from(self.flag()?) << bit))
    }

    pub fn flag(&mut self) -> Option<bool> {
        let flag = self.bytes.get(self.bits_read / 8)? >> (self.bits_read % 8) & 1 == 1;
        self.bits_read += 1;
        Some(flag)
    }

    pub fn flags<T: FromIterator<bool>>(&mut self, count: usize) -> Option<T> {
        (0..count).map(|_| self.flag()).collect()
    }
}
