//! The player's own keys: a `[keys]` table in the file, and `h=left j=down` on the command line.

use itertools::Itertools;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::value::SettingValue;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text::line_at;
use crate::engine::input::{Bindings, Key, UsualKeys};

const TABLE: &str = "keys";
/// Finding a line means counting lines, so a file of nothing but mistakes gets a few named.
const MOST_FAULTS: usize = 10;

impl SettingValue for Bindings {
    fn parse(text: &str) -> Result<Self> {
        let entry = |pair: &str| match pair.rsplit_once('=') {
            Some((key, action)) => Bindings::entry(key, action),
            None => Err(problem!("not-a-binding", pair = excerpt(pair))),
        };
        text.split_whitespace().map(entry).collect()
    }

    fn text(&self) -> String {
        self.iter().map(|(key, action)| format!("{}={action}", key.name())).join(" ")
    }
}

fn entry(key: &str, item: &Item) -> Result<(Key, String)> {
    let action =
        item.as_str().ok_or_else(|| problem!("key-without-command", key = excerpt(key)))?;
    Bindings::entry(key, action)
}

/// The entries that are right, and what is wrong with the others. `text` is the whole file's.
pub fn read_table(table: &dyn TableLike, text: &str) -> (Bindings, Vec<Problem>) {
    let (mut entries, mut problems) = (Vec::new(), Vec::new());
    for (key, item) in table.iter() {
        match entry(key, item) {
            Ok(entry) => entries.push(entry),
            Err(_) if problems.len() == MOST_FAULTS => {}
            Err(problem) => problems.push(problem.at_line(line_of_key(table, key, text))),
        }
    }
    (entries.into_iter().collect(), problems)
}

pub fn line_of_key(table: &dyn TableLike, key: &str, text: &str) -> usize {
    line_at(text, table.key(key).and_then(toml_edit::Key::span).map_or(0, |span| span.start))
}

/// The entries of a file's table that name no action, each at its line.
pub fn unknown_actions(bindings: &Bindings, usual: &UsualKeys, text: &str) -> Vec<Problem> {
    let line_of = |key: Key| {
        let document = Document::parse(text).ok()?;
        let (_, table) = document.iter().find(|(name, _)| name.eq_ignore_ascii_case(TABLE))?;
        let table = table.as_table_like()?;
        let (name, _) = table.iter().filter(|(name, _)| name.parse() == Ok(key)).last()?;
        Some(line_at(text, table.key(name)?.span()?.start))
    };
    let faults = bindings.faults(usual).take(MOST_FAULTS);
    faults.map(|(key, problem)| Problem { line: line_of(key), ..problem }).collect()
}

/// Lines that are still true keep their spelling and comments, and those that are wrong are left
/// for the player to mend.
pub fn write_table(document: &mut DocumentMut, bindings: &Bindings) {
    let spelled =
        document.iter().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(TABLE));
    let name = spelled.unwrap_or(TABLE).to_owned();
    let item = document.entry(&name).or_insert(Item::None);
    if !item.is_table_like() {
        *item = toml_edit::table();
    }
    let Some(table) = item.as_table_like_mut() else { return };
    let lines =
        table.iter().filter_map(|(name, item)| Some((name.to_owned(), entry(name, item).ok()?)));
    let (kept, stale): (Vec<_>, Vec<_>) =
        lines.partition(|(_, (key, action))| bindings.get(*key) == Some(action));
    for (name, _) in stale {
        table.remove(&name);
    }
    let is_kept = |key: Key| kept.iter().any(|(_, (old, _))| *old == key);
    for (key, action) in bindings.iter().filter(|&(key, _)| !is_kept(key)) {
        table.insert(&key.name(), toml_edit::value(action));
    }
}
