//! Reasoning from one premise at a time, and the agendas of premises that are yet to be looked at.

use std::collections::VecDeque;

use super::facts::{Facts, Local};
use crate::logic::grid::Cell;
use crate::logic::rules::{LabelId, TotalLabel};

/// The premises that a tier has yet to look at, oldest first and each at most once.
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

    pub fn extend(&mut self, facts: &Facts, locals: impl Iterator<Item = Local>) {
        // This is a hot path, and on a chain of iterators `for_each` is faster than a loop.
        locals.for_each(|local| self.push(facts, local));
    }

    pub fn take_all(&mut self, facts: &Facts) -> Vec<Local> {
        std::iter::from_fn(|| self.pop(facts)).collect()
    }

    pub fn pop(&mut self, facts: &Facts) -> Option<Local> {
        self.queue.pop_front().inspect(|&local| self.is_queued[facts.slot(local)] = false)
    }
}

/// Reads each premise again whenever something that it speaks of has changed.
#[derive(Clone)]
pub struct Propagator {
    pub agenda: Agenda,
    /// Whether to test premises that have no undecided cell, as a position may be impossible.
    verifies: bool,
    members: Vec<Option<bool>>,
}

/// What is left of a premise once it has been read alone.
pub struct Remainder {
    pub holds: bool,
    pub has_undecided: bool,
    pub has_decided: bool,
}

impl Propagator {
    pub fn new(facts: &Facts, verifies: bool) -> Self {
        let mut agenda = Agenda::new(facts);
        agenda.extend(facts, facts.locals());
        Self { agenda, verifies, members: Vec::new() }
    }

    pub fn decide(&mut self, facts: &mut Facts, variable: Cell, value: bool) {
        facts.decide(variable, value);
        self.agenda.extend(facts, facts.locals_on(variable));
    }

    pub fn show(&mut self, facts: &mut Facts, cell: Cell, label: LabelId) {
        facts.show(cell, label);
        self.agenda.push(facts, Local::Clue(cell));
    }

    /// Takes in the label of a total, and tells whether that is news.
    pub fn show_total(&mut self, facts: &mut Facts, number: u32, label: TotalLabel) -> bool {
        let is_new = facts.total_label(number) != Some(label);
        if is_new {
            facts.totals[number as usize] = Some(facts.book.totals.get(number).show(label));
            self.agenda.push(facts, Local::GroupTotal(number));
        }
        is_new
    }

    /// Gives the next premise, and what it took to work out if it is a far clue.
    pub fn next(&mut self, facts: &mut Facts) -> Option<(Local, usize)> {
        let local = self.agenda.pop(facts)?;
        Some((local, facts.reconsider(local)))
    }

    /// Adds to `settled` the undecided variables that a premise settles by itself.
    #[inline]
    pub fn read(
        &mut self,
        facts: &Facts,
        local: Local,
        settled: &mut Vec<(Cell, bool)>,
    ) -> Remainder {
        let (group, members) = (facts.group(local), &mut self.members);
        let accepts = |outcome| facts.accepts(local, outcome);
        members.clear();
        members.extend(group.members().map(|cell| facts.known[cell]));
        if !members.contains(&None) {
            let is_mine = |member: usize| members[member] == Some(true);
            let holds = !self.verifies || accepts(group.table.outcome(is_mine));
            return Remainder { holds, has_undecided: false, has_decided: true };
        }
        let holds = group.table.settle(members, accepts);
        let mut remainder = Remainder { holds, has_undecided: false, has_decided: false };
        for (cell, &value) in group.members().zip(&*members) {
            match value {
                None => remainder.has_undecided = true,
                Some(value) if facts.known[cell].is_none() => settled.push((cell, value)),
                Some(_) => remainder.has_decided = true,
            }
        }
        remainder
    }
}
