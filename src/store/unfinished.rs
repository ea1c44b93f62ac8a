//! Unfinished games. Each has a file of its own, and the window that plays it holds a lock, so that
//! a second window neither spoils the game nor looks at its mines.
//!
//! A game that was in view when its window closed lies in `unfinished` itself. One that the player
//! has put away lies in a folder for its kind, so that no search grows with the number of games.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{
    SavedGame, Store, WindowLock, disk, latest_first, load_or_set_aside, moves_files, read_replay,
};
use crate::base::problem::{Problem, Result};
use crate::engine::files;
use crate::logic::dealer::FixedBoard;
use crate::logic::grid::Size;

/// How many saves of one folder a search reads.
const MOST_READ: usize = 50;
/// How many saves of one kind a search dates, to find the latest of them.
const MOST_DATED: usize = 1000;

/// The games that one search looks for: those of a level or a day, or those on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameKind(String);

impl GameKind {
    pub fn of_place(place: &str) -> Self {
        // A level's key means nothing to a player, so its campaign comes first.
        let (key, campaign) = place.split_once(' ').unwrap_or((place, "daily"));
        Self::named(campaign.rsplit(['/', '\\']).next().unwrap_or_default(), key)
    }

    pub fn of_board(rule: &str, size: Size, mines: u32) -> Self {
        Self::named(rule, &format!("{size}-{mines}"))
    }

    fn of(saved: &SavedGame) -> Self {
        match (&saved.level_progress, FixedBoard::parse(&saved.code)) {
            (Some(level_progress), _) => Self::of_place(&level_progress.place),
            (_, Ok(board)) => {
                Self::of_board(board.rule().unwrap_or_default(), board.size, board.mine_count())
            }
            _ => Self("other".into()),
        }
    }

    /// Both parts are users' text, and the result names a folder.
    fn named(name: &str, detail: &str) -> Self {
        let plain = |text: &str| -> String {
            let letter = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
            text.chars().take(24).map(letter).collect()
        };
        Self(format!("{}-{}", plain(name), plain(detail)).to_lowercase())
    }
}

/// The file of one game, from its first save on. No other window opens it while a clone lives.
#[derive(Clone, Debug, Default)]
pub struct SaveFile(Arc<Mutex<Option<LockedSave>>>);

impl PartialEq for SaveFile {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl SaveFile {
    /// Moves a damaged save out of the way, and gives the notice of that.
    pub fn set_aside(&self, damage: Problem) -> Problem {
        match self.locked().take() {
            Some(locked) => disk::set_aside(&locked.save, damage.in_file(&locked.save))
                .unwrap_or_else(|failure| failure),
            None => damage,
        }
    }

    fn locked(&self) -> MutexGuard<'_, Option<LockedSave>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug)]
struct LockedSave {
    save: PathBuf,
    lock_path: PathBuf,
    lock: WindowLock,
}

impl Drop for LockedSave {
    fn drop(&mut self) {
        if self.lock.0.is_some() {
            let _ = fs::remove_file(&self.lock_path);
        }
    }
}

impl LockedSave {
    fn move_to(&mut self, folder: &Path) -> Result<()> {
        let new = folder.join(self.save.file_name().unwrap_or_default());
        // Files that were copied in by hand may have one name twice.
        if new.exists() {
            return Ok(());
        }
        if self.save.exists() {
            fs::create_dir_all(folder)
                .and_then(|()| files::with_retries(|| fs::rename(&self.save, &new)))
                .map_err(|error| files::unsaved(&new, error))?;
        }
        self.save = new;
        Ok(())
    }
}

/// What a search has found, and what it has to tell of the saves that it set aside.
pub type SaveSearch<T> = (Option<(T, SaveFile)>, Vec<Problem>);

impl Store {
    /// The latest game that no window has and that `resume` wants, among those that were in view
    /// and then among those of this kind.
    pub fn load_game<T>(
        &self,
        kind: &GameKind,
        resume: impl Fn(SavedGame) -> Result<Option<T>>,
    ) -> SaveSearch<T> {
        let in_view = latest_first(moves_files(&self.unfinished_path()));
        let put_away = latest_first(moves_files(&self.folder_of(kind)).take(MOST_DATED));
        let saves = [in_view, put_away].map(|saves| saves.into_iter().take(MOST_READ));
        self.load_first(saves.into_iter().flatten(), resume)
    }

