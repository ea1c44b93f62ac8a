//! Puts a plugin in the user's folder: whole or not at all, and never in place of another.
//! Or puts files in a zip.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::{Archive, Entry, folded, replace_file};
use crate::base::problem::Result;

/// A plugin's files, each with its path within the plugin. A plugin that is one file has the path "".
pub type PluginFiles = Vec<(String, Vec<u8>)>;

/// Reads a file, or all in a folder but an editor's backups. The limits are those of a zip.
pub fn read(plugin: &Entry) -> Result<PluginFiles> {
    let mut files = if plugin.is_folder() {
        plugin.files_within()
    } else {
        vec![(String::new(), plugin.clone())]
    };
    files.retain(|(path, _)| !path.ends_with('~'));
    let (count, mut total) = (files.len(), 0);
    let read = |(path, file): (String, Entry)| {
        let bytes = file.read(Archive::MOST_BYTES)?;
        total += bytes.len() as u64;
        if total > Archive::MOST_BYTES || count > Archive::MOST_FILES {
            return Err(Archive::too_large().in_file(plugin.path()));
        }
        Ok((path, bytes))
    };
    files.into_iter().map(read).collect()
}

/// Refuses a name that a plugin in the folder has, in any case and with any ending.
pub fn ensure_free(folder: &Path, name: &str, conflicts: impl Fn(&Entry) -> bool) -> Result<()> {
    let siblings = Entry::Disk(folder.to_owned()).children();
    let taken = siblings.iter().find(|entry| entry.id() == folded(name) && conflicts(entry));
    taken.map_or(Ok(()), |taken| Err(problem!("exists").in_file(taken.path())))
}

/// Makes `folder/name`. The files come from disk or from the program, so their paths are sound.
pub fn add(folder: &Path, name: &str, files: &PluginFiles) -> Result<PathBuf> {
    let target = folder.join(name);
    if target.symlink_metadata().is_ok() {
        return Err(problem!("exists").in_file(&target));
    }
    // It is written out of sight and moved in one step, so that a running game never sees half of it.
    let place = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let hidden = tempfile::tempdir_in(folder)?;
        let draft = hidden.path().join("draft");
        for (inner, bytes) in files {
            let path = if inner.is_empty() { draft.clone() } else { draft.join(inner) };
            fs::create_dir_all(path.parent().unwrap_or(&draft))?;
            replace_file(&path, bytes)?;
        }
        fs::rename(draft, &target)
    };
    place().map_err(|error| problem!("cannot-make", error).in_file(&target))?;
    Ok(target)
}

/// Removes a file, or a folder with all in it. One that is not there is no fault.
pub fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}

pub fn zipped(files: &PluginFiles) -> std::result::Result<Vec<u8>, rawzip::Error> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let (mut entry, config) =
            zip.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    zip.finish()
}
