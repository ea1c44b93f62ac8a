//! Finding, loading and watching plugins.

mod catalog;
mod folders;
mod kind;
mod mods;
mod scripts;
mod sounds;
mod target;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use self::catalog::{Catalog, Listing};
use self::folders::PluginFolder;
pub use self::folders::PluginOrigin;
pub use self::kind::{PluginKind, stubs};
pub use self::mods::{Mod, kinds_in};
pub use self::scripts::LIBRARY_SHELF;
pub use self::sounds::ThemeMusic;
pub use self::target::{CheckTarget, Placement, plugins_to_show, targets};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text;
#[cfg(not(target_family = "wasm"))]
use crate::engine::files::Watcher;
use crate::engine::files::{Entry, Stamp, folded};
use crate::engine::lua::Source;
use crate::engine::sound::Sample;
use crate::plugins::campaign::Campaign;
use crate::plugins::script::RuleId;
use crate::plugins::skin::{GraphicsSet, SetSource};

const LONGEST_NAME: usize = 48;

/// The folders that are searched. Every answer is current: what was loaded before is used again only
/// while its files are unchanged. Wherever it takes a name, in any case, it takes a path too.
#[derive(Clone)]
pub struct Library {
    home: PathBuf,
    folders: Vec<PluginFolder>,
    memos: Arc<Memos>,
}

#[derive(Default)]
struct Memos {
    listings: Memo<(PluginKind, PathBuf), Vec<Listing>>,
    set: Memo<String, Result<GraphicsSet>>,
    /// Samples are kept by file, and by whether they are held in memory.
    samples: Memo<(PathBuf, bool), Result<Sample>>,
}

/// Remembers the values of the latest round of loading, for as long as their files stay as they were.
struct Memo<K, V>(Mutex<HashMap<K, (Stamp, V)>>);

/// When a round ends, the memo forgets all that the round did not ask for.
struct MemoRound<'a, K, V> {
    earlier: HashMap<K, (Stamp, V)>,
    kept: MutexGuard<'a, HashMap<K, (Stamp, V)>>,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K, V> Memo<K, V> {
    fn round(&self) -> MemoRound<'_, K, V> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        MemoRound { earlier: std::mem::take(&mut kept), kept }
    }
}

impl<K: Eq + Hash, V: Clone> MemoRound<'_, K, V> {
    /// The stamp is taken before the files are read, so a change in between shows in the next one.
    fn get(&mut self, key: K, stamp: Option<Stamp>, load: impl FnOnce() -> V) -> V {
        let Some(stamp) = stamp else { return load() };
        let known = self.kept.remove(&key).or_else(|| self.earlier.remove(&key));
        let value = known.filter(|known| known.0 == stamp).map_or_else(load, |known| known.1);
        self.kept.insert(key, (stamp, value.clone()));
        value
    }
}

/// Where plugins of one kind are.
enum Location {
    Shelf(Entry),
    /// A mod that is one plugin.
    Bare(Entry),
}

impl Library {
    /// The user's folder, their mods, a checkout that the game is run from, the program's folder, and the
    /// embedded plugins.
    pub fn locate() -> Self {
        let mut library = Self::with_home(folders::home());
        library.folders.splice(2..2, folders::nearby(&library.home));
        library
    }

    /// A library of only this folder, its mods and the embedded plugins.
    pub fn with_home(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        let user = PluginFolder::Disk(PluginOrigin::User, home.clone());
        let mods = PluginFolder::Mods(home.join("mods"));
        Self { folders: vec![user, mods, PluginFolder::Embedded], home, memos: Arc::default() }
    }

    /// A library of only the embedded plugins, which nothing on disk can spoil.
    pub fn embedded() -> Self {
        Self { folders: vec![PluginFolder::Embedded], home: PathBuf::new(), memos: Arc::default() }
    }

    /// The library as if a mod were installed, and came before all else.
    pub fn with_mod(&self, added: Mod) -> Self {
        let folders = [PluginFolder::Mod(added)].into_iter().chain(self.folders.clone()).collect();
        Self { folders, home: self.home.clone(), memos: Arc::default() }
    }

