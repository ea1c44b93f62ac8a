//! What is read from the source: the order of the layers and their files, and the words of errors.

mod circles;

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. A layer may use only those before it.
const LAYERS: [&str; 25] = [
    "problem", "text", "progress", "grid", "rng", "rules", "position", "solver", "dealer", "game",
    "sprite", "sound", "skin", "script", "campaign", "language", "library", "keys", "store", "ui",
    "replay", "app", "services", "platform", "cli",
];

const MINESWEEPER: &[&str] = &[
    "crate::grid",
    "crate::rules",
    "crate::position",
    "crate::solver",
    "crate::dealer",
    "crate::game",
];

/// What a layer must not name, though the order would allow it.
const FORBIDDEN: [(&str, &[&str]); 8] = [
    ("sprite", MINESWEEPER),
    ("sound", MINESWEEPER),
    ("game", &["std::fs", "Instant"]),
    ("ui", &["std::fs", "Instant", "SystemTime"]),
    ("app", &["std::fs", "std::thread", "std::env", "Instant", "SystemTime", "Library", "Store"]),
    ("solver", &["Instant"]),
    ("dealer", &["Instant"]),
    ("platform", &["crate::rules", "crate::solver"]),
];
const SOLE_USERS: [(&str, &str); 2] = [("mlua", "script"), ("minifb", "platform")];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(
            path.extension().filter(|&ending| ending == "rs").map(|_| path.to_owned()),
        ),
    }
}

#[test]
fn each_layer_uses_only_those_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = 0;
    for path in rust_files(&source) {
        let name = path.strip_prefix(&source).unwrap().to_string_lossy().into_owned();
        let layer = name.split(['/', '\\', '.']).next().unwrap();
        if ["lib", "main"].contains(&layer) || name.contains("test") {
            continue;
        }
        let place = LAYERS
            .iter()
            .position(|&known| known == layer)
            .unwrap_or_else(|| panic!("{name} is in no layer"));
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("mod tests {").next().unwrap();
        for after in code.split("crate::").skip(1) {
            let used = after.split(|letter: char| !letter.is_alphabetic()).next().unwrap();
            assert!(LAYERS[..=place].contains(&used), "{name} uses crate::{used}");
            imports += 1;
        }
        let own =
            FORBIDDEN.iter().filter(|rule| rule.0 == layer).flat_map(|rule| rule.1.iter().copied());
        for word in own.chain(SOLE_USERS.iter().filter(|user| user.1 != layer).map(|user| user.0)) {
            assert!(!code.contains(word), "{name} names {word}");
        }
    }
    assert!(imports > 300, "only {imports} imports were found");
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
