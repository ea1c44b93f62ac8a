//! Puts a plugin in the user's folder: whole or not at all, and with no loss of one that it replaces.
//! Or puts files in a zip.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::{Archive, Entry, folded, replace_file, with_retries};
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
    place(folder, name, files, &[])
}

/// Does the same, in place of whatever has that name in any case. A failure leaves that as it was.
pub fn replace(folder: &Path, name: &str, files: &PluginFiles) -> Result<PathBuf> {
    let mut namesakes = Entry::Disk(folder.to_owned()).children();
    namesakes.retain(|old| old.name() == folded(name));
    place(folder, name, files, &namesakes)
}

/// It is written out of sight and moved in one step, so that a running game never sees half of it.
fn place(folder: &Path, name: &str, files: &PluginFiles, replaced: &[Entry]) -> Result<PathBuf> {
    let target = folder.join(name);
    let rename = |from: &Path, to: &Path| with_retries(|| fs::rename(from, to));
    let write_and_swap = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut hidden = tempfile::tempdir_in(folder)?;
        let draft = hidden.path().join("draft");
        for (inner, bytes) in files {
            let path = if inner.is_empty() { draft.clone() } else { draft.join(inner) };
            fs::create_dir_all(path.parent().unwrap_or(&draft))?;
            replace_file(&path, bytes)?;
        }
        // Only a file can be moved onto another. All else must step aside first.
        let is_in_the_way = |old: &&Path| *old != target || old.is_dir() || draft.is_dir();
        let in_the_way = replaced.iter().map(Entry::path).filter(is_in_the_way).enumerate();
        let moves: Vec<_> = in_the_way
            .map(|(place, old)| (old, hidden.path().join(format!("old-{place}"))))
            .collect();
        let swapped = (moves.iter().try_for_each(|(old, aside)| rename(old, aside)))
            .and_then(|()| rename(&draft, &target));
        for (old, aside) in moves.iter().filter(|_| swapped.is_err()) {
            if aside.symlink_metadata().is_ok() && rename(aside, old).is_err() {
                // The hidden folder now has the only copy.
                hidden.disable_cleanup(true);
            }
        }
        swapped
    };
    write_and_swap().map_err(|error| problem!("cannot-make", error).in_file(&target))?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plugin_is_replaced_whole_or_stays_as_it_was() {
        let of = |paths: &[&str]| -> PluginFiles {
            paths.iter().map(|&path| (path.to_owned(), format!("in {path}").into())).collect()
        };
        let (file, folder, unwritable) = (of(&[""]), of(&["a", "b/c"]), of(&["d", "d/e"]));
        for (old, name) in [(&file, "set"), (&file, "SET"), (&folder, "set"), (&folder, "SET")] {
            for new in [vec![(String::new(), b"new".to_vec())], of(&["f"])] {
                let shelf = tempfile::tempdir().unwrap();
                let only_plugin = || {
                    assert_eq!(fs::read_dir(&shelf).unwrap().count(), 1);
                    read(&Entry::at(shelf.path()).children()[0]).unwrap()
                };
                add(shelf.path(), name, old).unwrap();
                replace(shelf.path(), "set", &unwritable).unwrap_err();
                assert_eq!(&only_plugin(), old);
                replace(shelf.path(), "set", &new).unwrap();
                assert_eq!(only_plugin(), new);
            }
        }
    }
}
