//! A clue as a small state machine that reads its undecided cells one at a time.

use super::Budget;
use crate::grid::Cell;
use crate::rules::{LabelId, Outcome, Residuals, Rulebook, Table};

/// A machine begins in state 0, and is back there once it has accepted its last cell.
pub type State = u16;

pub struct Machine {
    /// For each state, where a safe cell and a mine lead, if the label can still come true.
    next: Vec<[Option<State>; 2]>,
}

impl Machine {
    /// `members` numbers the clue's undecided cells, in the order of reading. `None` if the label
    /// cannot come true, or the budget runs out.
    pub fn new(
        book: &Rulebook,
        (cell, label): (Cell, LabelId),
        members: &[usize],
        known: &[Option<bool>],
        budget: &mut Budget,
    ) -> Option<Self> {
        let clue = book.neighbors(cell);
        let accepts = |outcome: Outcome| book.choices(outcome).contains(&label);
        match clue.table {
            Table::ByCount(outcomes) => {
                let found = clue.cells().filter(|&other| known[other] == Some(true)).count();
                Self::unfold(found, members.len(), budget, |count, read, is_mine| {
                    let count = count + usize::from(is_mine);
                    let within_reach = &outcomes[count..count + members.len() - read];
                    within_reach.iter().any(|&outcome| accepts(outcome)).then_some(count)
                })
            }
            Table::Diagram(diagram) => {
                let value = |member: usize| known[cell.shifted(clue.steps[member])];
                let (mut residuals, whole) = Residuals::new(diagram, value, accepts)?;
                let machine =
                    Self::unfold(whole, members.len(), budget, |demand, read, is_mine| {
                        residuals.given(demand, members[read], is_mine)
                    });
                budget.spend(diagram.nodes.len() + residuals.work())?;
                machine
            }
        }
    }

    pub fn next(&self, state: State, is_mine: bool) -> Option<State> {
        self.next[usize::from(state)][usize::from(is_mine)]
    }

    /// Numbers the distinct values that `step` reaches after each count of cells read.
    fn unfold<T: Copy + Eq>(
        first: T,
        length: usize,
        budget: &mut Budget,
        mut step: impl FnMut(T, usize, bool) -> Option<T>,
    ) -> Option<Self> {
        let mut values = Vec::with_capacity(3 * length);
        let mut next = Vec::with_capacity(3 * length);
        values.push(first);
        for read in 0..length {
            let later = values.len();
            for state in next.len()..later {
                next.push([false, true].map(|is_mine| {
                    let value = step(values[state], read, is_mine)?;
                    if read + 1 == length {
                        return Some(0);
                    }
                    let twin = values[later..].iter().position(|&other| other == value);
                    Some(twin.map(|twin| later + twin).unwrap_or_else(|| {
                        values.push(value);
                        values.len() - 1
                    }) as State)
                }));
                budget.spend(1 + (values.len() - later) / 16)?;
            }
            State::try_from(values.len()).ok()?;
        }
        Some(Self { next })
    }
}
