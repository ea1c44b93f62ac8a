//! The clock of what moves by itself. It stops while the window is not in use, so that an open
//! window costs nothing.

use std::time::Duration;

use super::Context;

/// The window counts as in use for this long after any input.
const PATIENCE: Duration = Duration::from_secs(30);
const STEP_MILLIS: u64 = 50;

#[derive(Default)]
pub struct IdleClock {
    time: Duration,
    left_to_run: Duration,
}

impl IdleClock {
    pub fn wake(&mut self) {
        self.left_to_run = PATIENCE;
    }

    pub fn rest(&mut self) {
        self.left_to_run = Duration::ZERO;
    }

    pub fn pass_time(&mut self, passed: Duration) {
        let run = passed.min(self.left_to_run);
        self.time += run;
        self.left_to_run -= run;
    }
}

impl Context {
    /// The time that the theme's loops and idle effect have reached, if any are to show.
    pub fn idle_time(&self) -> Option<Duration> {
        let shows = self.plugins.looks().theme.is_lively() && !self.settings.reduce_motion;
        shows.then_some(self.idle_clock.time)
    }

    pub fn next_idle_change(&self) -> Option<Duration> {
        let time = self.idle_time().filter(|_| !self.idle_clock.left_to_run.is_zero())?;
        Some(Duration::from_millis(STEP_MILLIS - time.as_millis() as u64 % STEP_MILLIS))
    }
}
