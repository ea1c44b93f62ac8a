//! Brings clues, totals and laws into the reasoner's view, and takes them out of it.

use std::rc::Rc;

use super::condition::{Condition, Members};
use super::reasoner::{Link, Premise, PremiseId, Reasoner};
use crate::logic::dealer::Deal;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueQuery, LabelId, Outcome, SearchLimit};

/// A far clue that reads no more undecided cells than this on the real layout is tried at once.
const FEW_UNDECIDED: usize = 3;
/// One that reads so many more of them than a clue that had too many ways is not tried at all.
const SLACK: usize = 1;

/// When a far clue is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    IfEasy,
    IfHopeful,
    Full,
}

impl Reasoner<'_> {
    pub(super) fn total_id(&self, number: u32) -> PremiseId {
        self.book.size().area() as u32 + number
    }

    pub(super) fn is_law(&self, id: PremiseId) -> bool {
        id >= self.total_id(self.book.totals.all.len() as u32)
    }

    pub(super) fn show_laws_and_totals(&mut self) {
        let book = self.book;
        let first_law = self.total_id(book.totals.all.len() as u32);
        for number in 0..book.law_groups.all.len() as u32 {
            let group = book.law_group(number);
            let holds = |outcome| outcome == Outcome::HOLDS;
            if let Some(condition) = self.conditions.of(group, LabelId::NONE, holds) {
                self.link(first_law + number, group.anchor, condition);
            }
        }
        for number in book.totals.numbers() {
            self.show(self.total_id(number));
        }
        // Laws and totals alone seldom prove anything but by themselves.
        self.touched.clear();
        for cell in self.agenda.suspects.drain(..) {
            self.variables[cell].is_suspect = false;
        }
    }

    /// Shows a clue or a total anew, with a label that is true. No step may rest on it.
    pub(super) fn show(&mut self, id: PremiseId) {
        self.hide(id);
        match id.checked_sub(self.total_id(0)) {
            None => self.show_clue(Cell(id), Effort::IfEasy),
            Some(number) if self.deal.shows_total(number) => self.show_total(number),
            Some(_) => {}
        }
    }

    /// Tries a far clue that was put off.
    pub(super) fn take_up(&mut self, id: PremiseId) {
        if self.premises[id as usize].is_unread {
            self.hide(id);
            self.show_clue(Cell(id), Effort::IfHopeful);
        }
    }

    /// Makes sure that a premise which has helped to prove something tells as much again, and says
    /// whether it does.
    pub(super) fn restore(&mut self, id: PremiseId) -> bool {
        let tells = |premise: &Premise| premise.condition.is_some() && !premise.is_unread;
        if id < self.total_id(0) && !tells(&self.premises[id as usize]) {
            self.hide(id);
            self.show_clue(Cell(id), Effort::Full);
        }
        tells(&self.premises[id as usize])
    }

    fn show_clue(&mut self, cell: Cell, effort: Effort) {
        let book = self.book;
        self.update_label(cell);
        let Some(label) = self.deal.label(cell) else { return };
        if book.is_far(label) {
            return self.show_far_clue(cell, label, effort);
        }
        let clue = book.clue(cell, label);
        if let Some(condition) = self.conditions.of(clue.group, label, |shown| clue.accepts(shown))
        {
            self.link(cell.0, cell, condition);
        }
    }

    /// One that is not worked out is linked to the undecided cells that it reads, and waits for them.
    fn show_far_clue(&mut self, cell: Cell, label: LabelId, effort: Effort) {
        let way = self.book.way(cell, label, &|at| self.is_mine(at));
        self.budget.charge(20 + 3 * way.reads.len());
        let reads = way.reads.iter().map(|read| read.0);
        let undecided: Vec<Cell> = reads.filter(|&at| !self.is_decided(at)).collect();
        let is_hopeful = |&least: &usize| undecided.len() < least + SLACK;
        let is_hopeful = self.conditions.too_open.get(&label).is_none_or(is_hopeful);
        let search_limit = match effort {
            Effort::IfEasy if undecided.len() > FEW_UNDECIDED => None,
            Effort::IfHopeful if !is_hopeful => None,
            Effort::IfEasy => Some(SearchLimit::Brief),
            Effort::IfHopeful if undecided.len() > self.most_for_a_full_try => {
                Some(SearchLimit::Brief)
            }
            Effort::IfHopeful | Effort::Full => Some(SearchLimit::Full),
        };
        let condition = search_limit.and_then(|limit| self.worked_out(cell, label, limit));
        if effort == Effort::IfHopeful && condition.is_none() {
            let least = self.conditions.too_open.entry(label).or_insert(undecided.len());
            *least = undecided.len().min(*least);
        }
        let waits = effort == Effort::IfEasy && condition.is_none() && is_hopeful;
        let is_unread = condition.is_none();
        let anything = || Rc::new(Condition::of_anything(cell, undecided.into_iter()));
        self.link(cell.0, cell, condition.unwrap_or_else(anything));
        let premise = &mut self.premises[cell];
        (premise.is_unread, premise.worked_out_at) = (is_unread, self.clock);
        if is_unread && self.agenda.changed.pop_back_if(|id| *id == cell.0).is_some() {
            premise.is_changed = false;
        }
        if waits && !std::mem::replace(&mut premise.is_put_off, true) {
            self.agenda.put_off.push_back(cell.0);
        }
    }

    /// It gives `None` if the far clue has too many ways.
    fn worked_out(
        &mut self,
        cell: Cell,
        label: LabelId,
        search_limit: SearchLimit,
    ) -> Option<Rc<Condition>> {
        let (book, count) = (self.book, self.conditions.made.len());
        let known = &|at: Cell| self.is_decided(at).then(|| self.is_mine(at));
        let reading = book.reading(ClueQuery { cell, label, known, search_limit })?;
        self.budget.charge(100 + reading.cost / 4);
        if !reading.is_whole {
            return None;
        }
        let condition =
            self.conditions.of(reading.group(), label, |shown| book.allows(shown, label));
        self.conditions.readings.extend((self.conditions.made.len() > count).then_some(reading));
        condition
    }

    fn update_label(&mut self, cell: Cell) {
        let Deal { labels, mines, .. } = &mut self.deal;
        labels[cell] = self.book.relabel(cell, labels[cell], mines, &mut self.rng);
    }

    fn show_total(&mut self, number: u32) {
        let group = self.book.totals.get(number).group();
        let mines = group.outcome(&self.deal.mines);
        self.budget.charge(group.steps.len());
        if let Some(condition) = Condition::of(group, |outcome| outcome == mines) {
            self.link(self.total_id(number), group.anchor, Rc::new(condition));
        }
    }

    pub(super) fn link(&mut self, id: PremiseId, anchor: Cell, condition: Rc<Condition>) {
        let mut members = Members::default();
        for (place, &step) in condition.steps.iter().enumerate() {
            let (link, cell) = (Link::new(id, place), anchor.shifted(step));
            let variable = &mut self.variables[cell];
            if variable.links.capacity() == 0 {
                variable.links.reserve_exact(8);
            }
            variable.links.push(link);
            members.add(link.bit(), variable.is_mine);
            match variable.time {
                0 => self.touched.push(cell),
                _ => members.fix(link.bit(), variable.is_mine),
            }
        }
        self.budget.charge(10 + 2 * condition.steps.len());
        let premise = &mut self.premises[id as usize];
        (premise.members, premise.anchor, premise.condition) = (members, anchor, Some(condition));
        self.wake_premise(id);
    }

    pub(super) fn hide(&mut self, id: PremiseId) {
        let premise = &mut self.premises[id as usize];
        let Some(condition) = premise.condition.take() else { return };
        (premise.members, premise.worked_out_at, premise.is_unread) =
            (Members::default(), 0, false);
        premise.uses.clear();
        for &step in &condition.steps {
            let links = &mut self.variables[premise.anchor.shifted(step)].links;
            links.retain(|link| link.premise() != id as usize);
        }
        self.budget.charge(2 * condition.steps.len());
    }

    /// Gives the deal as it is now, with every label up to date.
    pub fn into_deal(mut self) -> Deal {
        let book = self.book;
        for cell in book.board.cells() {
            let premise = &self.premises[cell];
            if premise.condition.is_none() || premise.is_unread {
                self.update_label(cell);
            }
        }
        self.deal.givens.sort_unstable();
        self.deal
    }
}
