//! Counts what a script spends, and stops it when that is too much.
//!
//! Instructions are the allowance, so a script stops at the same place on every machine. One
//! instruction can still be slow (it may join two huge strings), so a clock stands behind it.
//! That clock is the thread's processor time: a busy or sleeping machine fails no script.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::problem::{Problem, Result};

/// Instructions between two looks at the meter.
pub const STRIDE: u32 = 32;
/// When an allowance runs out after this many calls have returned, an endless loop is not the cause.
const MANY_CALLS: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    instructions: u64,
    time: Duration,
}

impl Allowance {
    /// For hooks and effects, which run between two frames.
    pub const FRAME: Self = Self { instructions: 1_000_000, time: Duration::from_millis(250) };
    /// For running a script's file, which the window waits for.
    pub const LOAD: Self = Self { instructions: 10_000_000, time: Duration::from_millis(500) };
    /// For compiling and dealing.
    pub const LONG: Self = Self { instructions: 60_000_000, time: Duration::from_millis(1400) };
    /// For all the calls of `on.second` in a game, which a saved game makes again in one go.
    pub const SECONDS: Self = Self { instructions: 200_000_000, time: Duration::from_secs(3) };

    /// What is left after `spent`, unless that is more.
    pub fn less(self, spent: Self) -> Option<Self> {
        Some(Self {
            instructions: self.instructions.checked_sub(spent.instructions)?,
            time: self.time.checked_sub(spent.time)?,
        })
    }

    /// With room to visit each cell of a board as well.
    pub fn with_cells(self, cells: usize) -> Self {
        let time = self.time + Duration::from_micros(cells as u64);
        Self {
            instructions: self.instructions + 40 * cells as u64,
            time: time.min(Self::LONG.time),
        }
    }
}

pub struct Meter {
    allowed: Cell<Allowance>,
    instructions: Cell<u64>,
    calls: Cell<u32>,
    started: Cell<ThreadTime>,
    /// Processor time is slow to read, and cannot have run out before this moment.
    next_reading: Cell<Instant>,
}

impl Meter {
    pub fn empty() -> Self {
        Self {
            allowed: Cell::new(Allowance { instructions: 0, time: Duration::ZERO }),
            instructions: Cell::new(0),
            calls: Cell::new(0),
            started: Cell::new(ThreadTime::now()),
            next_reading: Cell::new(Instant::now()),
        }
    }

    pub fn refill(&self, allowance: Allowance) {
        self.allowed.set(allowance);
        self.instructions.set(0);
        self.calls.set(0);
        self.started.set(ThreadTime::now());
        self.next_reading.set(Instant::now() + allowance.time);
    }

    pub fn spent(&self) -> Allowance {
        Allowance { instructions: self.instructions.get(), time: self.started.get().elapsed() }
    }

    pub fn count_call(&self) {
        self.calls.set(self.calls.get().saturating_add(1));
    }

    /// Accounts for one stride.
    pub fn tick(&self) -> Result<()> {
        let overrun = || match self.calls.get() {
            ..MANY_CALLS => Problem::new("the script ran too long and was stopped")
                .remedy("look for an endless loop, or do less at a time"),
            calls => Problem::new(format!(
                "the script is too complex: it ran too long over {calls} calls"
            ))
            .remedy("choose a smaller board, or make the function do less"),
        };
        self.instructions.update(|spent| spent + u64::from(STRIDE));
        if self.instructions.get() > self.allowed.get().instructions {
            return Err(overrun());
        }
        let now = Instant::now();
        if now >= self.next_reading.get() {
            let left = self.allowed.get().time.checked_sub(self.started.get().elapsed());
            self.next_reading.set(now + left.ok_or_else(overrun)?);
        }
        Ok(())
    }
}
