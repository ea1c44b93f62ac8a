//! Decision diagrams, for functions that read more than a count.

use rustc_hash::FxHashMap;

use super::Outcome;
use crate::base::problem::Result;
use crate::logic::interner::Interner;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Leaf(Outcome),
    /// Goes on to the node `safe` or `mine` by what that member is.
    Ask {
        member: u32,
        safe: u32,
        mine: u32,
    },
}

impl Node {
    /// Gives the member that it asks for. The leaves lie at `bottom`, below all members.
    #[inline]
    pub(super) fn level(self, bottom: usize) -> usize {
        if let Self::Ask { member, .. } = self { member as usize } else { bottom }
    }
}

/// A reduced, ordered diagram: along any path the members rise, and one that is skipped does not
/// matter there. Each node comes after its children, so the root is last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub nodes: Vec<Node>,
}

impl Diagram {
    pub(super) fn outcome(&self, is_mine: impl Fn(usize) -> bool) -> Outcome {
        let mut at = self.nodes.len() - 1;
        loop {
            match self.nodes[at] {
                Node::Leaf(outcome) => return outcome,
                Node::Ask { member, safe, mine } => {
                    at = if is_mine(member as usize) { mine } else { safe } as usize;
                }
            }
        }
    }

    /// Gives the demand that the outcome be an accepted one, and its root. `members` has each member's
    /// value if that is known, and the level at which to ask for it if not. The first two nodes are the
    /// leaves `BROKEN` and `HOLDS`. It gives `None` if the new order takes too many nodes.
    pub fn restrict(
        &self,
        members: &[(Option<bool>, u32)],
        accepts: impl Fn(Outcome) -> bool,
    ) -> Option<(Vec<Node>, u32)> {
        let mut builder = Builder::default();
        let ends = [Outcome::BROKEN, Outcome::HOLDS].map(|outcome| builder.leaf(outcome));
        let mut copies = vec![None; self.nodes.len()];
        let mut path = vec![self.nodes.len() - 1];
        while let Some(&at) = path.last() {
            copies[at] = match self.nodes[at] {
                Node::Leaf(outcome) => Some(ends[usize::from(accepts(outcome))]),
                Node::Ask { member, safe, mine } => {
                    let (known, level) = members[member as usize];
                    let side = |is_mine| if known.unwrap_or(is_mine) { mine } else { safe };
                    let sides = [false, true].map(|is_mine| side(is_mine) as usize);
                    if let Some(side) = sides.into_iter().find(|&side| copies[side].is_none()) {
                        path.push(side);
                        continue;
                    }
                    Some(builder.branch(level, copies[sides[0]]?, copies[sides[1]]?).ok()?)
                }
            };
            path.pop();
        }
        Some((builder.nodes.items, copies.pop()??))
    }

    /// A value of a member is possible exactly when it lies on a path from the root to an accepted
    /// leaf that agrees with `known`, or when such a path skips the member. A walk from the root
    /// visits only what `known` leaves in reach, and notes each edge to a node that leads to such a leaf.
    pub(super) fn settle(
        &self,
        known: &mut [Option<bool>],
        accepts: impl Fn(Outcome) -> bool,
    ) -> bool {
        let members = known.len();
        let level = |node: usize| self.nodes[node].level(members);
        let open_edges = |node: Node| {
            let edges = match node {
                Node::Leaf(_) => [None, None],
                Node::Ask { member, safe, mine } => {
                    [(false, safe), (true, mine)].map(|(is_mine, child)| {
                        (known[member as usize] != Some(!is_mine))
                            .then_some((is_mine, child as usize))
                    })
                }
            };
            edges.into_iter().flatten()
        };

        let root = self.nodes.len() - 1;
        let mut possible = vec![[false; 2]; members];
        let mut is_alive = vec![None; self.nodes.len()];
        let mut path = Vec::with_capacity(members + 1);
        path.push(root);
        while let Some(&at) = path.last() {
            let edges = open_edges(self.nodes[at]);
            if let Some((_, child)) = edges.clone().find(|&(_, child)| is_alive[child].is_none()) {
                path.push(child);
                continue;
            }
            let mut leads_on = matches!(self.nodes[at], Node::Leaf(outcome) if accepts(outcome));
            for (is_mine, child) in edges.filter(|&(_, child)| is_alive[child] == Some(true)) {
                leads_on = true;
                possible[level(at)][usize::from(is_mine)] = true;
                possible[level(at) + 1..level(child)].fill([true; 2]);
            }
            is_alive[at] = Some(leads_on);
            path.pop();
        }
        if is_alive[root] == Some(false) {
            return false;
        }
        possible[..level(root)].fill([true; 2]);
        for (member, [safe, mine]) in known.iter_mut().zip(possible) {
            if safe != mine {
                member.get_or_insert(mine);
            }
        }
        true
    }
}