    /// Whether this file is the save of an unfinished game.
    pub fn holds_game(&self, path: &Path) -> bool {
        let (path, folder) = (path.canonicalize(), self.unfinished_path().canonicalize());
        matches!((path, folder), (Ok(path), Ok(folder)) if path.starts_with(&folder) && path.is_file())
    }

    /// Saves that `resume` cannot restore are set aside.
    pub fn load_first<T>(
        &self,
        saves: impl IntoIterator<Item = PathBuf>,
        resume: impl Fn(SavedGame) -> Result<Option<T>>,
    ) -> SaveSearch<T> {
        let mut problems = Vec::new();
        for locked in saves.into_iter().filter_map(|save| self.lock_save(save)) {
            match load_or_set_aside(&locked.save, |text| Ok(resume(SavedGame::parse(text)?)?)) {
                Ok((Some(Some(game)), _)) => {
                    return (Some((game, SaveFile(Arc::new(Mutex::new(Some(locked)))))), problems);
                }
                Ok((_, notice)) => problems.extend(notice),
                Err(problem) => problems.push(problem),
            }
        }
        (None, problems)
    }

    pub fn save_game(&self, file: &SaveFile, saved: &SavedGame, is_put_away: bool) -> Result<()> {
        let mut locked = file.locked();
        let locked = locked.get_or_insert_with(|| self.lock_new_save(saved));
        locked.move_to(&match is_put_away {
            true => self.folder_of(&GameKind::of(saved)),
            false => self.unfinished_path(),
        })?;
        disk::write_whole(&locked.save, &saved.to_string())
    }

    pub fn forget_game(&self, file: &SaveFile) -> Result<()> {
        let mut locked = file.locked();
        if let Some(LockedSave { save, .. }) = locked.as_ref().filter(|locked| locked.save.exists())
        {
            files::with_retries(|| fs::remove_file(save))
                .map_err(|error| files::unsaved(save, error))?;
        }
        *locked = None;
        Ok(())
    }

    /// Keeps short the list that every start reads.
    pub(super) fn put_away_oldest_games(&self) {
        let saves = latest_first(moves_files(&self.unfinished_path())).into_iter();
        for mut locked in saves.skip(MOST_READ).filter_map(|save| self.lock_save(save)) {
            let kind = read_replay(&locked.save).map(|saved| GameKind::of(&saved));
            let _ = locked.move_to(&self.folder_of(&kind.unwrap_or(GameKind("other".into()))));
        }
    }

    /// Gives nothing if a window has this save.
    fn lock_save(&self, save: PathBuf) -> Option<LockedSave> {
        let lock_path = self.unfinished_path().join(save.file_name()?).with_extension("lock");
        Some(LockedSave { lock: WindowLock::take(&lock_path)?, save, lock_path })
    }

    fn lock_new_save(&self, saved: &SavedGame) -> LockedSave {
        let (kind, board) = (GameKind::of(saved), crc32fast::hash(saved.code.as_bytes()));
        let folders = [self.unfinished_path(), self.folder_of(&kind)];
        let names = (1..).map(|copy| format!("{}-{board:08x}-{copy}.moves", kind.0));
        names
            .filter(|name| !folders.iter().any(|folder| folder.join(name).exists()))
            .find_map(|name| self.lock_save(folders[0].join(name)))
            .expect("the names never run out")
    }

    pub fn unfinished_path(&self) -> PathBuf {
        self.home.join("unfinished")
    }

    fn folder_of(&self, kind: &GameKind) -> PathBuf {
        self.unfinished_path().join(&kind.0)
    }
}
