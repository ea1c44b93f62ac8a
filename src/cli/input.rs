//! Text from a file, or from standard input where the file is `-`.

use std::path::Path;

use crate::problem::Result;
use crate::text;

/// What an error calls it.
pub fn name(path: &Path) -> &Path {
    if path == Path::new("-") { Path::new("standard input") } else { path }
}

pub fn read(path: &Path) -> Result<String> {
    if path != Path::new("-") {
        return text::read(path, text::LIMIT);
    }
    let read = text::read_all(std::io::stdin(), text::LIMIT).and_then(|bytes| text::decode(&bytes));
    read.map_err(|problem| problem.in_file(name(path)))
}
