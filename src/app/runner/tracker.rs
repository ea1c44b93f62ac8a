//! Chooses which of the pointer's places are recorded. A mouse can report a thousand each second.

use crate::logic::game::{Game, Millis, Move, Place};

const INTERVAL: u64 = 15;
/// A record of this many moves takes only the places of the clicks, so that it stays quick to save.
const LONG_RECORD: usize = 100_000;

#[derive(Default)]
pub struct Tracker {
    unrecorded: Option<Place>,
    recorded_at: Millis,
}

impl Tracker {
    pub fn follow(&mut self, place: Place) {
        self.unrecorded = Some(place);
    }

    /// The move to record before a click.
    pub fn take(&mut self, game: &Game) -> Option<Move> {
        let place = self.unrecorded.take()?;
        self.recorded_at = game.field().clock();
        Some(Move::Point(place))
    }

    /// The move to record before this much time passes.
    pub fn take_if_due(&mut self, game: &Game, passing: Millis) -> Option<Move> {
        let is_due = game.field().clock().0 + passing.0 >= self.recorded_at.0 + INTERVAL;
        if is_due && game.record().len() < LONG_RECORD { self.take(game) } else { None }
    }
}
