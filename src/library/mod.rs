//! Finding, loading and watching plugins.

mod catalog;
mod folders;
#[cfg(test)]
mod tests;
mod watch;

use std::path::{Path, PathBuf};

pub use self::catalog::{Catalog, Listing};
use self::folders::Folder;
pub use self::folders::{Origin, PluginKind};
use crate::problem::{Problem, Result, excerpt};
use crate::script::{RuleId, Source};
use crate::skin::{Entry, GraphicsSet, SetSource, SoundPack};
use crate::text;

/// The folders that are searched. It keeps nothing that it reads, so every answer is current.
/// Wherever it takes a name, in any case, it takes a path too.
#[derive(Clone, Debug)]
pub struct Library {
    home: PathBuf,
    folders: Vec<Folder>,
}

impl Library {
    /// The user's folder, a checkout that the game is run from, the program's folder, and the
    /// embedded plugins.
    pub fn locate() -> Self {
        let mut library = Self::with_home(folders::home());
        library.folders.splice(1..1, folders::nearby(&library.home));
        library
    }

    /// Only this folder and the embedded plugins.
    pub fn with_home(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { folders: vec![Folder::Disk(Origin::User, home.clone()), Folder::Embedded], home }
    }

    /// Only the embedded plugins, which nothing on disk can spoil.
    pub fn embedded() -> Self {
        Self { folders: vec![Folder::Embedded], home: PathBuf::new() }
    }

    /// The user's folder, which may not exist yet.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Where the user keeps plugins of a kind, which may not exist yet.
    pub fn user_shelf(&self, kind: PluginKind) -> PathBuf {
        let existing = self.folders[0].shelf(kind).map(|shelf| shelf.path().to_owned());
        existing.unwrap_or_else(|| self.home.join(kind.shelf()))
    }

    /// The folders on disk, in the order searched. The embedded plugins come after them.
    pub fn folders(&self) -> impl Iterator<Item = (Origin, &Path)> {
        self.folders.iter().filter_map(|folder| Some((folder.origin(), folder.path()?)))
    }

    pub fn set(&self, name: &str) -> Result<GraphicsSet> {
        GraphicsSet::load(&self.find_set(name)?).map_err(first)
    }

    /// A pack, with the user's loose samples in place of its own.
    pub fn pack(&self, name: &str) -> Result<SoundPack> {
        let loose = Entry::Disk(self.user_shelf(PluginKind::Pack)).files();
        SoundPack::load(&self.find(PluginKind::Pack, name)?, &self.packs(), &loose)
    }

    /// A pack as it is, with only what it inherits.
    pub fn pack_at(&self, folder: &Entry) -> Result<SoundPack> {
        SoundPack::load(folder, &self.packs(), &[])
    }

    /// The scripts of a rule, or of a combination such as `knight+liar` or `knight,wall+torus`.
    pub fn rule(&self, id: &RuleId) -> Result<Vec<Source>> {
        let problem = match self.find(PluginKind::Rule, id) {
            Ok(file) => return Ok(vec![read(PluginKind::Rule, &file)?]),
            Err(problem) => problem,
        };
        let mut sources = Vec::new();
        for part in id.scripts() {
            let is_one_name = !part.is_empty() && self.find(PluginKind::Rule, part).is_ok();
            let names = if is_one_name { vec![part] } else { RuleId::mixed_in(part).collect() };
            if names.contains(&"") {
                let remedy = "name a rule, or join several as in `knight+liar` or `knight,liar`";
                return Err(problem.remedy(remedy));
            }
            for (place, name) in names.into_iter().enumerate() {
                let source = self.source(PluginKind::Rule, name)?;
                sources.push(Source { is_mixed_in: place > 0, ..source });
            }
        }
        Ok(sources)
    }

    /// The text of one rule, theme, profile or language.
    pub fn source(&self, kind: PluginKind, name: &str) -> Result<Source> {
        read(kind, &self.find(kind, name)?)
    }

    /// The names of all plugins of a kind, sorted, without loading any.
    pub fn ids(&self, kind: PluginKind) -> Vec<String> {
        let mut ids: Vec<String> = match kind {
            PluginKind::Set => self.sets().map(|(_, set)| set.id).collect(),
            _ => self.entries(kind).map(|(_, entry)| entry.id()).collect(),
        };
        ids.sort();
        ids.dedup();
        ids
    }

