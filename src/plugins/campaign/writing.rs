//! Writes a level into a campaign's file, and leaves the rest of the text as its author had it.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::file::MOST_LEVELS;
use super::{Campaign, Level, Original, Sketch, is_same_name};
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::lua::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct NewLevel {
    /// If it is empty, the level is named after its number.
    pub name: String,
    pub says: String,
    pub sketch: Sketch,
    /// The level whose place it takes, and what that said.
    pub replaces: Option<(Original, String)>,
}

/// The campaign with the level in it, and the level's place. An empty text becomes a new campaign,
/// which is called as its source is. Where a level is replaced, each key that the editor has not
/// changed stays as the file has it now.
pub fn with_level(source: &Source, level: &NewLevel) -> Result<(Campaign, usize)> {
    let parse = |source: &Source| Campaign::parse(source).map_err(|mut all| all.swap_remove(0));
    let is_new = source.text.trim().is_empty();
    let old = if is_new { Vec::new() } else { parse(source)?.levels };
    let replaces = level.replaces.as_ref();
    let replaced = replaces
        .and_then(|(original, said)| Some((original.place_in(&old, said)?, original, said)));
    let place = replaced.map_or(old.len(), |(place, ..)| place);
    if place == MOST_LEVELS {
        return Err(Campaign::full());
    }

    let mut document: DocumentMut = source.text.parse().map_err(Problem::outside)?;
    if is_new {
        document["name"] = source.id.as_str().into();
    }
    let levels = levels_of(&mut document);
    if replaced.is_none() {
        levels.push(Table::new());
    }
    let table = levels.get_mut(place).expect("the level has a table");
    let (says, drawn_under) = (level.says.trim(), &level.sketch.rule);
    if replaced.is_none_or(|(_, original, _)| original.name != level.name.trim()) {
        set(table, "name", Some(free_name(level, &old, place)?.into()));
    }
    let kept = replaced.filter(|(_, original, _)| *original.rule == **drawn_under);
    let rule = kept.map_or(drawn_under, |_| &old[place].rule);
    // Without the key, the rule may have come from the code that is about to go.
    if kept.is_none() || !table.contains_key(&spelled(table, "rule")) {
        let is_implied = &**rule == "classic" && rule == drawn_under;
        set(table, "rule", (!is_implied).then(|| (&**rule).into()));
    }
    if replaced.is_none_or(|(_, _, said)| said != says) {
        set(table, "says", Some(says).filter(|says| !says.is_empty()).map(Value::from));
    }
    let board =
        format!("\"\"\"\n{}\"\"\"", level.sketch.text()).parse().map_err(Problem::outside)?;
    set(table, "code", None);
    set(table, "board", Some(board));
    // Reading it back makes sure that nothing is written that would be refused.
    Ok((parse(&Source { text: document.to_string().into(), ..source.clone() })?, place))
}

/// The name for a level at `place`, which no other level may have.
fn free_name(level: &NewLevel, old: &[Level], place: usize) -> Result<String> {
    let is_free = |name: &str| {
        old.iter().enumerate().all(|(at, other)| at == place || !is_same_name(&other.name, name))
    };
    let name = level.name.trim();
    let original = level.replaces.as_ref().map(|(original, _)| original);
    let original = original.filter(|original| original.name == name);
    if name.is_empty() || original.is_some_and(|original| original.is_unnamed) {
        let mut names = (place + 1..).map(|number| format!("Level {number}"));
        return Ok(names.find(|name| is_free(name)).unwrap_or_default());
    }
    if is_free(name) {
        return Ok(name.to_owned());
    }
    let name = excerpt(name);
    Err(match original {
        Some(_) => problem!("level-changed", name),
        None => problem!("level-exists", name),
    })
}

/// The key as the file spells it.
fn spelled(table: &Table, key: &str) -> String {
    let mut names = table.iter().map(|(name, _)| name);
    names.find(|name| name.eq_ignore_ascii_case(key)).unwrap_or(key).into()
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
