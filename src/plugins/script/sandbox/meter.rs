//! Counts what a script spends, and stops it when that is too much.
//!
//! Instructions are what is counted, so a script stops at the same place on every machine. But one
//! instruction can be very slow (it may join two huge strings), so a clock stands behind the count.
//! The clock measures only overtime: the thread's processor time, less a generous share for each
//! instruction and call. An ordinary script, even on a slow or busy machine, has no overtime however
//! long it runs, while a loop of slow instructions earns almost nothing and is soon stopped.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::base::problem::{Problem, Result};

/// Instructions between two looks at the meter.
pub const STRIDE: u32 = 32;
/// When an allowance runs out after this many calls have returned, an endless loop is not the cause.
const MANY_CALLS: u32 = 10_000;
/// About ten times what calling into the game takes for each instruction, and for each call of a script.
const NANOS_PER_INSTRUCTION: u64 = 200;
const NANOS_PER_CALL: u64 = 10_000;
const ENDLESS: &str = "the script ran too long and was stopped";
const TOO_COMPLEX: &str = "the script is too complex: it ran too long";

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    instructions: u64,
    overtime: Duration,
}

impl Allowance {
    /// For hooks and effects, which run between two frames.
    pub const FRAME: Self = Self::new(1_000_000, 250);
    /// For running a script's file, which the window waits for.
    pub const LOAD: Self = Self::new(10_000_000, 500);
    /// For compiling and dealing.
    pub const LONG: Self = Self::new(60_000_000, 1400);
    /// For the calls of a `board` law that refuses one layout after another.
    pub const REFUSING: Self = Self::new(120_000_000, 1000);
    /// For all the calls of `on.second` in a game, which a saved game makes again in one go.
    pub const SECONDS: Self = Self::new(200_000_000, 3000);

    const fn new(instructions: u64, overtime_ms: u64) -> Self {
        Self { instructions, overtime: Duration::from_millis(overtime_ms) }
    }

    /// For one call of a clue that is worked out as needed, which may visit each cell.
    pub fn for_a_clue(cells: usize) -> Self {
        Self::new(20_000 + 200 * cells as u64, 250)
    }

    /// What is left after `spent`, unless that is more.
    pub fn less(self, spent: Self) -> Option<Self> {
        Some(Self {
            instructions: self.instructions.checked_sub(spent.instructions)?,
            overtime: self.overtime.checked_sub(spent.overtime)?,
        })
    }

    /// With room to visit each cell of a board as well.
    pub fn with_cells(self, cells: usize) -> Self {
        Self {
            instructions: self.instructions + 40 * cells as u64,
            overtime: self.overtime + Duration::from_micros(cells as u64),
        }
    }
}

/// How a script used up its allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    /// In a few calls, so it will do the same on any board.
    Endless,
    /// Over many calls, so a smaller board may do.
    TooComplex,
}

impl Overrun {
    pub fn of(problem: &Problem) -> Option<Self> {
        let causes = [(ENDLESS, Self::Endless), (TOO_COMPLEX, Self::TooComplex)];
        causes
            .into_iter()
            .find(|(cause, _)| problem.cause.contains(cause))
            .map(|(_, overrun)| overrun)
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
            allowed: Cell::new(Allowance::new(0, 0)),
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
        self.next_reading.set(Instant::now() + allowance.overtime);
    }

    pub fn spent(&self) -> Allowance {
        let (instructions, calls) = (self.instructions.get(), u64::from(self.calls.get()));
        let earned =
            Duration::from_nanos(instructions * NANOS_PER_INSTRUCTION + calls * NANOS_PER_CALL);
        Allowance { instructions, overtime: self.started.get().elapsed().saturating_sub(earned) }
    }

    pub fn count_call(&self) {
        self.calls.set(self.calls.get().saturating_add(1));
    }

    /// Accounts for one stride.
    pub fn tick(&self) -> Result<()> {
        let overrun = || match self.calls.get() {
            ..MANY_CALLS => {
                Problem::new(ENDLESS).remedy("look for an endless loop, or do less at a time")
            }
            calls => Problem::new(format!("{TOO_COMPLEX} over {calls} calls"))
                .remedy("choose a smaller board, or make the function do less"),
        };
        self.instructions.update(|spent| spent + u64::from(STRIDE));
        if self.instructions.get() > self.allowed.get().instructions {
            return Err(overrun());
        }
        let now = Instant::now();
        if now >= self.next_reading.get() {
            let left = self.allowed.get().less(self.spent()).ok_or_else(overrun)?;
            self.next_reading.set(now + left.overtime);
        }
        Ok(())
    }
}
