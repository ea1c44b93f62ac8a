//! A plugin's file or folder, on disk or embedded in the program.

use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, File};

use crate::problem::Result;
use crate::sound::Sample;
use crate::text;

#[derive(Clone, Debug)]
pub enum Entry {
    Disk(PathBuf),
    EmbeddedFolder(&'static Dir<'static>),
    EmbeddedFile(&'static File<'static>),
}

impl Entry {
    pub fn path(&self) -> &Path {
        match self {
            Self::Disk(path) => path,
            Self::EmbeddedFolder(folder) => folder.path(),
            Self::EmbeddedFile(file) => file.path(),
        }
    }

    /// Its name in lowercase, since names match in any case.
    pub fn name(&self) -> String {
        self.file_name().to_lowercase()
    }

    /// Its name as written, without a file's ending.
    pub fn title(&self) -> String {
        let name = self.file_name();
        match name.rsplit_once(['.', ',']) {
            Some((title, _)) if !self.is_folder() => title.to_owned(),
            _ => name,
        }
    }

    /// Its title in lowercase.
    pub fn id(&self) -> String {
        self.title().to_lowercase()
    }

    /// What follows the last dot, or the comma of a RISC OS file type, in lowercase.
    pub fn ending(&self) -> String {
        self.name().rsplit_once(['.', ',']).map(|(_, ending)| ending.to_owned()).unwrap_or_default()
    }

    fn file_name(&self) -> String {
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
        }
    }

    /// A folder's entries by name, without hidden ones, and without pipes or devices, on which a
    /// read could wait forever.
    pub fn children(&self) -> Vec<Self> {
        let mut children: Vec<Self> = match self {
            Self::Disk(path) => {
                let paths =
                    fs::read_dir(path).into_iter().flatten().flatten().map(|child| child.path());
                paths.filter(|path| path.is_file() || path.is_dir()).map(Self::Disk).collect()
            }
            Self::EmbeddedFolder(folder) => folder
                .dirs()
                .map(Self::EmbeddedFolder)
                .chain(folder.files().map(Self::EmbeddedFile))
                .collect(),
            Self::EmbeddedFile(_) => Vec::new(),
        };
        children.retain(|child| !child.name().starts_with('.') && child.name() != "__macosx");
        children.sort_by(|a, b| a.path().cmp(b.path()));
        children
    }

    pub fn files(&self) -> Vec<Self> {
        self.children().into_iter().filter(|child| !child.is_folder()).collect()
    }

    pub fn child(&self, name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        self.children().into_iter().find(|child| child.name() == name)
    }

    /// The folder that really holds a plugin: unzipping can leave it inside one or two more.
    pub fn unwrapped(&self, is_content: impl Fn(&Self) -> bool) -> Self {
        let mut folder = self.clone();
        for _ in 0..2 {
            let (inner, files): (Vec<_>, Vec<_>) =
                folder.children().into_iter().partition(Self::is_folder);
            let namesake = inner.iter().find(|inner| inner.name() == folder.name());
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
            _ => text::read_bytes(self.path(), limit),
        }
    }

    pub fn text(&self, limit: u64) -> Result<String> {
        text::decode(&self.read(limit)?).map_err(|problem| problem.in_file(self.path()))
    }

    pub fn sample(&self) -> Result<Sample> {
        self.open().and_then(Sample::decode).map_err(|problem| problem.in_file(self.path()))
    }

    /// A file's first bytes, which tell its format. Nothing if it cannot be read.
    pub fn head(&self) -> Vec<u8> {
        self.open().and_then(|file| text::read_all(file.take(16), 16)).unwrap_or_default()
    }

    fn open(&self) -> Result<Box<dyn text::Seekable>> {
        Ok(match self {
            Self::EmbeddedFile(file) => Box::new(Cursor::new(file.contents())),
            _ => Box::new(fs::File::open(self.path()).map_err(text::unreadable)?),
        })
    }
}
