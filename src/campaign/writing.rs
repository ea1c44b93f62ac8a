//! Writes a level into a campaign's file, and leaves the rest of the text as its author had it.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::file::MOST_LEVELS;
use super::{Campaign, Sketch, is_same_name};
use crate::problem::{Problem, Result, excerpt};
use crate::script::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct NewLevel {
    /// If it is empty, the level is named after its number.
    pub name: String,
    pub says: String,
    pub sketch: Sketch,
    /// The name of the level whose place it takes.
    pub replaces: Option<String>,
}

/// The campaign's text with the level in it, and the name that the level has there. An empty text
/// becomes a new campaign, which is called as its source is.
pub fn with_level(source: &Source, level: &NewLevel) -> Result<(String, String)> {
    let is_new = source.text.trim().is_empty();
    let old = match is_new {
        true => Vec::new(),
        false => Campaign::parse(source).map_err(|mut problems| problems.swap_remove(0))?.levels,
    };
    let place_of = |name: &str| old.iter().position(|own| is_same_name(&own.name, name));
    let replaced = level.replaces.as_deref().and_then(place_of);
    let is_free = |name: &String| place_of(name).is_none_or(|place| Some(place) == replaced);
    let name = match level.name.trim() {
        "" => {
            let numbers = replaced.unwrap_or(old.len()) + 1..;
            numbers.map(|number| format!("Level {number}")).find(is_free).unwrap_or_default()
        }
        name => name.to_owned(),
    };
    if !is_free(&name) {
        return Err(Problem::new(format!(
            "this campaign has a level \"{}\" already",
            excerpt(&name)
        ))
        .remedy("choose another name"));
    }
    if replaced.is_none() && old.len() == MOST_LEVELS {
        return Err(Problem::new("this campaign is full").remedy("save into another"));
    }

    let mut document: DocumentMut = source.text.parse().map_err(Problem::new)?;
    if is_new {
        document["name"] = source.id.as_str().into();
    }
    let levels = levels_of(&mut document);
    if replaced.is_none() {
        levels.push(Table::new());
    }
    let table = levels.get_mut(replaced.unwrap_or(old.len())).expect("the level has a table");
    let Sketch { rule, .. } = &level.sketch;
    let board = format!("\"\"\"\n{}\"\"\"", level.sketch.text()).parse().map_err(Problem::new)?;
    set(table, "name", Some(name.as_str().into()));
    set(table, "rule", (&**rule != "classic").then(|| (&**rule).into()));
    set(table, "says", Some(level.says.trim()).filter(|says| !says.is_empty()).map(Value::from));
    set(table, "code", None);
    set(table, "board", Some(board));
    Ok((document.to_string(), name))
}

/// The key as the file spells it.
fn spelled(table: &Table, key: &str) -> String {
    table.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key)).unwrap_or(key).into()
}

/// Levels that were written inline get a `[[levels]]` each.
fn levels_of(document: &mut DocumentMut) -> &mut ArrayOfTables {
    let key = spelled(document, "levels");
    let item = document.entry(&key).or_insert(Item::None);
    *item = Item::ArrayOfTables(std::mem::take(item).into_array_of_tables().unwrap_or_default());
    item.as_array_of_tables_mut().expect("it has just been made one")
}

/// Keeps the comments above and beside the key. Those of a key that goes move up to the heading.
fn set(table: &mut Table, key: &str, value: Option<Value>) {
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
            let comments = around.filter_map(|raw| raw.as_str()).map(str::trim);
            let heading = table.decor().prefix().and_then(|raw| raw.as_str()).unwrap_or("\n");
            let heading = (comments.filter(|comment| !comment.is_empty()))
                .fold(heading.to_owned(), |heading, comment| heading + comment + "\n");
            table.decor_mut().set_prefix(heading);
        }
    }
}
