//! Counts the layouts of some cells that only counts speak of.
//!
//! Cells that lie in the same counts are alike, and form a block. The blocks are read in a row, and each
//! takes some number of mines. Two ways to fill the blocks so far merge into one node when they have as
//! many mines, in all and in each count that is half read. That state fits in one word.

use std::ops::Range;

use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::solver::odds::weight::share_of_mines;

/// A bit for each demand.
pub type Demands = u128;
/// A bit for each number of mines.
pub type Numbers = u16;
pub const MOST_DEMANDS: usize = Demands::BITS as usize;
/// The most undecided cells in a demand, and the most that are watched.
pub const MOST_MEMBERS: usize = Numbers::BITS as usize - 1;

/// A state has the mines so far, above them those that are watched, and then a lane for each demand
/// that is half read.
const MINES: u64 = 0xfff;
const WATCHED_AT: u32 = 12;
const LANE: u64 = 0xf;
const FIRST_BITS_OF_LANES: u64 = 0x1111_1111_1111_0000;
/// Past this, the general count does better, as it keeps all numbers of mines in one node.
const MOST_EDGES: usize = 200_000;

const CHOOSE: [[f32; MOST_MEMBERS + 1]; MOST_MEMBERS + 1] = {
    let mut rows = [[0.0; MOST_MEMBERS + 1]; MOST_MEMBERS + 1];
    let mut at = 0;
    while at < rows.len() * rows.len() {
        let (cells, mines) = (at / rows.len(), at % rows.len());
        if mines == 0 {
            rows[cells][0] = 1.0;
        } else if cells > 0 {
            rows[cells][mines] = rows[cells - 1][mines - 1] + rows[cells - 1][mines];
        }
        at += 1;
    }
    rows
};

#[derive(Clone, Copy)]
pub struct Member {
    pub cell: Cell,
    pub demands: Demands,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Plain,
    /// The layouts are told apart by their mines in such cells.
    Watched,
    /// Only the layouts are counted in which it is a mine, or in which it is not.
    Fixed(bool),
}

struct Block {
    demands: Demands,
    members: Range<usize>,
    edges: Range<usize>,
}

struct Edge {
    from: u32,
    to: u32,
    mines: u32,
    /// In how many ways the block can hold them.
    ways: f32,
}

/// A number of layouts for each number of mines from `fewest` up.
#[derive(Clone)]
pub struct ByMines {
    pub fewest: usize,
    pub layouts: Vec<f64>,
}

pub struct Graph {
    pub members: Vec<Member>,
    blocks: Vec<Block>,
    edges: Vec<Edge>,
    /// For each node, its state and the ways to reach it.
    nodes: Vec<(u64, f64)>,
    /// The first node of the last layer.
    last: usize,
}

/// What reading one block does to a state.
#[derive(Default)]
struct Layer {
    cells: usize,
    mines: Numbers,
    for_a_mine: u64,
    finished_lanes: u64,
    /// Where each of its demands has its lane, and the numbers there from which it can still be met.
    tests: Vec<(u32, Numbers)>,
}

impl Graph {
    /// `accepted` has the numbers that meet each demand. It gives `None` if the graph grows too large.
    pub fn new(
        mut members: Vec<Member>,
        accepted: &[Numbers],
        most_mines: usize,
        budget: &mut Budget,
    ) -> Option<Self> {
        members.sort_unstable_by_key(|member| (member.demands, member.role));
        let (mut blocks, mut unread) = (Vec::with_capacity(members.len()), [0; MOST_DEMANDS]);
        for alike in
            members.chunk_by(|one, other| (one.demands, one.role) == (other.demands, other.role))
        {
            let (demands, first) =
                (alike[0].demands, blocks.last().map_or(0, |last: &Block| last.members.end));
            blocks.push(Block { demands, members: first..first + alike.len(), edges: 0..0 });
            for demand in bits(demands) {
                unread[demand] += alike.len() as u8;
            }
        }
        let (edges, mut nodes) =
            (Vec::with_capacity(16 * blocks.len()), Vec::with_capacity(12 * blocks.len()));
        nodes.push((0, 1.0));
        let mut graph = Self { members, blocks, edges, nodes, last: 0 };
        let (mut half_read, mut lanes, mut free_lanes) =
            (0, [0; MOST_DEMANDS], FIRST_BITS_OF_LANES);
        let (mut layer, mut index) = (Layer::default(), vec![0; 256]);
        for at in 0..graph.blocks.len() {
            let nearest = bits(half_read).min_by_key(|&demand| unread[demand]);
            graph.bring_forward(at, nearest.map_or(0, |demand| 1 << demand), half_read);
            let Block { demands, ref members, .. } = graph.blocks[at];
            layer.begin(members.len(), graph.members[members.start].role);
            for demand in bits(demands & !half_read) {
                lanes[demand] = std::num::NonZero::new(free_lanes)?.trailing_zeros() as u8;
                free_lanes &= free_lanes - 1;
            }
            half_read |= demands;
            for demand in bits(demands) {
                unread[demand] -= layer.cells as u8;
                let lane = u32::from(lanes[demand]);
                let in_reach =
                    (0..=unread[demand]).fold(0, |all, more| all | accepted[demand] >> more);
                layer.tests.push((lane, in_reach));
                layer.for_a_mine += 1 << lane;
                if unread[demand] == 0 {
                    half_read &= !(1 << demand);
                    free_lanes |= 1 << lane;
                    layer.finished_lanes |= LANE << lane;
                }
            }
            let first = graph.edges.len();
            graph.read(&layer, most_mines as u64, &mut index);
            graph.blocks[at].edges = first..graph.edges.len();
            budget
                .spend(4 + graph.edges.len() - first)
                .filter(|()| graph.edges.len() <= MOST_EDGES)?;
        }
        Some(graph)
    }

