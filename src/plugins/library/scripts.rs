//! Reads a script together with the libraries that it may `require`.

use std::path::Path;

use super::folders::{PluginFolder, path_on_disk};
use super::{Library, PluginKind, PluginOrigin, read};
use crate::base::problem::Result;
use crate::engine::files::Entry;
use crate::engine::lua::Source;

pub const LIBRARY_SHELF: &str = "scripts/lib";
/// No more than these are read for one script.
const MOST_OFFERED: usize = 256;

impl Library {
    /// The text of a plugin that is one file, with all that it needs to run.
    pub fn read(&self, kind: PluginKind, file: &Entry) -> Result<Source> {
        let mut source = read(kind, file)?;
        if kind.ending() == Some("lua") && source.text.contains("require") {
            // One that cannot be read harms only the scripts that require it.
            let readable =
                self.libraries(Some(file)).into_iter().flat_map(|(_, file)| read(kind, &file));
            source.libraries = readable.collect();
        }
        Ok(source)
    }

    /// The libraries that a script can see. Those beside its own folder hide others of the same name.
    pub fn libraries(&self, script: Option<&Entry>) -> Vec<(PluginOrigin, Entry)> {
        let is_shipped = |path: &Path| {
            self.folders().any(|(origin, folder)| origin.is_shipped() && path.starts_with(folder))
        };
        let beside = match script {
            Some(Entry::Disk(path)) if !is_shipped(path) => std::path::absolute(path).ok(),
            _ => None,
        };
        let beside = beside.and_then(|path| path_on_disk(path.parent()?.parent()?, "lib"));
        let mut shelves: Vec<_> =
            beside.map(|path| (PluginOrigin::User, Entry::Disk(path))).into_iter().collect();
        for folder in &self.folders {
            let installed = match folder {
                PluginFolder::Disk(_, path) => path_on_disk(path, LIBRARY_SHELF).map(Entry::Disk),
                PluginFolder::Embedded => super::kind::embedded_script_folder(LIBRARY_SHELF),
                PluginFolder::Mods(_) | PluginFolder::Mod(_) => None,
            };
            let mods = folder.mods().into_iter().flatten();
            let of_mods = mods.filter_map(|opened| opened.folder(LIBRARY_SHELF));
            shelves.extend(installed.into_iter().chain(of_mods).map(|lib| (folder.origin(), lib)));
        }
        let mut found: Vec<(PluginOrigin, Entry)> = Vec::new();
        for (origin, shelf) in shelves {
            for file in shelf.files().into_iter().filter(|file| file.ending() == "lua") {
                if found.len() < MOST_OFFERED && found.iter().all(|known| known.1.id() != file.id())
                {
                    found.push((origin, file));
                }
            }
        }
        found
    }
}
