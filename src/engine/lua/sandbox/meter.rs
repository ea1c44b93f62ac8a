//! Counts what a script spends, and stops it when that is too much.
//!
//! Instructions are what is counted, so a script stops at the same place on every machine. But one
//! instruction can be very slow (it may join two huge strings), so a clock stands behind the count.
//! The clock measures only overtime: the time that has passed, less a generous share for each
//! instruction and call. An ordinary script has no overtime however long it runs, while a loop of
//! slow instructions earns almost nothing and is soon stopped.
//!
//! Time also passes while a busy machine runs other programs. So a stride counts for no longer than
//! the script could have made it take, which for an ordinary script is a few milliseconds.

use std::time::{Duration, Instant};

use crate::base::problem::{Problem, Result};

/// Instructions between two looks at the meter.
pub const STRIDE: u32 = 32;
/// When an allowance runs out after this many calls have returned, an endless loop is not the cause.
const MANY_CALLS: u32 = 10_000;
/// The time that an instruction and a call earn: about ten times what calling into the game takes.
const NANOS_PER_INSTRUCTION: u64 = 200 * SLOWNESS;
const NANOS_PER_CALL: u64 = 10_000 * SLOWNESS;
/// A page may run on a phone, and a script that plays on a desktop must not be stopped there.
const SLOWNESS: u64 = if cfg!(target_family = "wasm") { 8 } else { 1 };
/// The most that an instruction takes for each byte in memory, and a pattern for each step.
const NANOS_PER_BYTE: u64 = 1;
const NANOS_PER_MATCH_STEP: u64 = 10;
/// No fewer strides than this can use up the overtime, so one long pause stops no script.
const FEWEST_SLOW_STRIDES: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    instructions: u64,
    overtime: Duration,
}

impl Allowance {
    pub(super) const NONE: Self = Self::new(0, 0);
    /// The allowance of hooks and effects, which run between two frames.
    pub const FRAME: Self = Self::new(1_000_000, 250);
    /// The allowance for running a script's file, which the window waits for.
    pub const LOAD: Self = Self::new(10_000_000, 500);
    /// The allowance for compiling and dealing.
    pub const LONG: Self = Self::new(60_000_000, 1400);
    /// The allowance of a `board` law that refuses one layout after another.
    pub const REFUSING: Self = Self::new(120_000_000, 1000);
    /// The allowance of `on.second` for a whole game, since a saved game calls it all in one go.
    pub const SECONDS: Self = Self::new(200_000_000, 3000);

    const fn new(instructions: u64, overtime_ms: u64) -> Self {
        Self { instructions, overtime: Duration::from_millis(overtime_ms) }
    }

    /// The allowance of one call of a clue that is worked out as needed, which may visit each cell.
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

    /// This allowance, with room to visit each cell of a board as well.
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
    /// It ran out in a few calls, so it will do the same on any board.
    Endless,
    /// It ran out over many calls, so a smaller board may do.
    TooComplex,
}

impl Overrun {
    pub fn of(problem: &Problem) -> Option<Self> {
        let causes = [("endless", Self::Endless), ("too-many-calls", Self::TooComplex)];
        causes.into_iter().find(|(id, _)| problem.cause.holds(&[id])).map(|(_, overrun)| overrun)
    }
}

pub struct Meter {
    allowed: Allowance,
    instructions: u64,
    calls: u32,
    /// The time that counts as the script's.
    time: Duration,
    earned: Duration,
    last_reading: Instant,
    most_match_steps: u64,
}

impl Meter {
    pub fn new(allowed: Allowance) -> Self {
        Self {
            allowed,
            instructions: 0,
            calls: 0,
            time: Duration::ZERO,
            earned: Duration::ZERO,
            last_reading: Instant::now(),
            most_match_steps: 0,
        }
    }

    /// The time since the last reading.
    pub fn read_clock(&mut self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut self.last_reading, now)
    }

    /// Counts as much of `elapsed` as a script with `memory` bytes can have caused.
    pub fn count_time(&mut self, elapsed: Duration, memory: usize) {
        let on_data = u64::from(STRIDE) * memory as u64 * NANOS_PER_BYTE;
        let on_patterns = self.most_match_steps * NANOS_PER_MATCH_STEP;
        // A call into the game can be slow too. A loop of them doubles its overtime in each stride.
        let possible = Duration::from_nanos(on_data + on_patterns) + self.spent().overtime;
        let most = self.allowed.overtime / FEWEST_SLOW_STRIDES;
        self.time += elapsed.min(possible).min(most);
    }

    pub fn spent(&self) -> Allowance {
        let (instructions, calls) = (self.instructions, u64::from(self.calls));
        let earned =
            Duration::from_nanos(instructions * NANOS_PER_INSTRUCTION + calls * NANOS_PER_CALL);
        Allowance { instructions, overtime: self.time.saturating_sub(earned + self.earned) }
    }

    pub fn count_call(&mut self) {
        self.calls = self.calls.saturating_add(1);
    }

    /// Takes the share of work that has a budget of its own off the time that counts.
    pub fn earn(&mut self, time: Duration) {
        self.earned += time;
    }

    /// Notes that a pattern is about to be matched, in at most `steps`.
    pub fn expect_match(&mut self, steps: u64) {
        self.most_match_steps = self.most_match_steps.max(steps);
    }

    /// Accounts for one stride.
    pub fn tick(&mut self, elapsed: Duration, memory: usize) -> Result<()> {
        self.instructions += u64::from(STRIDE);
        self.count_time(elapsed, memory);
        let overrun = || match self.calls {
            ..MANY_CALLS => problem!("endless"),
            calls => problem!("too-many-calls", calls),
        };
        self.allowed.less(self.spent()).map(drop).ok_or_else(overrun)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALL: usize = 100 << 10;
    const LARGE: usize = 16 << 20;
    const QUICK: Duration = Duration::from_micros(1);
    const MINUTE: Duration = Duration::from_secs(60);

    /// The stride in which a hook is stopped, if each `period`th one takes a minute.
    fn stopped_in(period: u64, memory: usize, match_steps: u64) -> u64 {
        let mut meter = Meter::new(Allowance::FRAME);
        meter.expect_match(match_steps);
        let elapsed = |stride| if stride % period == 1 % period { MINUTE } else { QUICK };
        (1..).find(|&stride| meter.tick(elapsed(stride), memory).is_err()).unwrap()
    }

    #[test]
    fn pauses_of_a_busy_machine_take_nothing_from_the_count() {
        let whole_count = Allowance::FRAME.instructions / u64::from(STRIDE) + 1;
        assert_eq!(stopped_in(1000, SMALL, 0), whole_count);
        assert_eq!(stopped_in(10_000, LARGE, 0), whole_count);
    }

    #[test]
    fn work_that_earns_its_time_is_not_stopped_by_a_pause_in_each_stride() {
        let mut meter = Meter::new(Allowance::FRAME);
        for _ in 0..100 {
            meter.earn(Duration::from_millis(5));
            assert_eq!(meter.tick(MINUTE, SMALL), Ok(()));
        }
    }

    #[test]
    fn a_loop_of_slow_strides_is_soon_stopped() {
        assert_eq!(stopped_in(1, LARGE, 0), 5);
        assert_eq!(stopped_in(1, SMALL, 0), 8);
    }

    #[test]
    fn quick_strides_do_not_hide_slow_work_on_large_strings_or_patterns() {
        assert_eq!(stopped_in(1000, LARGE, 0), 4001);
        assert_eq!(stopped_in(1000, SMALL, 50_000_000), 4001);
    }
}