    /// The user's folder, which may not exist yet.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Where the user keeps plugins of a kind, which may not exist yet.
    pub fn user_shelf(&self, kind: PluginKind) -> PathBuf {
        let existing = folders::shelf_on_disk(&self.home, kind);
        existing.unwrap_or_else(|| self.home.join(kind.shelf()))
    }

    /// The folders on disk, in the order searched. The embedded plugins come after them.
    pub fn folders(&self) -> impl Iterator<Item = (PluginOrigin, &Path)> {
        self.folders.iter().filter_map(|folder| Some((folder.origin(), folder.path()?)))
    }

    /// Watches every plugin folder, and those of the `chosen` plugins that are given by path.
    #[cfg(not(target_family = "wasm"))]
    pub fn watch(
        &self,
        chosen: &[&str],
        changed: impl Fn(Option<Problem>) + Send + 'static,
    ) -> Result<Watcher> {
        let chosen: Vec<_> =
            chosen.iter().map(PathBuf::from).filter(|path| path.exists()).collect();
        let folders = self.folders.clone();
        let roots =
            move || folders.iter().flat_map(PluginFolder::roots).chain(chosen.clone()).collect();
        Watcher::start(roots, changed)
    }

    pub fn set(&self, name: &str) -> Result<GraphicsSet> {
        let source = self.find_set(name)?;
        source.entry.verify()?;
        let (id, stamp) = (source.id.clone(), Stamp::of([&source.entry]));
        self.memos.set.round().get(id, stamp, || GraphicsSet::load(&source).map_err(first))
    }

