//! Unfinished games. Each board has a file of its own, and the window that plays it holds a lock
//! beside it, so that a second window neither spoils the game nor looks at its mines.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Record, Store, disk, load_or_set_aside, moves_files};
use crate::problem::{Problem, Result};

/// Only the latest games are kept.
const MOST_GAMES: usize = 50;

/// The one save that is this window's. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Claim(Arc<Mutex<Option<Lock>>>);

#[derive(Debug)]
struct Lock(PathBuf, File);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
        let _ = self.1.unlock();
    }
}

impl Claim {
    /// False if another window has the save. A disk that takes no lock stops nobody.
    fn take(&self, save: &Path) -> bool {
        let path = save.with_extension("lock");
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if held.as_ref().is_some_and(|lock| lock.0 == path) {
            return true;
        }
        let _ = save.parent().map(fs::create_dir_all);
        let Ok(file) = File::create(&path) else { return true };
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return false;
        }
        *held = Some(Lock(path, file));
        true
    }

    fn release(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

impl Store {
    /// The latest game that no other window has and that `resume` wants. Those that it cannot
    /// restore are set aside and reported.
    pub fn load_game<T>(
        &self,
        resume: impl Fn(Record) -> Result<Option<T>>,
    ) -> (Option<T>, Vec<Problem>) {
        let mut problems = Vec::new();
        let game = self
            .latest_games()
            .iter()
            .take(MOST_GAMES)
            .filter(|path| self.claim.take(path))
            .find_map(|path| {
                let loaded = load_or_set_aside(path, |text| Ok(resume(Record::parse(text)?)?));
                let (game, notice) = loaded.unwrap_or_else(|problem| (None, Some(problem)));
                problems.extend(notice);
                game.flatten()
            });
        if game.is_none() {
            self.claim.release();
        }
        (game, problems)
    }

    pub fn save_game(&self, record: &Record) -> Result<()> {
        let path = self.game_path(&record.code);
        if !self.claim.take(&path) {
            let cause = "this game is not saved, since another window is playing its board";
            return Err(Problem::new(cause).remedy("close that window"));
        }
        disk::write_whole(&path, &record.to_string())
    }

    /// Drops the save of the game on the board with this code.
    pub fn forget_game(&self, code: &str) -> Result<()> {
        let path = self.game_path(code);
        if path.exists() && self.claim.take(&path) {
            disk::patiently(|| fs::remove_file(&path))
                .map_err(|error| disk::unsaved(&path, error))?;
        }
        self.claim.release();
        Ok(())
    }

    pub(super) fn drop_oldest_games(&self) {
        for old in self.latest_games().iter().skip(MOST_GAMES) {
            let _ = fs::remove_file(old);
        }
    }

    fn latest_games(&self) -> Vec<PathBuf> {
        let mut saves = moves_files(&self.unfinished_path());
        saves.sort_by_cached_key(|path| {
            Reverse(path.metadata().and_then(|file| file.modified()).ok())
        });
        saves
    }

    pub(super) fn unfinished_path(&self) -> PathBuf {
        self.home.join("unfinished")
    }

    fn game_path(&self, code: &str) -> PathBuf {
        self.unfinished_path().join(format!("{:08x}.moves", crc32fast::hash(code.as_bytes())))
    }
}
