//! A mod: a zip or a folder in `mods/` that brings plugins of any kind.

use std::collections::VecDeque;

use super::PluginKind;
use crate::base::problem::Result;
use crate::engine::files::Entry;
use crate::plugins::campaign::Campaign;
use crate::plugins::skin::{SetSource, SoundPack, is_image, is_sheet};

/// A set has more pictures than this, and a pack may come with a few.
const FEW_PICTURES: usize = 3;
/// The most folders in which a mod's shelves are looked for.
const MOST_SEARCHED: usize = 64;

#[derive(Clone, Debug)]
pub struct Mod {
    entry: Entry,
    /// The folder in it that is laid out as the user's own is, with `graphics` and so on.
    root: Option<Entry>,
}

impl Mod {
    pub fn open(entry: Entry) -> Result<Self> {
        entry.verify()?;
        let has_shelves =
            |folder: &Entry| PluginKind::ALL.iter().any(|&kind| shelf_in(folder, kind).is_some());
        // Zipping a folder puts all of it one step down.
        let near = [entry.clone()].into_iter().chain(entry.folders()).find(has_shelves);
        let opened = Self { root: near.or_else(|| buried_root(&entry)), entry };
        if opened.root.is_none() && opened.bare_kinds().is_empty() {
            return Err(problem!("mod-empty").in_file(opened.entry.path()));
        }
        Ok(opened)
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn shelf(&self, kind: PluginKind) -> Option<Entry> {
        shelf_in(self.root.as_ref()?, kind)
    }

    /// A folder that lies beside its shelves.
    pub(super) fn folder(&self, path: &str) -> Option<Entry> {
        path.split('/').try_fold(self.root.clone()?, |folder, step| folder.child(step))
    }

    /// What a mod without shelves is itself, as a zip of bare pictures is a set.
    pub fn bare_kinds(&self) -> Vec<PluginKind> {
        if self.root.is_some() { Vec::new() } else { kinds_in(&self.entry) }
    }
}

/// The nearest folder further down whose shelves are plainly ours. The source of another game may
/// have a `graphics` folder anywhere, and is one set.
fn buried_root(top: &Entry) -> Option<Entry> {
    let is_ours = |kind: PluginKind, plugin: &Entry| match kind {
        PluginKind::Set => SetSource::is_plainly_at(plugin),
        PluginKind::Pack => plugin.child("pack.toml").is_some(),
        _ => kind.is_kept_as(plugin),
    };
    let mut waiting = VecDeque::from([top.clone()]);
    for _ in 0..MOST_SEARCHED {
        let folder = waiting.pop_front()?;
        let has_ours = |kind| {
            let plugins = shelf_in(&folder, kind).map(|shelf| shelf.children()).unwrap_or_default();
            plugins.iter().any(|plugin| is_ours(kind, plugin))
        };
        if PluginKind::ALL.into_iter().any(has_ours) {
            return Some(folder);
        }
        waiting.extend(folder.folders());
    }
    None
}

/// A `graphics` or `sounds` folder that holds only tiles or samples is another game's, and no shelf.
fn shelf_in(root: &Entry, kind: PluginKind) -> Option<Entry> {
    let shelf =
        kind.shelf().split('/').try_fold(root.clone(), |folder, step| folder.child(step))?;
    let is_plugin = |entry: &Entry| match kind {
        PluginKind::Set => entry.is_folder() || !is_image(entry) || is_sheet(entry),
        PluginKind::Pack => entry.is_folder(),
        _ => true,
    };
    shelf.children().iter().any(is_plugin).then_some(shelf)
}

/// Whether a folder is a graphics set, a sound pack, a collection of levels or several of those, judged by the files in it.
pub fn kinds_in(folder: &Entry) -> Vec<PluginKind> {
    let files = folder.files_within();
    let count = |test: &dyn Fn(&Entry) -> bool| files.iter().filter(|(_, file)| test(file)).count();
    let is_pack = count(&SoundPack::is_content) > 0;
    // Each level may come with a picture of itself.
    let levels = count(&Campaign::is_level_file);
    let is_set = count(&|file| file.name() == "set.toml" || file.ending() == "ff9") > 0
        || count(&is_image) > if is_pack || levels > 0 { FEW_PICTURES + levels } else { 0 };
    let kinds = [
        (PluginKind::Set, is_set),
        (PluginKind::Pack, is_pack),
        (PluginKind::Campaign, levels > 0),
    ];
    kinds.into_iter().filter(|&(_, is)| is).map(|(kind, _)| kind).collect()
}
