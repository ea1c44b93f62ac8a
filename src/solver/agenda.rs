//! The premises that a tier has yet to look at, oldest first and each at most once.

use std::collections::VecDeque;

use super::facts::Local;
use crate::rules::Rulebook;

pub struct Agenda {
    queue: VecDeque<Local>,
    /// An entry for each cell, then one for each group of the laws.
    is_queued: Vec<bool>,
    area: usize,
}

impl Agenda {
    pub fn new(book: &Rulebook) -> Self {
        let area = book.size().area();
        let is_queued = vec![false; area + book.law_groups.all.len()];
        Self { queue: VecDeque::new(), is_queued, area }
    }

    pub fn contains(&self, local: Local) -> bool {
        self.is_queued[self.slot(local)]
    }

    pub fn push(&mut self, local: Local) {
        let slot = self.slot(local);
        if !std::mem::replace(&mut self.is_queued[slot], true) {
            self.queue.push_back(local);
        }
    }

    pub fn pop(&mut self) -> Option<Local> {
        let local = self.queue.pop_front()?;
        let slot = self.slot(local);
        self.is_queued[slot] = false;
        Some(local)
    }

    fn slot(&self, local: Local) -> usize {
        match local {
            Local::Clue(cell) => cell.index(),
            Local::Law(number) => self.area + number as usize,
        }
    }
}
