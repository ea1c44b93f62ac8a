//! Replays: reading five formats of the ranked clones, writing two, and reviewing any game.
//!
//! The clones' formats hold a layout and what the mouse did. A [`MouseReplay`] is just that, and stands
//! between their files and Pennant's saved games.

mod export;
mod import;
mod mouse_replay;
mod pace;
mod review;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use export::Export;
pub use import::{is_evf, is_rawvf};
use mouse_replay::Provenance;
pub use pace::BbbvPace;
pub use review::{MarkKind, ReviewMark, Stop, review};

use crate::base::problem::Result;
use crate::base::text;
use crate::store::{self, SavedGame};

/// A replay in any format, as a saved game.
pub struct OpenedReplay {
    pub saved_game: SavedGame,
    /// Pennant's own replays have no origin.
    origin: Option<Provenance>,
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
    let saved = || {
        Ok(OpenedReplay { saved_game: store::parse_replay(&text::decode(bytes)?)?, origin: None })
    };
    import(bytes, name).unwrap_or_else(saved).map_err(|problem| problem.in_file(name))
}

/// Gives `None` unless the bytes or the file's name are those of another program's replay.
pub fn import(bytes: &[u8], name: &Path) -> Option<Result<OpenedReplay>> {
    let replay = import::read(bytes, name)?;
    Some(replay.and_then(|replay| {
        Ok(OpenedReplay { saved_game: replay.played()?, origin: Some(replay.origin) })
    }))
}
