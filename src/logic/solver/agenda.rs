//! The premises that a tier has yet to look at, oldest first and each at most once.

use std::collections::VecDeque;

use super::facts::{Facts, Local};

#[derive(Clone)]
pub struct Agenda {
    queue: VecDeque<Local>,
    is_queued: Vec<bool>,
}

impl Agenda {
    pub fn new(facts: &Facts) -> Self {
        Self { queue: VecDeque::new(), is_queued: vec![false; facts.slots()] }
    }

    pub fn contains(&self, facts: &Facts, local: Local) -> bool {
        self.is_queued[facts.slot(local)]
    }

    pub fn push(&mut self, facts: &Facts, local: Local) {
        if !std::mem::replace(&mut self.is_queued[facts.slot(local)], true) {
            self.queue.push_back(local);
        }
    }

    pub fn pop(&mut self, facts: &Facts) -> Option<Local> {
        self.queue.pop_front().inspect(|&local| self.is_queued[facts.slot(local)] = false)
    }
}
