//! The one measure of effort. Work is counted in steps and never timed, so that a slow machine gives
//! the same answers. What a step stands for is up to each algorithm: mostly tens of nanoseconds.

use crate::base::progress::Progress;

/// The steps that some work has taken and may take. All are spent once its job is cancelled.
#[derive(Clone, Debug)]
pub struct Budget<'a> {
    spent: usize,
    limit: usize,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(limit: usize, progress: &'a Progress) -> Self {
        Self { spent: 0, limit, progress }
    }

    /// Makes a budget for work that is short, or whose result outlives the job that asks for it.
    pub fn uncancellable(limit: usize) -> Self {
        Self::new(limit, Progress::unwatched())
    }

    pub fn progress(&self) -> &'a Progress {
        self.progress
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn left(&self) -> usize {
        self.limit.saturating_sub(self.spent)
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent >= self.limit || self.progress.is_cancelled()
    }

    /// Counts work that is done, even if that passes the limit.
    #[inline]
    pub fn charge(&mut self, steps: usize) {
        self.spent += steps;
    }

    /// Counts work that is done, and leaves as many steps as there were.
    pub fn charge_freely(&mut self, steps: usize) {
        self.spent += steps;
        self.limit = self.limit.saturating_add(steps);
    }

    /// Pays for work before it is done. It gives `None`, and takes nothing, if too few steps are left.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        (steps <= self.left() && !self.progress.is_cancelled()).then(|| self.charge(steps))
    }

    /// Leaves just so many steps from now on.
    pub fn allow(&mut self, steps: usize) {
        self.limit = self.spent + steps;
    }

    /// Makes a budget of the steps that are left, for work that is charged here afterward.
    pub fn rest(&self) -> Self {
        Self::new(self.left(), self.progress)
    }

    /// Takes over what another budget has counted so far.
    pub fn absorb(&mut self, other: &mut Budget) {
        self.spent += std::mem::take(&mut other.spent);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_payment_takes_nothing_and_a_charge_may_pass_the_limit() {
        let mut budget = Budget::uncancellable(10);
        assert_eq!((budget.spend(11), budget.spend(4), budget.left()), (None, Some(()), 6));
        budget.charge(9);
        assert_eq!((budget.is_spent(), budget.spent(), budget.left()), (true, 13, 0));
    }

    #[test]
    fn a_cancelled_job_has_no_steps_in_any_part_of_its_budget() {
        let progress = Progress::default();
        let mut rest = Budget::new(10, &progress).rest();
        assert!(!rest.is_spent());
        progress.cancel();
        assert!(rest.is_spent() && rest.spend(1).is_none());
    }
}
