//! Finds the unfinished game that an order or a start goes on with.
//!
//! A search is quick, since the start waits for it. What it finds must still be `restored` by a job.

use std::path::Path;

use super::Services;
use crate::app::{Occasion, SavedGame, Setup};
use crate::problem::{Problem, Result};
use crate::progress::Progress;
use crate::store::{Found, GameKind, Record};

impl Services {
    /// The latest game that `is_wanted`, and what went wrong with the saves that were looked at.
    pub fn saved_game(
        &self,
        kind: &GameKind,
        is_wanted: impl Fn(&Record) -> bool,
        suits: impl Fn(&Record, &Setup) -> bool,
    ) -> (Option<SavedGame>, Vec<Problem>) {
        self.with_occasion(self.store.load_game(kind, |record| {
            let setup = is_wanted(&record).then(|| Setup::recorded_lazily(&record)).transpose()?;
            Ok(setup.filter(|setup| suits(&record, setup)).map(|setup| (setup, record)))
        }))
    }

    pub fn saved_level(&self, occasion: &Occasion) -> (Option<SavedGame>, Vec<Problem>) {
        let Some(place) = occasion.place() else { return (None, Vec::new()) };
        let is_there = |record: &Record| record.bookmark.iter().any(|mark| mark.place == place);
        self.saved_game(&GameKind::of_place(&place), is_there, |_, _| true)
    }

    /// The save of this very board, if it is a puzzle.
    pub fn saved_puzzle(&self, setup: &Setup) -> (Option<SavedGame>, Vec<Problem>) {
        let is_puzzle = setup.deal.as_ref().is_some_and(|deal| deal.is_puzzle());
        let Some(code) = is_puzzle.then(|| setup.code()).flatten() else {
            return (None, Vec::new());
        };
        let is_it = |record: &Record| record.code == code && record.bookmark.is_none();
        self.saved_game(&setup.kind(), is_it, |_, _| true)
    }

    pub(super) fn saved_game_at(&self, path: &Path) -> Result<SavedGame> {
        let resume = |record| Ok(Some((Setup::recorded_lazily(&record)?, record)));
        let (saved, mut problems) =
            self.with_occasion(self.store.load_first([path.into()], resume));
        let in_use = || {
            let problem = Problem::new("this game is open already");
            problem.remedy("go back to it with undo, or close the other window")
        };
        saved.ok_or_else(|| problems.pop().unwrap_or_else(in_use))
    }

    /// With its far clues worked out. A save that turns out to be damaged is set aside.
    pub(super) fn restored(&self, saved: SavedGame, progress: &Progress) -> Result<SavedGame> {
        match saved.setup.restored(&saved.record, progress) {
            Ok(setup) => Ok(SavedGame { setup, ..saved }),
            Err(problem) if progress.is_cancelled() => Err(problem),
            Err(problem) => Err(saved.file.set_aside(problem)),
        }
    }

    /// The game that a search has found, restored. What went wrong is added to `notices`.
    pub(super) fn playable(
        &self,
        (saved, problems): (Option<SavedGame>, Vec<Problem>),
        progress: &Progress,
        notices: &mut Vec<Problem>,
    ) -> Option<SavedGame> {
        notices.extend(problems);
        let restored = self.restored(saved?, progress);
        progress.check().ok()?;
        restored.map_err(|problem| notices.push(problem)).ok()
    }

    fn with_occasion(
        &self,
        (found, problems): Found<(Setup, Record)>,
    ) -> (Option<SavedGame>, Vec<Problem>) {
        let saved = found.map(|((setup, record), file)| {
            let occasion = record.bookmark.as_ref().and_then(|mark| self.occasion_at(&mark.place));
            SavedGame { setup, record, occasion, file }
        });
        (saved, problems)
    }
}