    /// The scripts of a rule, or of a combination such as `knight+liar` or `knight,wall+torus`.
    pub fn rule(&self, id: &RuleId) -> Result<Vec<Source>> {
        let problem = match self.find(PluginKind::Rule, id) {
            Ok(file) => return Ok(vec![self.read(PluginKind::Rule, &file)?]),
            Err(problem) => problem,
        };
        let mut sources = Vec::new();
        for part in id.scripts() {
            let is_one_name = !part.is_empty() && self.find(PluginKind::Rule, part).is_ok();
            let names = if is_one_name { vec![part] } else { RuleId::mixed_in(part).collect() };
            if names.contains(&"") {
                return Err(problem.remedy(phrase!("name-a-rule")));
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
        self.read(kind, &self.find(kind, name)?)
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
        let named = self.named(kind, name).map(|(_, entry)| entry);
        named.or_else(|| at_path(name)).ok_or_else(|| self.unknown(kind, name))
    }

    /// The installed plugin of a name, which is never taken as a path.
    pub fn named(&self, kind: PluginKind, name: &str) -> Option<(PluginOrigin, Entry)> {
        let id = folded(name);
        match kind {
            PluginKind::Set => self.named_set(name).map(|(origin, set)| (origin, set.entry)),
            // The name comes first, since only its files tell whether a folder is a campaign.
            _ => self.shelved(kind).find(|(_, entry)| entry.id() == id && kind.is_kept_as(entry)),
        }
    }

    pub fn find_set(&self, name: &str) -> Result<SetSource> {
        let id = folded(name);
        (self.set_in_entry(&id).map(|(_, set)| set))
            .or_else(|| sets_at(Path::new(name)).into_iter().next())
            .or_else(|| self.named_set(name).map(|(_, set)| set))
            .ok_or_else(|| self.unknown(PluginKind::Set, name))
    }

    fn named_set(&self, name: &str) -> Option<(PluginOrigin, SetSource)> {
        let id = folded(name);
        self.set_in_entry(&id).or_else(|| self.sets().find(|(_, set)| set.is_known_as(&id)))
    }

    /// Only the entry of that name is opened, to keep start-up short.
    fn set_in_entry(&self, id: &str) -> Option<(PluginOrigin, SetSource)> {
        let (container, part) = id.split_once('/').unwrap_or((id, ""));
        self.places(PluginKind::Set).find_map(|(origin, place)| {
            let mut entries = place.entries();
            entries.retain(|entry| entry.id() == container);
            // As in the menu, a folder hides a file of the same name.
            entries.sort_by_key(|entry| !entry.is_folder());
            let mut sets =
                entries.into_iter().flat_map(|entry| SetSource::within(&entry, place.shelf()));
            Some((origin, sets.find(|set| part.is_empty() || set.is_known_as(part))?))
        })
    }

    /// The locations in the order searched. A folder is not looked into before its turn.
    fn places(&self, kind: PluginKind) -> impl Iterator<Item = (PluginOrigin, Location)> {
        self.folders.iter().flat_map(move |folder| {
            let in_mod = move |installed: Mod| {
                let is_bare = installed.bare_kinds().contains(&kind);
                let bare = is_bare.then(|| Location::Bare(installed.entry().clone()));
                installed.shelf(kind).map(Location::Shelf).or(bare)
            };
            let mods = folder.mods().into_iter().flatten().filter_map(in_mod);
            let shelf = folder.shelf(kind).map(Location::Shelf);
            shelf.into_iter().chain(mods).map(|place| (folder.origin(), place))
        })
    }

    /// Every plugin of a kind other than sets, in the order searched.
    fn entries(&self, kind: PluginKind) -> impl Iterator<Item = (PluginOrigin, Entry)> {
        self.shelved(kind).filter(move |(_, entry)| kind.is_kept_as(entry))
    }

    /// The same with the strays that lie among them.
    fn shelved(&self, kind: PluginKind) -> impl Iterator<Item = (PluginOrigin, Entry)> {
        self.places(kind).flat_map(|(origin, place)| {
            place.entries().into_iter().map(move |entry| (origin, entry))
        })
    }

    fn sets(&self) -> impl Iterator<Item = (PluginOrigin, SetSource)> {
        self.places(PluginKind::Set).flat_map(|(origin, place)| {
            let sets = match place {
                Location::Shelf(shelf) => SetSource::on_shelf(&shelf),
                Location::Bare(entry) => SetSource::within(&entry, None),
            };
            sets.into_iter().map(move |set| (origin, set))
        })
    }

    fn unknown(&self, kind: PluginKind, name: &str) -> Problem {
        let path = Path::new(name);
        if path.exists() {
            problem!("not-of-kind", kind = kind.noun()).in_file(path)
        } else if path.components().count() > 1 {
            problem!("does-not-exist").in_file(path)
        } else {
            problem!("no-such-plugin", kind = kind.noun(), name = excerpt(name))
                .suggest(name, self.ids(kind))
        }
    }
}

impl Location {
    fn entries(&self) -> Vec<Entry> {
        match self {
            Self::Shelf(shelf) => shelf.children(),
            Self::Bare(entry) => vec![entry.clone()],
        }
    }

    fn shelf(&self) -> Option<&Entry> {
        if let Self::Shelf(shelf) = self { Some(shelf) } else { None }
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
    let limit = match kind {
        PluginKind::Rule | PluginKind::Theme => Source::LIMIT,
        PluginKind::Language => text::MESSAGES_LIMIT,
        PluginKind::Campaign => text::CAMPAIGN_LIMIT,
        _ => text::TOML_LIMIT,
    };
    Ok(Source::new(file.id(), file.path().display().to_string(), file.text(limit)?))
}

/// A campaign's own file, or a collection of another game's levels.
pub fn read_campaign(entry: &Entry) -> std::result::Result<Campaign, Vec<Problem>> {
    entry.verify()?;
    match entry.is_folder() || Campaign::is_level_file(entry) {
        true => Campaign::collect(entry),
        false => Campaign::parse(&read(PluginKind::Campaign, entry)?),
    }
}

/// A name becomes a file's name and a quoted string, so it may hold nothing special to either.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = |character: char| character.is_alphanumeric() || " -_".contains(character);
    let is_trim = name.starts_with(char::is_alphanumeric) && !name.ends_with(' ');
    if is_trim && name.chars().all(is_plain) && name.chars().count() <= LONGEST_NAME {
        return Ok(());
    }
    Err(problem!("plugin-name", name = excerpt(name), most = LONGEST_NAME))
}

fn at_path(path: impl AsRef<Path>) -> Option<Entry> {
    let path = path.as_ref();
    (path.is_file() || path.is_dir()).then(|| Entry::at(path))
}

/// A banner has room for one problem.
fn first(mut problems: Vec<Problem>) -> Problem {
    problems.swap_remove(0)
}
