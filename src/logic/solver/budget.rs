//! Work is counted in steps and never timed, so that a slow machine gives the same answers.

/// The steps that are left. Each stands for some tens of nanoseconds, and at most 16 bytes.
pub struct Budget(pub usize);

impl Budget {
    /// Nothing, if there are not so many left.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
