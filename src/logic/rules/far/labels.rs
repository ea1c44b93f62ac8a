//! The labels of far clues, which get their numbers as they turn up.

use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::base::problem::Result;
use crate::logic::rules::Label;

#[derive(Default)]
pub struct Labels {
    /// Filled from the front. An entry never moves, so it can be lent while others are added.
    entries: OnceLock<Box<[OnceLock<FarLabel>]>>,
    numbers: Mutex<FxHashMap<Label, u16>>,
}

pub struct FarLabel {
    pub label: Label,
    pub kind: usize,
    pub meaning: OnceLock<String>,
}

impl Labels {
    pub fn get(&self, number: u16) -> Option<&FarLabel> {
        self.entries.get()?.get(usize::from(number))?.get()
    }

    pub fn so_far(&self) -> impl Iterator<Item = &FarLabel> {
        (0..).map_while(|number| self.get(number))
    }

    /// `label` must have its tag.
    pub fn number(&self, label: Label, kind: usize, meaning: Option<String>) -> Result<u16> {
        let entries =
            self.entries.get_or_init(|| (0..Label::MOST).map(|_| OnceLock::new()).collect());
        let mut numbers = self.numbers.lock().unwrap_or_else(PoisonError::into_inner);
        let number = numbers.get(&label).copied().unwrap_or(numbers.len() as u16);
        let slot = entries
            .get(usize::from(number))
            .ok_or_else(|| problem!("too-many-labels", most = Label::MOST))?;
        let entry = slot.get_or_init(|| {
            numbers.insert(label.clone(), number);
            FarLabel { label, kind, meaning: OnceLock::new() }
        });
        if let Some(words) = meaning {
            _ = entry.meaning.set(words);
        }
        Ok(number)
    }
}
