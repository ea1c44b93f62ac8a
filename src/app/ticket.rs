//! Ties a job to the part that waits for its result.

use std::sync::Arc;

use crate::base::progress::Progress;

/// Goes out with a job and comes back with its result. A result whose ticket is cancelled is late.
pub type Ticket = Arc<Progress>;

/// Held by the part that waits. Dropping it cancels the job.
#[derive(Default)]
pub struct Awaited(Ticket);

impl Awaited {
    pub fn ticket(&self) -> Ticket {
        Arc::clone(&self.0)
    }
}

impl Drop for Awaited {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
