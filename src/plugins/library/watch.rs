//! Tells when any plugin may have changed.

use std::path::{Path, PathBuf};

use super::folders::{PluginFolder, shelf_on_disk};
use super::{Library, PluginKind};
use crate::base::problem::{Problem, Result};
use crate::engine::files::Watcher;

impl Library {
    /// Watches every plugin folder, and those of the `chosen` plugins that are given by path.
    pub fn watch(
        &self,
        chosen: &[&str],
        changed: impl Fn(Option<Problem>) + Send + 'static,
    ) -> Result<Watcher> {
        let chosen: Vec<_> =
            chosen.iter().map(PathBuf::from).filter(|path| path.exists()).collect();
        let folders = self.folders.clone();
        let roots = move || folders.iter().flat_map(roots_in).chain(chosen.clone()).collect();
        Watcher::start(roots, changed)
    }
}

fn roots_in(folder: &PluginFolder) -> Vec<PathBuf> {
    let PluginFolder::Disk(_, path) = folder else {
        return folder.path().into_iter().map(Path::to_owned).collect();
    };
    let shelves = PluginKind::ALL.into_iter().filter_map(|kind| shelf_on_disk(path, kind));
    ["graphics", "sounds", "scripts"].map(|top| path.join(top)).into_iter().chain(shelves).collect()
}
