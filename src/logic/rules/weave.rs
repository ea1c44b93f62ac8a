//! Turns the tree of a function's calls, which may ask for counts, into a diagram over its cells.
//!
//! The diagram reads the cells in turn and keeps count of what it has met, so it has a node for each
//! cell and each tally that the cells before it can make. Past the last cell the tally answers the
//! tree's questions about counts, and what is left of the tree asks only about single members.

use rustc_hash::FxHashMap;

use super::diagram::Builder;
use super::probe::ProbeRead;
use super::view::MemberRole;
use super::{Diagram, FEW_MINE_KINDS, Outcome};
use crate::base::problem::Result;

pub(super) enum Tree {
    Leaf(Outcome),
    /// A child for each answer from `least` up.
    Ask {
        question: ProbeRead,
        least: u32,
        children: Vec<Tree>,
    },
}

/// The mines among some cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct MineTally {
    all: u32,
    dyed: u32,
    /// A few kinds are counted apart, and many only by what they weigh together.
    by_kind: [u32; FEW_MINE_KINDS],
    weight: i32,
    /// These two are kept only where the tree asks for the runs.
    runs: u32,
    is_in_run: bool,
}

impl MineTally {
    pub fn plain(all: u32) -> Self {
        Self { all, ..Self::default() }
    }

    fn along_line(self, is_mine: bool) -> Self {
        Self { runs: self.runs + u32::from(is_mine && !self.is_in_run), is_in_run: is_mine, ..self }
    }

    fn with(mut self, role: MemberRole, kind: usize, weights: &[i32]) -> Self {
        if role != MemberRole::Uncounted {
            self.all += 1;
            self.dyed += u32::from(role == MemberRole::Dyed);
            if weights.len() > FEW_MINE_KINDS {
                self.weight += weights[kind];
            } else {
                self.by_kind[kind] += 1;
            }
        }
        self
    }
}

impl Tree {
    /// Follows the questions about counts, down to a leaf or a question about a member.
    /// A count that the cells read so far rule out may lead anywhere: no layout takes that path.
    pub fn under(&self, counted: MineTally, sums: &[Vec<i32>]) -> &Tree {
        let Tree::Ask { question, least, children } = self else { return self };
        let answer = match *question {
            ProbeRead::Count => counted.all,
            ProbeRead::DyedCount => counted.dyed,
            ProbeRead::RunCount => counted.runs,
            ProbeRead::KindCount(kind) => counted.by_kind[kind],
            ProbeRead::Weight => sums
                .get(counted.all as usize)
                .map_or(0, |sums| sums.partition_point(|&sum| sum < counted.weight) as u32),
            ProbeRead::Member(_) => return self,
        };
        children[(answer.saturating_sub(*least) as usize).min(children.len() - 1)]
            .under(counted, sums)
    }
}

/// Gives the diagram, and the work that it took. `order` lists the members, each cell followed by any
/// variables for its kind. `roles` says what each cell in that order counts toward, `weights` has an entry
/// for each kind that the tally tells apart, and `sums` are those of the probe.
pub(super) fn weave(
    tree: &Tree,
    order: &[usize],
    roles: &[MemberRole],
    weights: &[i32],
    sums: &[Vec<i32>],
    counts_runs: bool,
) -> Result<(Diagram, usize)> {
    let mut levels = vec![0; order.len()];
    for (level, &member) in order.iter().enumerate() {
        levels[member] = level as u32;
    }
    let (builder, woven) = (Builder::default(), FxHashMap::default());
    let mut weaver = Weaver { tree, levels, roles, weights, sums, counts_runs, builder, woven };
    let root = weaver.node_at(0, MineTally::default())?;
    let work = weaver.builder.work();
    Ok((weaver.builder.finish(root), work))
}

struct Weaver<'a> {
    tree: &'a Tree,
    levels: Vec<u32>,
    roles: &'a [MemberRole],
    weights: &'a [i32],
    sums: &'a [Vec<i32>],
    counts_runs: bool,
    builder: Builder,
    woven: FxHashMap<(usize, MineTally), u32>,
}

impl Weaver<'_> {
    /// Gives the node that reads the cells from this one on, when those before it have made this tally.
    fn node_at(&mut self, cell: usize, counted: MineTally) -> Result<u32> {
        if let Some(&node) = self.woven.get(&(cell, counted)) {
            return Ok(node);
        }
        let node = match self.roles.get(cell) {
            None => self.rest_of(self.tree, counted)?,
            Some(&role) => {
                let level = cell * (self.levels.len() / self.roles.len());
                let safe = self.node_at(cell + 1, counted.along_line(false))?;
                let counted = counted.along_line(self.counts_runs);
                let mut mine = self.node_at(cell + 1, counted.with(role, 0, self.weights))?;
                for kind in (1..self.weights.len()).rev() {
                    let of_kind = self.node_at(cell + 1, counted.with(role, kind, self.weights))?;
                    mine = self.builder.branch((level + kind) as u32, mine, of_kind)?;
                }
                self.builder.branch(level as u32, safe, mine)?
            }
        };
        self.woven.insert((cell, counted), node);
        Ok(node)
    }

    fn rest_of(&mut self, tree: &Tree, counted: MineTally) -> Result<u32> {
        match tree.under(counted, self.sums) {
            Tree::Leaf(outcome) => Ok(self.builder.leaf(*outcome)),
            Tree::Ask { question, children, .. } => match (question, &children[..]) {
                (&ProbeRead::Member(member), [safe, mine]) => {
                    let (safe, mine) = (self.rest_of(safe, counted)?, self.rest_of(mine, counted)?);
                    self.builder.branch(self.levels[member], safe, mine)
                }
                _ => self.rest_of(&children[0], counted),
            },
        }
    }
}
