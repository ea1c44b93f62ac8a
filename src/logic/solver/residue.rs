//! What a premise still demands of the undecided cells, as a small decision diagram.
//!
//! Counts, diagrams and the mine total all take this one form, so pairs, search and odds need not
//! know what kind of table a rule compiled to.

use super::facts::{Facts, Local};
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Node};

/// A place in a residue: `BROKEN`, `HOLDS`, and then each of its forks in turn. A pass that works
/// out a value for each place can therefore start from the two ends and push one for each fork.
pub type Link = usize;

pub const BROKEN: Link = 0;
pub const HOLDS: Link = 1;
pub const FIRST_FORK: Link = 2;

/// Goes on to the first of `next` if the cell at index `cell` is safe, else to the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    pub cell: usize,
    pub next: [Link; 2],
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

    /// Every path asks for cells in the order of their `rank`, and in the table's order where ranks are
    /// equal. It gives `None` if the residue would be too large.
    pub fn of(facts: &Facts, local: Local, rank: impl Fn(Cell) -> u32) -> Option<Self> {
        let group = facts.group(local);
        let accepts = |outcome| facts.accepts(local, outcome);
        let mut cells = Vec::with_capacity(group.members().len());
        cells.extend(group.members().filter(|&cell| facts.known[cell].is_none()));
        cells.sort_by_key(|&cell| rank(cell));
        let diagram = match group.table {
            ClueTable::Diagram(diagram) => diagram,
            ClueTable::ByCount(outcomes) => {
                let mines = group.cells().filter(|&cell| facts.known[cell] == Some(true)).count();
                return Self::of_count(&cells, |more| accepts(outcomes[mines + more]));
            }
        };
        let level = |cell| cells.iter().position(|&other| other == cell).unwrap_or(0) as u32;
        let members: Vec<_> =
            group.members().map(|cell| (facts.known[cell], level(cell))).collect();
        let (nodes, root) = diagram.restrict(&members, accepts)?;
        let forks = nodes.into_iter().filter_map(|node| match node {
            Node::Leaf(_) => None,
            Node::Ask { member, safe, mine } => {
                Some(Fork { cell: member as usize, next: [safe as Link, mine as Link] })
            }
        });
        Some(Self::new(&cells, forks.collect(), root as Link))
    }

    /// Gives the demand that the number of mines in `cells` be one that `accepts` takes.
    pub fn of_count(cells: &[Cell], accepts: impl Fn(usize) -> bool) -> Option<Self> {
        if cells.len() > Self::CELL_LIMIT {
            return None;
        }
        let mut forks = Vec::with_capacity(3 * cells.len());
        let mut by_mines: Vec<_> = (0..=cells.len()).map(accepts).map(Link::from).collect();
        for cell in (0..cells.len()).rev() {
            let first = forks.len();
            for mines in 0..=cell {
                let fork = Fork { cell, next: [by_mines[mines], by_mines[mines + 1]] };
                if fork.next[0] != fork.next[1] {
                    let twin = forks[first..].iter().position(|&other| other == fork);
                    by_mines[mines] = FIRST_FORK + twin.map_or(forks.len(), |twin| first + twin);
                    forks.extend(twin.is_none().then_some(fork));
                }
            }
        }
        Some(Self::new(cells, forks, by_mines[0]))
    }

    /// Gives the demand that the mines of a kind be as many as the player is told.
    pub fn of_kind(facts: &Facts, kind: u8) -> Option<Self> {
        let kinds = &facts.book.mine_kinds;
        let values = |cell| kinds.values_for(cell, kind);
        let may_be = |&cell: &Cell| {
            values(cell).all(|(variable, value)| facts.known[variable] != Some(!value))
        };
        let in_doubt = facts.book.board.cells().filter(|&cell| facts.is_in_doubt(cell));
        let cells: Vec<Cell> = in_doubt.filter(may_be).collect();
        let wanted = usize::try_from(facts.kinds_left[usize::from(kind)]).ok()?;
        if cells.len() > Self::CELL_LIMIT {
            return None;
        }
        let (mut members, mut forks) = (Vec::new(), Vec::new());
        let mut by_found: Vec<Link> =
            (0..wanted + 2).map(|found| Link::from(found == wanted)).collect();
        for (before, &cell) in cells.iter().enumerate().rev() {
            let open: Vec<_> =
                values(cell).filter(|&(variable, _)| facts.known[variable].is_none()).collect();
            for found in 0..=wanted.min(before) {
                let (other, mut link) = (by_found[found], by_found[found + 1]);
                for (at, &(_, value)) in
                    open.iter().enumerate().rev().filter(move |_| other != link)
                {
                    let next = if value { [other, link] } else { [link, other] };
                    link = FIRST_FORK + forks.len();
                    forks.push(Fork { cell: members.len() + at, next });
                }
                by_found[found] = link;
            }
            members.extend(open.iter().map(|&(variable, _)| variable));
        }
        Some(Self::new(&members, forks, by_found[0]))
    }

    /// Keeps only those of `members` that some fork asks about.
    fn new(members: &[Cell], mut forks: Vec<Fork>, root: Link) -> Self {
        let mut cells = Vec::with_capacity(members.len());
        let mut renumbered = vec![None; members.len()];
        for fork in forks.iter_mut().rev() {
            fork.cell = *renumbered[fork.cell].get_or_insert_with(|| {
                cells.push(members[fork.cell]);
                cells.len() - 1
            });
        }
        Self { cells, forks, root }
    }

    /// Where a safe cell and a mine lead from `link`. Cells must be read in the order of their rank.
    pub fn after(&self, link: Link, cell: Cell) -> [Link; 2] {
        let fork = link.checked_sub(FIRST_FORK).map(|index| self.forks[index]);
        fork.filter(|fork| self.cells[fork.cell] == cell).map_or([link; 2], |fork| fork.next)
    }
}
