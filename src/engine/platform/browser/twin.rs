//! Decides when the page is told what a frame shows, for its screen reader.

use std::time::{Duration, Instant};

use super::bridge::send;
use super::messages::ToPage;
use crate::engine::program::Program;

/// A frame that only the clock, an animation or the pointer has changed is described this seldom.
const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Twin {
    /// Input or a job may have changed the next frame.
    is_urgent: bool,
    is_behind: bool,
    sent_at: Option<Instant>,
}

impl Twin {
    pub fn hurry(&mut self) {
        self.is_urgent = true;
    }

    pub fn note_frame(&mut self) {
        self.is_behind = true;
    }

    /// It comes after the frame, which therefore never waits for it.
    pub fn send_if_due(&mut self, app: &impl Program) {
        let is_due = self.is_urgent || self.sent_at.is_none_or(|at| at.elapsed() >= INTERVAL);
        if self.is_behind && is_due {
            send(ToPage::Twin { description: app.describe() });
            *self = Self { sent_at: Some(Instant::now()), ..Self::default() };
        }
    }
}
