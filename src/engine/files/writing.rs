//! Writing so that nothing is lost: whole files or none, one writer at a time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::problem::{Problem, Result};

const LOCK: &str = ".lock";
/// A longer chain of links is taken for a circle.
const MOST_LINKS: usize = 40;
/// How long another program may keep a file from being replaced.
const LONGEST_RETRY: Duration = Duration::from_secs(2);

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
    with_retries(|| fs::rename(&draft, &path))
}

/// Windows refuses to replace or remove a file that is open elsewhere, as in a virus scanner. That
/// seldom lasts, so a refusal is tried again.
pub fn with_retries(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_refusal = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    let began = Instant::now();
    loop {
        match change() {
            Err(error)
                if cfg!(windows) && is_refusal(&error) && began.elapsed() < LONGEST_RETRY =>
            {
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
        // A page lets only one tab at a time do its jobs for the disk.
        if !cfg!(target_family = "wasm") {
            file.lock()?;
        }
        Ok(file)
    };
    lock().map_err(|error| unsaved(path, error))
}

pub fn unsaved(path: &Path, error: io::Error) -> Problem {
    problem!("not-saved", error = error.kind()).in_file(path)
}
