//! A reader for each format, and telling the formats apart.

mod avf;
mod bytes;
mod evf;
mod mvf;
mod rawvf;
mod rmv;

use std::path::Path;

pub use self::bytes::MOST_EVENTS;
use super::recording::Recording;
use crate::base::problem::{Problem, Result};

/// The endings of the files that other programs write, in the order of `Format`.
pub const ENDINGS: [&str; 5] = ["avf", "rmv", "mvf", "evf", "rawvf"];

#[derive(Clone, Copy)]
enum Format {
    Avf,
    Rmv,
    Mvf,
    Evf,
    Rawvf,
}

const FORMATS: [Format; 5] = [Format::Avf, Format::Rmv, Format::Mvf, Format::Evf, Format::Rawvf];

/// `None` if nothing suggests one of these formats.
///
/// AVF, EVF and early MVF files have no signature. So each format is tried, the one that the name
/// suggests first, and if none fits it is that one's complaint that is given.
pub fn read(bytes: &[u8], name: &Path) -> Option<Result<Recording>> {
    let ending = name.extension().unwrap_or_default();
    let named =
        FORMATS.into_iter().find(|&format| ending.eq_ignore_ascii_case(ENDINGS[format as usize]));
    let expected = signed_format(bytes).or(named);
    let is_binary = bytes.contains(&0) && encoding_rs::Encoding::for_bom(bytes).is_none();
    let others = [Format::Avf, Format::Evf, Format::Mvf].into_iter().filter(|_| is_binary);
    let first = expected.map(|format| format.read(bytes));
    if let Some(Ok(recording)) = first {
        return Some(Ok(recording));
    }
    let mut fitting = others.filter_map(|format| format.read(bytes).ok());
    let unknown = || Err(problem!("not-a-replay"));
    let found = fitting.find(|recording| recording.played().is_ok());
    found.map(Ok).or(first).or_else(|| is_binary.then(unknown))
}

pub fn is_evf(bytes: &[u8]) -> bool {
    evf::read(bytes).is_ok()
}

pub fn is_rawvf(bytes: &[u8]) -> bool {
    rawvf::has_header(bytes)
}

fn signed_format(bytes: &[u8]) -> Option<Format> {
    match bytes {
        _ if bytes.starts_with(rmv::SIGNATURE) => Some(Format::Rmv),
        _ if bytes.starts_with(mvf::SIGNATURE) => Some(Format::Mvf),
        _ => rawvf::has_header(bytes).then_some(Format::Rawvf),
    }
}

impl Format {
    fn read(self, bytes: &[u8]) -> Result<Recording> {
        let read = match self {
            Format::Avf => avf::read(bytes),
            Format::Rmv => rmv::read(bytes),
            Format::Mvf => mvf::read(bytes),
            Format::Evf => evf::read(bytes),
            Format::Rawvf => rawvf::read(bytes),
        };
        read.map_err(|problem| Problem {
            cause: phrase!(
                "replay-unreadable",
                format = ENDINGS[self as usize].to_uppercase(),
                cause = problem.cause
            ),
            ..problem
        })
    }
}
