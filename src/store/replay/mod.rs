//! Replays: reading five formats of the ranked clones, writing two, and reviewing any game.
//!
//! The clones' formats hold a layout and what the mouse did. A [`MouseReplay`] is just that, and stands
//! between their files and Pennant's saved games.

mod export;
mod import;
mod mouse_replay;
mod review;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use export::Export;
pub use import::{is_evf, is_rawvf};
pub use mouse_replay::Provenance;
pub use review::{MarkKind, ReviewMark, Stop, review};

use serde::{Deserialize, Serialize};

use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::base::text;
use crate::logic::game::{Cover, Game, Measures, Move, Performance};
use crate::store::{self, SavedGame};

/// A replay in any format, as a saved game.
#[derive(Clone)]
pub struct OpenedReplay {
    pub saved_game: SavedGame,
    /// Pennant's own replays have no origin.
    pub origin: Option<Provenance>,
}

impl From<SavedGame> for OpenedReplay {
    fn from(saved_game: SavedGame) -> Self {
        Self { saved_game, origin: None }
    }
}

pub fn has_a_known_ending(path: &Path) -> bool {
    path.extension().unwrap_or_default().eq_ignore_ascii_case("moves")
        || import::format_named(path).is_some()
}

pub fn open(path: &Path) -> Result<OpenedReplay> {
    parse(&text::read_bytes(path, text::LIMIT)?, path)
}

/// The file's `name` only helps to tell the formats apart.
pub fn parse(bytes: &[u8], name: &Path) -> Result<OpenedReplay> {
    let saved = || Ok(store::parse_replay(&text::decode(bytes)?)?.into());
    import(bytes, name).unwrap_or_else(saved).map_err(|problem| problem.in_file(name))
}

/// Gives `None` unless the bytes or the file's name are those of another program's replay.
pub fn import(bytes: &[u8], name: &Path) -> Option<Result<OpenedReplay>> {
    let replay = import::read(bytes, name)?;
    Some(replay.and_then(|replay| {
        Ok(OpenedReplay { saved_game: replay.played()?, origin: Some(replay.origin) })
    }))
}

/// How much of a board's 3BV is solved at each moment of a replay, measured once for all frames.
#[derive(Serialize, Deserialize)]
pub struct BbbvPace {
    /// For each click of the 3BV, how many cells were open once it was solved. In rising order.
    solved_at: Vec<u32>,
}

impl BbbvPace {
    /// `game` is at its start. There is no pace if it has no deal, or if a script owns it.
    pub fn of(mut game: Game, moves: &[Move], progress: &Progress) -> Option<Self> {
        let size = game.field().book().size();
        let is_given = |cell| game.field().cover(cell) == Cover::Open;
        let mut opened_at: Vec<u32> =
            size.cells().map(|cell| if is_given(cell) { 0 } else { u32::MAX }).collect();
        for &next in moves.iter().take_while(|_| !progress.is_cancelled()) {
            game.play_unless_cancelled(next, progress);
            game.is_plain().then_some(())?;
            let (touched, field) = (game.take_news().touched, game.field());
            for cell in touched.into_iter().filter(|&cell| field.cover(cell) == Cover::Open) {
                opened_at[cell] = opened_at[cell].min(field.opened());
            }
        }
        let field = game.field();
        let mut solved_at = Measures::of(field.book(), field.deal()?).solved_at(&opened_at);
        solved_at.sort_unstable();
        Some(Self { solved_at })
    }

    /// `game` is the same game at any moment.
    pub fn performance(&self, game: &Game) -> Performance {
        let solved = self.solved_at.partition_point(|&opened| opened <= game.field().opened());
        game.performance_with(self.solved_at.len(), solved)
    }
}
