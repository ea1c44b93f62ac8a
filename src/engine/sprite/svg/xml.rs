//! The text of an SVG file, and its elements.

use std::io::Read;

use encoding_rs::{Encoding, WINDOWS_1252};
use flate2::read::GzDecoder;
use resvg::usvg::roxmltree::{Document, ParsingOptions};

use crate::base::problem::{Problem, Result};
use crate::base::text::{self, MIB};
use crate::engine::sprite::formats::damaged;

const TEXT_LIMIT: u64 = 8 * MIB;
/// The limit of the text once its entities and style sheets are written out.
pub const EXPANDED_LIMIT: usize = 4 * TEXT_LIMIT as usize;
/// Each level takes up to 10 KiB of the stack.
pub const MAX_DEPTH: usize = 200;
const MAX_NODES: u32 = 200_000;
/// The parser compares each attribute of an element with all the others.
const MAX_ATTRIBUTES: usize = 500;
/// The parser's own limit on the entities that one entity may use.
const MAX_INNER_ENTITIES: usize = 256;
const GZIP: [u8; 2] = [0x1f, 0x8b];

pub fn is_svg(bytes: &[u8]) -> bool {
    bytes.starts_with(&GZIP) || bytes.array_windows().any(|tag| tag == b"<svg") || {
        Encoding::for_bom(bytes).is_some() && decode(bytes).is_ok_and(|xml| xml.contains("<svg"))
    }
}

/// The XML of an `.svg` file, or of a compressed `.svgz`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut unpacked = Vec::new();
    let bytes = if bytes.starts_with(&GZIP) {
        GzDecoder::new(bytes).take(TEXT_LIMIT + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        &unpacked
    } else {
        bytes
    };
    if bytes.len() as u64 > TEXT_LIMIT {
        return Err(problem!("svg-too-large"));
    }
    Ok(text::decode(bytes).unwrap_or_else(|_| declared_encoding(bytes).decode(bytes).0.into()))
}

fn declared_encoding(bytes: &[u8]) -> &'static Encoding {
    let declaration = bytes.split(|&byte| byte == b'>').next().unwrap_or_default();
    let mut quoted = declaration.split(|byte| b"\"'".contains(byte));
    quoted.find_map(Encoding::for_label).unwrap_or(WINDOWS_1252)
}

pub fn parse(xml: &str) -> Result<Document<'_>> {
    let tags = xml.split('<').filter(|tag| !tag.starts_with('!'));
    let is_value = |after: &&str| after.trim_start().starts_with(['"', '\'']);
    let most_attributes =
        tags.map(|tag| tag.split('=').filter(is_value).count()).max().unwrap_or(0);
    if most_attributes > MAX_ATTRIBUTES || most_from_entities(xml) > EXPANDED_LIMIT {
        return Err(too_intricate());
    }
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(damaged)
}

/// A bound on the text that the file's entities stand for, and on the search for them.
fn most_from_entities(xml: &str) -> usize {
    let values = xml.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let quoted = &declaration[declaration.find(['"', '\''])?..];
        quoted[1..].split(&quoted[..1]).next()
    });
    let weight = |value: &str| if value.contains('&') { MAX_INNER_ENTITIES } else { 1 };
    let longest = values.clone().map(str::len).max().unwrap_or(0);
    let each = (longest + values.clone().count()) * values.map(weight).max().unwrap_or(0);
    each.saturating_mul(xml.matches('&').count())
}

pub fn too_deep() -> Problem {
    problem!("svg-too-deep", most = MAX_DEPTH)
}

pub fn too_intricate() -> Problem {
    problem!("svg-too-intricate")
}
