//! What is still moving on the board: cells that have yet to appear, and a theme's effects.
//! The game is always ahead of this, so nothing here delays input.

use std::ops::Range;
use std::time::Duration;

use crate::grid::{Cell, Point};
use crate::script::Moment;

const MOST_EFFECTS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Playing {
    pub moment: Moment,
    pub at: Point,
    pub seed: u32,
    pub start: Duration,
    pub end: Duration,
}

#[derive(Debug, Default)]
pub struct Motion {
    pub effects: Vec<Playing>,
    /// While an automark of the whole board spreads.
    pub sweep: Option<Range<Duration>>,
    /// For each cell, 1 plus the milliseconds from `base` to its latest change; 0 if that is long past.
    changes: Vec<u32>,
    base: Duration,
    last_change: Duration,
}

impl Motion {
    pub fn is_still(&self) -> bool {
        self.changes.is_empty() && self.effects.is_empty()
    }

    /// Each cell will show its new look after its delay, in milliseconds.
    pub fn change(&mut self, area: usize, now: Duration, cells: impl Iterator<Item = (Cell, u32)>) {
        if self.changes.is_empty() {
            (self.changes, self.base) = (vec![0; area], now);
        }
        let soonest = u32::try_from((now - self.base).as_millis() + 1).unwrap_or(0);
        let mut longest = 0;
        for (cell, delay) in cells {
            self.changes[cell] = soonest.saturating_add(delay);
            longest = longest.max(delay);
        }
        self.last_change = self.last_change.max(now + Duration::from_millis(longest.into()));
    }

    /// When a cell changed or will, unless that is long past.
    pub fn changed_at(&self, cell: Cell) -> Option<Duration> {
        let millis = self.changes.get(cell.index())?.checked_sub(1)?;
        Some(self.base + Duration::from_millis(millis.into()))
    }

    pub fn start_effect(&mut self, effect: Playing) {
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push(effect);
    }

    /// Forgets what is over. Only a frame can tell whether a tile in sight is still animated.
    pub fn after_frame(&mut self, now: Duration, tiles_are_moving: bool) {
        self.effects.retain(|effect| now < effect.end);
        if !tiles_are_moving && now >= self.last_change {
            (self.changes, self.sweep) = (Vec::new(), None);
        }
    }

    pub fn sweep_percent(&self, now: Duration) -> Option<u32> {
        let sweep = self.sweep.as_ref().filter(|sweep| sweep.contains(&now))?;
        Some(((now - sweep.start).div_duration_f32(sweep.end - sweep.start) * 100.0) as u32)
    }
}
