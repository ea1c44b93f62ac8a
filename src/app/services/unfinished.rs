//! Finds the unfinished game that an order or a start goes on with.
//!
//! A search is quick, since the start waits for it. What it finds must still be `restored` by a job.

use std::path::Path;

use super::Services;
use crate::app::level_context::LevelContext;
use crate::app::setup::Setup;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::store::{GameKind, SaveFile, SaveSearch, SavedGame};

/// An unfinished game as its file has it.
pub struct UnfinishedGame {
    /// With the mines where they were in the end.
    pub setup: Setup,
    pub game: SavedGame,
    pub level: Option<LevelContext>,
    pub file: SaveFile,
}

/// The game that a search has found, and what went wrong with the saves that it looked at.
type Search = (Option<UnfinishedGame>, Vec<Problem>);

impl Services {
    /// The latest game that `is_wanted`.
    pub fn saved_game(
        &self,
        kind: &GameKind,
        is_wanted: impl Fn(&SavedGame) -> bool,
        suits: impl Fn(&SavedGame, &Setup) -> bool,
    ) -> Search {
        self.with_level(self.store.load_game(kind, |saved_game| {
            let setup = is_wanted(&saved_game).then(|| setup_of(&saved_game)).transpose()?;
            Ok(setup.filter(|setup| suits(&saved_game, setup)).map(|setup| (setup, saved_game)))
        }))
    }

    pub fn saved_level(&self, level: &LevelContext) -> Search {
        let Some(place) = level.place() else { return (None, Vec::new()) };
        let is_there =
            |game: &SavedGame| game.level_progress.iter().any(|mark| mark.place == place);
        self.saved_game(&GameKind::of_place(&place), is_there, |_, _| true)
    }

    /// The save of this very board, if it is a puzzle.
    pub fn saved_puzzle(&self, setup: &Setup) -> Search {
        let is_puzzle = setup.is_puzzle();
        let Some(code) = is_puzzle.then(|| setup.code()).flatten() else {
            return (None, Vec::new());
        };
        let is_it = |game: &SavedGame| game.code == code && game.level_progress.is_none();
        self.saved_game(&setup.kind(), is_it, |_, _| true)
    }

    pub(super) fn saved_game_at(&self, path: &Path) -> Result<UnfinishedGame> {
        let resume = |saved_game| Ok(Some((setup_of(&saved_game)?, saved_game)));
        let (saved, mut problems) = self.with_level(self.store.load_first([path.into()], resume));
        let in_use = || problem!("game-open-already");
        saved.ok_or_else(|| problems.pop().unwrap_or_else(in_use))
    }

    /// With its far clues worked out. A save that turns out to be damaged is set aside.
    pub fn restored(&self, saved: UnfinishedGame, progress: &Progress) -> Result<UnfinishedGame> {
        match saved.setup.restored(&saved.game, progress) {
            Ok(setup) => Ok(UnfinishedGame { setup, ..saved }),
            Err(problem) if progress.is_cancelled() => Err(problem),
            Err(problem) => Err(saved.file.set_aside(problem)),
        }
    }

    /// The game that a search has found, restored, and all that went wrong.
    pub(super) fn playable(&self, (found, mut notices): Search, progress: &Progress) -> Search {
        let restored = found.map(|found| self.restored(found, progress)).transpose();
        (restored.map_err(|problem| notices.push(problem)).unwrap_or(None), notices)
    }

    fn with_level(&self, (found, problems): SaveSearch<(Setup, SavedGame)>) -> Search {
        let saved = found.map(|((setup, game), file)| {
            let level = game.level_progress.as_ref().and_then(|mark| self.level_at(&mark.place));
            UnfinishedGame { setup, game, level, file }
        });
        (saved, problems)
    }
}

/// It cannot be cancelled, since a save that fails here is set aside as damaged.
fn setup_of(saved: &SavedGame) -> Result<Setup> {
    Setup::recorded_lazily(saved, Progress::unwatched())
}
