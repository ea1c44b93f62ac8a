//! How far a slow job has come, and whether anyone still waits for it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::base::problem::Result;

/// Lets another thread watch a deal and call it off.
#[derive(Debug, Default)]
pub struct Progress {
    percent: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Stands in for the progress of work that nobody watches or cancels.
    pub fn unwatched() -> &'static Self {
        static UNWATCHED: Progress =
            Progress { percent: AtomicU32::new(0), cancelled: AtomicBool::new(false) };
        &UNWATCHED
    }

    pub fn percent(&self) -> u32 {
        self.percent.load(Relaxed)
    }

    pub fn report(&self, done: usize, of: usize) {
        self.percent.store((done * 100 / of.max(1)).min(100) as u32, Relaxed);
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Fails once the deal has been called off.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(problem!("called-off")) } else { Ok(()) }
    }
}
