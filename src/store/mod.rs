//! What is kept in the user's folder: settings, best times, the unfinished game and replays.

mod backup;
mod disk;
mod drafts;
mod history;
mod link;
mod merge;
mod profile;
pub mod replay;
mod saved_game;
mod saved_tables;
mod settings;
mod solved;
#[cfg(test)]
mod tests;
mod tidy;
mod times;
mod unfinished;

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub use backup::Backup;
use disk::{Unreadable, load_or_default, load_or_set_aside};
pub use disk::{ensure_loadable, write_whole};
pub use drafts::LevelDraft;
pub use history::{GameResult, LoggedGame};
pub use link::{Link, LinkedLevel};
pub use merge::{MergeReport, OtherRecords};
pub use profile::Profile;
pub use saved_game::{LevelProgress, SavedGame, Standing};
pub use settings::{
    AskName, CUSTOM, Change, Density, MetricList, MinesBy, Number, Page, Resize, Setting, Settings,
    UiScale, ValueKind, WindowSize, Zoom, unknown_actions,
};
pub use solved::{LevelScore, Medal, Solved};
pub use times::{BestTime, BoardKey, BoardTimes, Times, TimesChange};
pub use unfinished::{GameKind, SaveFile, SaveSearch};

use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::engine::files;
use crate::engine::input::{Bindings, UsualKeys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayFolder {
    Recent,
    /// The replays that a table of best times names.
    Best,
}

#[derive(Clone, Debug)]
pub struct Store {
    home: PathBuf,
    drafts: drafts::HeldDrafts,
}

impl Store {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned(), drafts: drafts::HeldDrafts::default() }
    }

    pub fn load_settings(&self) -> (Settings, Vec<Problem>) {
        let _lock = files::lock_to_read(&self.home);
        read_settings(&self.settings_path())
    }

    /// If a problem has no file, places it where the saved settings give this value.
    pub fn blame(&self, value: &Change, problem: Problem) -> Problem {
        if problem.file.is_some() {
            return problem;
        }
        let path = self.settings_path();
        let text = text::read(&path, text::TOML_LIMIT).unwrap_or_default();
        match settings::line_of_setting(&text, value) {
            Some(line) => value.setting().blame(problem).in_file(path).at_line(line),
            None => problem,
        }
    }

    /// Changes only these keys, so that options given for one run are not saved with them.
    pub fn save_settings(&self, changes: &[Change]) -> Result<()> {
        let path = self.settings_path();
        let _lock = files::lock_for(&path)?;
        let old = load_or_default(&path, |text| Ok(text.to_owned()))?;
        let new =
            settings::write_settings(&old, changes).map_err(|problem| problem.in_file(&path))?;
        let takes_a_profile =
            |change: &Change| matches!(change, Change::Like(name) if !name.is_empty());
        if changes.iter().any(takes_a_profile) && settings::read_settings(&old).0.like.is_empty() {
            disk::write_whole(&self.own_settings_path(), &old)?;
        }
        disk::write_whole(&path, &new)
    }

    /// The settings as they were before a *Play like* profile replaced them.
    pub fn own_settings(&self) -> Settings {
        let saved = self.load_settings().0;
        if saved.like.is_empty() { saved } else { read_settings(&self.own_settings_path()).0 }
    }

    /// A missing file is an empty table. This changes nothing on disk.
    pub fn read_times(&self) -> Result<Times> {
        let _lock = files::lock_to_read(&self.home);
        load_or_default(&self.times_path(), Times::parse)
    }

    /// Gives the table with the changes of every running copy, and a notice if a damaged one was set aside.
    pub fn change_times(&self, changes: &[TimesChange]) -> Result<(Times, Option<Problem>)> {
        // Looking needs no right to write.
        if changes.is_empty()
            && let Ok(times) = self.read_times()
        {
            let notice = times.unknown_key().map(|problem| problem.in_file(self.times_path()));
            return Ok((times, notice));
        }
        let path = self.times_path();
        let _lock = files::lock_for(&path)?;
        let (times, notice) = load_or_set_aside(&path, Times::parse)?;
        let mut times = times.unwrap_or_default();
        for change in changes {
            times.apply(change);
        }
        if !changes.is_empty() {
            disk::write_whole(&path, &times.to_text()?)?;
        }
        if changes.iter().any(|change| !matches!(change, TimesChange::Played { .. })) {
            self.sort_replays();
        }
        Ok((times, notice))
    }

    pub fn save_replay(
        &self,
        folder: ReplayFolder,
        name: &str,
        saved_game: &SavedGame,
    ) -> Result<()> {
        disk::write_whole(&self.replay_path(folder, name), &saved_game.to_string())?;
        self.archive_oldest_replays();
        Ok(())
    }

    /// The replay of a best time lies among the others until that time is saved.
    pub fn best_replay(&self, name: &str) -> Result<SavedGame> {
        let recent = self.replay_path(ReplayFolder::Recent, name);
        let elsewhere = [self.archive_path(&recent), recent].into_iter().find(|path| path.exists());
        read_replay(&elsewhere.unwrap_or_else(|| self.replay_path(ReplayFolder::Best, name)))
    }

    /// Where a recent replay goes when it is old: into the folder of the day that its name begins with.
    fn archive_path(&self, replay: &Path) -> PathBuf {
        let name = replay.file_name().unwrap_or_default().to_string_lossy();
        let part = |range| name.get(range).unwrap_or("0");
        let month = format!("{}-{}", part(0..4), part(4..6));
        self.replays_path().join("older").join(month).join(part(6..8)).join(&*name)
    }

    /// `name` may come from a file that the user edits, so it cannot lead out of the folder.
    pub fn replay_path(&self, folder: ReplayFolder, name: &str) -> PathBuf {
        let name = name.replace(|character: char| !character.is_ascii_alphanumeric(), "-");
        self.replay_folder_path(folder).join(format!("{name}.moves"))
    }

    pub fn replays_path(&self) -> PathBuf {
        self.home.join("replays")
    }

    fn replay_folder_path(&self, folder: ReplayFolder) -> PathBuf {
        self.replays_path().join(if folder == ReplayFolder::Best { "best" } else { "recent" })
    }

    pub fn exports_path(&self) -> PathBuf {
        self.home.join("exports")
    }

    /// Never replaces a file: a name that is taken gets a number. `name` cannot lead out of the folder.
    pub fn save_export(&self, name: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
        let words: Vec<&str> = name.split(|sign: char| !sign.is_alphanumeric()).collect();
        let stem = text::file_stem(words.join("-").trim_matches('-'));
        let stem = if stem.is_empty() { "replay" } else { &stem };
        let path_of = |number| match number {
            1 => self.exports_path().join(format!("{stem}.{ending}")),
            _ => self.exports_path().join(format!("{stem}-{number}.{ending}")),
        };
        let _lock = files::lock_for(&self.exports_path())?;
        let path = (1..).map(path_of).find(|path| path.symlink_metadata().is_err());
        let path = path.expect("the names never run out");
        fs::create_dir_all(self.exports_path())
            .and_then(|()| files::replace_file(&path, bytes))
            .map_err(|error| files::unsaved(&path, error))?;
        Ok(path)
    }

    pub fn settings_path(&self) -> PathBuf {
        self.home.join("settings.toml")
    }

    fn own_settings_path(&self) -> PathBuf {
        self.home.join("settings.own.toml")
    }

    fn times_path(&self) -> PathBuf {
        self.home.join("times.toml")
    }
}

