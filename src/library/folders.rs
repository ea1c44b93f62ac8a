//! The kinds of plugin, and the places where they are kept.

use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use include_dir::{Dir, include_dir};

use super::Mod;
use crate::problem::Result;
use crate::skin::Entry;

static GRAPHICS: Dir = include_dir!("$CARGO_MANIFEST_DIR/graphics");
static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/sounds");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PluginKind {
    Set,
    Pack,
    Rule,
    Theme,
    Profile,
    Language,
    Campaign,
}

impl PluginKind {
    pub const ALL: [Self; 7] = [
        Self::Set,
        Self::Pack,
        Self::Rule,
        Self::Theme,
        Self::Profile,
        Self::Language,
        Self::Campaign,
    ];

    /// Where these are within each folder that is searched.
    pub fn shelf(self) -> &'static str {
        match self {
            Self::Set => "graphics",
            Self::Pack => "sounds",
            Self::Rule => "scripts/rules",
            Self::Theme => "scripts/themes",
            Self::Profile => "scripts/profiles",
            Self::Language => "scripts/languages",
            Self::Campaign => "scripts/campaigns",
        }
    }

    /// The shelf of those that are embedded in the program.
    pub fn embedded(self) -> Option<Entry> {
        let folder = match self {
            Self::Set => &GRAPHICS,
            Self::Pack => &SOUNDS,
            _ => SCRIPTS.get_dir(self.shelf().strip_prefix("scripts/")?)?,
        };
        Some(Entry::EmbeddedFolder(folder))
    }

    /// The ending of a plugin that is one file.
    pub fn ending(self) -> Option<&'static str> {
        match self {
            Self::Set | Self::Pack => None,
            Self::Rule | Self::Theme => Some("lua"),
            Self::Profile | Self::Campaign => Some("toml"),
            Self::Language => Some("ftl"),
        }
    }

    /// Whether an entry on the shelf has the form of such a plugin. Sets have many forms.
    pub fn is_kept_as(self, entry: &Entry) -> bool {
        match self.ending() {
            Some(ending) => entry.ending() == ending && !entry.is_folder(),
            None => entry.is_folder(),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Set => "graphics set",
            Self::Pack => "sound pack",
            Self::Rule => "rule",
            Self::Theme => "theme",
            Self::Profile => "profile",
            Self::Language => "language",
            Self::Campaign => "campaign",
        }
    }
}

/// The editor stubs for the Lua API.
pub fn stubs() -> Vec<Entry> {
    SCRIPTS.get_dir("stubs").map(|folder| Entry::EmbeddedFolder(folder).files()).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    User,
    /// In the user's `mods` folder.
    Mod,
    Checkout,
    /// Beside the executable.
    Program,
    Embedded,
}

impl Origin {
    /// Whether every player has it.
    pub fn is_shipped(self) -> bool {
        matches!(self, Self::Checkout | Self::Embedded)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::User => "user",
            Self::Mod => "mod",
            Self::Checkout => "checkout",
            Self::Program => "program",
            Self::Embedded => "embedded",
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Folder {
    Disk(Origin, PathBuf),
    /// The folder of mods.
    Mods(PathBuf),
    Mod(Mod),
    Embedded,
}

impl Folder {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Disk(origin, _) => *origin,
            Self::Mods(_) | Self::Mod(_) => Origin::Mod,
            Self::Embedded => Origin::Embedded,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::Disk(_, path) | Self::Mods(path) = self { Some(path) } else { None }
    }

    /// The folder within it that holds one kind of plugin.
    pub fn shelf(&self, kind: PluginKind) -> Option<Entry> {
        match self {
            Self::Disk(_, path) => shelf_on_disk(path, kind).map(Entry::Disk),
            Self::Mods(_) | Self::Mod(_) => None,
            Self::Embedded => kind.embedded(),
        }
    }

    /// Each mod in it, or why that cannot be used.
    pub fn mods(&self) -> Vec<Result<Mod>> {
        match self {
            Self::Mods(path) => {
                let entries = Entry::Disk(path.clone()).children().into_iter();
                entries.filter(Entry::is_folder).map(Mod::open).collect()
            }
            Self::Mod(only) => vec![Ok(only.clone())],
            Self::Disk(..) | Self::Embedded => Vec::new(),
        }
    }
}

/// Listing a folder such as /usr/bin is slow, so other spellings are tried one by one.
pub(super) fn shelf_on_disk(folder: &Path, kind: PluginKind) -> Option<PathBuf> {
    let spellings =
        |step: &str| [step.to_owned(), step[..1].to_uppercase() + &step[1..], step.to_uppercase()];
    let enter = |path: PathBuf, step| {
        spellings(step).iter().map(|step| path.join(step)).find(|path| path.is_dir())
    };
    kind.shelf().split('/').try_fold(folder.to_owned(), enter)
}

pub(super) fn home() -> PathBuf {
    match env::var_os("PENNANT_HOME").filter(|home| !home.is_empty()) {
        Some(home) => home.into(),
        None => etcetera::choose_base_strategy()
            .map_or(".pennant".into(), |base| base.data_dir().join("pennant")),
    }
}

/// The checkout, when `cargo run` starts the game from there, and the program's own folder.
pub(super) fn nearby(home: &Path) -> Vec<Folder> {
    let checkout = env::var_os("CARGO_MANIFEST_DIR").filter(|at| at == env!("CARGO_MANIFEST_DIR"));
    let checkout = checkout.map(|path| Folder::Disk(Origin::Checkout, path.into()));
    let program = env::current_exe().unwrap_or_default();
    let program = program.parent().map(|path| Folder::Disk(Origin::Program, path.into()));
    checkout.into_iter().chain(program).filter(|folder| folder.path() != Some(home)).collect()
}
