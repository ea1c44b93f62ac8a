//! All of a player's folder in one zip, which is how it leaves a browser and how it enters one.
//!
//! Restoring only adds. Records are merged, and of all else the folder keeps what it has.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Change, MergeReport, OtherRecords, Setting, Settings, Store, disk, files_in};
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::engine::files::placing::{self, PluginFiles};
use crate::engine::files::{self, Archive, Entry};
use crate::plugins::library::{LIBRARY_SHELF, PluginKind};

/// It tells a backup from a mod, and has the version of the format.
const MARK: &str = "pennant-backup.toml";

/// A zip that is a backup.
pub struct Backup(Entry);

#[derive(serde::Serialize, serde::Deserialize)]
struct Mark {}

impl Backup {
    pub fn at(path: &Path) -> Option<Self> {
        let zip = Entry::at(path);
        (zip.is_zip() && zip.child(MARK).is_some()).then_some(Self(zip))
    }

    fn unpack(&self, folder: &Path) -> Result<()> {
        for (name, file) in self.0.files_within() {
            // A zip shows no `..`, but a name that is plain elsewhere can be a path on Windows.
            if name.contains([':', '\\']) {
                return Err(problem!("backup-name").in_file(file.path()));
            }
            let (path, bytes) = (folder.join(name), file.read(Archive::MOST_BYTES)?);
            let written = fs::create_dir_all(path.parent().unwrap_or(folder));
            written
                .and_then(|()| fs::write(&path, bytes))
                .map_err(|error| files::unsaved(&path, error))?;
        }
        Ok(())
    }
}

/// The paths of what a folder shows, in order.
fn shown_in(folder: &Path) -> Vec<PathBuf> {
    let is_hidden = |path: &PathBuf| {
        path.file_name().is_none_or(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let mut paths: Vec<PathBuf> = files_in(folder).filter(|path| !is_hidden(path)).collect();
    paths.sort();
    paths
}

/// A zip counts as the file that it is.
fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => shown_in(path).iter().flat_map(|inner| files_under(inner)).collect(),
        false => vec![path.to_owned()],
    }
}

fn read_all(plugin: &Path) -> Result<PluginFiles> {
    let read = |file: PathBuf| {
        Ok((name_within(plugin, &file), text::read_bytes(&file, Archive::MOST_BYTES)?))
    };
    files_under(plugin).into_iter().map(read).collect()
}

fn name_within(folder: &Path, path: &Path) -> String {
    let steps = path.strip_prefix(folder).unwrap_or(path).iter();
    steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/")
}

impl Store {
    /// Each plugin, library and mod in the folder, by its path from there.
    pub fn plugins(&self) -> Vec<String> {
        let shelves =
            PluginKind::ALL.map(PluginKind::shelf).into_iter().chain([LIBRARY_SHELF, "mods"]);
        let paths = shelves.flat_map(|shelf| shown_in(&self.home.join(shelf)));
        paths.map(|path| name_within(&self.home, &path)).collect()
    }

    /// Takes one of the `plugins`. One that has gone already is no fault.
    pub fn remove_plugin(&self, name: &str) -> Result<()> {
        let path = self.home.join(name);
        placing::remove(&path).map_err(|error| files::unsaved(&path, error))
    }

    /// If there are more files than a zip may have, the oldest replays stay behind.
    pub fn backup(&self) -> Result<Vec<u8>> {
        let _lock = files::lock_to_read(&self.home);
        let (exports, older) = (self.exports_path(), self.replays_path().join("older"));
        let is_kept = |path: &PathBuf| {
            !path.starts_with(&exports) && path.extension().is_none_or(|ending| ending != "lock")
        };
        let all = files_under(&self.home).into_iter().filter(is_kept);
        let (mut old, mut paths): (Vec<_>, Vec<_>) = all.partition(|path| path.starts_with(&older));
        old.sort_by_key(|path| Reverse(path.clone()));
        paths.extend(old.into_iter().take((Archive::MOST_FILES - 1).saturating_sub(paths.len())));

        let mut contents = vec![(MARK.to_owned(), disk::versioned_text(&Mark {})?.into_bytes())];
        for path in paths {
            contents.push((
                name_within(&self.home, &path),
                text::read_bytes(&path, Archive::MOST_BYTES)?,
            ));
        }
        let total: u64 = contents.iter().map(|(_, bytes)| bytes.len() as u64).sum();
        if contents.len() > Archive::MOST_FILES || total > Archive::MOST_BYTES {
            return Err(Archive::too_large());
        }
        placing::zipped(&contents).map_err(Problem::outside)
    }

