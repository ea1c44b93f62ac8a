//! A zip file, read where it lies. Nothing is ever unpacked onto the disk, so a name in a zip is
//! only a name.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use flate2::read::DeflateDecoder;
use itertools::Itertools;
use rawzip::{CompressionMethod, ZipArchive};

use super::archive_names::{self, WrittenName};
use crate::base::problem::{Problem, Result};
use crate::base::text::{self, MIB};

#[derive(Debug)]
pub struct Archive {
    path: PathBuf,
    /// Each file by its path, with `/` between the steps. It is read when first needed.
    members: OnceLock<Result<BTreeMap<String, Member>>>,
}

#[derive(Clone, Debug)]
struct Member {
    /// Where its packed bytes are in the zip.
    packed: Range<u64>,
    is_deflated: bool,
    size: u64,
    checksum: u32,
}

impl Archive {
    pub const MOST_FILES: usize = 10_000;
    /// The most bytes that its files may hold together.
    pub const MOST_BYTES: u64 = 256 * MIB;

    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, members: OnceLock::new() }
    }

    pub fn too_large() -> Problem {
        let (files, mib) = (Self::MOST_FILES, Self::MOST_BYTES / MIB);
        problem!("zip-too-large", files, mib)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// A zip that cannot be read seems empty, and only this tells why.
    pub(super) fn verify(&self) -> Result<()> {
        self.members().map(drop)
    }

    pub(super) fn is_file(&self, name: &str) -> bool {
        !name.is_empty() && self.member(name).is_ok()
    }

    /// The paths of the files and folders right inside a folder. The top folder is "".
    pub(super) fn children(&self, folder: &str) -> Vec<String> {
        let Ok(members) = self.members() else { return Vec::new() };
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let within =
            members.range(prefix.clone()..).map_while(|(name, _)| name.strip_prefix(&prefix));
        let steps = within.filter_map(|rest| rest.split('/').next());
        steps.sorted_unstable().dedup().map(|step| format!("{prefix}{step}")).collect()
    }

    pub(super) fn read(&self, name: &str, limit: u64) -> Result<Vec<u8>> {
        let member = self.member(name)?;
        if member.size > limit {
            return Err(text::too_large(limit));
        }
        let bytes = text::read_all(self.open(name)?, limit)?;
        if crc32fast::hash(&bytes) == member.checksum { Ok(bytes) } else { Err(damaged()) }
    }

    pub(super) fn open(&self, name: &str) -> Result<MemberReader> {
        let (zip, member) = (self.path.clone(), self.member(name)?.clone());
        let bytes = member.bytes(&zip).map_err(text::unreadable)?;
        Ok(MemberReader { zip, member, bytes, reached: 0, position: 0 })
    }

    fn member(&self, name: &str) -> Result<&Member> {
        self.members()?.get(name).ok_or_else(|| problem!("is-a-folder"))
    }

    fn members(&self) -> Result<&BTreeMap<String, Member>> {
        let read = || read_directory(&self.path).map_err(|problem| problem.in_file(&self.path));
        self.members.get_or_init(read).as_ref().map_err(Problem::clone)
    }
}

/// The limits are held against the sizes that the zip claims, and no file is read past its claim.
fn read_directory(path: &Path) -> Result<BTreeMap<String, Member>> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let file = File::open(path).map_err(text::unreadable)?;
    let zip = ZipArchive::from_file(file, &mut buffer).map_err(|_| damaged())?;
    let mut records = zip.entries(&mut buffer);
    let (mut names, mut members) = (Vec::new(), Vec::new());
    let (mut count, mut total) = (0, 0u64);
    while let Some(record) = records.next_entry().map_err(|_| damaged())? {
        let size = record.uncompressed_size_hint();
        (count, total) = (count + 1, total.saturating_add(size));
        if count > Archive::MOST_FILES || total > Archive::MOST_BYTES {
            return Err(Archive::too_large());
        }
        if matches!(record.file_path().as_bytes(), [.., b'/' | b'\\']) {
            continue;
        }
        let is_deflated = record.compression_method() == CompressionMethod::DEFLATE;
        if record.flags().is_encrypted() {
            return Err(problem!("zip-locked"));
        } else if !is_deflated && record.compression_method() != CompressionMethod::STORE {
            return Err(problem!("zip-method"));
        }
        let entry = zip.get_entry(record.wayfinder()).map_err(|_| damaged())?;
        let (start, end) = entry.compressed_data_range();
        members.push(Member { packed: start..end, is_deflated, size, checksum: record.crc32() });
        names.push(WrittenName::of(&record)?);
    }
    let mut by_path = BTreeMap::new();
    for (path, member) in archive_names::paths(&names)?.into_iter().zip(members) {
        let contents = (member.size, member.checksum);
        // A file that was added twice loses nothing.
        let earlier = by_path.insert(path.clone(), member);
        if earlier.is_some_and(|earlier| (earlier.size, earlier.checksum) != contents) {
            return Err(archive_names::clash(&path, &path));
        }
    }
    Ok(by_path)
}

fn damaged() -> Problem {
    problem!("zip-damaged")
}

impl Member {
    fn bytes(&self, zip: &Path) -> io::Result<Box<dyn Read + Send + Sync>> {
        let mut file = File::open(zip)?;
        file.seek(SeekFrom::Start(self.packed.start))?;
        let packed = file.take(self.packed.end.saturating_sub(self.packed.start));
        Ok(match self.is_deflated {
            true => Box::new(DeflateDecoder::new(packed).take(self.size)),
            false => Box::new(packed.take(self.size)),
        })
    }
}

/// One file of a zip, as it is read. Packed bytes can only be read in order, so a step back starts
/// again from the top. That suits a sound's decoder, which looks about a little and then reads on.
pub(super) struct MemberReader {
    zip: PathBuf,
    member: Member,
    bytes: Box<dyn Read + Send + Sync>,
    /// How far `bytes` has been read.
    reached: u64,
    position: u64,
}

impl Read for MemberReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position < self.reached {
            (self.bytes, self.reached) = (self.member.bytes(&self.zip)?, 0);
        }
        let mut skipped = (&mut self.bytes).take(self.position - self.reached);
        self.reached += io::copy(&mut skipped, &mut io::sink())?;
        let length = self.bytes.read(buffer)?;
        self.reached += length as u64;
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for MemberReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.member.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
