//! Counts the layouts of one region: undecided cells that premises tie together.
//!
//! The cells are read in a row. Two ways to fill the cells so far have the same futures when every
//! half-read premise is in the same state, so they merge into one node of a layered graph, whose paths
//! are the layouts. A pass forward counts the paths into each node by their mines; a pass backward
//! weighs the paths out of it. The cost follows how many are half read at once, not the
//! region's length.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::weight::{Weight, dot};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::solver::residue::{BROKEN, HOLDS, Link, Residue};

/// How far a premise has been read: a link of its residue. It is `HOLDS` in a lane that is free.
type LaneState = u32;

/// A premise that speaks of a cell, and where a node keeps its state while it is half read.
#[derive(Clone, Copy)]
pub struct LaneReader<'a> {
    pub residue: &'a Residue,
    pub lane: usize,
    /// Whether this is the first of its cells.
    pub begins: bool,
}

#[derive(Clone)]
struct RegionNode {
    /// The numbers of mines on the paths into it.
    mines: Range<usize>,
    /// Where its counts begin, one for each of those numbers.
    at: usize,
    /// Where a safe cell and a mine lead.
    next: [Option<u32>; 2],
}

impl RegionNode {
    fn counts(&self) -> Range<usize> {
        self.at..self.at + self.mines.len()
    }

    /// The counts of a later node that this node's paths go into, after gaining this many mines.
    fn counts_in(&self, later: &RegionNode, gained: usize) -> Range<usize> {
        let at = later.at + self.mines.start + gained - later.mines.start;
        at..at + self.mines.len()
    }
}

pub struct Region {
    /// Each cell, with the nodes that it is read from. One more node ends every path.
    layers: Vec<(Cell, Range<usize>)>,
    nodes: Vec<RegionNode>,
    counts: Vec<Weight>,
    /// The states of the nodes of the last layer, `lanes` to a node.
    states: Vec<LaneState>,
    lanes: usize,
    /// While a layer is built: the states that its edges reach, and each edge's node and mines.
    reached: Vec<LaneState>,
    sources: Vec<(usize, usize)>,
}

impl Region {
    pub fn new(cells: usize, lanes: usize) -> Self {
        let mut region = Self {
            layers: Vec::with_capacity(cells),
            nodes: Vec::with_capacity(4 * cells),
            counts: Vec::with_capacity(8 * cells),
            states: vec![HOLDS as LaneState; lanes],
            lanes,
            reached: Vec::new(),
            sources: Vec::new(),
        };
        region.nodes.push(RegionNode { mines: 0..1, at: 0, next: [None; 2] });
        region.counts.push(Weight::ONE);
        region
    }

    /// It gives `None` if no layout is left, or the budget runs out.
    pub fn read(&mut self, cell: Cell, readers: &[LaneReader], budget: &mut Budget) -> Option<()> {
        let layer = self.layers.last().map_or(0, |(_, before)| before.end)..self.nodes.len();
        budget.spend(layer.len() * (4 + self.lanes / 4))?;
        self.branch(layer.clone(), cell, readers);

        let mut end = self.counts.len();
        for node in &mut self.nodes[layer.end..] {
            node.at = end;
            end += node.mines.len();
        }
        budget.spend(end - self.counts.len())?;
        self.counts.resize(end, Weight::ZERO);
        for node in &self.nodes[layer.clone()] {
            for (gained, later) in edges(&self.nodes, node) {
                for (from, to) in node.counts().zip(node.counts_in(later, gained)) {
                    let count = self.counts[from];
                    self.counts[to] += count;
                }
            }
        }
        self.layers.push((cell, layer));
        (!self.states.is_empty()).then_some(())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.layers.iter().map(|&(cell, _)| cell)
    }

    /// Once every cell is read: the fewest mines, and the layouts with each number from that up.
    pub fn layouts(&self) -> (usize, &[Weight]) {
        let last = &self.nodes[self.nodes.len() - 1];
        (last.mines.start, &self.counts[last.counts()])
    }

    /// `outside` matches `layouts`: for each number, the ways to fill the rest of the board.
    pub fn write_odds(&self, outside: &[Weight], odds: &mut [f64]) {
        let mut futures = vec![Weight::ZERO; self.counts.len() - outside.len()];
        futures.extend(outside);
        for (cell, layer) in self.layers.iter().rev() {
            let mut ways = [Weight::ZERO; 2];
            for node in &self.nodes[layer.clone()] {
                for (gained, later) in edges(&self.nodes, node) {
                    let onward = node.counts_in(later, gained);
                    ways[gained] += dot(&self.counts[node.counts()], &futures[onward.clone()]);
                    for (to, from) in node.counts().zip(onward) {
                        let future = futures[from];
                        futures[to] += future;
                    }
                }
            }
            odds[*cell] = ways[1].share_beside(ways[0]);
        }
    }

    /// Adds the nodes that follow those of `layer`.
    fn branch(&mut self, layer: Range<usize>, cell: Cell, readers: &[LaneReader]) {
        let Self { reached, sources, .. } = self;
        reached.clear();
        for (node, states) in layer.zip(self.states.chunks(self.lanes)) {
            for is_mine in [false, true] {
                let at = reached.len();
                reached.extend_from_slice(states);
                let can_hold = readers.iter().all(|&LaneReader { residue, lane, begins }| {
                    let link = if begins { residue.root } else { states[lane] as Link };
                    reached[at + lane] =
                        residue.after(link, cell)[usize::from(is_mine)] as LaneState;
                    reached[at + lane] as Link != BROKEN
                });
                if can_hold {
                    sources.push((node, usize::from(is_mine)));
                } else {
                    reached.truncate(at);
                }
            }
        }

        self.states.clear();
        let mut numbers = FxHashMap::with_capacity_and_hasher(sources.len(), Default::default());
        for ((source, gained), states) in sources.drain(..).zip(reached.chunks(self.lanes)) {
            let Range { start, end } = self.nodes[source].mines;
            let mines = start + gained..end + gained;
            let number = *numbers.entry(states).or_insert_with(|| {
                self.states.extend_from_slice(states);
                self.nodes.push(RegionNode { mines: mines.clone(), at: 0, next: [None; 2] });
                self.nodes.len() - 1
            });
            let span = &mut self.nodes[number].mines;
            *span = span.start.min(mines.start)..span.end.max(mines.end);
            self.nodes[source].next[gained] = Some(number as u32);
        }
    }
}

/// Gives the nodes that follow this one, each with the mines gained on the way.
fn edges<'a>(
    nodes: &'a [RegionNode],
    node: &'a RegionNode,
) -> impl Iterator<Item = (usize, &'a RegionNode)> {
    (0..2).filter_map(|gained| Some((gained, &nodes[node.next[gained]? as usize])))
}