    /// The file or folder of any plugin but a set.
    pub fn find(&self, kind: PluginKind, name: &str) -> Result<Entry> {
        let id = name.to_lowercase();
        let named = self.entries(kind).map(|(_, entry)| entry).find(|entry| entry.id() == id);
        named.or_else(|| at_path(name)).ok_or_else(|| self.unknown(kind, name))
    }

    pub fn find_set(&self, name: &str) -> Result<SetSource> {
        let id = name.to_lowercase();
        let (container, part) = id.split_once('/').unwrap_or((&id, ""));
        // Only the entry of that name is opened, to keep start-up short.
        let named = self.shelves(PluginKind::Set).find_map(|(_, shelf)| {
            let entries = shelf.children().into_iter().filter(|entry| entry.id() == container);
            let mut sets = entries.flat_map(|entry| SetSource::within(&entry, Some(&shelf)));
            sets.find(|set| part.is_empty() || set.is_known_as(part))
        });
        named
            .or_else(|| sets_at(Path::new(name)).into_iter().next())
            .or_else(|| self.sets().map(|(_, set)| set).find(|set| set.is_known_as(&id)))
            .ok_or_else(|| self.unknown(PluginKind::Set, name))
    }

    fn shelves(&self, kind: PluginKind) -> impl Iterator<Item = (Origin, Entry)> {
        self.folders.iter().filter_map(move |folder| Some((folder.origin(), folder.shelf(kind)?)))
    }

    /// Every plugin of a kind other than sets, in the order searched.
    fn entries(&self, kind: PluginKind) -> impl Iterator<Item = (Origin, Entry)> {
        let all = self.shelves(kind).flat_map(|(origin, shelf)| {
            shelf.children().into_iter().map(move |entry| (origin, entry))
        });
        all.filter(move |(_, entry)| match kind.ending() {
            Some(ending) => !entry.is_folder() && entry.ending() == ending,
            None => entry.is_folder(),
        })
    }

    fn sets(&self) -> impl Iterator<Item = (Origin, SetSource)> {
        self.shelves(PluginKind::Set).flat_map(|(origin, shelf)| {
            SetSource::on_shelf(&shelf).into_iter().map(move |set| (origin, set))
        })
    }

    fn packs(&self) -> Vec<Entry> {
        self.entries(PluginKind::Pack).map(|(_, pack)| pack).collect()
    }

    fn unknown(&self, kind: PluginKind, name: &str) -> Problem {
        let path = Path::new(name);
        if path.exists() {
            Problem::new(format!("is not a {}", kind.noun())).in_file(path)
        } else if path.components().count() > 1 {
            Problem::new("does not exist").remedy("check the path").in_file(path)
        } else {
            Problem::new(format!("there is no {} `{}`", kind.noun(), excerpt(name)))
                .suggest(name, self.ids(kind))
        }
    }
}

/// The sets in a file or folder. A path that goes one step further picks one of them by name.
pub fn sets_at(path: &Path) -> Vec<SetSource> {
    let within = |path: &Path| {
        let shelf =
            path.canonicalize().ok().and_then(|path| Some(Entry::Disk(path.parent()?.to_owned())));
        at_path(path).map(|entry| SetSource::within(&entry, shelf.as_ref())).unwrap_or_default()
    };
    if path.exists() {
        return within(path);
    }
    let part = format!("/{}", Entry::Disk(path.to_owned()).name());
    let beside = path.parent().map(within).unwrap_or_default();
    beside.into_iter().filter(|set| set.id.ends_with(&part)).collect()
}

/// The text of a plugin that is one file.
pub fn read(kind: PluginKind, file: &Entry) -> Result<Source> {
    let limit = if kind.ending() == Some("lua") { Source::LIMIT } else { text::LIMIT };
    Ok(Source::new(file.id(), file.path().display().to_string(), file.text(limit)?))
}

fn at_path(path: impl AsRef<Path>) -> Option<Entry> {
    let path = path.as_ref();
    (path.is_file() || path.is_dir()).then(|| Entry::Disk(path.to_owned()))
}

/// A banner has room for one problem.
fn first(mut problems: Vec<Problem>) -> Problem {
    problems.swap_remove(0)
}
