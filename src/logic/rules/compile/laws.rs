//! The laws over groups. One that costs too much to compile is kept as groups for its function to be
//! called on, and the solver does not reason from it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Compiler, Holds};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::rules::explore::{Function, is_too_complex, too_many_calls};
use crate::logic::rules::{CalledGroup, Outcome, Placement, Probe, Scope};

/// Each may have taken as long to give up on as a whole rule may take to compile.
const MOST_CALLED_LAWS: usize = 3;
/// The dealer could not call the function often enough on a larger board.
const MOST_CELLS: usize = 2500;
/// A function that reads so many cells one by one, on each of so many layouts, needs too many calls.
const HOPELESS_READS: usize = 18;
const LAYOUTS_TRIED: usize = 24;

impl Compiler {
    /// `place` compiles a function for each group.
    pub(super) fn law_over_groups(
        &mut self,
        says: &str,
        holds: Holds,
        place: impl Fn(&mut Self, Function) -> Result<Vec<Placement>>,
    ) -> Result<()> {
        let (patterns, tables, cost) = (self.patterns.len(), self.tables.len(), self.cost.clone());
        let start_over = |compiler: &mut Self| {
            compiler.shared.clear();
            compiler.patterns.truncate(patterns);
            compiler.tables.truncate(tables);
            compiler.cost = cost.clone();
        };
        self.may_call = self.called_laws() < MOST_CALLED_LAWS
            && self.board.cell_count() <= MOST_CELLS
            && !self.mine_kinds.are_several();
        start_over(self);
        let compiled = place(self, &mut |probe| holds(probe).map(Outcome::of_truth));
        let may_call = std::mem::take(&mut self.may_call);
        let refusal = match compiled {
            Err(refusal) if may_call && is_too_complex(&refusal) => refusal,
            compiled => return self.add_groups(says, compiled?),
        };
        start_over(self);
        self.views = Some(FxHashMap::default());
        let placed = place(self, &mut |_| Ok(Outcome::HOLDS));
        let views = self.views.take().unwrap_or_default();
        let called = |Placement { anchor, pattern }| {
            let cells =
                self.patterns[pattern.0 as usize].steps.iter().map(|&step| anchor.shifted(step));
            CalledGroup::new(
                cells.collect(),
                self.board.size.point(anchor),
                Arc::clone(&views[&pattern]),
            )
        };
        let called_groups = placed.or(Err(refusal))?.into_iter().map(called).collect();
        start_over(self);
        self.add_law(says, Scope::Board).called_groups = called_groups;
        Ok(())
    }

    /// Tells how many laws so far have cost too much to compile.
    pub fn called_laws(&self) -> usize {
        self.laws.iter().filter(|law| !law.called_groups.is_empty()).count()
    }
}

/// Refuses at once a function whose exploring would only fail after seconds.
pub(super) fn refuse_if_hopeless(probe: &Probe, function: Function) -> Result<()> {
    let (members, rng) = (probe.0.borrow().view.roles.len(), &mut Rng::new(0));
    if members < HOPELESS_READS {
        return Ok(());
    }
    for _ in 0..LAYOUTS_TRIED {
        probe.0.borrow_mut().give((0..members).map(|_| rng.one_in(2)));
        function(probe)?;
        let state = probe.0.borrow();
        if state.has_counted() || state.members_read().count() < HOPELESS_READS {
            return Ok(());
        }
    }
    Err(too_many_calls())
}
