//! The timeline of a recorded game, and how far it has been watched.

use std::time::Duration;

use crate::game::{Millis, Move};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;

/// What the player can do to a replay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    Toggle,
    Faster,
    Slower,
    /// To a time in milliseconds.
    Jump(f64),
    Close,
}

pub struct Replay {
    /// Each move with the time at which it was made.
    timeline: Vec<(Millis, Move)>,
    played: usize,
    speed: usize,
    pub length: Millis,
    /// In milliseconds, with the fractions that slow motion needs.
    pub position: f64,
    pub is_running: bool,
}

impl Replay {
    pub fn of(moves: &[Move]) -> Self {
        let (mut timeline, mut length) = (Vec::new(), Millis(0));
        for &next in moves {
            match next {
                Move::Wait(time) => length.0 = length.0.saturating_add(time.0),
                _ => timeline.push((length, next)),
            }
        }
        Self { timeline, played: 0, speed: NORMAL_SPEED, length, position: 0.0, is_running: true }
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn step_speed(&mut self, faster: bool) {
        self.speed = (self.speed + if faster { 1 } else { SPEEDS.len() - 1 }) % SPEEDS.len();
    }

    pub fn position_after(&self, passed: Duration) -> f64 {
        self.position + passed.as_millis() as f64 * self.speed()
    }

    /// Gives the moves on the way to `position`. The way back starts again from the first move.
    pub fn go_to(&mut self, position: f64) -> Vec<(Millis, Move)> {
        let first = if position < self.position { 0 } else { self.played };
        self.position = position.min(self.length.0 as f64);
        self.is_running &= self.position < self.length.0 as f64;
        self.played = self.timeline.partition_point(|(time, _)| time.0 <= self.position as u64);
        self.timeline[first..self.played].to_vec()
    }
}
