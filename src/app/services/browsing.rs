//! What *Game > Open* finds on the disk.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::Services;
use super::unfinished::UnfinishedGame;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::files::{self, Entry};
use crate::logic::dealer::FixedBoard;
use crate::plugins::campaign::Campaign;
use crate::store::SavedGame;
use crate::store::replay::{self, OpenedReplay};

/// Makes a GIF of a game. That takes a whole app of its own, so whoever starts this one supplies it.
pub type Animator = fn(&Services, Setup, &SavedGame, &Progress) -> Result<Vec<u8>>;

/// What a folder holds that can be opened.
pub struct Folder {
    pub path: PathBuf,
    pub folders: Vec<PathBuf>,
    /// The newest first.
    pub files: Vec<PathBuf>,
}

pub enum Opened {
    Folder(Folder),
    Replay(Setup, OpenedReplay),
    Unfinished(UnfinishedGame),
    Board(Box<FixedBoard>),
}

impl Services {
    /// An empty path is the folder of the player's own games.
    pub fn open(&self, path: &Path, progress: &Progress) -> Result<Opened> {
        let home = std::env::home_dir().unwrap_or_else(|| self.library.home().to_owned());
        let path = match path.strip_prefix("~") {
            _ if path.as_os_str().is_empty() => {
                Some(self.store.replays_path()).filter(|replays| replays.is_dir()).unwrap_or(home)
            }
            Ok(rest) => home.join(rest),
            Err(_) => path.to_owned(),
        };
        if path.is_dir() {
            let refused =
                |error| text::unreadable(error).remedy(phrase!("check-permissions")).in_file(&path);
            return listing(&path).map(Opened::Folder).map_err(refused);
        } else if self.store.holds_game(&path) {
            return self.restored(self.saved_game_at(&path)?, progress).map(Opened::Unfinished);
        } else if is_board(&path) {
            return Ok(Opened::Board(Box::new(read_board(&path)?)));
        }
        let opened = replay::open(&path)?;
        let setup = Setup::recorded(&opened.saved_game, progress)
            .map_err(|problem| problem.in_file(&path))?;
        Ok(Opened::Replay(setup, opened))
    }

    /// Shows the folder of exports in the file manager.
    pub fn open_exports(&self) -> Result<()> {
        let folder = self.store.exports_path();
        files::show_folder(&folder, &folder)
    }

    pub fn open_unfinished(&self, progress: &Progress) -> Result<Opened> {
        let folder = self.store.unfinished_path();
        if !folder.is_dir() {
            return Err(problem!("none-unfinished"));
        }
        self.open(&folder, progress)
    }
}

pub(super) fn read_board(path: &Path) -> Result<FixedBoard> {
    FixedBoard::read(&text::read_bytes(path, text::LIMIT)?).map_err(|problem| problem.in_file(path))
}

fn is_board(path: &Path) -> bool {
    let file = Entry::Disk(path.to_owned());
    file.ending() == "mbf" || path.is_file() && Campaign::is_level_file(&file)
}

fn listing(path: &Path) -> std::io::Result<Folder> {
    let path = fs::canonicalize(path)?;
    let entries = fs::read_dir(&path)?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let (mut folders, mut files): (Vec<PathBuf>, _) =
        shown.map(|entry| entry.path()).partition(|path| path.is_dir());
    folders.sort_by_cached_key(|folder| folder.as_os_str().to_ascii_lowercase());
    files.retain(|file| replay::has_a_known_ending(file) || is_board(file));
    files.sort_by_cached_key(|file| {
        (Reverse(file.metadata().and_then(|metadata| metadata.modified()).ok()), file.clone())
    });
    Ok(Folder { path, folders, files })
}
