//! A board that is played as a level, a daily puzzle or a trial.

use super::Table;
use crate::app::{Occasion, Setup};
use crate::store::Bookmark;

impl Table {
    /// The same occasion again, from its first move.
    pub fn start_over(&mut self) {
        self.start_for(self.session.setup.clone(), self.session.occasion.clone());
    }

    /// Tells the game that has just been resumed what it is played for.
    pub fn recall(&mut self, occasion: Occasion, bookmark: &Bookmark) {
        self.fix_guesses(occasion.guesses());
        self.session.occasion = Some(occasion);
        (self.session.guesses, self.session.was_helped) = (bookmark.guesses, bookmark.was_helped);
    }

    /// The game goes on if only the level's words or its place have changed.
    pub fn take_edited_level(&mut self, setup: Setup, occasion: Occasion) {
        let own = self.replay.as_mut().map_or(&mut self.session, |(_, own)| own);
        let key = |occasion: &Occasion| occasion.level().map(|level| level.key.clone());
        if own.occasion.as_ref().and_then(key) == key(&occasion) && own.setup.rule == setup.rule {
            (own.guess_mode, own.occasion) = (occasion.guesses(), Some(occasion));
        } else {
            self.start_for(setup, Some(occasion));
        }
    }
}