/// Builds diagrams from the leaves up, sharing equal nodes.
#[derive(Default)]
pub(super) struct Builder {
    nodes: Interner<Node>,
    branches: FxHashMap<(u32, u32, u32), u32>,
}

impl Builder {
    const NODE_LIMIT: usize = 200_000;

    pub fn leaf(&mut self, outcome: Outcome) -> u32 {
        self.nodes.number(Node::Leaf(outcome))
    }

    /// Gives the node that acts as `safe` or `mine` by what `member` is. Those may ask for any members.
    pub fn branch(&mut self, member: u32, safe: u32, mine: u32) -> Result<u32> {
        if safe == mine {
            return Ok(safe);
        }
        if self.work() > Self::NODE_LIMIT {
            return Err(problem!("too-many-decisions", most = Self::NODE_LIMIT));
        }
        let level = |node: u32| self.nodes.items[node as usize].level(u32::MAX as usize) as u32;
        let first = member.min(level(safe)).min(level(mine));
        let (safe_sides, mine_sides) = (self.sides(safe, first), self.sides(mine, first));
        if first == member {
            return Ok(self.ask(member, safe_sides.0, mine_sides.1));
        }
        if let Some(&node) = self.branches.get(&(member, safe, mine)) {
            return Ok(node);
        }
        let low = self.branch(member, safe_sides.0, mine_sides.0)?;
        let high = self.branch(member, safe_sides.1, mine_sides.1)?;
        let node = self.ask(first, low, high);
        self.branches.insert((member, safe, mine), node);
        Ok(node)
    }

    pub fn work(&self) -> usize {
        self.nodes.items.len() + self.branches.len()
    }

    /// Gives the diagram under `root`, without the nodes that only served to build it.
    pub fn finish(self, root: u32) -> Diagram {
        let mut kept = vec![false; root as usize + 1];
        kept[root as usize] = true;
        for at in (0..kept.len()).rev() {
            if let (true, Node::Ask { safe, mine, .. }) = (kept[at], self.nodes.items[at]) {
                kept[safe as usize] = true;
                kept[mine as usize] = true;
            }
        }
        let mut renumbered = vec![0; kept.len()];
        let mut nodes = Vec::new();
        for at in (0..kept.len()).filter(|&at| kept[at]) {
            renumbered[at] = nodes.len() as u32;
            if let Node::Ask { safe, mine, .. } = nodes.push_mut(self.nodes.items[at]) {
                *safe = renumbered[*safe as usize];
                *mine = renumbered[*mine as usize];
            }
        }
        Diagram { nodes }
    }

    fn ask(&mut self, member: u32, safe: u32, mine: u32) -> u32 {
        if safe == mine { safe } else { self.nodes.number(Node::Ask { member, safe, mine }) }
    }

    /// Tells what `node` becomes when the member at `level` is safe, and when it is a mine.
    fn sides(&self, node: u32, level: u32) -> (u32, u32) {
        match self.nodes.items[node as usize] {
            Node::Ask { member, safe, mine } if member == level => (safe, mine),
            _ => (node, node),
        }
    }
}
