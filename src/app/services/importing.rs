//! Saves what the player chose in the import dialog, as a `set.toml`.

use std::path::Path;

use super::Services;
use crate::base::problem::Result;
use crate::base::text;
use crate::engine::files::placing;
use crate::engine::sprite::IMAGE_FILE_LIMIT;
use crate::plugins::library::PluginKind;
use crate::plugins::skin::SetSource;
use crate::plugins::skin::import::{self, Import};
use crate::store;

impl Services {
    /// Gives the name of the set. One that has no folder of its own in the user's gets one, with
    /// copies of the files that it uses.
    pub fn save_import(&self, import: &Import) -> Result<String> {
        let Import { id, choices, .. } = import;
        import::check(choices)?;
        let library = &self.library;
        let (source, shelf) = (library.find_set(id)?, library.user_shelf(PluginKind::Set));
        let manifest = source.own_folder().and_then(|folder| folder.child("set.toml"));
        let text = match &manifest {
            Some(file) => import::manifest_with(&file.text(text::TOML_LIMIT)?, import)
                .map_err(|problem| problem.in_file(file.path()))?,
            None => import::manifest_with("", import)?,
        };
        let folder = source.own_folder().map(|folder| folder.path());
        if let Some(folder) = folder.filter(|folder| folder.is_dir() && folder.starts_with(&shelf))
        {
            let path =
                manifest.map_or_else(|| folder.join("set.toml"), |file| file.path().to_owned());
            return store::write_whole(&path, &text).map(|()| source.id.clone());
        }
        let name = free_name(&shelf, &source);
        store::ensure_loadable(&shelf.join(&name).join("set.toml"), &text, text::TOML_LIMIT)?;
        let mut files = vec![("set.toml".to_owned(), text.into_bytes())];
        for (path, file) in import::files_used(&source, choices)? {
            files.push((path, file.read(IMAGE_FILE_LIMIT)?));
        }
        placing::add(&shelf, &name, &files).map(|_| name)
    }
}

/// A folder hides a file of the same name, so a loose sheet keeps its name.
fn free_name(shelf: &Path, source: &SetSource) -> String {
    let mut name = source.id.replace(['/', '\\', ':'], "-");
    while shelf.join(&name).exists() {
        name += "-imported";
    }
    name
}
