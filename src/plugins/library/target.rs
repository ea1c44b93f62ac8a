//! Works out what kind of plugin a path or a name stands for, and where it would be installed.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Library, Mod, PluginKind, kinds_in, read, sets_at};
use crate::base::problem::{Problem, Result};
use crate::engine::files::Entry;
use crate::plugins::campaign::Campaign;
use crate::plugins::script::Theme;
use crate::plugins::skin::{GraphicsSet, SetSource, SoundPack, is_image, is_sheet};

pub enum CheckTarget {
    Set(Box<SetSource>),
    /// A plugin of any kind but a set.
    Plugin(PluginKind, Entry),
    Tile(Entry),
    Sample(Entry),
    /// Several rules, as `--rule` takes them.
    Combination(String),
    Settings(Entry),
    Unknown(Problem),
}

impl CheckTarget {
    /// The kind of plugin that it is, and its file or folder.
    pub fn plugin(&self) -> Option<(PluginKind, &Entry)> {
        match self {
            Self::Set(source) => Some((PluginKind::Set, &source.entry)),
            Self::Plugin(kind, entry) => Some((*kind, entry)),
            _ => None,
        }
    }
}

/// What there is to check at a path or under a name, and the library to check it against: the
/// plugins of a mod may rely on each other.
pub fn targets(
    path: &Path,
    kind: Option<PluginKind>,
    library: &Library,
) -> (Vec<CheckTarget>, Library) {
    let (entry, mut library) = (Entry::at(path), library.clone());
    let (found, cause) = if !path.is_file() && !path.is_dir() {
        let named = targets_named(&path.to_string_lossy(), kind, &library);
        (named, phrase!("neither-file-nor-plugin"))
    } else if let Err(problem) = entry.verify() {
        return (vec![CheckTarget::Unknown(problem)], library);
    } else if let Some(kind) = kind {
        (targets_of(kind, entry), phrase!("other-kind"))
    } else if let Some(bundle) = as_mod(&entry) {
        library = library.with_mod(bundle.clone());
        let shelves =
            PluginKind::ALL.into_iter().filter_map(|kind| Some((kind, bundle.shelf(kind)?)));
        (shelves.flat_map(|(kind, shelf)| targets_on(kind, &shelf)).collect(), phrase!("no-plugin"))
    } else {
        let cause =
            if entry.is_folder() { phrase!("no-plugin") } else { phrase!("not-plugin-or-sample") };
        (targets_in(entry), cause)
    };
    let unknown = Problem::new(cause).remedy(phrase!("see-list")).in_file(path);
    (if found.is_empty() { vec![CheckTarget::Unknown(unknown)] } else { found }, library)
}

/// Where in the user's folder something is installed.
pub struct Placement {
    pub folder: PathBuf,
    pub entry: Entry,
    pub is_mod: bool,
}

impl Placement {
    /// `targets` are those at the path. `has_kind` tells that the user has said what it is.
    pub fn of(
        path: &Path,
        targets: &[CheckTarget],
        has_kind: bool,
        library: &Library,
    ) -> Result<Self> {
        let given = Entry::at(path);
        // One folder may be both a set and a pack.
        let spans_kinds = !targets.iter().filter_map(|target| Some(target.plugin()?.0)).all_equal();
        let is_mod = !has_kind && (given.is_zip() || as_mod(&given).is_some() || spans_kinds);
        let (folder, entry) = match (&targets[0], targets[0].plugin()) {
            _ if is_mod => (library.home().join("mods"), &given),
            (CheckTarget::Sample(sample), _) if !given.is_folder() => {
                (library.user_shelf(PluginKind::Pack), sample)
            }
            (_, Some((kind, entry))) if !given.is_folder() || entry.path() == path => {
                (library.user_shelf(kind), entry)
            }
            _ => return Err(problem!("not-whole-plugin").in_file(path)),
        };
        Ok(Self { folder, entry: entry.clone(), is_mod })
    }
}

