//! What is kept in the user's folder: settings, best times, the unfinished game and replays.

mod disk;
mod profile;
mod record;
mod settings;
#[cfg(test)]
mod tests;
mod times;

use std::fs;
use std::path::{Path, PathBuf};

use disk::Unreadable;
pub use profile::Profile;
pub use record::{Record, Standing};
pub use settings::{AskName, CUSTOM, Change, Kind, MinesBy, Resize, Settings, Zoom};
pub use times::{BestTime, BoardKey, BoardTimes, Times, TimesChange};

use crate::problem::{Problem, Result};
use crate::text;

/// How many replays are kept, apart from those of best times.
const RECENT_REPLAYS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Recent,
    /// Never pruned.
    Best,
}

#[derive(Clone, Debug)]
pub struct Store {
    home: PathBuf,
}

impl Store {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned() }
    }

    pub fn load_settings(&self) -> (Settings, Vec<Problem>) {
        let path = self.settings_path();
        match disk::load(&path, |text| Ok(settings::read_settings(text))) {
            Ok(loaded) => {
                let (settings, problems) = loaded.unwrap_or_default();
                (settings, problems.into_iter().map(|problem| problem.in_file(&path)).collect())
            }
            Err(unreadable) => (Settings::default(), vec![unreadable.problem()]),
        }
    }

    /// Changes only these keys, so that options given for one run are not saved with them.
    pub fn save_settings(&self, changes: &[Change]) -> Result<()> {
        let path = self.settings_path();
        let _lock = disk::lock_for(&path)?;
        let old = disk::load(&path, |text| Ok(text.to_owned())).map_err(Unreadable::problem)?;
        let new = settings::write_settings(&old.unwrap_or_default(), changes);
        disk::write_whole(&path, &new.map_err(|problem| problem.in_file(&path))?)
    }

    /// A missing file is an empty table. This changes nothing on disk.
    pub fn read_times(&self) -> Result<Times> {
        Ok(disk::load(&self.times_path(), Times::parse)
            .map_err(Unreadable::problem)?
            .unwrap_or_default())
    }

    /// Gives the table with the changes of every running copy, and a notice if a damaged one was set aside.
    pub fn change_times(&self, changes: &[TimesChange]) -> Result<(Times, Option<Problem>)> {
        let path = self.times_path();
        let _lock = disk::lock_for(&path)?;
        let (times, notice) = load_or_set_aside(&path, Times::parse)?;
        let mut times = times.unwrap_or_default();
        changes.iter().for_each(|change| times.apply(change));
        if !changes.is_empty() {
            disk::write_whole(&path, &times.to_text())?;
        }
        Ok((times, notice))
    }

    /// The unfinished game, as `resume` restores it. One that it cannot restore is set aside.
    pub fn load_game<T>(&self, resume: impl FnOnce(Record) -> Result<T>) -> Result<Option<T>> {
        let (game, notice) =
            load_or_set_aside(&self.game_path(), |text| Ok(resume(Record::parse(text)?)?))?;
        notice.map_or(Ok(game), Err)
    }

    /// `None` says that there is no unfinished game any more.
    pub fn save_game(&self, record: Option<&Record>) -> Result<()> {
        let path = self.game_path();
        let _lock = disk::lock_for(&path)?;
        let (old, notice) = load_or_set_aside(&path, Record::parse)?;
        match (record, old) {
            (Some(record), _) => disk::write_whole(&path, &record.to_string())?,
            (None, Some(_)) => {
                fs::remove_file(&path).map_err(|error| disk::unsaved(&path, error))?
            }
            (None, None) => {}
        }
        notice.map_or(Ok(()), Err)
    }

    /// Names begin with the date and time, so the first in order are the oldest.
    pub fn save_replay(&self, shelf: Shelf, name: &str, record: &Record) -> Result<()> {
        disk::write_whole(&self.replay_path(shelf, name), &record.to_string())?;
        let recent = fs::read_dir(self.shelf_path(Shelf::Recent)).into_iter().flatten().flatten();
        let mut recent: Vec<PathBuf> =
            recent.map(|entry| entry.path()).filter(|path| is_ours(path)).collect();
        recent.sort();
        for old in recent.iter().rev().skip(RECENT_REPLAYS) {
            // Another copy of the game may have pruned it first.
            let _ = fs::remove_file(old);
        }
        Ok(())
    }

    /// `name` may come from a file that the user edits, so it cannot lead out of the folder.
    pub fn replay_path(&self, shelf: Shelf, name: &str) -> PathBuf {
        let name = name.replace(|character: char| !character.is_ascii_alphanumeric(), "-");
        self.shelf_path(shelf).join(format!("{name}.moves"))
    }

    fn shelf_path(&self, shelf: Shelf) -> PathBuf {
        self.home.join("replays").join(if shelf == Shelf::Best { "best" } else { "recent" })
    }

    fn settings_path(&self) -> PathBuf {
        self.home.join("settings.toml")
    }

    fn times_path(&self) -> PathBuf {
        self.home.join("times.toml")
    }

    fn game_path(&self) -> PathBuf {
        self.home.join("unfinished.moves")
    }
}

pub fn read_replay(path: &Path) -> Result<Record> {
    parse_replay(&text::read(path, text::LIMIT)?).map_err(|problem| problem.in_file(path))
}

pub fn parse_replay(text: &str) -> Result<Record> {
    Record::parse(text).map_err(Unreadable::problem)
}

/// A replay that the user has renamed is one they mean to keep.
fn is_ours(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    path.extension().is_some_and(|ending| ending == "moves")
        && stem.starts_with(|first: char| first.is_ascii_digit())
        && stem.chars().all(|character| character.is_ascii_hexdigit() || character == '-')
}

fn load_or_set_aside<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> std::result::Result<T, Unreadable>,
) -> Result<(Option<T>, Option<Problem>)> {
    match disk::load(path, parse) {
        Ok(loaded) => Ok((loaded, None)),
        Err(Unreadable::Damaged(problem)) => Ok((None, Some(disk::set_aside(path, problem)?))),
        Err(Unreadable::Foreign(problem)) => Err(problem),
    }
}

fn toml_problem(text: &str, error: &toml::de::Error) -> Problem {
    Problem::new(error.message())
        .at_line(text::line_at(text, error.span().map_or(0, |span| span.start)))
}
