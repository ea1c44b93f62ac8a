//! Replays: reading five formats of the ranked clones, writing two, and reviewing any game.
//!
//! The clones' formats hold a layout and what the mouse did. A [`Recording`] is just that, and stands
//! between their files and Pennant's own records.

mod export;
mod import;
mod pace;
mod recording;
mod review;
#[cfg(test)]
mod tests;
mod wording;

use std::path::Path;

pub use export::Export;
pub use import::{is_evf, is_rawvf};
pub use pace::Pace;
use recording::Origin;
pub use review::{Mark, MarkKind, Stop, review};

use crate::base::problem::Result;
use crate::base::text;
use crate::store::{self, SavedGame};

/// A replay in any format, as a record.
pub struct Opened {
    pub record: SavedGame,
    /// `None` for one of Pennant's own.
    origin: Option<Origin>,
}

pub fn has_a_known_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    import::ENDINGS.iter().chain(&["moves"]).any(|known| ending.eq_ignore_ascii_case(known))
}

pub fn open(path: &Path) -> Result<Opened> {
    parse(&text::read_bytes(path, text::LIMIT)?, path)
}

/// The file's `name` only helps to tell the formats apart.
pub fn parse(bytes: &[u8], name: &Path) -> Result<Opened> {
    let own = || Ok(Opened { record: store::parse_replay(&text::decode(bytes)?)?, origin: None });
    import(bytes, name).unwrap_or_else(own).map_err(|problem| problem.in_file(name))
}

/// `None` unless the bytes or the file's name are those of another program's replay.
pub fn import(bytes: &[u8], name: &Path) -> Option<Result<Opened>> {
    let recording = import::read(bytes, name)?;
    Some(recording.and_then(|recording| {
        Ok(Opened { record: recording.played()?, origin: Some(recording.origin) })
    }))
}
