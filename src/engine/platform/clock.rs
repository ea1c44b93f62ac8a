//! The time that the machine has been awake.
//!
//! The main loop cannot tell a sleep from a gap between its turns, since Windows and macOS also
//! hold it for as long as the mouse is on a title bar or in a menu, with the last frame in view.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const PULSE: Duration = Duration::from_secs(1);
/// `Instant` runs on through a sleep only on Windows. There a thread that nothing holds up reads
/// the clock at each pulse, so that a longer gap can only be a sleep.
const LONGEST_GAP: Option<Duration> =
    if cfg!(windows) { Some(Duration::from_secs(3)) } else { None };

pub struct Clock(Arc<Mutex<AwakeTime>>);

impl Clock {
    pub fn start() -> Self {
        let time = Arc::new(Mutex::new(AwakeTime { at: Instant::now(), awake: Duration::ZERO }));
        if LONGEST_GAP.is_some() {
            let shared = Arc::downgrade(&time);
            thread::spawn(move || {
                while let Some(time) = shared.upgrade() {
                    Self(time).now();
                    thread::sleep(PULSE);
                }
            });
        }
        Self(time)
    }

    pub fn now(&self) -> Duration {
        let mut time = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        time.advance(Instant::now(), LONGEST_GAP)
    }
}

struct AwakeTime {
    at: Instant,
    awake: Duration,
}

impl AwakeTime {
    fn advance(&mut self, now: Instant, longest_gap: Option<Duration>) -> Duration {
        let gap = now - std::mem::replace(&mut self.at, now);
        if longest_gap.is_none_or(|longest| gap <= longest) {
            self.awake += gap;
        }
        self.awake
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_gap_that_the_pulse_missed_is_a_sleep() {
        let start = Instant::now();
        let mut time = AwakeTime { at: start, awake: Duration::ZERO };
        let awake = [1, 2, 3, 4, 5, 3600, 3601].map(|second| {
            time.advance(start + Duration::from_secs(second), Some(3 * PULSE)).as_secs()
        });
        assert_eq!(awake, [1, 2, 3, 4, 5, 5, 6]);
    }
}
