//! What *Game > Open* finds on the disk.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use crate::app::{Folder, Prepared, Setup};
use crate::base::problem::Result;
use crate::base::text;
use crate::store::Store;
use crate::store::replay;

/// Lists a folder, or reads a replay.
pub fn open(path: &Path, store: &Store) -> Result<Prepared> {
    let home = std::env::home_dir().unwrap_or_default();
    let path = match path.strip_prefix("~") {
        _ if path.as_os_str().is_empty() => {
            Some(store.replays_path()).filter(|own| own.is_dir()).unwrap_or(home)
        }
        Ok(rest) => home.join(rest),
        Err(_) => path.to_owned(),
    };
    if path.is_dir() {
        let refused =
            |error| text::unreadable(error).remedy("check its permissions").in_file(&path);
        return listing(&path).map(Prepared::Folder).map_err(refused);
    }
    let record = replay::open(&path)?.record;
    Ok(Prepared::Replay(
        Setup::recorded(&record).map_err(|problem| problem.in_file(&path))?,
        record,
    ))
}

fn listing(path: &Path) -> std::io::Result<Folder> {
    let path = fs::canonicalize(path)?;
    let entries = fs::read_dir(&path)?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let (mut folders, mut files): (Vec<PathBuf>, _) =
        shown.map(|entry| entry.path()).partition(|path| path.is_dir());
    folders.sort_by_cached_key(|folder| folder.as_os_str().to_ascii_lowercase());
    files.retain(|file| replay::has_a_known_ending(file));
    files.sort_by_cached_key(|file| {
        (Reverse(file.metadata().and_then(|own| own.modified()).ok()), file.clone())
    });
    Ok(Folder { path, folders, files })
}
