//! `pennant FILE`: tells a replay, a board and a mod apart.

use std::path::Path;

use super::check::{self, CheckTarget};
use super::input;
use crate::app::Setup;
use crate::base::problem::Result;
use crate::engine::files::Entry;
use crate::plugins::library::{Library, Mod, PluginKind};
use crate::store::replay::{self, OpenedReplay};

pub enum FileContent {
    Replay(Box<(Setup, OpenedReplay)>),
    /// With the library that has the mod, and the names of the plugins to show it by.
    Mod(Library, Vec<(PluginKind, String)>),
    /// Or nothing that Pennant knows, which reading it as a board will say.
    Board,
}

pub fn content(path: &Path, library: &Library) -> Result<FileContent> {
    if !path.exists() {
        return Err(problem!("does-not-exist").in_file(path));
    }
    let entry = Entry::at(path);
    if entry.is_folder() {
        let with_mod = library.with_mod(Mod::open(entry)?);
        return Ok(FileContent::Mod(
            with_mod,
            plugins_to_show(&check::targets(path, None, library).0),
        ));
    }
    match input::replay(path) {
        Ok(replay) => Ok(FileContent::Replay(Box::new(replay))),
        Err(problem) if replay::has_a_known_ending(path) => Err(problem),
        Err(_) => Ok(FileContent::Board),
    }
}

/// The first plugin of each kind, unless another of the mod's plugins chooses that kind itself.
fn plugins_to_show(targets: &[CheckTarget]) -> Vec<(PluginKind, String)> {
    use PluginKind::{Campaign, Pack, Profile, Rule, Set, Theme};
    let first = |wanted| {
        targets.iter().find_map(|target| match target {
            CheckTarget::Set(set) if wanted == Set => Some(set.id.clone()),
            CheckTarget::Plugin(kind, entry) if *kind == wanted => Some(entry.id()),
            _ => None,
        })
    };
    let is_left_to_another = |kind| match kind {
        Set | Pack => first(Theme).or(first(Profile)).is_some(),
        Theme => first(Profile).is_some(),
        Rule => first(Campaign).or(first(Profile)).is_some(),
        _ => false,
    };
    let kinds = PluginKind::ALL.into_iter().filter(|&kind| !is_left_to_another(kind));
    kinds.filter_map(|kind| Some((kind, first(kind)?))).collect()
}
