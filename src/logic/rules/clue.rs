//! A clue: a label, and the group of cells that it speaks of.

use super::{ClueTable, Group, LabelId, Node, Outcome};
use crate::logic::grid::Cell;

/// What a label says about a group. The clue does not know where it is shown, and a safe cell
/// need not show one.
#[derive(Clone, Copy, Debug)]
pub struct Clue<'a> {
    pub group: Group<'a>,
    pub label: LabelId,
    /// For each outcome, the labels that it may show.
    pub(super) choices: &'a [Vec<LabelId>],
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

impl Clue<'_> {
    /// Tells whether a group with this outcome may show the label.
    pub fn accepts(self, outcome: Outcome) -> bool {
        outcome.allows(self.label, self.choices)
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
