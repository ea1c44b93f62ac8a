//! What is kept in the user's folder: settings, best times, the unfinished game and replays.

mod disk;
mod drafts;
mod history;
mod profile;
mod record;
pub mod replay;
mod settings;
mod solved;
#[cfg(test)]
mod tests;
mod tidy;
mod times;
mod unfinished;
mod versioned;

use std::fs;
use std::path::{Path, PathBuf};

use disk::Unreadable;
pub use disk::write_whole;
pub use drafts::LevelDraft;
pub use history::{GameResult, LoggedGame};
pub use profile::Profile;
pub use record::{Bookmark, SavedGame, Standing};
pub use settings::{
    AskName, CUSTOM, Change, Density, MetricList, MinesBy, Number, Page, Resize, Setting, Settings,
    UiScale, ValueKind, WindowSize, Zoom, unknown_actions,
};
pub use solved::{Medal, Score, Solved};
pub use times::{BestTime, BoardKey, BoardTimes, Times, TimesChange};
pub use unfinished::{Found, GameKind, SaveFile};

use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::engine::files;
use crate::engine::input::{Bindings, UsualKeys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Recent,
    /// Those that a table of best times names.
    Best,
}

#[derive(Clone, Debug)]
pub struct Store {
    home: PathBuf,
    drafts: drafts::HeldDrafts,
}

impl Store {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned(), drafts: Default::default() }
    }

    pub fn load_settings(&self) -> (Settings, Vec<Problem>) {
        let _lock = files::lock_to_read(&self.home);
        read_settings(&self.settings_path())
    }

    /// What is wrong with the entries of the saved `[keys]` that name no action.
    pub fn key_faults(&self, bindings: &Bindings, usual: &UsualKeys) -> Vec<Problem> {
        let path = self.settings_path();
        let text = text::read(&path, text::TOML_LIMIT).unwrap_or_default();
        let faults = unknown_actions(bindings, usual, &text).into_iter();
        faults.map(|problem| problem.in_file(&path)).collect()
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
        let old = disk::load(&path, |text| Ok(text.to_owned())).map_err(Unreadable::problem)?;
        let old = old.unwrap_or_default();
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
        Ok(disk::load(&self.times_path(), Times::parse)
            .map_err(Unreadable::problem)?
            .unwrap_or_default())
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
        changes.iter().for_each(|change| times.apply(change));
        if !changes.is_empty() {
            disk::write_whole(&path, &times.to_text()?)?;
        }
        if changes.iter().any(|change| matches!(change, TimesChange::Best { .. })) {
            self.shelve_replays();
        }
        Ok((times, notice))
    }

    pub fn save_replay(&self, shelf: Shelf, name: &str, record: &SavedGame) -> Result<()> {
        disk::write_whole(&self.replay_path(shelf, name), &record.to_string())?;
        self.archive_oldest_replays();
        Ok(())
    }

    /// The replay of a best time lies among the others until that time is saved.
    pub fn best_replay(&self, name: &str) -> Result<SavedGame> {
        let recent = self.replay_path(Shelf::Recent, name);
        let elsewhere = [self.archive_path(&recent), recent].into_iter().find(|path| path.exists());
        read_replay(&elsewhere.unwrap_or_else(|| self.replay_path(Shelf::Best, name)))
    }

    /// Where a recent replay goes when it is old: into the folder of the day that its name begins with.
    fn archive_path(&self, replay: &Path) -> PathBuf {
        let name = replay.file_name().unwrap_or_default().to_string_lossy();
        let part = |range| name.get(range).unwrap_or("0");
        let month = format!("{}-{}", part(0..4), part(4..6));
        self.replays_path().join("older").join(month).join(part(6..8)).join(&*name)
    }

    /// `name` may come from a file that the user edits, so it cannot lead out of the folder.
    pub fn replay_path(&self, shelf: Shelf, name: &str) -> PathBuf {
        let name = name.replace(|character: char| !character.is_ascii_alphanumeric(), "-");
        self.shelf_path(shelf).join(format!("{name}.moves"))
    }

    pub fn replays_path(&self) -> PathBuf {
        self.home.join("replays")
    }

    fn shelf_path(&self, shelf: Shelf) -> PathBuf {
        self.replays_path().join(if shelf == Shelf::Best { "best" } else { "recent" })
    }

    fn settings_path(&self) -> PathBuf {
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

fn moves_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "moves"))
}

/// A replay that the user has renamed stays where it is.
fn has_our_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let parts: Vec<&str> = stem.split('-').collect();
    parts.iter().map(|part| part.len()).eq([8, 9, 4])
        && parts.concat().chars().all(|digit| digit.is_ascii_hexdigit())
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

fn toml_problem(text: &str, error: &toml::de::Error) -> Problem {
    let line = text::line_at(text, error.span().map_or(0, |span| span.start));
    text::name_lookalike(text, Problem::outside(error.message()).at_line(line))
}
