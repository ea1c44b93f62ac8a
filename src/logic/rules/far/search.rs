//! Tries each way that a far clue's function can go, given the known cells.
//!
//! A known cell leaves the function one way to go on, and an undecided one two. A way ends in
//! labels, or as soon as the function has promised a floor that the wanted label cannot meet.
//! Knowing more only takes ways away, so a clue that can be worked out once always can.

use rustc_hash::FxHashMap;

use super::memory::{Branch, Memory, NextRead};
use super::{ClueQuery, FarReading};
use crate::logic::grid::Cell;
use crate::logic::rules::diagram::Builder;
use crate::logic::rules::{ClueTable, Diagram, Layout, Node, Outcome};

/// The reads on all the ways together, and the undecided cells on any one.
const MOST_READS: usize = 1_000_000;
const MOST_SUPPOSED: usize = 512;
/// A call of the function, in the solver's steps.
const STEPS_FOR_A_WAY: usize = 100;

/// The first two nodes of the tree.
const REFUSED: u32 = 0;
const ALLOWED: u32 = 1;

pub struct WayQuery<'a> {
    pub query: ClueQuery<'a>,
    /// This is the label's number among the far ones. With none, every way is tried and allowed.
    pub label: Option<u16>,
    pub ceiling: i64,
    pub ways: usize,
    /// If given, the ways nearest to this layout come first, and those not tried are refused.
    pub near: Option<&'a Layout>,
    /// The cells of the board, and its variables.
    pub extent: (usize, usize),
}

/// Runs the function on a layout and adds its path to the memory. False, if that failed.
pub type Learn<'a> = &'a dyn Fn(&mut Memory, &Layout) -> bool;

struct WaySearch<'a> {
    question: &'a WayQuery<'a>,
    memory: &'a mut Memory,
    learn: Learn<'a>,
    /// Made when the first call is needed.
    candidate: Option<Layout>,
    supposed: Vec<(Cell, bool)>,
    /// The variables read, with what is known of each.
    met: FxHashMap<Cell, Option<bool>>,
    /// The undecided ones. Each follows the one that led to it, which keeps the diagram small.
    undecided: Vec<Cell>,
    decided: Vec<Cell>,
    /// Each fork's variable and children, after those children.
    tree: Vec<(Cell, [u32; 2])>,
    ways: usize,
    reads: usize,
}

pub fn work_out(question: &WayQuery, memory: &mut Memory, learn: Learn) -> FarReading {
    let ClueQuery { cell: anchor, search_limit, .. } = question.query;
    let root = memory.root(anchor);
    let mut search = WaySearch {
        question,
        memory,
        learn,
        candidate: None,
        supposed: Vec::new(),
        met: FxHashMap::default(),
        undecided: Vec::new(),
        decided: Vec::new(),
        tree: Vec::new(),
        ways: 0,
        reads: 0,
    };
    let diagram = search.under(root).and_then(|root| search.diagram(root));
    let members = || search.undecided.iter().chain(&search.decided);
    let step_to = |member: &Cell| member.0 as i32 - anchor.0 as i32;
    let anything = || Diagram { nodes: vec![Node::Leaf(Outcome::ANY_LABEL)] };
    FarReading {
        anchor,
        steps: members().filter(|member| member.index() < question.extent.0).map(step_to).collect(),
        member_steps: members().map(step_to).collect(),
        known: members().map(|member| search.met[member]).collect(),
        is_whole: diagram.is_some(),
        table: ClueTable::Diagram(diagram.unwrap_or_else(anything)),
        search_limit,
        cost: STEPS_FOR_A_WAY * search.ways + search.reads,
    }
}

impl WaySearch<'_> {
    /// Gives the node of the tree for all that follows a branch. It gives `None` if that takes too many
    /// ways.
    fn under(&mut self, mut branch: Branch) -> Option<u32> {
        let WayQuery { query, label, ceiling, near, .. } = *self.question;
        if self.ways >= self.question.ways
            || self.reads > MOST_READS
            || self.supposed.len() > MOST_SUPPOSED
        {
            return near.map(|_| REFUSED);
        }
        loop {
            let (variable, branches) = match self.memory.next(branch) {
                NextRead::Untried => {
                    self.call()?;
                    continue;
                }
                NextRead::Labels(labels) => {
                    let is_allowed = label.is_none_or(|label| labels.contains(&label));
                    return Some(self.end(if is_allowed { ALLOWED } else { REFUSED }));
                }
                NextRead::Read { floor, .. } if floor > ceiling => return Some(self.end(REFUSED)),
                NextRead::Read { variable, branches, .. } => (variable, branches),
            };
            let value = (query.known)(variable);
            self.meet(variable, value);
            let Some(value) = value else {
                let first = near.is_some_and(|near| near[variable]);
                return self.fork(variable, branches, [first, !first]);
            };
            branch = branches[usize::from(value)];
        }
    }

    fn end(&mut self, leaf: u32) -> u32 {
        self.ways += 1;
        self.reads += self.supposed.len();
        leaf
    }

    fn fork(&mut self, variable: Cell, branches: [Branch; 2], order: [bool; 2]) -> Option<u32> {
        let mut children = [REFUSED; 2];
        for value in order {
            self.supposed.push((variable, value));
            children[usize::from(value)] = self.under(branches[usize::from(value)])?;
            self.supposed.pop();
        }
        if children[0] == children[1] {
            return Some(children[0]);
        }
        self.tree.push((variable, children));
        Some(ALLOWED + self.tree.len() as u32)
    }

    fn meet(&mut self, variable: Cell, value: Option<bool>) {
        self.reads += 1;
        if self.met.insert(variable, value).is_some() {
            return;
        }
        if value.is_some() {
            return self.decided.push(variable);
        }
        let place =
            |&(last, _): &(Cell, bool)| self.undecided.iter().position(|&other| other == last);
        let after = self.supposed.last().and_then(place);
        self.undecided.insert(after.map_or(0, |at| at + 1), variable);
    }

    /// Runs the function on a layout that takes the way so far.
    fn call(&mut self) -> Option<()> {
        let WayQuery { query, near, extent: (cells, variables), .. } = *self.question;
        let known = query.known;
        let preferred = |variable: Cell| near.is_some_and(|near| near[variable]);
        let value =
            |at: usize| known(Cell(at as u32)).unwrap_or_else(|| preferred(Cell(at as u32)));
        let candidate = self.candidate.get_or_insert_with(|| {
            let mut mines: Layout = (0..cells).map(value).collect();
            mines.extend((cells..variables).map(|at| (Cell(at as u32), value(at))));
            mines
        });
        candidate.extend(self.supposed.iter().copied());
        let has_learned = (self.learn)(self.memory, candidate);
        candidate
            .extend(self.supposed.iter().map(|&(variable, _)| (variable, preferred(variable))));
        has_learned.then_some(())
    }

    fn diagram(&self, root: u32) -> Option<Diagram> {
        let levels: FxHashMap<Cell, u32> = self.undecided.iter().copied().zip(0..).collect();
        let mut builder = Builder::default();
        let mut nodes =
            [Outcome::NO_LABEL, Outcome::ANY_LABEL].map(|outcome| builder.leaf(outcome)).to_vec();
        for (variable, children) in &self.tree {
            let [safe, mine] = children.map(|child| nodes[child as usize]);
            nodes.push(builder.branch(levels[variable], safe, mine).ok()?);
        }
        Some(builder.finish(nodes[root as usize]))
    }
}
