//! Changes the tables of a campaign's file, and keeps its comments and its spelling.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

/// The key as the file spells it.
pub fn spelled(table: &Table, key: &str) -> String {
    let mut names = table.iter().map(|(name, _)| name);
    names.find(|name| name.eq_ignore_ascii_case(key)).unwrap_or(key).into()
}

/// Levels that were written inline get a `[[levels]]` each.
pub fn levels_of(document: &mut DocumentMut) -> &mut ArrayOfTables {
    let key = spelled(document, "levels");
    let item = document.entry(&key).or_insert(Item::None);
    *item = Item::ArrayOfTables(std::mem::take(item).into_array_of_tables().unwrap_or_default());
    item.as_array_of_tables_mut().expect("it has just been made one")
}

/// The comments and blank lines before a table's heading.
pub fn above(table: &Table) -> &str {
    table.decor().prefix().and_then(|raw| raw.as_str()).unwrap_or("\n")
}

/// Keeps the comments above and beside the key. Those of a key that goes move up to the heading.
pub fn set(table: &mut Table, key: &str, value: Option<Value>) {
    let key = spelled(table, key);
    match (table.get_mut(&key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => table[key.as_str()] = Item::Value(new),
        (_, None) => {
            let Some((key, old)) = table.remove_entry(&key) else { return };
            let beside = old.as_value().and_then(|value| value.decor().suffix());
            let around = [key.leaf_decor().prefix(), beside].into_iter().flatten();
            for comment in around.filter_map(|raw| raw.as_str()) {
                add_above(table, comment);
            }
        }
    }
}

pub fn add_above(table: &mut Table, comment: &str) {
    if !comment.trim().is_empty() {
        let heading = format!("{}{}\n", above(table), comment.trim());
        table.decor_mut().set_prefix(heading);
    }
}
