//! A file that the user has told a command to write, and what it may take the place of.

use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

use super::output;
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::engine::files::{Entry, replace_file};
use crate::store::replay::{is_evf, is_rawvf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputFormat {
    Png,
    Gif,
    Zip,
    Evf,
    Rawvf,
}

impl OutputFormat {
    fn noun(self) -> Phrase {
        match self {
            Self::Png => phrase!("a-png"),
            Self::Gif => phrase!("a-gif"),
            Self::Zip => phrase!("a-zip"),
            Self::Evf => phrase!("an-evf"),
            Self::Rawvf => phrase!("a-rawvf"),
        }
    }

    /// The contents decide, since a name may be a link or a slip.
    fn is_that_of(self, file: &Path) -> bool {
        let head = || Entry::Disk(file.to_owned()).head();
        let whole = || text::read_bytes(file, text::LIMIT).unwrap_or_default();
        match self {
            Self::Png => head().starts_with(b"\x89PNG"),
            Self::Gif => head().starts_with(b"GIF8"),
            Self::Zip => matches!(head()[..], [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..]),
            Self::Evf => is_evf(&whole()),
            Self::Rawvf => is_rawvf(&whole()),
        }
    }
}

pub struct Destination<'a> {
    pub path: &'a Path,
    pub format: OutputFormat,
    /// Whether an earlier file of the same format gives way.
    pub may_replace: bool,
    /// The files and folders that the command reads. `-` is standard input.
    pub inputs: Vec<PathBuf>,
}

impl<'a> Destination<'a> {
    /// A picture is made again after each edit, so it needs no `--force`.
    pub fn picture(path: &'a Path, inputs: Vec<PathBuf>) -> Self {
        Self { path, format: OutputFormat::Png, may_replace: true, inputs }
    }

    /// Refuses what `write` would, so that a command can ask before its slow work.
    pub fn check(&self) -> Result<()> {
        if self.path == Path::new("-") {
            return Err(problem!("picture-on-output"));
        }
        let refuse = |problem: Problem| Err(problem.in_file(self.path));
        let is_folder = |folder: &Path| folder == Path::new("") || folder.is_dir();
        let has_folder = self.path.parent().is_none_or(is_folder);
        let old = match self.path.metadata() {
            Ok(old) => old,
            Err(error) if error.kind() == io::ErrorKind::NotFound && has_folder => return Ok(()),
            Err(error) => return Err(self.unwritten(error)),
        };
        if is_stream(&old) {
            Ok(())
        } else if !old.is_file() {
            refuse(problem!("not-a-file"))
        } else if self.is_an_input() {
            refuse(problem!("is-an-input"))
        } else if self.is_standard_output() {
            Ok(())
        } else if old.len() > 0 && !self.format.is_that_of(self.path) {
            refuse(problem!("other-format", format = self.format.noun()))
        } else if old.permissions().readonly() {
            refuse(problem!("file-read-only"))
        } else if !self.may_replace {
            refuse(problem!("exists-unforced"))
        } else {
            Ok(())
        }
    }

    /// A failure leaves the earlier file as it was. A pipe or a device is written to, not replaced.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.check()?;
        let written = match self.path.metadata() {
            Ok(old) if is_stream(&old) => fs::write(self.path, bytes),
            Ok(_) if self.is_standard_output() => return output::write(bytes),
            _ => replace_file(self.path, bytes),
        };
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(self.unwritten(error)),
            _ => Ok(()),
        }
    }

    /// Files are compared and not their names, so no link or spelling hides an input.
    fn is_an_input(&self) -> bool {
        let Ok(target) = Handle::from_path(self.path) else { return false };
        // To open a pipe could wait forever.
        let is_target = |file: &Path| {
            file.is_file() && Handle::from_path(file).is_ok_and(|file| file == target)
        };
        self.inputs.iter().any(|input| {
            if input == Path::new("-") {
                return Handle::stdin().is_ok_and(|stdin| stdin == target);
            }
            let within = Entry::Disk(input.clone()).files_within();
            is_target(input) || within.iter().any(|(_, file)| is_target(file.path()))
        })
    }

    /// This holds for `/dev/stdout` when the shell sends the output to a file.
    fn is_standard_output(&self) -> bool {
        matches!((Handle::from_path(self.path), Handle::stdout()), (Ok(file), Ok(stdout)) if file == stdout)
    }

    pub fn unwritten(&self, error: impl std::fmt::Display) -> Problem {
        problem!("destination-unwritable", error).in_file(self.path)
    }
}

#[cfg(unix)]
fn is_stream(file: &fs::Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;
    file.file_type().is_fifo() || file.file_type().is_char_device()
}

#[cfg(not(unix))]
fn is_stream(file: &fs::Metadata) -> bool {
    !file.is_file() && !file.is_dir()
}
