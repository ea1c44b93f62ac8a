//! Clears what kills and other windows leave behind. Another copy of the game may get to any file
//! first, so a step that fails is passed over.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::ReplayFolder::{self, Best, Recent};
use super::{Store, files_in, moves_files};
use crate::base::text;
use crate::engine::files;

/// How many replays stay among the recent ones.
const RECENT_REPLAYS: usize = 100;
/// A draft that is older than this is not being written any more.
const DRAFT_LIFE: Duration = Duration::from_secs(5);

impl Store {
    pub fn tidy(&self) {
        let folders = [Best, Recent].map(|folder| self.replay_folder_path(folder));
        for folder in folders.iter().chain([&self.home, &self.unfinished_path()]) {
            for draft in files_in(folder).filter(|path| is_stale_draft(path)) {
                let _ = fs::remove_file(draft);
            }
        }
        self.put_away_oldest_games();
        self.archive_oldest_replays();
        if self.times_path().exists()
            && self.read_times().is_ok()
            && let Ok(_lock) = files::lock_for(&self.times_path())
        {
            self.sort_replays();
        }
    }

    /// Puts the replays that a table names among the best, and all others among the recent. A
    /// table that was set aside counts too, since its owner may yet mend it. Needs the lock.
    pub(super) fn sort_replays(&self) {
        let tables = files_in(&self.home).filter(|path| name_of(path).starts_with("times.toml"));
        let read = |path: PathBuf| text::read_bytes(&path, text::LIMIT).ok();
        let Some(tables) = tables.map(read).collect::<Option<Vec<_>>>() else { return };
        let is_apart = |byte: &u8| !byte.is_ascii_hexdigit() && *byte != b'-';
        // The zeros between the letters of UTF-16 must not hide a name.
        let bytes: Vec<u8> = tables.concat().into_iter().filter(|&byte| byte != 0).collect();
        let named: BTreeSet<&[u8]> = bytes.split(is_apart).collect();
        for (from, to) in [(Best, Recent), (Recent, Best)] {
            for path in self.our_replays(from) {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                if named.contains(name.as_bytes()) == (to == Best) {
                    let _ = fs::create_dir_all(self.replay_folder_path(to))
                        .and_then(|()| fs::rename(&path, self.replay_path(to, &name)));
                }
            }
        }
    }

    /// Names begin with the date and time, so the first in order are the oldest.
    pub(super) fn archive_oldest_replays(&self) {
        let mut recent = self.our_replays(Recent);
        recent.sort();
        for old in recent.iter().rev().skip(RECENT_REPLAYS) {
            let archived = self.archive_path(old);
            let _ = archived.parent().map(fs::create_dir_all);
            let _ = fs::rename(old, archived);
        }
    }

    fn our_replays(&self, folder: ReplayFolder) -> Vec<PathBuf> {
        moves_files(&self.replay_folder_path(folder)).filter(|path| has_our_name(path)).collect()
    }
}

/// A replay that the user has renamed stays where it is.
pub fn has_our_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let parts: Vec<&str> = stem.split('-').collect();
    parts.iter().map(|part| part.len()).eq([8, 9, 4])
        && parts.concat().chars().all(|digit| digit.is_ascii_hexdigit())
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Drafts are named `.tmp` and six letters or digits.
fn is_stale_draft(path: &Path) -> bool {
    let is_random = |rest: &str| rest.len() == 6 && rest.chars().all(char::is_alphanumeric);
    let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    name_of(path).strip_prefix(".tmp").is_some_and(is_random) && age() > Some(DRAFT_LIFE)
}
