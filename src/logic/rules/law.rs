//! What every layout under a rule must obey, and which groups of the laws each cell belongs to.

use std::sync::Arc;

use super::{CalledGroup, Links, PatternId, Rulebook};
use crate::base::phrase::Phrase;
use crate::logic::grid::Cell;

#[derive(Clone, Debug)]
pub struct Law {
    /// The phrase that hints and errors quote.
    pub says: String,
    pub scope: Scope,
    /// The groups of an `every` or `around` law that costs too much to compile. Its scope is `Board`.
    pub called_groups: Arc<[CalledGroup]>,
}

impl Law {
    pub fn to_phrase(&self) -> Phrase {
        Phrase::Said(self.says.clone())
    }
}

/// The cells that a law speaks of at once.
#[derive(Clone, Debug)]
pub enum Scope {
    /// The `every` and `around` forms: each of these groups must give `Outcome::HOLDS`.
    Groups(Vec<Placement>),
    Connected(Connected),
    /// Only the script can judge a layout, so the solver does not reason from it.
    Board,
}

/// One group of a law; `Rulebook::group` opens it.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub(super) anchor: Cell,
    pub(super) pattern: PatternId,
}

#[derive(Clone, Debug)]
pub struct Connected {
    pub demand: Connection,
    /// Always both ways.
    pub links: Links,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connection {
    /// Whether the mines or the safe cells are the ones that connect.
    pub of_mines: bool,
    /// Every group must touch the rim, in place of there being only one.
    pub to_edge: bool,
    pub acyclic: bool,
}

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

    /// Gives the groups that a cell is a member of, as indexes into `all`.
    pub fn with(&self, cell: Cell) -> &[u32] {
        match self.starts.get(cell.index()..) {
            Some(&[start, end, ..]) => &self.numbers[start as usize..end as usize],
            _ => &[],
        }
    }
}
