//! The runs of mines along a line, as a label.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// The shortest line that has these runs, with a bit for each cell. The first cell is the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Runs([u32; 2]);

impl Runs {
    /// The cells of the longest line, which has room for 32 runs.
    pub const MOST_CELLS: usize = 64;

    /// The line must be no longer than that.
    pub fn along(mines: impl Iterator<Item = bool>) -> Self {
        let lengths = mines.dedup_with_count().filter_map(|(length, mine)| mine.then_some(length));
        Self::of_lengths(lengths).expect("the line is short enough")
    }

    /// Reads just what `Display` writes.
    pub fn named(text: &str) -> Option<Self> {
        let lengths: Vec<usize> = text.split(',').map(str::parse).try_collect().ok()?;
        let runs = Self::of_lengths(lengths.into_iter().filter(|&length| length > 0))?;
        (runs.to_string() == text).then_some(runs)
    }

    fn of_lengths(lengths: impl Iterator<Item = usize>) -> Option<Self> {
        let (mut bits, mut start) = (0u128, 0usize);
        for length in lengths {
            let end = start.checked_add(length).filter(|&end| end <= Self::MOST_CELLS)?;
            bits |= (1 << end) - (1 << start);
            start = end + 1;
        }
        Some(Self([bits as u32, (bits >> 32) as u32]))
    }

    fn bits(self) -> u64 {
        u64::from(self.0[0]) | u64::from(self.0[1]) << 32
    }

    fn length(self) -> u32 {
        u64::BITS - self.bits().leading_zeros()
    }

    fn has_mine(self, at: u32) -> bool {
        self.bits().checked_shr(at).is_some_and(|bits| bits & 1 == 1)
    }

    /// Matches one more cell of a line, when so much of the shortest line has been matched before it.
    pub fn after(self, matched: u32, is_mine: bool) -> Option<u32> {
        if matched < self.length() && self.has_mine(matched) == is_mine {
            return Some(matched + 1);
        }
        let is_between_runs =
            matched == 0 || matched == self.length() || !self.has_mine(matched - 1);
        (!is_mine && is_between_runs).then_some(matched)
    }

    pub fn is_complete(self, matched: u32) -> bool {
        matched == self.length()
    }
}

/// As a list of lengths, or as `0`.
impl fmt::Display for Runs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let cells = (0..self.length()).map(|at| self.has_mine(at)).dedup_with_count();
        match cells.filter_map(|(length, mine)| mine.then_some(length)).join(",") {
            lengths if lengths.is_empty() => out.write_str("0"),
            lengths => out.write_str(&lengths),
        }
    }
}
