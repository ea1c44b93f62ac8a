//! The places where plugins are kept.

use std::env;
use std::path::{Path, PathBuf};

use super::{Mod, PluginKind};
use crate::base::problem::Result;
use crate::engine::files::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PluginOrigin {
    User,
    /// The plugin is in the user's `mods` folder.
    Mod,
    Checkout,
    /// The plugin is beside the executable.
    Program,
    Embedded,
}

impl PluginOrigin {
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
pub(super) enum PluginFolder {
    Disk(PluginOrigin, PathBuf),
    /// The folder of mods.
    Mods(PathBuf),
    Mod(Mod),
    Embedded,
}

impl PluginFolder {
    pub fn origin(&self) -> PluginOrigin {
        match self {
            Self::Disk(origin, _) => *origin,
            Self::Mods(_) | Self::Mod(_) => PluginOrigin::Mod,
            Self::Embedded => PluginOrigin::Embedded,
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
            Self::Mods(path) => Entry::Disk(path.clone()).folders().map(Mod::open).collect(),
            Self::Mod(only) => vec![Ok(only.clone())],
            Self::Disk(..) | Self::Embedded => Vec::new(),
        }
    }

    /// The folders to watch for it.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page watches nothing"))]
    pub fn roots(&self) -> Vec<PathBuf> {
        let Self::Disk(_, path) = self else {
            return self.path().into_iter().map(Path::to_owned).collect();
        };
        let tops = ["graphics", "sounds", "scripts"].map(|top| path.join(top));
        let shelves = PluginKind::ALL.into_iter().filter_map(|kind| shelf_on_disk(path, kind));
        tops.into_iter().chain(shelves).collect()
    }
}

pub(super) fn shelf_on_disk(folder: &Path, kind: PluginKind) -> Option<PathBuf> {
    path_on_disk(folder, kind.shelf())
}

/// Listing a folder such as /usr/bin is slow, so other spellings are tried one by one.
pub(super) fn path_on_disk(folder: &Path, steps: &str) -> Option<PathBuf> {
    let spellings =
        |step: &str| [step.to_owned(), step[..1].to_uppercase() + &step[1..], step.to_uppercase()];
    let enter = |path: PathBuf, step| {
        spellings(step).iter().map(|step| path.join(step)).find(|path| path.is_dir())
    };
    steps.split('/').try_fold(folder.to_owned(), enter)
}

pub(super) fn home() -> PathBuf {
    let chosen = env::var_os("PENNANT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    #[cfg(not(target_family = "wasm"))]
    let chosen = chosen.or_else(|| {
        use etcetera::BaseStrategy;
        Some(etcetera::choose_base_strategy().ok()?.data_dir().join("pennant"))
    });
    chosen.unwrap_or(".pennant".into())
}

/// The checkout, when `cargo run` starts the game from there, and the program's own folder.
pub(super) fn nearby(home: &Path) -> Vec<PluginFolder> {
    let checkout = env::var_os("CARGO_MANIFEST_DIR").filter(|at| at == env!("CARGO_MANIFEST_DIR"));
    let checkout = checkout.map(|path| PluginFolder::Disk(PluginOrigin::Checkout, path.into()));
    let program = env::current_exe().unwrap_or_default();
    let program =
        program.parent().map(|path| PluginFolder::Disk(PluginOrigin::Program, path.into()));
    checkout.into_iter().chain(program).filter(|folder| folder.path() != Some(home)).collect()
}
