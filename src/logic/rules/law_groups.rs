//! The groups of all the laws in one list, and which of them each cell belongs to.

use super::{Placement, Rulebook, Scope};
use crate::logic::grid::Cell;

#[derive(Clone, Copy, Debug)]
pub struct LawGroup {
    /// An index into the rulebook's laws.
    pub law: u32,
    pub placement: Placement,
}

#[derive(Clone, Debug, Default)]
pub struct LawGroups {
    pub all: Vec<LawGroup>,
    /// Where each cell's stretch of `numbers` begins. Empty when there are no groups.
    starts: Vec<u32>,
    numbers: Vec<u32>,
}

impl LawGroups {
    pub(super) fn new(book: &Rulebook) -> Self {
        let mut all = Vec::new();
        for (law, scope) in (0..).zip(book.laws.iter().map(|law| &law.scope)) {
            if let Scope::Groups(placements) = scope {
                all.extend(placements.iter().map(|&placement| LawGroup { law, placement }));
            }
        }
        if all.is_empty() {
            return Self::default();
        }
        let mut starts = vec![0; book.size().area() + 1];
        for cell in all.iter().flat_map(|group| book.group(group.placement).cells()) {
            starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut numbers = vec![0; total as usize];
        for (number, group) in all.iter().enumerate().rev() {
            for cell in book.group(group.placement).cells() {
                starts[cell] -= 1;
                numbers[starts[cell] as usize] = number as u32;
            }
        }
        Self { all, starts, numbers }
    }

    /// The groups that a cell is a member of, as indexes into `all`.
    pub fn with(&self, cell: Cell) -> &[u32] {
        match self.starts.get(cell.index()..) {
            Some(&[start, end, ..]) => &self.numbers[start as usize..end as usize],
            _ => &[],
        }
    }
}
