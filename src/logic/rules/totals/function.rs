//! A total's function, and the table of the layouts that give one of its labels.
//!
//! A line of 30 cells has two million lists of runs, so they are never listed. While the function is
//! compiled, the list that it returns untouched is only a blank that stands for "the runs, whatever
//! they are". When a label shows, the compiled table is read in step with a small automaton for just
//! those runs, and that gives a diagram of a few hundred nodes.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::TotalLabel;
use super::runs::Runs;
use crate::base::problem::Result;
use crate::logic::interner::Interner;
use crate::logic::rules::diagram::Builder;
use crate::logic::rules::{Clue, ClueTable, Diagram, Group, Label, Node, Outcome};

/// All that one function can return.
#[derive(Clone, Default)]
pub struct TotalLabels {
    labels: Interner<Label>,
    /// For each outcome, the labels in the order that the function gave them. `None` is the runs.
    choices: Interner<Vec<Option<u32>>>,
}

impl TotalLabels {
    pub fn outcome(&mut self, labels: Vec<Label>) -> Result<Outcome> {
        let mut choice = Vec::new();
        for label in labels {
            let number = (label != Label::BLANK).then(|| self.labels.number(label));
            if !choice.contains(&number) {
                choice.push(number);
            }
        }
        if choice.is_empty() {
            return Err(problem!("no-label"));
        }
        Ok(Outcome(self.choices.number(choice)))
    }

    pub fn has_runs(&self) -> bool {
        self.choices.items.iter().any(|choice| choice.contains(&None))
    }

    /// Gives the most numbers in any label of a line of so many cells, and the most characters in one.
    pub fn extent(&self, cells: usize) -> (usize, usize) {
        let of_label = |label: &Label| {
            let parts = label.text().split(',');
            (parts.clone().count(), parts.map(|part| part.chars().count()).max().unwrap_or(1))
        };
        let of_runs = self.has_runs().then(|| (cells.div_ceil(2), cells.to_string().len()));
        let all = self.labels.items.iter().map(of_label).chain(of_runs);
        all.fold((1, 1), |most, one| (most.0.max(one.0), most.1.max(one.1)))
    }

    /// Runs that read like a label of the list are that label, as the player cannot tell them apart.
    fn named(&self, text: &str) -> Option<TotalLabel> {
        let listed = self.labels.find(&Label::new(text)).map(TotalLabel::Listed);
        listed.or_else(|| Runs::named(text).filter(|_| self.has_runs()).map(TotalLabel::Runs))
    }
}

pub struct TotalFunction {
    /// The steps to the table's variables: each cell in order, with those of its kinds of mine if
    /// these matter.
    pub members: Vec<i32>,
    pub table: Arc<ClueTable>,
    pub labels: Arc<TotalLabels>,
    /// A game, and a dealer that tries a board again and again, ask for the same label each time.
    pub latest: Mutex<Option<(TotalLabel, Arc<ClueTable>)>>,
}

impl std::fmt::Debug for TotalFunction {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.table.fmt(out)
    }
}

impl TotalFunction {
    pub fn choices(&self, outcome: Outcome, runs: impl Fn() -> Runs) -> Vec<TotalLabel> {
        let mut labels = Vec::new();
        for &number in &self.labels.choices.items[outcome.0 as usize] {
            let label = number.map(TotalLabel::Listed).or_else(|| self.named(&runs().to_string()));
            labels.extend(label.filter(|label| !labels.contains(label)));
        }
        labels
    }

    pub fn named(&self, text: &str) -> Option<TotalLabel> {
        self.labels.named(text)
    }

    pub fn listed(&self, number: u32) -> &str {
        self.labels.labels.items[number as usize].text()
    }

