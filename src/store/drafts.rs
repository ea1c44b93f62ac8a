//! What the editor writes: the level in hand, and the campaigns that levels are saved into.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, Unreadable};
use super::{Store, load_or_set_aside, versioned};
use crate::campaign::{NewLevel, Sketch, with_level};
use crate::problem::{Problem, Result};
use crate::script::Source;

/// A level in the making.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelDraft {
    pub says: String,
    /// The campaign and the name under which it was last saved, or from which it was taken.
    pub source: Option<(String, String)>,
    pub sketch: Sketch,
}

impl LevelDraft {
    pub fn of(sketch: Sketch) -> Self {
        Self { says: String::new(), source: None, sketch }
    }
}

impl Store {
    /// Also gives a notice if a damaged one was set aside.
    pub fn load_draft(&self) -> Result<(Option<LevelDraft>, Option<Problem>)> {
        load_or_set_aside(&self.draft_path(), versioned::parse)
    }

    pub fn save_draft(&self, draft: &LevelDraft) -> Result<()> {
        disk::write_whole(&self.draft_path(), &versioned::text(draft)?)
    }

    /// Writes a level into the campaign at `path`, which is called `title` if it is new. Gives the
    /// level's name there.
    pub fn save_level(&self, path: &Path, title: &str, level: &NewLevel) -> Result<String> {
        let _lock = disk::lock_for(&self.draft_path())?;
        let old = disk::load(path, |text| Ok(text.to_owned())).map_err(Unreadable::problem)?;
        let source = Source::new(title, path.display().to_string(), old.unwrap_or_default());
        let (text, name) = with_level(&source, level)?;
        disk::write_whole(path, &text).map(|()| name)
    }

    fn draft_path(&self) -> PathBuf {
        self.home.join("editor.toml")
    }
}
