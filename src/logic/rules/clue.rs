//! A clue: a group of cells, and what a label says of them.

use super::{ClueTable, Group, LabelId, Node, Outcome};
use crate::logic::grid::Cell;

/// All that reasoning needs of a clue, be it a cell's or a total. Where it is drawn is its `Site`, and
/// `Shows` tells when.
#[derive(Clone, Copy, Debug)]
pub struct Clue<'a> {
    pub group: Group<'a>,
    pub(super) accepted: Accepted<'a>,
}

/// The outcomes of a table that fit what a clue shows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Accepted<'a> {
    /// Those that allow a label. The list has the labels of each outcome.
    Allowing(LabelId, &'a [Vec<LabelId>]),
    Only(Outcome),
}

/// Where a clue is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Site {
    Cell(Cell),
    /// With a line or a region, by the number of its total.
    Total(u32),
}

/// The numbers of mines with which a clue can show its label.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counts {
    /// In rising order.
    pub fitting: Vec<usize>,
    /// Whether it also matters where the mines lie.
    pub has_places: bool,
}

/// A bit for each number of mines.
type Bits = u128;

impl<'a> Clue<'a> {
    pub(super) fn with_outcome(group: Group<'a>, outcome: Outcome) -> Self {
        Self { group, accepted: Accepted::Only(outcome) }
    }

    /// Tells whether a group with this outcome may show the label.
    pub fn accepts(self, outcome: Outcome) -> bool {
        match self.accepted {
            Accepted::Allowing(label, choices) => outcome.allows(label, choices),
            Accepted::Only(only) => outcome == only,
        }
    }

    /// Tells whether the members that are not known can lie so that it holds.
    pub fn can_hold(self, known: impl Fn(Cell) -> Option<bool>) -> bool {
        self.group.can_give(known, |outcome| self.accepts(outcome))
    }

    /// Tells what this clue alone proves about the cells that `known` leaves open (`Some(true)` is a
    /// mine). It proves nothing if its label does not fit what is known.
    pub fn settles(self, known: impl Fn(Cell) -> Option<bool>) -> Vec<(Cell, bool)> {
        let is_cell = |member: Cell| {
            !self.group.reads_kinds() || self.group.cells().any(|cell| cell == member)
        };
        let mut settled = self.settles_members(|member| is_cell(member).then(|| known(member))?);
        settled.retain(|&(member, _)| is_cell(member));
        settled
    }

    /// Does the same for all its members, those for kinds of mine included.
    pub fn settles_members(self, known: impl Fn(Cell) -> Option<bool>) -> Vec<(Cell, bool)> {
        let mut members: Vec<Option<bool>> = self.group.members().map(&known).collect();
        self.group.table.settle(&mut members, |outcome| self.accepts(outcome));
        let settled = self.group.members().zip(members).filter(|&(cell, _)| known(cell).is_none());
        settled.filter_map(|(cell, is_mine)| Some((cell, is_mine?))).collect()
    }

    /// It gives `None` if the label rules out no number, speaks of kinds of mine, or has a diagram of
    /// very many cells.
    pub fn counts(self) -> Option<Counts> {
        let cells = self.group.cells().len();
        let (fitting, has_places): (Vec<usize>, _) = match self.group.table {
            ClueTable::ByCount(outcomes) => {
                ((0..=cells).filter(|&count| self.accepts(outcomes[count])).collect(), false)
            }
            _ if self.group.reads_kinds() => return None,
            ClueTable::Diagram(diagram) if cells < Bits::BITS as usize => {
                let [refused, accepted] = self.counts_in(&diagram.nodes);
                let fitting = (0..=cells).filter(|count| accepted >> count & 1 == 1);
                (fitting.collect(), refused & accepted != 0)
            }
            _ => return None,
        };
        (1..=cells).contains(&fitting.len()).then_some(Counts { fitting, has_places })
    }

    /// Gives the numbers of mines on the paths that refuse the label, and on those that accept it. Each
    /// node gets those of the members from its own on. A member that a path skips may be a mine.
    fn counts_in(self, nodes: &[Node]) -> [Bits; 2] {
        let level = |node: usize| nodes[node].level(self.group.cells().len());
        let from = |first: usize, node: usize, counts: [Bits; 2]| {
            counts.map(|bits| (first..level(node)).fold(bits, |bits, _| bits | bits << 1))
        };
        let mut below: Vec<[Bits; 2]> = Vec::with_capacity(nodes.len());
        for &node in nodes {
            below.push(match node {
                Node::Leaf(outcome) => {
                    [!self.accepts(outcome), self.accepts(outcome)].map(Bits::from)
                }
                Node::Ask { member, safe, mine } => {
                    let [safe, mine] = [safe, mine]
                        .map(|next| from(member as usize + 1, next as usize, below[next as usize]));
                    [0, 1].map(|side| safe[side] | mine[side] << 1)
                }
            });
        }
        from(0, nodes.len() - 1, below[nodes.len() - 1])
    }
}