pub fn read_replay(path: &Path) -> Result<SavedGame> {
    parse_replay(&text::read(path, text::LIMIT)?).map_err(|problem| problem.in_file(path))
}

pub fn parse_replay(text: &str) -> Result<SavedGame> {
    SavedGame::parse(text).map_err(Unreadable::problem)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn moves_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_in(folder).filter(|path| path.extension().is_some_and(|ending| ending == "moves"))
}

fn latest_first(files: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = files.collect();
    files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    files
}

/// A lock that keeps other windows off a file. A disk that takes no lock stops nobody.
#[derive(Debug)]
struct WindowLock(Option<File>);

impl WindowLock {
    /// Gives nothing if another window has the lock.
    fn take(path: &Path) -> Option<Self> {
        let file = fs::create_dir_all(path.parent()?).and_then(|()| File::create(path));
        let is_taken = match &file {
            Ok(file) => matches!(file.try_lock(), Err(TryLockError::WouldBlock)),
            // A page will not even open a lock that another tab has.
            Err(error) => error.kind() == ErrorKind::ResourceBusy,
        };
        (!is_taken).then(|| Self(file.ok()))
    }
}

impl Drop for WindowLock {
    /// Closing is not enough while a program that this one is starting shares the file.
    fn drop(&mut self) {
        let _ = self.0.as_ref().map(File::unlock);
    }
}

/// The settings that a file gives, and what is wrong with the rest of it.
pub fn read_settings(path: &Path) -> (Settings, Vec<Problem>) {
    match disk::load(path, |text| Ok(settings::read_settings(text))) {
        Ok(loaded) => {
            let (settings, problems) = loaded.unwrap_or_default();
            (settings, problems.into_iter().map(|problem| problem.in_file(path)).collect())
        }
        Err(unreadable) => (Settings::default(), vec![unreadable.problem()]),
    }
}

/// What is wrong with the entries of a settings file's `[keys]` that name no action.
pub fn key_faults(path: &Path, bindings: &Bindings, usual: &UsualKeys) -> Vec<Problem> {
    let text = text::read(path, text::TOML_LIMIT).unwrap_or_default();
    let faults = unknown_actions(bindings, usual, &text).into_iter();
    faults.map(|problem| problem.in_file(path)).collect()
}
