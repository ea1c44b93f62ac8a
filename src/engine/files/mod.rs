//! Files on disk, in a zip or embedded in the program: reading, replacing and watching them.

mod archive;
mod archive_names;
mod entry;
pub mod placing;
mod stamp;
#[cfg(not(target_family = "wasm"))]
mod watch;
mod writing;

use std::fs;
use std::path::Path;

pub use archive::Archive;
pub use entry::Entry;
pub use stamp::Stamp;
use unicode_normalization::UnicodeNormalization;
#[cfg(not(target_family = "wasm"))]
pub use watch::Watcher;
pub use writing::{lock_for, lock_to_read, replace_file, unsaved, with_retries};

use crate::base::problem::Result;

/// A page keeps here what the program would be too large to hold, and fetches a file when it is read.
#[cfg(target_family = "wasm")]
pub const FETCHED: &str = "/shipped";

/// Opens a folder in the desktop's file manager, and makes `innermost` in it first.
pub fn show_folder(folder: &Path, innermost: &Path) -> Result<()> {
    #[cfg(not(target_family = "wasm"))]
    let show = || open::that_detached(folder);
    #[cfg(target_family = "wasm")]
    let show = || Err(std::io::ErrorKind::Unsupported.into());
    let shown = fs::create_dir_all(innermost).and_then(|()| show());
    shown.map_err(|error| problem!("cannot-open", error).in_file(folder))
}

/// A name with each accent joined to its letter. macOS writes them apart, and keyboards together.
pub fn composed(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

/// The form in which two names are equal if they match: composed, and in lowercase.
pub fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}