/// The first plugin of each kind, unless another of the mod's plugins chooses that kind itself.
pub fn plugins_to_show(targets: &[CheckTarget]) -> Vec<(PluginKind, String)> {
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

/// A zip or a folder that has shelves of plugins.
fn as_mod(entry: &Entry) -> Option<Mod> {
    let bundle = Mod::open(entry.clone()).ok()?;
    (bundle.bare_kinds().is_empty() && shelf_kind(entry).is_none()).then_some(bundle)
}

fn targets_named(name: &str, only: Option<PluginKind>, library: &Library) -> Vec<CheckTarget> {
    let named = |kind| match kind {
        PluginKind::Set => library.find_set(name).map(|set| CheckTarget::Set(set.into())),
        _ => library.find(kind, name).map(|entry| CheckTarget::Plugin(kind, entry)),
    };
    let kinds = PluginKind::ALL.into_iter().filter(|&kind| only.is_none_or(|only| only == kind));
    let found: Vec<CheckTarget> = kinds.flat_map(named).collect();
    if found.is_empty() && name.contains(['+', ',']) {
        return vec![CheckTarget::Combination(name.to_owned())];
    }
    found
}

fn targets_of(kind: PluginKind, entry: Entry) -> Vec<CheckTarget> {
    match kind {
        PluginKind::Set => sets(sets_at(entry.path())),
        _ => vec![CheckTarget::Plugin(kind, entry)],
    }
}

fn targets_on(kind: PluginKind, shelf: &Entry) -> Vec<CheckTarget> {
    if kind == PluginKind::Set {
        return sets(SetSource::on_shelf(shelf));
    }
    let target = |entry: Entry| match kind.is_kept_as(&entry) {
        true => Some(CheckTarget::Plugin(kind, entry)),
        false => SoundPack::is_sample(&entry).then_some(CheckTarget::Sample(entry)),
    };
    shelf.children().into_iter().filter_map(target).collect()
}

fn sets(sources: Vec<SetSource>) -> Vec<CheckTarget> {
    sources.into_iter().map(|set| CheckTarget::Set(set.into())).collect()
}

/// The kind that a folder is the shelf of. Other games keep their own tiles and samples in folders
/// of the same names, and each of those is one plugin.
fn shelf_kind(folder: &Entry) -> Option<PluginKind> {
    let is_named = |kind: &PluginKind| kind.shelf().rsplit('/').next() == Some(&folder.name());
    let kind = PluginKind::ALL.into_iter().find(is_named)?;
    let is_set = |child: &Entry| child.is_folder() || is_sheet(child) || child.ending() == "ff9";
    let is_shelf = match kind {
        PluginKind::Set => folder.child("b.png").is_none() && folder.children().iter().any(is_set),
        PluginKind::Pack => folder.child("pack.toml").is_none() && folder.folders().count() > 0,
        _ => true,
    };
    is_shelf.then_some(kind)
}

fn targets_in(entry: Entry) -> Vec<CheckTarget> {
    let parent = entry.path().parent().filter(|path| path.is_dir()).unwrap_or(Path::new("."));
    let folder = Entry::Disk(parent.to_owned());
    if entry.is_folder() {
        if let Some(kind) = shelf_kind(&entry) {
            return targets_on(kind, &entry);
        }
        let kinds = match (kinds_in(&entry), folder.name().as_str()) {
            (kinds, "sounds") if kinds != [PluginKind::Set] => vec![PluginKind::Pack],
            (kinds, "graphics") if kinds != [PluginKind::Pack] => vec![PluginKind::Set],
            (kinds, _) => kinds,
        };
        return kinds.into_iter().flat_map(|kind| targets_of(kind, entry.clone())).collect();
    }
    let kind = match (entry.name().as_str(), entry.ending().as_str()) {
        ("set.toml" | "messages", _) => return targets_of(PluginKind::Set, folder),
        ("pack.toml", _) => return targets_of(PluginKind::Pack, folder),
        ("settings.toml", _) => return vec![CheckTarget::Settings(entry)],
        _ if SoundPack::is_sample(&entry) => return vec![CheckTarget::Sample(entry)],
        _ if is_image(&entry) && is_tile(&entry, &folder) => return vec![CheckTarget::Tile(entry)],
        _ if Campaign::is_level_file(&entry) => PluginKind::Campaign,
        (_, "lua") => script_kind(&entry, &folder),
        (_, "toml") if folder.name() == "campaigns" || is_campaign(&entry) => PluginKind::Campaign,
        (_, "toml") if folder.name() != "profiles" && is_manifest(&entry) => {
            return vec![CheckTarget::Unknown(problem!("bare-manifest").in_file(entry.path()))];
        }
        (_, "toml") => PluginKind::Profile,
        (_, "ftl") => PluginKind::Language,
        _ => PluginKind::Set,
    };
    targets_of(kind, entry)
}

fn is_tile(picture: &Entry, folder: &Entry) -> bool {
    let plays = |set: &SetSource| GraphicsSet::load(set).is_ok();
    folder.name() != "graphics"
        && !is_sheet(picture)
        && !SetSource::within(picture, None).iter().any(plays)
}

fn is_campaign(file: &Entry) -> bool {
    read(PluginKind::Campaign, file).is_ok_and(|source| Campaign::resembles(&source.text))
}

fn is_manifest(file: &Entry) -> bool {
    const KEYS: [&str; 8] =
        ["name", "help", "author", "license", "frame_ms", "tiles", "inherits", "sounds"];
    let source = read(PluginKind::Profile, file).ok();
    let table = source.and_then(|source| source.text.parse::<toml::Table>().ok());
    table.is_some_and(|table| table.keys().all(|key| KEYS.contains(&key.to_lowercase().as_str())))
}

/// The game goes by the folder, and so does this where there is one to go by.
fn script_kind(script: &Entry, folder: &Entry) -> PluginKind {
    let is_theme = match folder.name().as_str() {
        "themes" => true,
        "rules" => false,
        _ => read(PluginKind::Theme, script).is_ok_and(|source| Theme::resembles(&source)),
    };
    if is_theme { PluginKind::Theme } else { PluginKind::Rule }
}
