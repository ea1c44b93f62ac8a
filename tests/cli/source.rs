//! What is read from the source: the order of the layers and their files, and the words of errors.

mod circles;
mod layers;
mod modules;

use std::fs;
use std::path::{Path, PathBuf};

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// A translation names an error by its English words, so rewording the error would lose it.
#[test]
fn each_translated_error_is_still_worded_so_in_the_source() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let texts = rust_files(&root.join("src")).into_iter().map(fs::read_to_string);
    let source = texts.collect::<Result<String, _>>().unwrap().to_lowercase();
    let words = source.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let source = Vec::from_iter(words).join("-");
    let german = fs::read_to_string(root.join("scripts/languages/de.ftl")).unwrap();
    let keys = german.lines().filter_map(|line| line.strip_prefix("error-")?.split(' ').next());
    let keys = Vec::from_iter(keys);
    assert!(keys.len() > 300);
    for key in keys {
        assert!(key.split('_').all(|run| source.contains(run)), "error-{key}");
    }
}
