//! The player's own keys: a `[keys]` table in the file, and `h=left j=down` on the command line.

use toml_edit::{DocumentMut, Item, TableLike};

use super::value::{Value, ValueKind};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text::line_at;
use crate::engine::input::Key;
use crate::store::keys::{Bindings, Control};

const TABLE: &str = "keys";

impl Value for Bindings {
    const KIND: ValueKind = ValueKind::Text;

    fn parse(text: &str) -> Result<Self> {
        let entry = |pair: &str| match pair.rsplit_once('=') {
            Some((key, control)) => Bindings::entry(key, control),
            None => Err(Problem::new(format!("`{}` gives no key a command", excerpt(pair)))
                .remedy("write `h=left`, or in the file `h = \"left\"` under `[keys]`")),
        };
        text.split_whitespace().map(entry).collect()
    }

    fn text(&self) -> String {
        let pair = |(key, control): (Key, Control)| format!("{}={}", key.name(), control.name());
        Vec::from_iter(self.iter().map(pair)).join(" ")
    }
}

fn entry(key: &str, item: &Item) -> Result<(Key, Control)> {
    let control = item.as_str().ok_or_else(|| {
        Problem::new(format!("`{}` under `[keys]` is not given a command", excerpt(key)))
            .remedy("write `h = \"left\"`, and keep other settings above `[keys]`")
    })?;
    Bindings::entry(key, control)
}

/// The entries that are right, and what is wrong with the others. `text` is the whole file's.
pub fn read_table(table: &dyn TableLike, text: &str) -> (Bindings, Vec<Problem>) {
    let mut problems = Vec::new();
    let entries = table.iter().filter_map(|(key, item)| {
        let start = table.key(key).and_then(toml_edit::Key::span).map_or(0, |span| span.start);
        entry(key, item).map_err(|problem| problems.push((start, problem))).ok()
    });
    let bindings = entries.collect();
    // Finding a line means counting lines, so a file of nothing but mistakes gets a few named.
    let placed = problems.into_iter().take(10).map(|(start, it)| it.at_line(line_at(text, start)));
    (bindings, placed.collect())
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
        lines.partition(|&(_, (key, control))| bindings.get(key) == Some(control));
    for (name, _) in stale {
        table.remove(&name);
    }
    for (key, control) in bindings.iter().filter(|new| kept.iter().all(|(_, old)| old != new)) {
        table.insert(&key.name(), toml_edit::value(control.name()));
    }
}
