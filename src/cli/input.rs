//! Text or a replay from a file, or from standard input where the file is `-`.

use std::path::Path;

use crate::app::Setup;
use crate::problem::Result;
use crate::replay::{self, Opened};
use crate::text;

/// What an error calls it.
pub fn name(path: &Path) -> &Path {
    if path == Path::new("-") { Path::new("standard input") } else { path }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if path != Path::new("-") {
        return text::read_bytes(path, text::LIMIT);
    }
    text::read_all(std::io::stdin(), text::LIMIT).map_err(|problem| problem.in_file(name(path)))
}

pub fn read(path: &Path) -> Result<String> {
    text::decode(&read_bytes(path)?).map_err(|problem| problem.in_file(name(path)))
}

/// A replay in any format, with its board and its rule.
pub fn replay(path: &Path) -> Result<(Setup, Opened)> {
    let opened = replay::parse(&read_bytes(path)?, name(path))?;
    let setup = Setup::recorded(&opened.record).map_err(|problem| problem.in_file(name(path)))?;
    Ok((setup, opened))
}
