//! The timeline of a recorded game, and how far it has been watched.

use std::sync::Arc;
use std::time::Duration;

use crate::logic::game::{Millis, Move, Place, length_of, timeline};
use crate::store::replay::Stop;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
/// How long the pointer's trail takes to fade, in milliseconds of the game.
const TRAIL: f64 = 1500.0;

pub struct Timeline {
    /// Each move with the time at which it was made.
    moves: Arc<[(Millis, Move)]>,
    played: usize,
    speed: usize,
    pub length: Millis,
    /// In milliseconds, with the fractions that slow motion needs.
    pub position: f64,
    pub is_running: bool,
}

impl Timeline {
    pub fn of(moves: &[Move]) -> Self {
        let (moves, length) = (timeline(moves).into(), length_of(moves));
        Self { moves, played: 0, speed: NORMAL_SPEED, length, position: 0.0, is_running: true }
    }

    pub fn moves(&self) -> Arc<[(Millis, Move)]> {
        Arc::clone(&self.moves)
    }

    pub fn stop(&self) -> Stop {
        Stop { time: Millis(self.position as u64), moves_made: self.played }
    }

    pub fn has_ended(&self) -> bool {
        self.stop() == Stop { time: self.length, moves_made: self.moves.len() }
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

    pub fn is_past(&self, position: f64, moves: usize) -> bool {
        position < self.position || moves < self.played
    }

    /// Gives the moves on the way to `position`, up to the first `most` of the game. The way back
    /// starts again from the first move.
    pub fn go_to(&mut self, position: f64, most: usize) -> Vec<(Millis, Move)> {
        let first = if self.is_past(position, most) { 0 } else { self.played };
        self.position = position.min(self.length.0 as f64);
        self.is_running &= self.position < self.length.0 as f64;
        self.played =
            self.moves.partition_point(|(time, _)| time.0 <= self.position as u64).min(most);
        self.moves[first..self.played].to_vec()
    }

    /// Where the pointer is and lately was, each place with how fresh it is, from 1 down to 0.
    pub fn trail(&self) -> Vec<(Place, f64)> {
        let mut trail = Vec::new();
        for &(time, made) in self.moves[..self.played].iter().rev() {
            let Move::Point(place) = made else { continue };
            let freshness = (1.0 - (self.position - time.0 as f64) / TRAIL).max(0.0);
            trail.push((place, freshness));
            if freshness == 0.0 {
                break;
            }
        }
        trail
    }
}
