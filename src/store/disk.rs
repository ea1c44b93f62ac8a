//! Loading and saving the files of the user's folder, each within its limit.

use std::fs;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::engine::files::{replace_file, unsaved, with_retries};

/// The format of the progress file and of drafts.
const VERSION: u32 = 1;

/// Why a stored file cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged(Problem),
    /// Not ours to touch: it is from a newer version, or the system would not give it to us.
    Foreign(Problem),
}

pub type Loaded<T> = std::result::Result<T, Unreadable>;

impl Unreadable {
    pub fn problem(self) -> Problem {
        let (Unreadable::Damaged(problem) | Unreadable::Foreign(problem)) = self;
        problem
    }
}

impl From<Problem> for Unreadable {
    fn from(problem: Problem) -> Self {
        Unreadable::Damaged(problem)
    }
}

pub fn check_version(found: u32, known: u32) -> Loaded<()> {
    if found <= known {
        return Ok(());
    }
    Err(Unreadable::Foreign(problem!("newer-format", found)))
}

/// The times of some thousands of boards fit, though they are TOML.
fn limit_for(path: &Path) -> u64 {
    match path.file_name().and_then(|name| name.to_str()) {
        Some("times.toml" | "progress.toml") => 4 * text::MIB,
        Some(name) if name.to_lowercase().ends_with(".toml") => text::TOML_LIMIT,
        _ => text::LIMIT,
    }
}

/// Gives `None` if there is no such file.
pub fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Loaded<T>) -> Loaded<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = text::read_bytes(path, limit_for(path)).map_err(Unreadable::Foreign)?;
    let parsed = text::decode(&bytes).map_err(Unreadable::Damaged).and_then(|text| parse(&text));
    parsed.map(Some).map_err(|unreadable| match unreadable {
        Unreadable::Damaged(problem) => Unreadable::Damaged(problem.in_file(path)),
        Unreadable::Foreign(problem) => Unreadable::Foreign(problem.in_file(path)),
    })
}

pub fn load_or_default<T: Default>(path: &Path, parse: fn(&str) -> Loaded<T>) -> Result<T> {
    Ok(load(path, parse).map_err(Unreadable::problem)?.unwrap_or_default())
}

pub fn load_or_set_aside<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Loaded<T>,
) -> Result<(Option<T>, Option<Problem>)> {
    match load(path, parse) {
        Ok(loaded) => Ok((loaded, None)),
        Err(Unreadable::Damaged(problem)) => Ok((None, Some(set_aside(path, problem)?))),
        Err(Unreadable::Foreign(problem)) => Err(problem),
    }
}

fn toml_problem(text: &str, error: &toml::de::Error) -> Problem {
    let line = text::line_at(text, error.span().map_or(0, |span| span.start));
    text::name_lookalike(text, Problem::outside(error.message()).at_line(line))
}

/// Reads a TOML file that begins with the version of its format.
pub fn parse_versioned<T: DeserializeOwned>(text: &str) -> Loaded<T> {
    parse_up_to(VERSION, text)
}

/// Refuses a file whose format is later than `newest`, whatever else it holds.
pub fn parse_up_to<T: DeserializeOwned>(newest: u32, text: &str) -> Loaded<T> {
    #[derive(serde::Deserialize)]
    struct VersionHeader {
        version: u32,
    }
    let damaged = |error| toml_problem(text, &error);
    check_version(toml::from_str::<VersionHeader>(text).map_err(damaged)?.version, newest)?;
    Ok(toml::from_str(text).map_err(damaged)?)
}

pub fn versioned_text(content: &impl Serialize) -> Result<String> {
    Ok(format!("version = {VERSION}\n\n{}", toml::to_string(content).map_err(Problem::outside)?))
}

/// Renames a damaged file so that a new one can take its place, and adds that to its problem.
pub fn set_aside(path: &Path, problem: Problem) -> Result<Problem> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).expect("the names never run out");
    with_retries(|| fs::rename(path, &aside)).map_err(|error| unsaved(path, error))?;
    Ok(problem.remedy(phrase!("kept-as", name = aside.file_name().unwrap_or_default().display())))
}

/// Saves a file of the user's folder, unless it would be too large to load again.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    write_within(path, text, limit_for(path))
}

/// Saves a file that is loaded under a `limit` of its own, as a campaign is.
pub fn write_within(path: &Path, text: &str, limit: u64) -> Result<()> {
    ensure_loadable(path, text, limit)?;
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))
        .and_then(|()| replace_file(path, text.as_bytes()))
        .map_err(|error| unsaved(path, error))
}

pub fn ensure_loadable(path: &Path, text: &str, limit: u64) -> Result<()> {
    if text.len() as u64 > limit {
        let reason = text::too_large(limit).cause;
        return Err(problem!("too-large-to-save", reason).in_file(path));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_not_be_loaded_again_is_not_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        let most = "#".repeat(limit_for(&path) as usize);
        write_whole(&path, &most).unwrap();
        assert!(write_whole(&path, &format!("{most}#")).is_err());
        assert_eq!(load(&path, |text| Ok(text.len())), Ok(Some(most.len())));
    }
}
