//! Frames that play once, at an even pace.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animation {
    pub frames: u32,
    pub frame_time: Duration,
}

impl Animation {
    pub fn duration(self) -> Duration {
        self.frame_time * self.frames
    }

    /// The frame to show this long after the start, counting from 1. None once it is over.
    pub fn frame_at(self, age: Duration) -> Option<u32> {
        (age < self.duration()).then(|| (age.as_nanos() / self.frame_time.as_nanos()) as u32 + 1)
    }
}
