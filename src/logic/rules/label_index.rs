//! Numbers the labels, and the sets of them, that a clue function returns.

use super::{ClueTable, Label, LabelId, Outcome, Tag};
use crate::base::problem::Result;
use crate::logic::interner::Interner;
use crate::logic::sorted;

#[derive(Clone, Default)]
pub(super) struct LabelIndex {
    pub labels: Interner<Label>,
    pub choices: Interner<Vec<LabelId>>,
}

impl LabelIndex {
    pub fn outcome(&mut self, labels: Vec<Label>, tag: Option<&Tag>) -> Result<Outcome> {
        let mut choice = Vec::with_capacity(labels.len());
        for label in labels {
            if self.labels.items.len() > Label::MOST {
                return Err(problem!("too-many-labels", most = Label::MOST));
            }
            choice.push(LabelId(self.labels.number(label.tagged(tag)) as u16));
        }
        if choice.is_empty() {
            return Err(problem!("no-label"));
        }
        Ok(Outcome(self.choices.number(sorted(choice))))
    }

    /// The labels of a clue's table that leave no room for a mine among its cells. Each cell is
    /// followed by `further` members that tell its kind.
    pub fn empty_labels(&self, table: &ClueTable, cells: usize, further: usize) -> Vec<LabelId> {
        let mut labels = self.choices.items[table.outcome(|_| false).0 as usize].clone();
        labels.retain(|label| {
            let mut known = vec![None; cells * (1 + further)];
            table.settle(&mut known, |outcome| {
                self.choices.items[outcome.0 as usize].contains(label)
            });
            known.iter().step_by(1 + further).all(|&member| member == Some(false))
        });
        labels
    }
}
