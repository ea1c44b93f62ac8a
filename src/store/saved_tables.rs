//! What the scripts of rules keep from one game to the next, in `game.saved`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Store, disk, load_or_default, load_or_set_aside};
use crate::base::problem::{Problem, Result};
use crate::engine::files;
use crate::plugins::script::SavedTables;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedFile {
    rules: SavedTables,
}

impl Store {
    /// This changes nothing on disk.
    pub fn read_saved_tables(&self) -> Result<SavedTables> {
        let file: SavedFile = load_or_default(&self.saved_tables_path(), disk::parse_versioned)?;
        Ok(file.rules)
    }

    /// Replaces only these tables. Gives a notice if a damaged file was set aside.
    pub fn save_tables(&self, changed: &SavedTables) -> Result<Option<Problem>> {
        let path = self.saved_tables_path();
        let _lock = files::lock_for(&path)?;
        let (file, notice) = load_or_set_aside(&path, disk::parse_versioned::<SavedFile>)?;
        let mut file = file.unwrap_or_default();
        file.rules.extend(changed.clone());
        disk::write_whole(&path, &disk::versioned_text(&file)?).map(|()| notice)
    }

    fn saved_tables_path(&self) -> PathBuf {
        self.home.join("saved.toml")
    }
}
