//! What a rule's `means` says of each label.

use std::collections::hash_map::Entry;

use mlua::Value;
use rustc_hash::{FxHashMap, FxHashSet};

use super::labels::Given;
use crate::base::problem::Result;
use crate::engine::lua::{Callback, one_line};
use crate::logic::rules::{Label, Shows};

#[derive(Default)]
pub struct Meanings {
    /// The answers, by the text of a label, the mark of its tag and when it shows.
    answers: FxHashMap<(String, String, Shows), Option<String>>,
    /// Every call of a clue comes here, and these are found without writing a label's text.
    seen: FxHashSet<(Given, String, Shows)>,
}

impl Meanings {
    /// Asks about each label once.
    pub fn ask(
        &mut self,
        means: &Callback,
        (mark, shows): (&str, Shows),
        labels: &[Given],
    ) -> Result<()> {
        for label in labels {
            let given = (label.clone(), mark.to_owned(), shows);
            if self.seen.contains(&given) {
                continue;
            }
            let key = (label.label().to_string(), mark.to_owned(), shows);
            if let Entry::Vacant(entry) = self.answers.entry(key) {
                entry.insert(words(means, label)?);
            }
            self.seen.insert(given);
        }
        Ok(())
    }

    pub fn of(&self, label: &Label) -> Option<String> {
        self.answers
            .get(&(label.text().to_owned(), label.mark().to_owned(), label.shows()))?
            .clone()
    }
}

fn words(means: &Callback, label: &Given) -> Result<Option<String>> {
    match means.call(label.clone())? {
        Value::Nil | Value::Boolean(false) => Ok(None),
        Value::String(text) => {
            let text = one_line(&text.to_string_lossy());
            Ok(Some(text.trim_end_matches('.').to_owned()).filter(|text| !text.is_empty()))
        }
        other => Err(means.wrong_return(&other, phrase!("a-few-words"))),
    }
}
