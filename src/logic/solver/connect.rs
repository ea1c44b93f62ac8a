//! Reasoning from a `connected` law. A member is a cell of the kind that must connect; a cell is
//! open to the law while it is a member or undecided.
//!
//! The law can still hold only if all members can reach each other, or the rim, through open cells.
//! Two kinds of cell follow from that. An open cell that the members cannot reach is no member. And
//! a cut vertex, an open cell without which some member would be cut off, must be a member.
//!
//! One depth-first walk finds both. Every link that the walk does not follow leads back to a cell on
//! the path from the root. So if no link from a child's subtree leads above its parent, the parent is
//! the only way in, and it is a cut vertex when that subtree holds a member. The rim counts as one
//! cell that lies above all others.
//!
//! For a law that allows loops, that is all that follows from the law alone. Under `acyclic`, a cell
//! that would close a loop is also ruled out, but a cell that is ruled out only because every way to
//! join it makes a loop is missed. The search finds those, by forbidding one breach after another.

use crate::logic::grid::Cell;
use crate::logic::rules::{Board, Connected};

pub struct Connectivity<'a> {
    pub board: &'a Board,
    pub law: &'a Connected,
    pub known: &'a [Option<bool>],
}

/// A cell's place in a breadth-first tree of members.
#[derive(Clone, Copy)]
struct TreePlace {
    root: Cell,
    parent: Cell,
    depth: u32,
}

/// What a depth-first walk notes of a cell.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// Counts from 1; the rim as a whole has 0.
    order: u32,
    /// The earliest cell that this one, or any under it in the walk, is linked to.
    earliest: u32,
    has_member_below: bool,
}

