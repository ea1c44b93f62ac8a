//! Reading files within a limit, and text as editors really save it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use crate::base::problem::{Problem, Result};

pub const MIB: u64 = 1 << 20;
/// The most that a board, a position, a list of moves or a replay may hold.
pub const LIMIT: u64 = 64 * MIB;
/// The limit of settings, profiles and manifests. Parsed TOML can take 80 times its size in memory.
pub const TOML_LIMIT: u64 = MIB / 2;
/// This holds 1,000 levels of the editor's largest size, with the longest code, name and saying.
pub const CAMPAIGN_LIMIT: u64 = 32 * MIB;
/// The limit of translations, and of other files of messages.
pub const MESSAGES_LIMIT: u64 = MIB;

/// An open file, wherever it is kept.
pub trait Seekable: Read + Seek + Send + Sync + 'static {}

impl<T: Read + Seek + Send + Sync + 'static> Seekable for T {}

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let refused =
        |error| unreadable(error).remedy(phrase!("check-path-and-permissions")).in_file(path);
    let file = File::open(path).map_err(refused)?;
    let metadata = file.metadata().map_err(refused)?;
    if metadata.is_dir() {
        return Err(problem!("is-a-folder").in_file(path));
    }
    if metadata.len() > limit {
        return Err(too_large(limit).in_file(path));
    }
    read_all(file, limit).map_err(|problem| problem.in_file(path))
}

pub fn read(path: &Path, limit: u64) -> Result<String> {
    decode(&read_bytes(path, limit)?).map_err(|problem| problem.in_file(path))
}

/// Everything that a stream holds, if that is within `limit`.
pub fn read_all(stream: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = stream.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if length as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub fn unreadable(error: io::Error) -> Problem {
    problem!("unreadable", error)
}

pub fn too_large(limit: u64) -> Problem {
    let limit =
        if limit < MIB { format!("{} KiB", limit >> 10) } else { format!("{} MiB", limit / MIB) };
    problem!("too-large", limit)
}

/// Text with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (_, _, true) => Err(problem!("not-utf8")),
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}

/// Decoded text with the line ends and the byte order mark of the file that it is to replace.
pub fn written_like(text: &str, old: &[u8]) -> String {
    let mark = if encoding_rs::Encoding::for_bom(old).is_some() { "\u{feff}" } else { "" };
    let (old, ..) = encoding_rs::UTF_8.decode(old);
    let [both, returns, feeds] = ["\r\n", "\r", "\n"].map(|end| old.matches(end).count());
    let ends = [(returns - both, "\r"), (both, "\r\n"), (feeds - both, "\n")];
    let commonest = ends.into_iter().max_by_key(|&(count, _)| count).map_or("\n", |(_, end)| end);
    mark.to_owned() + &text.replace('\n', commonest)
}

/// A name as the stem of a file. Windows keeps some names for its devices, whatever their ending.
/// They are avoided on every system, since folders travel.
pub fn file_stem(name: &str) -> String {
    let lower = name.to_lowercase();
    let is_port =
        lower.strip_suffix(char::is_numeric).is_some_and(|stem| ["com", "lpt"].contains(&stem));
    let is_device = is_port || ["con", "prn", "aux", "nul"].contains(&lower.as_str());
    if is_device { format!("{name}_") } else { name.to_owned() }
}

/// The trimmed lines that are not comments, each with its number. Blank ones are kept.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.starts_with('#'))
}

/// The number of the line that holds a byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Text pasted from a web page or a word processor can look right and still not parse. If the line
/// of a syntax error has such a character, this names it.
pub fn name_lookalike(text: &str, problem: Problem) -> Problem {
    let line = problem.line.and_then(|line| text.lines().nth(line.checked_sub(1)?));
    let lookalike = line.unwrap_or_default().chars().find_map(|character| match character {
        '‘'..='‟' => Some(phrase!("curly-quote")),
        '\u{a0}' | '\u{202f}' => Some(phrase!("no-break-space")),
        _ => None,
    });
    match lookalike {
        Some(remedy) => problem.remedy(remedy),
        None => problem,
    }
}

/// A pasted address or ID as one line in lower case: without comments, the breaks that a mail
/// program has put in, the brackets or quotes around it, and the `%` escapes of a web address.
/// Nothing, if it is too long to be one.
pub fn pasted_line(text: &str) -> Option<String> {
    let whole: String = lines(text).map(|(_, line)| line).collect();
    let bare = whole.trim_matches(['<', '>', '"', '\'', '`']);
    let mut pieces = Some(bare).filter(|bare| bare.len() as u64 <= 4 * MIB)?.split('%');
    let first = pieces.next()?.to_owned();
    let line = pieces.fold(first, |line, piece| {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => line + char::from(byte).encode_utf8(&mut [0; 2]) + &piece[2..],
            None => line + "%" + piece,
        }
    });
    Some(line.to_ascii_lowercase())
}
