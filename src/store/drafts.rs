//! What the editor writes: the level in hand, and the campaigns that levels are saved into.
//!
//! A window keeps its draft in a file that no other window has, and holds a lock on it until it closes.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Store, WindowLock, disk, files_in, latest_first, load_or_set_aside};
use crate::base::problem::{Problem, Result};
use crate::base::text::{self, CAMPAIGN_LIMIT};
use crate::engine::files;
use crate::engine::lua::Source;
use crate::logic::grid::Point;
use crate::plugins::campaign::{Campaign, NewLevel, Original, Sketch, with_level};

const DELETED_LEVELS: &str = "deleted";

/// A level in the making.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelDraft {
    /// What the original said.
    pub says: String,
    #[serde(alias = "source")]
    pub original: Option<Original>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<Point>,
    pub sketch: Sketch,
    #[serde(skip)]
    pub file: DraftFile,
}

/// Where a draft is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DraftFile {
    index: u32,
    /// Whether other windows have left drafts too.
    pub has_others: bool,
}

/// The index and lock of each draft that this window has opened, with the latest last. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct HeldDrafts(Arc<Mutex<Vec<(u32, WindowLock)>>>);

impl LevelDraft {
    pub fn of(sketch: Sketch) -> Self {
        Self {
            says: String::new(),
            original: None,
            points: Vec::new(),
            sketch,
            file: DraftFile::default(),
        }
    }

    /// Whether it holds nothing that a campaign lacks.
    pub fn is_saved(&self) -> bool {
        match &self.original {
            Some(original) => original.is_like(&self.sketch) && original.points == self.points,
            None => self.sketch.is_blank(),
        }
    }
}

impl Store {
    /// The latest draft that no window has, or else a blank one in a new file. Later calls go round
    /// this window's other choices. Also gives a notice if a damaged draft was set aside.
    pub fn load_draft(&self, blank: Sketch) -> Result<(LevelDraft, Option<Problem>)> {
        let mut held = self.drafts.0.lock().unwrap_or_else(PoisonError::into_inner);
        let stored = self.stored_drafts();
        let unused = (0..).filter(|index| !stored.contains(index));
        let next = (stored.iter().copied().chain(unused.take_while(|_| held.is_empty())))
            .filter(|&index| held.iter().all(|(other, _)| *other != index))
            .find_map(|index| Some((index, self.lock_draft(index)?)));
        let index = match (&next, &held[..]) {
            (Some(next), _) | (None, [next, _, ..]) => next.0,
            _ => return Err(problem!("drafts-in-use")),
        };
        let (draft, notice) = load_or_set_aside(&self.draft_path(index), disk::parse_versioned)?;
        match next {
            Some(next) => held.push(next),
            None => held.rotate_left(1),
        }
        let has_others = held.len() > 1 || stored.iter().any(|&other| other != index);
        let draft = draft.unwrap_or(LevelDraft::of(blank));
        Ok((LevelDraft { file: DraftFile { index, has_others }, ..draft }, notice))
    }

    pub fn save_draft(&self, draft: &LevelDraft) -> Result<()> {
        disk::write_whole(&self.draft_path(draft.file.index), &disk::versioned_text(draft)?)
    }

    /// Writes a level into the campaign at `path`, which is called `title` if it is new. Gives the
    /// campaign as it is then, and the level's place in it.
    pub fn save_level(
        &self,
        path: &Path,
        title: &str,
        level: &NewLevel,
    ) -> Result<(Campaign, usize)> {
        self.rewrite_campaign(path, |old| {
            with_level(&Source::new(title, path.display().to_string(), old), level)
        })
    }

    /// Writes a campaign's new text, unless the file has changed since it had the old.
    pub fn replace_campaign(&self, path: &Path, old: &Campaign, new: Campaign) -> Result<Campaign> {
        let replace = |text: String| match text == old.text() {
            true => Ok((new, ())),
            false => Err(problem!("campaign-changed").in_file(path)),
        };
        Ok(self.rewrite_campaign(path, replace)?.0)
    }

    /// Keeps a copy of a level that is about to be deleted, as a campaign of its own.
    pub fn keep_deleted_level(&self, campaign: &Campaign, place: usize) -> Result<()> {
        let path = |number: u32| {
            self.home.join(DELETED_LEVELS).join(format!("{}-{number}.toml", campaign.id))
        };
        let free = (1..).map(path).find(|path| !path.exists()).expect("the names never run out");
        disk::write_within(&free, &campaign.text_of_level(place)?, CAMPAIGN_LIMIT)
    }

    /// `change` is given the text of the file, which keeps its line ends and its byte order mark.
    fn rewrite_campaign<T>(
        &self,
        path: &Path,
        change: impl FnOnce(String) -> Result<(Campaign, T)>,
    ) -> Result<(Campaign, T)> {
        let _lock = files::lock_for(&self.draft_path(0))?;
        let bytes =
            if path.exists() { text::read_bytes(path, CAMPAIGN_LIMIT)? } else { Vec::new() };
        let (campaign, more) =
            change(text::decode(&bytes).map_err(|problem| problem.in_file(path))?)?;
        let new = text::written_like(campaign.text(), &bytes);
        if new.len() as u64 > CAMPAIGN_LIMIT {
            return Err(Campaign::full().in_file(path));
        }
        disk::write_within(path, &new, CAMPAIGN_LIMIT).map(|()| (campaign, more))
    }

    /// Gives the indexes of the drafts on disk, the latest first.
    fn stored_drafts(&self) -> Vec<u32> {
        let index = |name: &str| match name.strip_prefix("editor")?.strip_suffix(".toml")? {
            "" => Some(0),
            rest => rest.strip_prefix('-')?.parse::<u32>().ok()?.checked_sub(1),
        };
        let files = latest_first(files_in(&self.home));
        files.iter().filter_map(|file| index(file.file_name()?.to_str()?)).collect()
    }

    fn lock_draft(&self, index: u32) -> Option<WindowLock> {
        WindowLock::take(&self.home.join(format!(".editor-{}.lock", index + 1)))
    }

    fn draft_path(&self, index: u32) -> PathBuf {
        match index {
            0 => self.home.join("editor.toml"),
            _ => self.home.join(format!("editor-{}.toml", index + 1)),
        }
    }
}