impl Connectivity<'_> {
    /// Sets of decided cells that cannot all stay as they are. There are none exactly when the law
    /// holds, if all is decided. Sets are built around cells that `is_preferred` where possible.
    pub fn breaches(&self, is_preferred: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut breaches = self.walled_in(is_preferred);
        if self.law.demand.acyclic {
            breaches.extend(self.loops());
        }
        breaches
    }

    /// Tells what the law alone settles, given that it has no breach. It may miss some.
    pub fn settle(&self) -> Vec<(Cell, bool)> {
        let mut settled = self.bridges_and_dead_ground();
        if self.law.demand.acyclic {
            let forest = self.forest();
            let closes_loop = |&cell: &Cell| {
                let mut roots =
                    self.law.links.of(cell).filter_map(|other| Some(forest[other]?.root));
                let all = roots.clone();
                roots.any(|root| all.clone().filter(|&other| other == root).count() > 1)
            };
            let undecided = self.board.cells().filter(|&cell| self.known[cell].is_none());
            settled.extend(undecided.filter(closes_loop).map(|cell| (cell, !self.kind())));
        }
        settled
    }

    fn kind(&self) -> bool {
        self.law.demand.of_mines
    }

    fn is_member(&self, cell: Cell) -> bool {
        self.known[cell] == Some(self.kind())
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.known[cell] != Some(!self.kind())
    }

    fn members(&self) -> impl Iterator<Item = Cell> + Clone {
        self.board.cells().filter(|&cell| self.is_member(cell))
    }

    /// For each region that is cut off: its wall, a member inside and, unless the rim is what it
    /// must reach, a member outside.
    fn walled_in(&self, is_preferred: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut is_reached = vec![false; self.known.len()];
        let mut regions = Vec::new();
        let mut stack = Vec::new();
        for member in self.members().filter(|&cell| is_preferred(cell)).chain(self.members()) {
            if std::mem::replace(&mut is_reached[member], true) {
                continue;
            }
            let (mut breach, mut is_moored) = (vec![member], false);
            stack.push(member);
            while let Some(cell) = stack.pop() {
                is_moored = is_moored || self.law.demand.to_edge && self.board.is_on_rim(cell);
                for other in self.law.links.of(cell) {
                    if !self.is_open(other) {
                        breach.push(other);
                    } else if !std::mem::replace(&mut is_reached[other], true) {
                        stack.push(other);
                    }
                }
            }
            if !is_moored {
                regions.push(breach);
            }
        }
        if !self.law.demand.to_edge {
            let [first, second, ..] = &regions[..] else { return Vec::new() };
            let (first, second) = (first[0], second[0]);
            for breach in &mut regions {
                breach.push(if breach[0] == first { second } else { first });
            }
        }
        regions
    }

    fn forest(&self) -> Vec<Option<TreePlace>> {
        let mut forest = vec![None; self.known.len()];
        let mut queue = std::collections::VecDeque::new();
        for root in self.members() {
            queue.push_back((root, TreePlace { root, parent: root, depth: 0 }));
            while let Some((cell, branch)) = queue.pop_front() {
                if forest[cell].is_none() {
                    forest[cell] = Some(branch);
                    let below = TreePlace { root, parent: cell, depth: branch.depth + 1 };
                    let members = self.law.links.of(cell).filter(|&other| self.is_member(other));
                    queue.extend(members.map(|other| (other, below)));
                }
            }
        }
        forest
    }

    /// A link that is not in the forest closes a loop with the paths up from its two ends.
    fn loops(&self) -> Vec<Vec<Cell>> {
        const MOST: usize = 16;
        let forest = self.forest();
        let up = |cell: Cell| forest[cell].map_or(cell, |branch| branch.parent);
        let depth = |cell: Cell| forest[cell].map(|branch| branch.depth);
        let links =
            self.members().flat_map(|one| self.law.links.of(one).map(move |other| (one, other)));
        let closing = links.filter(|&(one, other)| {
            one < other && self.is_member(other) && up(one) != other && up(other) != one
        });
        let around = |(mut one, mut other): (Cell, Cell)| {
            let mut cells = Vec::new();
            while one != other {
                let deeper = if depth(one) > depth(other) { &mut one } else { &mut other };
                cells.push(std::mem::replace(deeper, up(*deeper)));
            }
            cells.push(one);
            cells
        };
        closing.take(MOST).map(around).collect()
    }

    /// Walks the open cells depth first, from the rim or from one member. A cell that is never
    /// reached cannot be a member. One that is the only way to some member must be one: that is so
    /// when nothing under a child of it is linked to a cell found before it.
    fn bridges_and_dead_ground(&self) -> Vec<(Cell, bool)> {
        let to_edge = self.law.demand.to_edge;
        let is_moored = |cell| to_edge && self.board.is_on_rim(cell);
        let roots: Vec<Cell> = match self.members().next() {
            _ if to_edge => self.board.cells().filter(|&cell| is_moored(cell)).collect(),
            Some(member) => vec![member],
            None => return Vec::new(),
        };
        let mut visits = vec![Visit::default(); self.known.len()];
        let (mut settled, mut path, mut order) = (Vec::new(), Vec::new(), 0);
        for root in roots {
            let mut next = Some(root);
            loop {
                if let Some(cell) = next.filter(|&cell| self.is_open(cell)) {
                    if visits[cell].order == 0 {
                        order += 1;
                        let earliest = if is_moored(cell) { 0 } else { order };
                        visits[cell] =
                            Visit { order, earliest, has_member_below: self.is_member(cell) };
                        path.push((cell, self.law.links.of(cell)));
                    } else if let Some(&(from, _)) = path.last() {
                        visits[from].earliest = visits[cell].order.min(visits[from].earliest);
                    }
                }
                let Some((cell, links)) = path.last_mut() else { break };
                next = links.next();
                if next.is_none() {
                    let child = visits[*cell];
                    path.pop();
                    let Some(&(parent, _)) = path.last() else { break };
                    let visit = &mut visits[parent];
                    visit.earliest = visit.earliest.min(child.earliest);
                    visit.has_member_below |= child.has_member_below;
                    if child.has_member_below && child.earliest >= visit.order {
                        settled.push((parent, self.kind()));
                    }
                }
            }
        }
        let unreached = self.board.cells().filter(|&cell| visits[cell].order == 0);
        settled.extend(unreached.map(|cell| (cell, !self.kind())));
        settled.retain(|&(cell, _)| self.known[cell].is_none());
        settled
    }
}
