//! Numbers the labels, and the sets of them, that a clue function returns.

use rustc_hash::FxHashMap;

use super::{Label, LabelId, Outcome};
use crate::problem::{Problem, Result};

#[derive(Default)]
pub(super) struct LabelIndex {
    pub labels: Vec<Label>,
    pub choices: Vec<Vec<LabelId>>,
    label_ids: FxHashMap<Label, LabelId>,
    outcomes: FxHashMap<Vec<LabelId>, Outcome>,
}

impl LabelIndex {
    const LABEL_LIMIT: usize = 4096;

    pub fn outcome(&mut self, labels: Vec<Label>) -> Result<Outcome> {
        let mut choice = Vec::with_capacity(labels.len());
        for label in labels {
            if self.labels.len() > Self::LABEL_LIMIT {
                return Err(Problem::new(format!(
                    "the clue has over {} different labels",
                    Self::LABEL_LIMIT
                )));
            }
            choice.push(*self.label_ids.entry(label).or_insert_with_key(|label| {
                self.labels.push(label.clone());
                LabelId(self.labels.len() as u16 - 1)
            }));
        }
        if choice.is_empty() {
            return Err(
                Problem::new("the clue has no label to show").remedy("give `one_of` at least one")
            );
        }
        choice.sort_unstable();
        choice.dedup();
        Ok(*self.outcomes.entry(choice).or_insert_with_key(|choice| {
            self.choices.push(choice.clone());
            Outcome(self.choices.len() as u32 - 1)
        }))
    }
}
