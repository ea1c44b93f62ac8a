//! Tries each way that a far clue's function can go, given the known cells.
//!
//! A known cell leaves the function one way to go on, and an undecided one two. A way ends in
//! labels, or as soon as the function has promised a floor that the wanted label cannot meet.
//! Knowing more only takes ways away, so a clue that can be worked out once always can.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::memory::{Branch, Memory, NextRead, Site};
use super::{ClueQuery, FarReading, ReadingTable};
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::candidate::{Question, Whereabouts};
use crate::logic::rules::diagram::Builder;
use crate::logic::rules::{ClueTable, Diagram, Layout, Node, Outcome};

/// The reads on all the ways together, and the undecided cells on any one.
const MOST_READS: usize = 1_000_000;
const MOST_SUPPOSED: usize = 512;
/// A way, in the solver's steps.
const STEPS_FOR_A_WAY: usize = 100;

/// The first two nodes of the tree.
const REFUSED: u32 = 0;
const ALLOWED: u32 = 1;

pub struct WayQuery<'a> {
    pub query: ClueQuery<'a>,
    pub site: Site,
    /// This is the label's number among the far ones. With none, every way is tried and allowed.
    pub label: Option<u16>,
    pub ceiling: i64,
    pub ways: usize,
    pub size: Size,
    pub variables: usize,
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
    /// For each variable that was read, what is known of it.
    met: Vec<Option<Option<bool>>>,
    whereabouts: Whereabouts,
    asked: Vec<Question>,
    /// The undecided ones. Each follows the one that led to it, which keeps the diagram small.
    undecided: Vec<Cell>,
    decided: Vec<Cell>,
    /// Each fork's variable and children, after those children.
    tree: Vec<(Cell, [u32; 2])>,
    ways: usize,
    reads: usize,
}

/// Also gives the questions on whose answers the reading depends.
pub fn work_out(
    question: &WayQuery,
    memory: &mut Memory,
    learn: Learn,
) -> (FarReading, Vec<Question>) {
    let ClueQuery { cell: anchor, known, search_limit, .. } = question.query;
    let root = memory.root();
    let mut search = WaySearch {
        question,
        memory,
        learn,
        candidate: None,
        supposed: Vec::with_capacity(32),
        met: vec![None; question.variables],
        whereabouts: Whereabouts::anywhere(question.size),
        asked: Vec::with_capacity(64),
        undecided: Vec::with_capacity(32),
        decided: Vec::with_capacity(32),
        tree: Vec::with_capacity(32),
        ways: 0,
        reads: 0,
    };
    let diagram = search.under(root).and_then(|root| search.diagram(root));
    let is_whole = diagram.is_some();
    let members = || search.undecided.iter().chain(&search.decided);
    let step_to = |member: &Cell| member.0 as i32 - anchor.0 as i32;
    let is_cell = |member: &&Cell| member.index() < question.size.area();
    let anything = || Diagram { nodes: vec![Node::Leaf(Outcome::ANY_LABEL)] };
    let table = Arc::new(ReadingTable {
        steps: members().filter(is_cell).map(step_to).collect(),
        member_steps: members().map(step_to).collect(),
        known: members().map(|&member| known(member)).collect(),
        table: ClueTable::Diagram(diagram.unwrap_or_else(anything)),
    });
    let cost = STEPS_FOR_A_WAY * search.ways + search.reads;
    (FarReading { anchor, table, search_limit, is_whole, cost }, search.asked)
}

impl WaySearch<'_> {
    /// Gives the node of the tree for all that follows a branch. It gives `None` if that takes too many
    /// ways.
    fn under(&mut self, mut branch: Branch) -> Option<u32> {
        let WayQuery { site, label, ceiling, .. } = *self.question;
        if self.ways >= self.question.ways
            || self.reads > MOST_READS
            || self.supposed.len() > MOST_SUPPOSED
        {
            return None;
        }
        loop {
            let passing = |border| {
                if self.whereabouts.narrow(border, site.place) {
                    self.asked.push(Question::Past(border));
                }
            };
            let (variable, branches) = match self.memory.next(branch, site, passing) {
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
            self.reads += 1;
            match self.met[variable].unwrap_or_else(|| self.meet(variable)) {
                Some(value) => branch = branches[usize::from(value)],
                None => return self.fork(variable, branches),
            }
        }
    }

    fn end(&mut self, leaf: u32) -> u32 {
        self.ways += 1;
        self.reads += self.supposed.len();
        leaf
    }

    fn fork(&mut self, variable: Cell, branches: [Branch; 2]) -> Option<u32> {
        let mut children = [REFUSED; 2];
        for value in [false, true] {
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

    /// Takes in a variable that is read for the first time, and tells what is known of it.
    fn meet(&mut self, variable: Cell) -> Option<bool> {
        let ClueQuery { cell, known, .. } = self.question.query;
        let value = known(variable);
        self.met[variable] = Some(value);
        self.asked.push(Question::Variable(variable.0 as i32 - cell.0 as i32));
        if value.is_some() {
            self.decided.push(variable);
        } else {
            let place =
                |&(last, _): &(Cell, bool)| self.undecided.iter().position(|&other| other == last);
            let after = self.supposed.last().and_then(place);
            self.undecided.insert(after.map_or(0, |at| at + 1), variable);
        }
        value
    }

    /// Runs the function on a layout that takes the way so far.
    fn call(&mut self) -> Option<()> {
        let WayQuery { query, size, variables, .. } = *self.question;
        let is_mine = |variable| (query.known)(variable) == Some(true);
        let candidate = self.candidate.get_or_insert_with(|| layout_of(size, variables, is_mine));
        candidate.extend(self.supposed.iter().copied());
        let has_learned = (self.learn)(self.memory, candidate);
        candidate.extend(self.supposed.iter().map(|&(variable, _)| (variable, false)));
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

pub fn layout_of(size: Size, variables: usize, value: impl Fn(Cell) -> bool) -> Layout {
    let mut mines: Layout = size.cells().map(&value).collect();
    let further = (size.area() as u32..variables as u32).map(Cell);
    mines.extend(further.map(|variable| (variable, value(variable))));
    mines
}
