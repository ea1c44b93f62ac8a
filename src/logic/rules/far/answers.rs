//! Finished answers about far clues. A job works them out, so that the window only looks them up.
//!
//! No lock here is held while a function runs, so a job never keeps the window waiting.

use std::collections::VecDeque;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::base::problem::Result;
use crate::logic::grid::Cell;
use crate::logic::rules::{Label, Layout};

/// A game needs its board as dealt and as it is now. The rest are for jobs.
const MOST_LAYOUTS: usize = 8;
/// About 64 MB.
const MOST_ANSWERS: usize = 1_800_000;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For each of the latest layouts, the labels that each cell may show. A mine has none.
#[derive(Default)]
pub struct LabeledLayouts(Mutex<VecDeque<(Layout, Vec<Vec<u16>>)>>);

impl LabeledLayouts {
    pub fn labels(&self, cell: Cell, mines: &Layout) -> Option<Vec<u16>> {
        let layouts = lock(&self.0);
        let (_, labels) = layouts.iter().find(|(layout, _)| layout == mines)?;
        Some(labels[cell].clone()).filter(|labels| !labels.is_empty())
    }

    pub fn insert(&self, mines: &Layout, labels: Vec<Vec<u16>>) {
        self.remove(mines);
        let mut layouts = lock(&self.0);
        layouts.truncate(MOST_LAYOUTS - 1);
        layouts.push_front((mines.clone(), labels));
    }

    pub fn remove(&self, mines: &Layout) {
        lock(&self.0).retain(|(layout, _)| layout != mines);
    }
}

pub struct Answers<Q, A>(Mutex<FxHashMap<Q, A>>);

impl<Q, A> Default for Answers<Q, A> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Q: Eq + Hash, A: Clone> Answers<Q, A> {
    pub fn get_or(&self, question: Q, work_out: impl FnOnce() -> A) -> A {
        if let Some(answer) = lock(&self.0).get(&question) {
            return answer.clone();
        }
        let answer = work_out();
        let mut answers = lock(&self.0);
        if answers.len() >= MOST_ANSWERS {
            answers.clear();
        }
        answers.insert(question, answer.clone());
        answer
    }
}

/// The labels of far clues get their numbers as they turn up.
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

    pub fn so_far(&self) -> impl Iterator<Item = &Label> {
        (0..).map_while(|number| Some(&self.get(number)?.label))
    }

    /// `label` must have its tag.
    pub fn number(&self, label: Label, kind: usize, meaning: Option<String>) -> Result<u16> {
        let entries =
            self.entries.get_or_init(|| (0..Label::MOST).map(|_| OnceLock::new()).collect());
        let mut numbers = lock(&self.numbers);
        let number = numbers.get(&label).copied().unwrap_or(numbers.len() as u16);
        let too_many = || problem!("too-many-labels", most = Label::MOST);
        let slot = entries.get(usize::from(number)).ok_or_else(too_many)?;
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
