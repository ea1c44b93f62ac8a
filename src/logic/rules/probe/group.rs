//! A law that costs too much to compile is called on one group of a layout at a time.

use std::sync::Arc;

use super::{Probe, ProbeRead, ProbeState};
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::view::{MemberRole, View};
use crate::logic::rules::{Board, Layout};

/// One group of such a law.
#[derive(Clone, Debug)]
pub struct CalledGroup {
    pub cells: Vec<Cell>,
    place: Point,
    view: Arc<View>,
}

impl CalledGroup {
    /// The cells are the view's members, in its order.
    pub(in crate::logic::rules) fn new(cells: Vec<Cell>, place: Point, view: Arc<View>) -> Self {
        Self { cells, place, view }
    }
}

impl Probe {
    /// Makes a probe for such calls. There must be only one kind of mine.
    pub fn for_groups(board: &Board, weight: i32) -> Self {
        Self::new(board.tiling.clone(), vec![weight])
    }

    /// Readies it for a call.
    pub fn lay_group(&self, group: &CalledGroup, mines: &Layout) {
        let mut state = self.0.borrow_mut();
        if state.view != *group.view {
            state.view.clone_from(&group.view);
        }
        state.place = group.place;
        state.give(group.cells.iter().map(|&cell| mines[cell]));
    }

    /// Gives the cells of its group that the call has read.
    pub fn cells_read(&self, group: &CalledGroup) -> Vec<Cell> {
        self.0.borrow().members_read().map(|member| group.cells[member]).collect()
    }
}

impl ProbeState {
    /// Begins a call in which the members are known to be so.
    pub fn give(&mut self, members: impl Iterator<Item = bool>) {
        self.begin_call();
        self.given.extend(members);
    }

    /// Gives the members that such a call has read one by one, and all if it has asked for a count.
    pub fn members_read(&self) -> impl Iterator<Item = usize> {
        (0..self.given.len()).filter(|&member| self.has_counted() || self.known[member].is_some())
    }

    pub fn has_counted(&self) -> bool {
        self.count.is_some()
    }

    pub(super) fn read_given(&mut self, question: ProbeRead) -> u32 {
        if let ProbeRead::Member(member) = question {
            return (*self.known[member].insert(self.given[member])).into();
        }
        let counts = |member: &usize| match (question, self.view.roles[*member]) {
            (ProbeRead::RunCount, _) => *member == 0 || !self.given[member - 1],
            (ProbeRead::DyedCount, role) => role == MemberRole::Dyed,
            (_, role) => role != MemberRole::Uncounted,
        };
        let count =
            (0..self.given.len()).filter(|&member| self.given[member]).filter(counts).count();
        *self.count.insert(count as u32)
    }
}
