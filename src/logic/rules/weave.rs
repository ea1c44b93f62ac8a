//! Turns the tree of a function's calls, which may ask for counts, into a diagram over its cells.
//!
//! The diagram reads the cells in turn and keeps count of what it has met, so it has a node for each
//! cell and each tally that the cells before it can make. Past the last cell the tally answers the
//! tree's questions about counts, and what is left of the tree asks only about single members.

use rustc_hash::FxHashMap;

use super::diagram::Builder;
use super::probe::Question;
use super::view::Role;
use super::{Diagram, MOST_MINE_KINDS, Outcome};
use crate::base::problem::Result;

pub(super) enum Tree {
    Leaf(Outcome),
    /// A child for each answer from `least` up.
    Ask {
        question: Question,
        least: u32,
        children: Vec<Tree>,
    },
}

/// The mines among some cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Counted {
    all: u32,
    dyed: u32,
    by_kind: [u32; MOST_MINE_KINDS],
}

impl Counted {
    pub fn plain(all: u32) -> Self {
        Self { all, ..Self::default() }
    }

    fn with(mut self, role: Role, kind: usize) -> Self {
        if role != Role::Uncounted {
            self.all += 1;
            self.dyed += u32::from(role == Role::Dyed);
            self.by_kind[kind] += 1;
        }
        self
    }
}

impl Tree {
    /// Follows the questions about counts, down to a leaf or a question about a member.
    /// A count that the cells read so far rule out may lead anywhere: no layout takes that path.
    pub fn under(&self, counted: Counted) -> &Tree {
        let Tree::Ask { question, least, children } = self else { return self };
        let answer = match *question {
            Question::Count => counted.all,
            Question::DyedCount => counted.dyed,
            Question::KindCount(kind) => counted.by_kind[kind],
            Question::Member(_) => return self,
        };
        children[(answer.saturating_sub(*least) as usize).min(children.len() - 1)].under(counted)
    }
}

/// The diagram, and the work that it took. `order` lists the members, each cell followed by any
/// variables for its kind. `roles` says what each cell in that order counts toward, and `kinds` is
/// the number of kinds that are counted apart.
pub(super) fn weave(
    tree: &Tree,
    order: &[usize],
    roles: &[Role],
    kinds: usize,
) -> Result<(Diagram, usize)> {
    let mut levels = vec![0; order.len()];
    for (level, &member) in order.iter().enumerate() {
        levels[member] = level as u32;
    }
    let (builder, woven) = Default::default();
    let mut loom = Loom { tree, levels, roles, kinds, builder, woven };
    let root = loom.node_at(0, Counted::default())?;
    let work = loom.builder.work();
    Ok((loom.builder.finish(root), work))
}

struct Loom<'a> {
    tree: &'a Tree,
    levels: Vec<u32>,
    roles: &'a [Role],
    kinds: usize,
    builder: Builder,
    woven: FxHashMap<(usize, Counted), u32>,
}

impl Loom<'_> {
    /// The node that reads the cells from this one on, when those before it have made this tally.
    fn node_at(&mut self, cell: usize, counted: Counted) -> Result<u32> {
        if let Some(&node) = self.woven.get(&(cell, counted)) {
            return Ok(node);
        }
        let node = match self.roles.get(cell) {
            None => self.rest_of(self.tree, counted)?,
            Some(&role) => {
                let level = cell * (self.levels.len() / self.roles.len());
                let safe = self.node_at(cell + 1, counted)?;
                let mut mine = self.node_at(cell + 1, counted.with(role, 0))?;
                for kind in (1..self.kinds).rev() {
                    let of_kind = self.node_at(cell + 1, counted.with(role, kind))?;
                    mine = self.builder.branch((level + kind) as u32, mine, of_kind)?;
                }
                self.builder.branch(level as u32, safe, mine)?
            }
        };
        self.woven.insert((cell, counted), node);
        Ok(node)
    }

    fn rest_of(&mut self, tree: &Tree, counted: Counted) -> Result<u32> {
        match tree.under(counted) {
            Tree::Leaf(outcome) => Ok(self.builder.leaf(*outcome)),
            Tree::Ask { question, children, .. } => match (question, &children[..]) {
                (&Question::Member(member), [safe, mine]) => {
                    let (safe, mine) = (self.rest_of(safe, counted)?, self.rest_of(mine, counted)?);
                    self.builder.branch(self.levels[member], safe, mine)
                }
                _ => self.rest_of(&children[0], counted),
            },
        }
    }
}