    /// To restore the same backup again changes nothing.
    pub fn restore(&self, backup: &Backup) -> Result<MergeReport> {
        let hidden = fs::create_dir_all(&self.home).and_then(|()| tempfile::tempdir_in(&self.home));
        let hidden = hidden.map_err(|error| files::unsaved(&self.home, error))?;
        backup.unpack(hidden.path())?;
        // A fault is told by its place in the zip, since the unpacked file does not stay.
        let (unpacked, zip) = (hidden.path().to_string_lossy(), backup.0.path().to_string_lossy());
        let in_zip = |problem: Problem| Problem {
            file: problem.file.map(|file| file.replace(&*unpacked, &zip)),
            ..problem
        };
        let mut report = self.take_from(&Store::new(hidden.path())).map_err(in_zip)?;
        report.notices = report.notices.into_iter().map(in_zip).collect();
        Ok(report)
    }

    fn take_from(&self, other: &Store) -> Result<MergeReport> {
        let mark = disk::load(&other.home.join(MARK), disk::parse_versioned::<Mark>);
        mark.map_err(disk::Unreadable::problem)?;
        let (mut tables, our_tables) = (other.read_saved_tables()?, self.read_saved_tables()?);
        let records = OtherRecords::within(&other.home).map(|records| self.merge(&records));
        let mut report = records.transpose()?.unwrap_or_default();

        for name in other.plugins() {
            report.plugins += self.copy_if_missing(other, &name, &mut report.notices)?;
        }
        for name in other.saves() {
            report.saves += self.copy_if_missing(other, &name, &mut report.notices)?;
        }
        tables.retain(|rule, _| !our_tables.contains_key(rule));
        if !tables.is_empty() {
            report.saves += tables.len();
            report.notices.extend(self.save_tables(&tables)?);
        }

        let (usual, ours) = (Settings::default(), self.load_settings().0);
        let is_open = |change: &Change| {
            let setting = change.setting();
            setting != Setting::WindowSize && ours.get(setting) == usual.get(setting)
        };
        let (theirs, faults) = other.load_settings();
        report.notices.extend(faults);
        report.settings = theirs.changes_since(&usual).into_iter().filter(is_open).collect();
        if !report.settings.is_empty() {
            self.save_settings(&report.settings)?;
        }
        Ok(report)
    }

    /// The unfinished games, the editor's drafts and the levels that were deleted in it.
    fn saves(&self) -> Vec<String> {
        let is_save = |name: &String| {
            name.starts_with("unfinished/") && name.ends_with(".moves")
                || (name.starts_with("editor") || name.starts_with("deleted/"))
                    && name.ends_with(".toml")
        };
        files_under(&self.home)
            .iter()
            .map(|path| name_within(&self.home, path))
            .filter(is_save)
            .collect()
    }

    /// Gives 1 if it was missing. A notice tells of one that is here and differs.
    fn copy_if_missing(
        &self,
        other: &Store,
        name: &str,
        notices: &mut Vec<Problem>,
    ) -> Result<usize> {
        let (path, theirs) = (self.home.join(name), read_all(&other.home.join(name))?);
        if path.symlink_metadata().is_err() {
            let (folder, file_name) = name.rsplit_once('/').unwrap_or(("", name));
            return placing::add(&self.home.join(folder), file_name, &theirs).map(|_| 1);
        } else if read_all(&path).ok() != Some(theirs) {
            notices.push(problem!("backup-differs").in_file(&path));
        }
        Ok(0)
    }
}
