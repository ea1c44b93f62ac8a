//! What is left of a diagram's demand as its members become known, in any order.

use rustc_hash::FxHashMap;

use super::diagram::Builder;
use super::{Diagram, Node, Outcome};

/// A demand on the members not yet known. Equal demands compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Residual(u32);

/// The residuals of one diagram. Each method gives `None` for a demand that nothing can meet.
pub struct Residuals {
    builder: Builder,
    broken: u32,
    restricted: FxHashMap<(u32, u32, bool), u32>,
}

impl Residuals {
    /// Also gives the demand that the outcome be an accepted one, once `known` is filled in.
    pub fn new(
        diagram: &Diagram,
        known: impl Fn(usize) -> Option<bool>,
        accepts: impl Fn(Outcome) -> bool,
    ) -> Option<(Self, Residual)> {
        let mut builder = Builder::default();
        let (broken, holds) = (builder.leaf(Outcome::BROKEN), builder.leaf(Outcome::HOLDS));
        let mut copies: Vec<u32> = Vec::with_capacity(diagram.nodes.len());
        for &node in &diagram.nodes {
            copies.push(match node {
                Node::Leaf(outcome) if accepts(outcome) => holds,
                Node::Leaf(_) => broken,
                Node::Ask { member, safe, mine } => {
                    let (safe, mine) = (copies[safe as usize], copies[mine as usize]);
                    match known(member as usize) {
                        Some(true) => mine,
                        Some(false) => safe,
                        None => builder.ask(member, safe, mine),
                    }
                }
            });
        }
        let root = copies.pop().filter(|&root| root != broken)?;
        Some((Self { builder, broken, restricted: FxHashMap::default() }, Residual(root)))
    }

    pub fn given(&mut self, demand: Residual, member: usize, is_mine: bool) -> Option<Residual> {
        let node = self.restrict(demand.0, member as u32, is_mine);
        (node != self.broken).then_some(Residual(node))
    }

    /// A measure of the time and memory taken so far.
    pub fn work(&self) -> usize {
        self.builder.work() + self.restricted.len()
    }

    fn restrict(&mut self, node: u32, member: u32, is_mine: bool) -> u32 {
        let level = self.builder.level(node);
        if level > member {
            return node;
        }
        let (safe, mine) = self.builder.sides(node, level);
        if level == member {
            return if is_mine { mine } else { safe };
        }
        if let Some(&done) = self.restricted.get(&(node, member, is_mine)) {
            return done;
        }
        let [safe, mine] = [safe, mine].map(|side| self.restrict(side, member, is_mine));
        let done = self.builder.ask(level, safe, mine);
        self.restricted.insert((node, member, is_mine), done);
        done
    }
}
