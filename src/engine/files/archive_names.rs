//! The names of the files in a zip.
//!
//! A name is UTF-8 if its flag says so, and otherwise CP437, in which no two bytes read alike. The
//! zip programs of macOS and Linux write UTF-8 without the flag. An old code page is all but never
//! valid UTF-8, so a zip whose names all are is taken for one of theirs.

use std::collections::HashMap;

use oem_cp::code_table::DECODING_TABLE_CP437;
use rawzip::ZipFileHeaderRecord;
use rawzip::extra_fields::ExtraFieldId;

use super::{composed, folded};
use crate::base::problem::{Problem, Result, excerpt};

const LONGEST_NAME: usize = 512;

pub(super) struct WrittenName {
    bytes: Vec<u8>,
    is_declared_utf8: bool,
}

impl WrittenName {
    pub fn of(record: &ZipFileHeaderRecord) -> Result<Self> {
        let written = record.file_path().as_bytes();
        // WinZip and others add the name in UTF-8, after a version and the checksum of the old one.
        let header = [&[1][..], &crc32fast::hash(written).to_le_bytes()].concat();
        let added = record.extra_fields().find_map(|(id, field)| {
            let name = field.strip_prefix(&header[..]).filter(|name| !name.is_empty());
            name.filter(|_| id == ExtraFieldId::INFO_ZIP_UNICODE_PATH)
        });
        let bytes = added.unwrap_or(written);
        if bytes.len() > LONGEST_NAME {
            return Err(unfit(&String::from_utf8_lossy(bytes)));
        }
        let is_declared_utf8 = added.is_some() || record.flags().is_utf8();
        Ok(Self { bytes: bytes.to_vec(), is_declared_utf8 })
    }
}

/// The path of each file, with `/` between the steps.
pub(super) fn paths(names: &[WrittenName]) -> Result<Vec<String>> {
    let are_all_utf8 = names.iter().all(|name| str::from_utf8(&name.bytes).is_ok());
    let path = |name: &WrittenName| match str::from_utf8(&name.bytes) {
        Ok(text) if name.is_declared_utf8 || are_all_utf8 => tidy(text),
        _ => tidy(&oem_cp::decode_string_complete_table(&name.bytes, &DECODING_TABLE_CP437)),
    };
    let paths: Vec<String> = names.iter().map(path).collect::<Result<_>>()?;
    check_distinct(&paths)?;
    Ok(paths)
}

fn tidy(written: &str) -> Result<String> {
    let steps = written.split(['/', '\\']).filter(|step| !["", "."].contains(step));
    let steps: Vec<&str> = steps.collect();
    if steps.contains(&"..") { Err(unfit(written)) } else { Ok(composed(&steps.join("/"))) }
}

/// Names match in any case, so of two that differ in nothing else only one could be found. The same
/// goes for a file and a folder of one name.
fn check_distinct(paths: &[String]) -> Result<()> {
    let mut spellings = HashMap::new();
    for path in paths {
        // From the file up to the first folder that is known already.
        let folders = path.rmatch_indices('/').map(|(end, _)| (&path[..end], true));
        for (name, is_folder) in [(path.as_str(), false)].into_iter().chain(folders) {
            match spellings.insert(folded(name), (name, is_folder)) {
                Some(known) if known == (name, is_folder) => break,
                Some((other, _)) => return Err(clash(other, name)),
                None => {}
            }
        }
    }
    Ok(())
}

pub(super) fn clash(first: &str, second: &str) -> Problem {
    problem!("zip-twin-names", first, second)
}

fn unfit(written: &str) -> Problem {
    problem!("zip-bad-name", written = excerpt(written))
}
