//! Keeps the game in play on the disk.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::runner::Session;
use crate::store::{LevelScore, Standing};

/// A kill loses no more of the game than this.
const INTERVAL: Duration = Duration::from_secs(2);
/// A page cannot save as it closes, so for it every end is a kill.
const INTERVAL_IN_A_PAGE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Autosave {
    saved_at: Duration,
    /// The number of moves, the score and the standing at the latest save.
    saved_state: Option<(usize, LevelScore, Standing)>,
}

impl Autosave {
    /// The first save is due at once.
    pub fn save_if_due(&mut self, session: &Session, cx: &mut Context) {
        let interval = if cx.system.is_browser { INTERVAL_IN_A_PAGE } else { INTERVAL };
        if self.saved_state.is_none() || cx.now >= self.saved_at + interval {
            self.save(session, cx);
        }
    }

    pub fn save(&mut self, session: &Session, cx: &mut Context) {
        let state = || Some((session.game.record().len(), session.score(), session.standing()));
        if session.is_unfinished() && state() != self.saved_state {
            (self.saved_at, self.saved_state) = (cx.now, state());
            if let Some(save) = session.save(false) {
                cx.saver.save(save);
            }
        }
    }
}
