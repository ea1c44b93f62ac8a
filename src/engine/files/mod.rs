//! Files on disk, in a zip or embedded in the program: reading, replacing and watching them.

mod archive;
mod archive_names;
mod entry;
mod stamp;
mod watch;
mod writing;

pub use archive::Archive;
pub use entry::Entry;
pub use stamp::Stamp;
use unicode_normalization::UnicodeNormalization;
pub use watch::Watcher;
pub use writing::{lock_for, lock_to_read, replace_file, unsaved, with_retries};

/// A name with each accent joined to its letter. macOS writes them apart, and keyboards together.
pub fn composed(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

/// The form in which two names are equal if they match: composed, and in lowercase.
pub fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}
