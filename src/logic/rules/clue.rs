//! A clue: a label, and the group of cells that it speaks of.

use super::{Group, LabelId, Outcome};
use crate::logic::grid::Cell;

/// What a label says about a group. The clue does not know where it is shown, and a safe cell
/// need not show one.
#[derive(Clone, Copy, Debug)]
pub struct Clue<'a> {
    pub group: Group<'a>,
    pub label: LabelId,
    /// For each outcome, the labels that it may show.
    pub(super) choices: &'a [Vec<LabelId>],
}

impl Clue<'_> {
    /// Whether a group with this outcome may show the label.
    pub fn accepts(self, outcome: Outcome) -> bool {
        outcome.allows(self.label, self.choices)
    }

    /// What this clue alone proves about the cells that `known` leaves open (`Some(true)` is a
    /// mine). It proves nothing if its label does not fit what is known.
    pub fn settles(self, known: impl Fn(Cell) -> Option<bool>) -> Vec<(Cell, bool)> {
        let is_cell = |member: Cell| {
            !self.group.reads_kinds() || self.group.cells().any(|cell| cell == member)
        };
        let mut settled = self.settles_members(|member| is_cell(member).then(|| known(member))?);
        settled.retain(|&(member, _)| is_cell(member));
        settled
    }

    /// The same for all its members, those for kinds of mine included.
    pub fn settles_members(self, known: impl Fn(Cell) -> Option<bool>) -> Vec<(Cell, bool)> {
        let mut members: Vec<Option<bool>> = self.group.members().map(&known).collect();
        self.group.table.settle(&mut members, |outcome| self.accepts(outcome));
        let settled = self.group.members().zip(members).filter(|&(cell, _)| known(cell).is_none());
        settled.filter_map(|(cell, is_mine)| Some((cell, is_mine?))).collect()
    }
}
