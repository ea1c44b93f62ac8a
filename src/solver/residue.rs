//! What a premise still demands of the undecided cells, as a small decision diagram.
//!
//! Counts, diagrams and the mine total all take this one form, so the tiers above the first need
//! not know what kind of table a rule compiled to.

use rustc_hash::FxHashMap;

use super::facts::{Facts, Local};
use crate::grid::Cell;
use crate::rules::{Diagram, Node, Outcome, Table};

/// Goes on to the first of `next` if the cell at index `cell` is safe, else to the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fork {
    pub cell: usize,
    pub next: [Link; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Broken,
    Holds,
    Fork(u32),
}

pub struct Residue {
    /// The undecided cells that matter.
    pub cells: Vec<Cell>,
    /// Each comes after those it leads to.
    pub forks: Vec<Fork>,
    pub root: Link,
}

impl Residue {
    /// A count over more cells would take too many forks: they grow with the square.
    pub const CELL_LIMIT: usize = 400;

    /// Nothing, if the premise counts more undecided cells than the limit.
    pub fn of(facts: &Facts, local: Local) -> Option<Self> {
        let group = facts.group(local);
        let accepts = |outcome| facts.accepts(local, outcome);
        match group.table {
            Table::ByCount(outcomes) => {
                let mines = group.cells().filter(|&cell| facts.known[cell] == Some(true)).count();
                let cells: Vec<_> =
                    group.cells().filter(|&cell| facts.known[cell].is_none()).collect();
                Self::of_count(&cells, |more| accepts(outcomes[mines + more]))
            }
            Table::Diagram(diagram) => {
                let cells: Vec<Cell> = group.cells().collect();
                let mut pruner = Pruner {
                    diagram,
                    known: cells.iter().map(|&cell| facts.known[cell]).collect(),
                    accepts: &accepts,
                    done: vec![None; diagram.nodes.len()],
                    builder: Builder::default(),
                };
                let root = pruner.prune(diagram.nodes.len() - 1);
                Some(pruner.builder.finish(&cells, root))
            }
        }
    }

    /// The demand that the number of mines in `cells` be one that `accepts` takes.
    pub fn of_count(cells: &[Cell], accepts: impl Fn(usize) -> bool) -> Option<Self> {
        if cells.len() > Self::CELL_LIMIT {
            return None;
        }
        let mut builder = Builder::default();
        let mut by_mines: Vec<Link> = (0..=cells.len()).map(|mines| end(accepts(mines))).collect();
        for cell in (0..cells.len()).rev() {
            for mines in 0..=cell {
                by_mines[mines] = builder.fork(cell, [by_mines[mines], by_mines[mines + 1]]);
            }
        }
        Some(builder.finish(cells, by_mines[0]))
    }
}

fn end(holds: bool) -> Link {
    if holds { Link::Holds } else { Link::Broken }
}

#[derive(Default)]
struct Builder {
    forks: Vec<Fork>,
    numbers: FxHashMap<Fork, u32>,
}

impl Builder {
    fn fork(&mut self, cell: usize, next: [Link; 2]) -> Link {
        if next[0] == next[1] {
            return next[0];
        }
        Link::Fork(*self.numbers.entry(Fork { cell, next }).or_insert_with_key(|&fork| {
            self.forks.push(fork);
            self.forks.len() as u32 - 1
        }))
    }

    /// Keeps only those of `members` that some fork asks about.
    fn finish(mut self, members: &[Cell], root: Link) -> Residue {
        let mut cells = Vec::with_capacity(members.len());
        let mut renumbered = vec![None; members.len()];
        for fork in self.forks.iter_mut().rev() {
            fork.cell = *renumbered[fork.cell].get_or_insert_with(|| {
                cells.push(members[fork.cell]);
                cells.len() - 1
            });
        }
        Residue { cells, forks: self.forks, root }
    }
}

/// Copies the part of a diagram that the known members leave within reach.
struct Pruner<'a> {
    diagram: &'a Diagram,
    known: Vec<Option<bool>>,
    accepts: &'a dyn Fn(Outcome) -> bool,
    done: Vec<Option<Link>>,
    builder: Builder,
}

impl Pruner<'_> {
    fn prune(&mut self, node: usize) -> Link {
        if let Some(link) = self.done[node] {
            return link;
        }
        let link = match self.diagram.nodes[node] {
            Node::Leaf(outcome) => end((self.accepts)(outcome)),
            Node::Ask { member, safe, mine } => match self.known[member as usize] {
                Some(is_mine) => self.prune(if is_mine { mine } else { safe } as usize),
                None => {
                    let next = [safe, mine].map(|child| self.prune(child as usize));
                    self.builder.fork(member as usize, next)
                }
            },
        };
        self.done[node] = Some(link);
        link
    }
}