    /// Of the blocks from `at` on that lie in the `wanted` demands, puts that one first which begins the
    /// fewest others. That keeps the half-read demands few.
    fn bring_forward(&mut self, at: usize, wanted: Demands, half_read: Demands) {
        let unread = self.blocks.iter().enumerate().skip(at);
        let suitable = unread.filter(|(_, block)| block.demands & wanted == wanted);
        let next = suitable.min_by_key(|(_, block)| (block.demands & !half_read).count_ones());
        let next = next.map_or(at, |(next, _)| next);
        self.blocks.swap(at, next);
    }

    /// `index` is a hash table of nodes, in which those of earlier layers count as empty slots.
    fn read(&mut self, layer: &Layer, most_mines: u64, index: &mut Vec<u32>) {
        let sources = std::mem::replace(&mut self.last, self.nodes.len())..self.nodes.len();
        let room = sources.len() * (layer.cells + 1);
        if room >= index.len() {
            *index = vec![0; (2 * room).next_power_of_two()];
        }
        let mask = index.len() - 1;
        for from in sources {
            let (state, ways_before) = self.nodes[from];
            let mut numbers = layer.mines & up_to((most_mines - (state & MINES)) as usize);
            for &(lane, in_reach) in &layer.tests {
                numbers &= in_reach >> (state >> lane & LANE);
            }
            while numbers != 0 {
                let mines = numbers.trailing_zeros();
                numbers &= numbers - 1;
                let next = (state + u64::from(mines) * layer.for_a_mine) & !layer.finished_lanes;
                let mut slot =
                    ((next ^ next >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & mask;
                while index[slot] as usize >= self.last
                    && self.nodes[index[slot] as usize].0 != next
                {
                    slot = (slot + 1) & mask;
                }
                if (index[slot] as usize) < self.last {
                    index[slot] = self.nodes.len() as u32;
                    self.nodes.push((next, 0.0));
                }
                let (to, ways) = (index[slot], CHOOSE[layer.cells][mines as usize]);
                self.nodes[to as usize].1 += ways_before * f64::from(ways);
                self.edges.push(Edge { from: from as u32, to, mines, ways });
            }
        }
    }

    /// Gives the last nodes that have so many watched mines, each with its mines in all.
    fn ends(&self, watched: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        let states = (self.last..self.nodes.len()).map(|node| (node, self.nodes[node].0));
        let wanted = states.filter(move |&(_, state)| state >> WATCHED_AT == watched as u64);
        wanted.map(|(node, state)| (node, (state & MINES) as usize))
    }

    /// Gives the layouts that have so many watched mines, if there are any.
    pub fn by_mines(&self, watched: usize) -> Option<ByMines> {
        let numbers = self.ends(watched).map(|(_, mines)| mines);
        let (fewest, most) = (numbers.clone().min()?, numbers.max()?);
        let mut layouts = vec![0.0; most + 1 - fewest];
        for (node, mines) in self.ends(watched) {
            layouts[mines - fewest] = self.nodes[node].1;
        }
        Some(ByMines { fewest, layouts })
    }

    /// `outside` matches `by_mines`: for each number, the ways to fill the rest of the board.
    pub fn write_odds(&self, watched: usize, outside: &ByMines, odds: &mut [f64]) {
        let mut futures = vec![0.0; self.nodes.len()];
        for (node, mines) in self.ends(watched) {
            futures[node] = outside.layouts[mines - outside.fewest];
        }
        for block in self.blocks.iter().rev() {
            let (mut as_safe, mut as_a_mine) = (0.0, 0.0);
            let cells = block.members.len() as u32;
            for &Edge { from, to, mines, ways } in &self.edges[block.edges.clone()] {
                let onward = f64::from(ways) * futures[to as usize];
                futures[from as usize] += onward;
                let through = onward * self.nodes[from as usize].1;
                as_safe += through * f64::from(cells - mines);
                as_a_mine += through * f64::from(mines);
            }
            let share = share_of_mines([as_safe, as_a_mine]);
            for member in &self.members[block.members.clone()] {
                odds[member.cell] = share;
            }
        }
    }

    /// Tells about how many steps one pass over it takes.
    pub fn cost(&self) -> usize {
        2 + self.edges.len() / 8
    }
}

impl Layer {
    fn begin(&mut self, cells: usize, role: Role) {
        self.cells = cells;
        self.mines = match role {
            Role::Plain | Role::Watched => up_to(cells),
            Role::Fixed(is_mine) => 1 << (cells * usize::from(is_mine)),
        };
        self.for_a_mine = 1 + (u64::from(role == Role::Watched) << WATCHED_AT);
        self.finished_lanes = 0;
        self.tests.clear();
    }
}

/// Gives the numbers from 0 to `most`.
pub fn up_to(most: usize) -> Numbers {
    Numbers::MAX >> MOST_MEMBERS.saturating_sub(most)
}

fn bits(mut set: Demands) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(bit as usize)
    })
}
