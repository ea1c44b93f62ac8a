//! Tells whether files have changed, without reading them.

use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use super::Entry;

/// A plugin's files lie no deeper, and a link that leads in a circle must end somewhere.
const DEEPEST: usize = 5;
/// How long a file's time can stand still, where times have fractions of a second and where not.
const FINE_TICK: Duration = Duration::from_millis(30);
const COARSE_TICK: Duration = Duration::from_secs(2);

/// A digest of the names, sizes and times of some files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(u64);

impl Stamp {
    /// There is no stamp if a file is so new that it could be saved again with the same time.
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Option<Self> {
        let mut digest = DefaultHasher::new();
        for entry in entries {
            entry.path().hash(&mut digest);
            entry.on_disk().map_or(Some(()), |path| add(path, DEEPEST, &mut digest))?;
        }
        Some(Self(digest.finish()))
    }

    /// The stamp of something that depends on `more` as well.
    pub fn and(self, more: impl Hash) -> Self {
        let mut digest = DefaultHasher::new();
        (self, more).hash(&mut digest);
        Self(digest.finish())
    }
}

fn add(path: &Path, depth: usize, digest: &mut DefaultHasher) -> Option<()> {
    path.file_name().hash(digest);
    let Ok(metadata) = fs::metadata(path) else { return Some(()) };
    if !metadata.is_dir() {
        return add_file(&metadata, digest);
    }
    for child in fs::read_dir(path).into_iter().flatten().flatten() {
        if depth > 0 && !child.file_name().as_encoded_bytes().starts_with(b".") {
            add(&child.path(), depth - 1, digest)?;
        }
    }
    Some(())
}

fn add_file(metadata: &Metadata, digest: &mut DefaultHasher) -> Option<()> {
    let modified = metadata.modified().ok()?;
    (metadata.len(), modified).hash(digest);
    // Two files from one download can agree in size and time, and then trade names.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(digest);
    }
    let is_fine = modified.duration_since(UNIX_EPOCH).is_ok_and(|time| time.subsec_nanos() > 0);
    let tick = if is_fine { FINE_TICK } else { COARSE_TICK };
    (!modified.elapsed().is_ok_and(|age| age < tick)).then_some(())
}
