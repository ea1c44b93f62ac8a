//! A plugin's file or folder, on disk, in a zip or embedded in the program.

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, File};

use super::{Archive, composed, folded};
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::engine::sound::Sample;

/// The folders in which a zip stands for what it holds. Elsewhere it is a stray file.
const ZIP_FOLDERS: [&str; 4] = ["graphics", "sounds", "campaigns", "mods"];
/// The most files and folders that `files_within` looks at.
const MOST_WALKED: usize = 20_000;

#[derive(Clone, Debug)]
pub enum Entry {
    Disk(PathBuf),
    EmbeddedFolder(&'static Dir<'static>),
    EmbeddedFile(&'static File<'static>),
    /// A zip, whose `inner` is empty, or a file or folder in one.
    Zipped {
        archive: Arc<Archive>,
        inner: String,
        path: PathBuf,
    },
}

impl Entry {
    /// What is at a path. A zip is taken as a folder.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let is_zip = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        if !is_zip || !path.is_file() {
            return Self::Disk(path);
        }
        Self::Zipped { archive: Arc::new(Archive::new(path.clone())), inner: String::new(), path }
    }

    /// What messages call it. It can be opened only through the entry.
    pub fn path(&self) -> &Path {
        match self {
            Self::Disk(path) | Self::Zipped { path, .. } => path,
            Self::EmbeddedFolder(folder) => folder.path(),
            Self::EmbeddedFile(file) => file.path(),
        }
    }

    /// The file or folder on disk that holds it: its own, or its zip.
    pub fn on_disk(&self) -> Option<&Path> {
        match self {
            Self::Disk(path) => Some(path),
            Self::Zipped { archive, .. } => Some(archive.path()),
            Self::EmbeddedFolder(_) | Self::EmbeddedFile(_) => None,
        }
    }

    /// Whether it comes with the program, and so has no fault to find.
    pub fn is_embedded(&self) -> bool {
        #[cfg(target_family = "wasm")]
        if self.path().starts_with(super::FETCHED) {
            return true;
        }
        self.on_disk().is_none()
    }

    pub fn is_zip(&self) -> bool {
        matches!(self, Self::Zipped { inner, .. } if inner.is_empty())
    }

    /// Refuses a zip that cannot be read, which would otherwise seem empty.
    pub fn verify(&self) -> Result<()> {
        if let Self::Zipped { archive, .. } = self { archive.verify() } else { Ok(()) }
    }

    /// Its name, folded, since names match in any case.
    pub fn name(&self) -> String {
        folded(&self.file_name())
    }

    /// Its name as written, without a file's ending.
    pub fn title(&self) -> String {
        let name = composed(&self.file_name());
        match name.rsplit_once(['.', ',']) {
            Some((title, _)) if !self.is_folder() || self.is_zip() => title.to_owned(),
            _ => name,
        }
    }

    /// Its title in lowercase.
    pub fn id(&self) -> String {
        folded(&self.title())
    }

    /// What follows the last dot, or the comma of a RISC OS file type, in lowercase.
    pub fn ending(&self) -> String {
        self.name().rsplit_once(['.', ',']).map(|(_, ending)| ending.to_owned()).unwrap_or_default()
    }

    pub fn file_name(&self) -> String {
        // A path such as `.` has a name only once it is resolved.
        let resolved = || Some(self.path().canonicalize().ok()?.file_name()?.to_owned());
        let name = self.path().file_name().map(ToOwned::to_owned).or_else(resolved);
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Self::Disk(path) => path.is_dir(),
            Self::EmbeddedFolder(_) => true,
            Self::EmbeddedFile(_) => false,
            Self::Zipped { archive, inner, .. } => !archive.is_file(inner),
        }
    }

    /// A folder's entries by name, without hidden ones, and without pipes or devices, on which a
    /// read could wait forever.
    pub fn children(&self) -> Vec<Self> {
        let mut children: Vec<Self> = match self {
            Self::Disk(path) => {
                let entry =
                    if ZIP_FOLDERS.contains(&self.name().as_str()) { Self::at } else { Self::Disk };
                paths_in(path).filter(|path| path.is_file() || path.is_dir()).map(entry).collect()
            }
            Self::EmbeddedFolder(folder) => {
                let files = folder.files().map(Self::EmbeddedFile);
                folder.dirs().map(Self::EmbeddedFolder).chain(files).collect()
            }
            Self::EmbeddedFile(_) => Vec::new(),
            Self::Zipped { archive, inner, .. } => {
                let entry = |inner: String| {
                    let mut path = archive.path().as_os_str().to_owned();
                    path.push(format!("/{inner}"));
                    Self::Zipped { archive: Arc::clone(archive), inner, path: path.into() }
                };
                archive.children(inner).into_iter().map(entry).collect()
            }
        };
        children.retain(|child| !child.name().starts_with('.') && child.name() != "__macosx");
        children.sort_by(|a, b| a.path().cmp(b.path()));
        children
    }

    pub fn files(&self) -> Vec<Self> {
        self.children().into_iter().filter(|child| !child.is_folder()).collect()
    }

    pub fn folders(&self) -> impl Iterator<Item = Self> + use<> {
        self.children().into_iter().filter(Self::is_folder)
    }

    /// The files in a folder and in all folders below, the nearest first, each with its path from here.
    pub fn files_within(&self) -> Vec<(String, Self)> {
        self.walk().collect()
    }

    /// The same files. A folder is not looked into before its turn.
    pub fn walk(&self) -> impl Iterator<Item = (String, Self)> + use<> {
        let named = |prefix: String, folder: &Self| {
            let children = folder.children().into_iter();
            children.map(move |child| (format!("{prefix}{}", child.file_name()), child))
        };
        let mut waiting: VecDeque<_> = named(String::new(), self).collect();
        let mut found = waiting.len();
        std::iter::from_fn(move || {
            loop {
                let (path, entry) = waiting.pop_front()?;
                if !entry.is_folder() {
                    return Some((path, entry));
                } else if found < MOST_WALKED {
                    waiting.extend(named(path + "/", &entry).inspect(|_| found += 1));
                }
            }
        })
    }

    /// A warning for each link in a folder that leads nowhere.
    pub fn dead_links(&self) -> Vec<Problem> {
        let Self::Disk(folder) = self else { return Vec::new() };
        let is_hidden = |path: &PathBuf| Self::Disk(path.clone()).name().starts_with('.');
        let dead: BTreeSet<_> =
            paths_in(folder).filter(|path| !path.exists() && !is_hidden(path)).collect();
        dead.iter().map(|path| problem!("dead-link").in_file(path)).collect()
    }

    pub fn child(&self, name: &str) -> Option<Self> {
        let name = folded(name);
        self.children().into_iter().find(|child| child.name() == name)
    }

    /// The folder that really holds a plugin: unzipping can leave it inside one or two more.
    pub fn unwrapped(&self, is_content: impl Fn(&Self) -> bool) -> Self {
        let mut folder = self.clone();
        for _ in 0..2 {
            let (inner, files): (Vec<_>, Vec<_>) =
                folder.children().into_iter().partition(Self::is_folder);
            let namesake = inner.iter().find(|inner| inner.id() == folder.id());
            match (namesake, &inner[..]) {
                (Some(inner), _) | (None, [inner]) if !files.iter().any(&is_content) => {
                    folder = inner.clone()
                }
                _ => break,
            }
        }
        folder
    }

    /// Whether it is inside `folder` once links are followed.
    pub fn lies_within(&self, folder: &Self) -> bool {
        let Self::Disk(path) = self else { return true };
        matches!((path.canonicalize(), folder.path().canonicalize()), (Ok(path), Ok(folder)) if path.starts_with(&folder))
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>> {
        match self {
            Self::EmbeddedFile(file) => Ok(file.contents().to_vec()),
            Self::Zipped { archive, inner, path } => {
                archive.read(inner, limit).map_err(|problem| problem.in_file(path))
            }
            _ => text::read_bytes(self.path(), limit),
        }
    }

    pub fn text(&self, limit: u64) -> Result<String> {
        text::decode(&self.read(limit)?).map_err(|problem| problem.in_file(self.path()))
    }

    /// The sound in a file, which is read again each time that it plays.
    pub fn sample(&self) -> Result<Sample> {
        let file = self.clone();
        Sample::streamed(move || file.open()).map_err(|problem| problem.in_file(self.path()))
    }

    /// A file's first bytes, which tell its format. Nothing if it cannot be read.
    pub fn head(&self) -> Vec<u8> {
        self.open().and_then(|file| text::read_all(file.take(16), 16)).unwrap_or_default()
    }

    fn open(&self) -> Result<Box<dyn text::Seekable>> {
        Ok(match self {
            Self::EmbeddedFile(file) => Box::new(Cursor::new(file.contents())),
            Self::Zipped { archive, inner, .. } => Box::new(archive.open(inner)?),
            _ => Box::new(fs::File::open(self.path()).map_err(text::unreadable)?),
        })
    }
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|child| child.path())
}
