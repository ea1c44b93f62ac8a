//! Writing so that nothing is lost: whole files or none, one writer at a time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::problem::{Problem, Result};
use crate::base::text;

const LOCK: &str = ".lock";
/// A longer chain of links is taken for a circle.
const MOST_LINKS: usize = 40;
/// How long another program may keep a file from being replaced.
const PATIENCE: Duration = Duration::from_secs(2);

/// Why a stored file cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged(Problem),
    /// Not ours to touch: it is from a newer version, or the system would not give it to us.
    Foreign(Problem),
}

impl Unreadable {
    pub fn problem(self) -> Problem {
        let (Unreadable::Damaged(problem) | Unreadable::Foreign(problem)) = self;
        problem
    }
}

impl From<Problem> for Unreadable {
    fn from(problem: Problem) -> Self {
        Unreadable::Damaged(problem)
    }
}

pub fn check_version(found: u32, known: u32) -> std::result::Result<(), Unreadable> {
    if found <= known {
        return Ok(());
    }
    let problem =
        Problem::new(format!("is from a newer Pennant (format {found}), so it is left as it is"));
    Err(Unreadable::Foreign(problem.remedy("update Pennant to use it")))
}

/// The times of some thousands of boards fit, though they are TOML.
fn limit_for(path: &Path) -> u64 {
    match path.file_name().and_then(|name| name.to_str()) {
        Some("times.toml" | "progress.toml") => 4 * text::MIB,
        Some(name) if name.to_lowercase().ends_with(".toml") => text::TOML_LIMIT,
        _ => text::LIMIT,
    }
}

/// `None` if there is no such file.
pub fn load<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> std::result::Result<T, Unreadable>,
) -> std::result::Result<Option<T>, Unreadable> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = text::read_bytes(path, limit_for(path)).map_err(Unreadable::Foreign)?;
    let parsed = text::decode(&bytes).map_err(Unreadable::Damaged).and_then(|text| parse(&text));
    parsed.map(Some).map_err(|unreadable| match unreadable {
        Unreadable::Damaged(problem) => Unreadable::Damaged(problem.in_file(path)),
        Unreadable::Foreign(problem) => Unreadable::Foreign(problem.in_file(path)),
    })
}

/// Renames a damaged file so that a new one can take its place, and adds that to its problem.
pub fn set_aside(path: &Path, problem: Problem) -> Result<Problem> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).expect("the names never run out");
    patiently(|| fs::rename(path, &aside)).map_err(|error| unsaved(path, error))?;
    Ok(problem.remedy(format!("it is kept as {}", aside.file_name().unwrap_or_default().display())))
}

/// Saves a file of the user's folder, unless it would be too large to load again.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    write_within(path, text, limit_for(path))
}

/// The same for a file that is loaded under a `limit` of its own, as a campaign is.
pub fn write_within(path: &Path, text: &str, limit: u64) -> Result<()> {
    if text.len() as u64 > limit {
        let cause = format!("could not be saved: {}", text::too_large(limit).cause);
        return Err(Problem::new(cause).in_file(path));
    }
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))
        .and_then(|()| replace_file(path, text.as_bytes()))
        .map_err(|error| unsaved(path, error))
}

/// Every whole file is written by this. A kill or a full disk at any point leaves the old file or
/// the new one.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A file that is a link, as in a folder of dotfiles, stays one, even if it leads nowhere yet.
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let links = std::iter::successors(Some(path.to_owned()), follow);
    let path = links.take(MOST_LINKS).last().expect("the path itself comes first");
    let folder = path.parent().unwrap_or(Path::new("."));
    // It is made as any new file is, and then takes the permissions of the one that it replaces.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, &path))
}

/// Windows refuses to replace or remove a file that is open elsewhere, as in a virus scanner. That
/// seldom lasts, so a refusal is tried again.
pub fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_refusal = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    let began = Instant::now();
    loop {
        match change() {
            Err(error) if cfg!(windows) && is_refusal(&error) && began.elapsed() < PATIENCE => {
                thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
}

/// Makes writers wait until the result is dropped, since on Windows they cannot replace a file
/// that is being read. Where nobody has written yet there is no lock, and none is made.
pub fn lock_to_read(folder: &Path) -> Option<File> {
    File::open(folder.join(LOCK)).ok().filter(|file| file.lock_shared().is_ok())
}

/// Keeps other copies of the game from changing stored files until the result is dropped.
pub fn lock_for(path: &Path) -> Result<File> {
    let lock = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let file =
            File::options().write(true).create(true).truncate(false).open(folder.join(LOCK))?;
        file.lock()?;
        Ok(file)
    };
    lock().map_err(|error| unsaved(path, error))
}

pub fn unsaved(path: &Path, error: io::Error) -> Problem {
    Problem::new(format!("could not be saved: {}", error.kind()))
        .remedy("check the folder's permissions and free space")
        .in_file(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_not_be_loaded_again_is_not_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        let most = "#".repeat(limit_for(&path) as usize);
        write_whole(&path, &most).unwrap();
        assert!(write_whole(&path, &format!("{most}#")).is_err());
        assert_eq!(load(&path, |text| Ok(text.len())), Ok(Some(most.len())));
    }
}