    /// Gives the table whose outcome is `HOLDS` just where `group` may show the label.
    pub fn table_for(&self, label: TotalLabel, group: Group) -> Arc<ClueTable> {
        let latest = &mut *self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(known, _)| *known != label);
        Arc::clone(&latest.get_or_insert_with(|| (label, self.restricted(label, group).into())).1)
    }

    fn restricted(&self, label: TotalLabel, group: Group) -> ClueTable {
        let (listed, runs) = match label {
            TotalLabel::Listed(number) => (Some(number), Runs::named(self.listed(number))),
            TotalLabel::Runs(runs) => (None, Some(runs)),
            TotalLabel::Count(_) => (None, None),
        };
        let runs = runs.filter(|_| self.labels.has_runs());
        let cells = group.steps.len();
        let mut product = Product {
            function: self,
            listed,
            runs,
            layers: self.members.len() / cells,
            builder: Builder::default(),
            nodes: FxHashMap::default(),
        };
        let start = match &*self.table {
            ClueTable::ByCount(outcomes) if runs.is_none() => {
                let verdicts = outcomes.iter().map(|&outcome| product.verdict(outcome, None));
                return ClueTable::ByCount(verdicts.collect());
            }
            ClueTable::ByCount(_) => 0,
            ClueTable::Diagram(diagram) => diagram.nodes.len() as u32 - 1,
        };
        // A diagram that is too large says nothing, which is never wrong.
        let table = ClueTable::Diagram(match product.node(0, start, runs.map(|_| 0)) {
            Ok(root) => product.builder.finish(root),
            Err(_) => Diagram { nodes: vec![Node::Leaf(Outcome::HOLDS)] },
        });
        let counts = Clue::with_outcome(Group { table: &table, ..group }, Outcome::HOLDS).counts();
        match counts.filter(|counts| !counts.has_places) {
            Some(counts) => ClueTable::ByCount(
                (0..=cells)
                    .map(|count| Outcome::of_truth(counts.fitting.contains(&count)))
                    .collect(),
            ),
            None => table,
        }
    }
}

/// Reads a function's table and the automaton of some runs in step.
struct Product<'a> {
    function: &'a TotalFunction,
    listed: Option<u32>,
    runs: Option<Runs>,
    /// The variables of each cell.
    layers: usize,
    builder: Builder,
    nodes: FxHashMap<(u32, u32, Option<u32>), u32>,
}

impl Product<'_> {
    /// Gives the node that reads the members from this one on. `state` is the count so far, or the
    /// table's node. `matched` is the automaton's, unless the runs are not those wanted.
    fn node(&mut self, member: u32, state: u32, matched: Option<u32>) -> Result<u32> {
        let table = &*self.function.table;
        if matched.is_none() && self.listed.is_none() {
            return Ok(self.builder.leaf(Outcome::BROKEN));
        } else if member as usize == self.function.members.len() {
            let verdict = self.verdict(table.outcome_at(state), matched);
            return Ok(self.builder.leaf(verdict));
        } else if let Some(&node) = self.nodes.get(&(member, state, matched)) {
            return Ok(node);
        }
        let mut sides = [0; 2];
        for is_mine in [false, true] {
            let matched = match self.runs.zip(matched) {
                Some((runs, matched)) if (member as usize).is_multiple_of(self.layers) => {
                    runs.after(matched, is_mine)
                }
                _ => matched,
            };
            let state = table.state_after(state, member, is_mine);
            sides[usize::from(is_mine)] = self.node(member + 1, state, matched)?;
        }
        let node = self.builder.branch(member, sides[0], sides[1])?;
        self.nodes.insert((member, state, matched), node);
        Ok(node)
    }

    fn verdict(&self, outcome: Outcome, matched: Option<u32>) -> Outcome {
        let choice = &self.function.labels.choices.items[outcome.0 as usize];
        let has_the_runs = self.runs.zip(matched).is_some_and(|(runs, at)| runs.is_complete(at));
        let is_listed = self.listed.is_some() && choice.contains(&self.listed);
        Outcome::of_truth(is_listed || has_the_runs && choice.contains(&None))
    }
}

impl ClueTable {
    fn state_after(&self, state: u32, next: u32, is_mine: bool) -> u32 {
        let Self::Diagram(diagram) = self else { return state + u32::from(is_mine) };
        match diagram.nodes[state as usize] {
            Node::Ask { member, safe, mine } if member == next => {
                [safe, mine][usize::from(is_mine)]
            }
            _ => state,
        }
    }

    /// Every member must have been read.
    fn outcome_at(&self, state: u32) -> Outcome {
        match self {
            Self::ByCount(outcomes) => outcomes[state as usize],
            Self::Diagram(diagram) => match diagram.nodes[state as usize] {
                Node::Leaf(outcome) => outcome,
                Node::Ask { .. } => unreachable!("a path ends in a leaf"),
            },
        }
    }
}
