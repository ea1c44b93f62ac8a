//! What is still moving on the board: cells that have yet to appear, and a theme's effects.
//! The game is always ahead of this, so nothing here delays input.

use std::ops::Range;
use std::time::Duration;

use crate::app::runner::Moved;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::engine::program::FRAME;
use crate::logic::game::Move;
use crate::logic::grid::{Cell, Point, Size};
use crate::plugins::script::Theme;
use crate::store::Settings;

/// How long an automark of the whole board takes to spread, when its progress is shown.
const SWEEP_TIME: Duration = Duration::from_millis(600);
const MOST_EFFECTS: usize = 8;

#[derive(Clone, Debug)]
pub struct Playing {
    pub name: String,
    pub at: Point,
    pub seed: u32,
    pub start: Duration,
    pub end: Duration,
}

#[derive(Debug, Default)]
pub struct Motion {
    effects: Vec<Playing>,
    /// While an automark of the whole board spreads.
    sweep: Option<Range<Duration>>,
    /// For each cell, 1 plus the milliseconds from `base` to its latest change; 0 if that is long past.
    changes: Vec<u32>,
    base: Duration,
    last_change: Duration,
}

impl Motion {
    pub fn is_still(&self) -> bool {
        self.changes.is_empty() && self.effects.is_empty()
    }

    pub fn effects(&self) -> &[Playing] {
        &self.effects
    }

    /// Sets when each cell that a move at `at` has touched will show. Fails if the theme does.
    pub fn reveal(
        &mut self,
        moved: &Moved,
        at: Point,
        size: Size,
        theme: &Theme,
        settings: &Settings,
        now: Duration,
    ) -> Result<()> {
        let Moved { made, touched, .. } = moved;
        let ripple = theme.ripple((size.width() as f32).hypot(size.height() as f32))?;
        let is_shown_sweep = *made == Move::Sweep && settings.sweep_indicator;
        if self.changes.is_empty() {
            (self.changes, self.base) = (vec![0; size.area()], now);
        }
        let soonest = u32::try_from((now - self.base).as_millis() + 1).unwrap_or(0);
        let mut longest = 0;
        for (order, &cell) in (0..).zip(touched) {
            let delay = match settings.fill_rate.0 {
                _ if is_shown_sweep => (SWEEP_TIME * order / touched.len() as u32).as_millis(),
                0 if touched.len() == 1 || ripple.is_instant() => 0,
                0 => {
                    let Point { x, y } = size.point(cell);
                    let distance = (((x - at.x).pow(2) + (y - at.y).pow(2)) as f32).sqrt();
                    ripple.delay(distance).as_millis()
                }
                rate => (FRAME * (order / rate)).as_millis(),
            } as u32;
            self.changes[cell] = soonest.saturating_add(delay);
            longest = longest.max(delay);
        }
        self.last_change = self.last_change.max(now + Duration::from_millis(longest.into()));
        self.sweep = is_shown_sweep.then_some(now..now + SWEEP_TIME).or(self.sweep.take());
        Ok(())
    }

    /// When a cell changed or will, unless that is long past.
    pub fn changed_at(&self, cell: Cell) -> Option<Duration> {
        let millis = self.changes.get(cell.index())?.checked_sub(1)?;
        Some(self.base + Duration::from_millis(millis.into()))
    }

    pub fn start_effect(&mut self, theme: &Theme, name: &str, at: Point, now: Duration) {
        let Some(duration) = theme.effect_duration(name) else { return };
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        let seed =
            (Rng::new(now.as_nanos() as u64 + self.effects.len() as u64).next_u64() >> 40) as u32;
        self.effects.push(Playing {
            name: name.to_owned(),
            at,
            seed,
            start: now,
            end: now + duration,
        });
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
