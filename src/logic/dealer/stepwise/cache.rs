//! Keeps each condition that has been made, since many premises share one.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::condition::Condition;
use crate::logic::rules::{FarReading, Group, LabelId, Outcome};

/// Conditions by the addresses of a group's steps and table, and by the label. A far clue's reading
/// is held too, so that its address is not used again.
#[derive(Default)]
pub struct Conditions {
    pub made: FxHashMap<(usize, usize, LabelId), Option<Rc<Condition>>>,
    pub readings: Vec<Arc<FarReading>>,
    /// For a far label, the fewest undecided cells that its function has read on the real layout when
    /// it had too many ways.
    pub too_open: FxHashMap<LabelId, usize>,
}

impl Conditions {
    pub fn of(
        &mut self,
        group: Group,
        label: LabelId,
        accepts: impl Fn(Outcome) -> bool,
    ) -> Option<Rc<Condition>> {
        let key = (group.steps.as_ptr().addr(), std::ptr::from_ref(group.table).addr(), label);
        self.made.entry(key).or_insert_with(|| Condition::of(group, accepts).map(Rc::new)).clone()
    }
}
