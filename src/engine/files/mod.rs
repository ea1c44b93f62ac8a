//! Files on disk, in a zip or embedded in the program: reading, replacing and watching them.

mod archive;
mod archive_names;
mod entry;
mod name;
mod stamp;
mod watch;
mod writing;

pub use archive::Archive;
pub use entry::Entry;
pub use name::{composed, folded};
pub use stamp::Stamp;
pub use watch::Watcher;
pub use writing::{lock_for, lock_to_read, replace_file, unsaved, with_retries};
