//! A reader for each format, and telling the formats apart.

mod avf;
mod bytes;
mod evf;
mod mvf;
mod rawvf;
mod rmv;

use std::path::Path;

pub use self::rawvf::is_rawvf;
use super::mouse_replay::MouseReplay;
use crate::base::problem::{Problem, Result};

#[derive(Clone, Copy)]
pub struct ReplayFormat {
    pub ending: &'static str,
    reader: fn(&[u8]) -> Result<MouseReplay>,
}

const AVF: ReplayFormat = ReplayFormat { ending: "avf", reader: avf::read };
const RMV: ReplayFormat = ReplayFormat { ending: "rmv", reader: rmv::read };
const MVF: ReplayFormat = ReplayFormat { ending: "mvf", reader: mvf::read };
const EVF: ReplayFormat = ReplayFormat { ending: "evf", reader: evf::read };
const RAWVF: ReplayFormat = ReplayFormat { ending: "rawvf", reader: rawvf::read };
pub const FORMATS: [ReplayFormat; 5] = [AVF, RMV, MVF, EVF, RAWVF];

pub fn format_named(file: &Path) -> Option<ReplayFormat> {
    let ending = file.extension()?;
    FORMATS.into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending))
}

/// Gives `None` if nothing suggests one of these formats.
///
/// AVF, EVF and early MVF files have no signature. So each format is tried, the one that the name
/// suggests first, and if none fits it is that one's complaint that is given.
pub fn read(bytes: &[u8], name: &Path) -> Option<Result<MouseReplay>> {
    let expected = signed_format(bytes).or(format_named(name));
    let is_binary = bytes.contains(&0) && encoding_rs::Encoding::for_bom(bytes).is_none();
    let others = [AVF, EVF, MVF].into_iter().filter(|_| is_binary);
    let first = expected.map(|format| format.read(bytes));
    if let Some(Ok(replay)) = first {
        return Some(Ok(replay));
    }
    let mut fitting = others.filter_map(|format| format.read(bytes).ok());
    let unknown = || Err(problem!("not-a-replay"));
    let found = fitting.find(|replay| replay.played().is_ok());
    found.map(Ok).or(first).or_else(|| is_binary.then(unknown))
}

pub fn is_evf(bytes: &[u8]) -> bool {
    evf::read(bytes).is_ok()
}

fn signed_format(bytes: &[u8]) -> Option<ReplayFormat> {
    match bytes {
        _ if bytes.starts_with(rmv::SIGNATURE) => Some(RMV),
        _ if bytes.starts_with(mvf::SIGNATURE) => Some(MVF),
        _ => is_rawvf(bytes).then_some(RAWVF),
    }
}

impl ReplayFormat {
    fn read(self, bytes: &[u8]) -> Result<MouseReplay> {
        let format = self.ending.to_uppercase();
        (self.reader)(bytes).map_err(|problem| Problem {
            cause: phrase!("replay-unreadable", format, cause = problem.cause),
            ..problem
        })
    }
}
