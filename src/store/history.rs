//! The log of every game. It has a line of JSON for each, so logging a game never reads the others.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{BoardKey, Standing, Store};
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::engine::files;
use crate::logic::game::Performance;

/// No game's line comes near so many bytes, and a longer one is not held in memory.
const LONGEST_LINE: u64 = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedGame {
    /// When it ended, in the player's time zone, as in `2026-05-17T21:40:03+02:00`.
    pub date: String,
    pub name: String,
    pub board: BoardKey,
    pub standing: Standing,
    pub hints: u32,
    pub result: GameResult,
    pub play: Performance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    Won,
    Lost,
    Abandoned,
}

impl Store {
    /// A line that a kill has left unfinished spoils only itself.
    pub fn log_game(&self, game: &LoggedGame) -> Result<()> {
        let path = self.history_path();
        let _lock = files::lock_for(&path)?;
        let append = || -> io::Result<()> {
            let mut file = File::options().read(true).append(true).create(true).open(&path)?;
            let (length, mut last) = (file.metadata()?.len(), [b'\n']);
            if length > 0 {
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
            }
            let gap = if last == [b'\n'] { "" } else { "\n" };
            let line = format!("{gap}{}\n", serde_json::to_string(game)?);
            // A full disk may take a part of the line, and the whole of it will be tried again.
            let written = file.write_all(line.as_bytes()).and_then(|()| file.sync_data());
            written.inspect_err(|_| drop(file.set_len(length)))
        };
        append().map_err(|error| files::unsaved(&path, error))
    }

    /// Hands over each game, the oldest first. Lines that cannot be read are left in the file, and
    /// the notice that comes back tells of them.
    pub fn read_history(
        &self,
        mut take: impl FnMut(LoggedGame) -> Result<()>,
    ) -> Result<Option<Problem>> {
        let path = self.history_path();
        let refused =
            |error| text::unreadable(error).remedy(phrase!("check-permissions")).in_file(&path);
        let mut reader = match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => BufReader::with_capacity(LONGEST_LINE as usize, file.map_err(refused)?),
        };
        let (mut line, mut first_unread, mut unread) = (Vec::new(), None, 0);
        for number in 1.. {
            line.clear();
            if (&mut reader).take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(refused)? == 0
            {
                break;
            }
            if !line.ends_with(b"\n") {
                reader.skip_until(b'\n').map_err(refused)?;
            }
            let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            // It is quicker to check the whole line for UTF-8 than each string in it.
            match str::from_utf8(line).ok().and_then(|line| serde_json::from_str(line).ok()) {
                Some(game) => take(game)?,
                None if line.is_empty() => {}
                None => (first_unread, unread) = (first_unread.or(Some(number)), unread + 1),
            }
        }
        let notice = |number| problem!("history-damaged", lines = unread).at_line(number);
        Ok(first_unread.map(|number| notice(number).in_file(&path)))
    }

    pub(super) fn history_path(&self) -> PathBuf {
        self.home.join("history.jsonl")
    }
}
