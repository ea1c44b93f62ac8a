//! How far a slow job has come, and whether anyone still waits for it.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::base::problem::Result;

/// Lets another thread watch a deal and call it off.
#[derive(Default)]
pub struct Progress {
    percent: AtomicU32,
    cancelled: AtomicBool,
    /// A browser has no other thread, so there the work itself has to call whoever watches it.
    #[cfg(target_family = "wasm")]
    is_over: Option<Box<dyn Fn() -> bool + Send + Sync>>,
    #[cfg(target_family = "wasm")]
    on_report: Option<Box<dyn Fn(u32) + Send + Sync>>,
}

impl Progress {
    /// Stands in for the progress of work that nobody watches or cancels.
    pub fn unwatched() -> &'static Self {
        static UNWATCHED: Progress = Progress {
            percent: AtomicU32::new(0),
            cancelled: AtomicBool::new(false),
            #[cfg(target_family = "wasm")]
            is_over: None,
            #[cfg(target_family = "wasm")]
            on_report: None,
        };
        &UNWATCHED
    }

    pub fn percent(&self) -> u32 {
        self.percent.load(Relaxed)
    }

    pub fn report(&self, done: usize, of: usize) {
        self.percent.store((done * 100 / of.max(1)).min(100) as u32, Relaxed);
        #[cfg(target_family = "wasm")]
        if let Some(on_report) = &self.on_report {
            on_report(self.percent());
        }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        #[cfg(target_family = "wasm")]
        if self.is_over.as_ref().is_some_and(|is_over| is_over()) {
            self.cancel();
        }
        self.cancelled.load(Relaxed)
    }

    /// Fails once the deal has been called off.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(problem!("called-off")) } else { Ok(()) }
    }
}

#[cfg(target_family = "wasm")]
impl Progress {
    /// It is cancelled as soon as the work asks and `is_over` says so.
    pub fn until(is_over: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_over: Some(Box::new(is_over)), ..Self::default() }
    }

    pub fn reporting(on_report: impl Fn(u32) + Send + Sync + 'static) -> Self {
        Self { on_report: Some(Box::new(on_report)), ..Self::default() }
    }

    /// Whether the work has been told to stop.
    pub fn was_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Progress({}%)", self.percent())
    }
}
