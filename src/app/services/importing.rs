//! Saves what the player chose in the import dialog, as a `set.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use super::Services;
use crate::base::problem::Result;
use crate::base::text;
use crate::engine::files;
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
        let (name, folder) = free_name(&shelf, &source);
        for (path, file) in import::files_used(&source, choices)? {
            let (copy, bytes) = (folder.join(path), file.read(IMAGE_FILE_LIMIT)?);
            let written = fs::create_dir_all(copy.parent().unwrap_or(&folder));
            written
                .and_then(|()| files::replace_file(&copy, &bytes))
                .map_err(|error| problem!("unwritable", error).in_file(&copy))?;
        }
        store::write_whole(&folder.join("set.toml"), &text).map(|()| name)
    }
}

/// A folder hides a file of the same name, so a loose sheet keeps its name.
fn free_name(shelf: &Path, source: &SetSource) -> (String, PathBuf) {
    let mut name = source.id.replace(['/', '\\', ':'], "-");
    while shelf.join(&name).exists() {
        name += "-imported";
    }
    (name.clone(), shelf.join(name))
}
