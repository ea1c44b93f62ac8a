//! Numbers the labels, and the sets of them, that a clue function returns.

use rustc_hash::FxHashMap;

use super::{Label, LabelId, Outcome, Table, Tag};
use crate::base::problem::Result;

#[derive(Clone, Default)]
pub(super) struct LabelIndex {
    pub labels: Vec<Label>,
    pub choices: Vec<Vec<LabelId>>,
    label_ids: FxHashMap<Label, LabelId>,
    outcomes: FxHashMap<Vec<LabelId>, Outcome>,
}

impl LabelIndex {
    pub fn outcome(&mut self, labels: Vec<Label>, tag: Option<&Tag>) -> Result<Outcome> {
        let mut choice = Vec::with_capacity(labels.len());
        for label in labels {
            if self.labels.len() > Label::MOST {
                return Err(problem!("too-many-labels", most = Label::MOST));
            }
            choice.push(*self.label_ids.entry(label.tagged(tag)).or_insert_with_key(|label| {
                self.labels.push(label.clone());
                LabelId(self.labels.len() as u16 - 1)
            }));
        }
        if choice.is_empty() {
            return Err(problem!("no-label"));
        }
        choice.sort_unstable();
        choice.dedup();
        Ok(*self.outcomes.entry(choice).or_insert_with_key(|choice| {
            self.choices.push(choice.clone());
            Outcome(self.choices.len() as u32 - 1)
        }))
    }

    /// The labels of a clue's table that leave no room for a mine among its cells. Each cell is
    /// followed by `further` members that tell its kind.
    pub fn empty_labels(&self, table: &Table, cells: usize, further: usize) -> Vec<LabelId> {
        let mut labels = self.choices[table.outcome(|_| false).0 as usize].clone();
        labels.retain(|label| {
            let mut known = vec![None; cells * (1 + further)];
            table.settle(&mut known, |outcome| self.choices[outcome.0 as usize].contains(label));
            known.iter().step_by(1 + further).all(|&member| member == Some(false))
        });
        labels
    }
}
