//! Reads the tables that hooks hand to `game`: overlays, items of the HUD, choices and boards.

use mlua::{IntoLua, Lua, LuaString, Table, Value};
use serde_json::Number;

use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::lua::{describe, one_line, whole};
use crate::engine::sprite::Color;
use crate::logic::game::{Choice, HudItem, Id, Name, Overlay};
use crate::logic::grid::Size;

const MOST_HUD_ITEMS: usize = 32;
const MOST_CHOICES: usize = 12;
const MOST_PARAGRAPHS: usize = 12;

/// A table whose values have their keys, or stand in that order without them.
struct Record<'a> {
    table: &'a Table,
    keys: &'static [&'static str],
}

impl<'a> Record<'a> {
    fn new(table: &'a Table, keys: &'static [&'static str]) -> Result<Self> {
        for entry in table.pairs::<Value, Value>() {
            let key = entry?.0;
            let is_known = match &key {
                Value::String(name) => keys.iter().any(|known| name == known),
                other => whole(other).is_some_and(|place| (1..=keys.len() as i64).contains(&place)),
            };
            if !is_known {
                let name = key.as_string().map(LuaString::to_string_lossy);
                let key = excerpt(&name.unwrap_or_else(|| describe(&key).to_string()));
                return Err(problem!("unknown-key", key).suggest(&key, keys));
            }
        }
        Ok(Self { table, keys })
    }

    /// False counts as not set, so that a script can write `tint = is_hurt and "#f00"`.
    fn value(&self, key: &str) -> Option<Value> {
        let place = self.keys.iter().position(|known| *known == key)? + 1;
        [self.table.raw_get(key), self.table.raw_get(place)].into_iter().flatten().find(is_given)
    }

    fn get<T>(
        &self,
        key: &str,
        expected: Phrase,
        read: fn(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let read = |value| read(&value).ok_or_else(|| wrong(key, &value, expected));
        self.value(key).map(read).transpose()
    }

    fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key, phrase!("a-string"), text)
    }

    fn number(&self, key: &str) -> Result<Number> {
        let read = |value: &Value| match *value {
            Value::Integer(number) => Some(number.into()),
            Value::Number(number) => Number::from_f64(number),
            _ => None,
        };
        self.get(key, phrase!("a-number"), read)?.ok_or_else(|| problem!("missing", key))
    }
}

pub fn wrong(key: &str, value: &Value, expected: Phrase) -> Problem {
    problem!("wrong-value", key, value = describe(value), expected)
}

fn is_given(value: &Value) -> bool {
    !matches!(value, Value::Nil | Value::Boolean(false))
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(one_line(&text.to_string_lossy())),
        Value::Integer(number) => Some(number.to_string()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// The text of a card, which keeps its line breaks.
pub fn paragraphs(text: LuaString) -> String {
    let text = text.to_string_lossy();
    text.trim().lines().take(MOST_PARAGRAPHS).map(one_line).collect::<Vec<_>>().join("\n")
}

pub fn id(key: &str, value: &Value) -> Result<Id> {
    let text = || text(value).filter(|_| value.is_string()).map(Id::Text);
    whole(value).map(Id::Number).or_else(text).ok_or_else(|| wrong(key, value, phrase!("an-id")))
}

pub fn id_value(lua: &Lua, id: Option<&Id>) -> mlua::Result<Value> {
    match id {
        Some(Id::Number(number)) => Ok(Value::Integer(*number)),
        Some(Id::Text(text)) => text.as_str().into_lua(lua),
        None => Ok(Value::Nil),
    }
}

/// Nothing, if there is nothing to draw.
pub fn overlay(value: &Value) -> Result<Option<Overlay>> {
    let record = match value {
        Value::Table(table) => Record::new(table, &["sprite", "text", "tint"])?,
        other if is_given(other) => return Err(wrong("show", other, phrase!("a-table"))),
        _ => return Ok(None),
    };
    let (sprite, text, tint) = (record.text("sprite")?, record.text("text")?, record.text("tint")?);
    tint.as_deref().map(str::parse::<Color>).transpose()?;
    Ok(Some(Overlay { sprite, text, tint }).filter(|overlay| *overlay != Overlay::default()))
}

pub fn hud(list: &Table) -> Result<Vec<HudItem>> {
    entries(list, "hud", MOST_HUD_ITEMS)?.iter().map(hud_item).collect()
}

pub fn choices(list: &Table) -> Result<Vec<Choice>> {
    let read = |entry: &Value| match entry {
        Value::Table(table) => choice(table),
        other => Err(wrong("choices", other, phrase!("a-table"))),
    };
    let entries = entries(list, "choices", MOST_CHOICES)?;
    if entries.is_empty() {
        return Err(problem!("no-choices"));
    }
    entries.iter().map(read).collect()
}

/// What the table leaves out stays as it is.
pub fn board(table: Option<Table>, size: Size, mines: u32) -> Result<(Size, u32)> {
    let Some(table) = &table else { return Ok((size, mines)) };
    let record = Record::new(table, &["width", "height", "mines"])?;
    let count = |key, usual| -> Result<u32> {
        let read = |value: &Value| u32::try_from(whole(value)?).ok().filter(|&count| count > 0);
        Ok(record.get(key, phrase!("above-zero"), read)?.unwrap_or(usual))
    };
    let size = Size::new(count("width", size.width())?, count("height", size.height())?)?;
    match count("mines", mines)? {
        mines if mines as usize >= size.area() => Err(problem!("no-safe-cell", mines, size)),
        mines => Ok((size, mines)),
    }
}

/// The values of a list. It may have gaps, where an entry is nil or false.
fn entries(list: &Table, key: &str, most: usize) -> Result<Vec<Value>> {
    let mut entries = Vec::new();
    for entry in list.pairs::<Value, Value>() {
        let (place, value) = entry?;
        if entries.len() == most {
            return Err(problem!("too-many-entries", key, most));
        }
        entries.push((whole(&place).ok_or_else(|| problem!("not-a-list", key))?, value));
    }
    entries.sort_by_key(|(place, _)| *place);
    Ok(entries.into_iter().map(|(_, value)| value).filter(is_given).collect())
}

fn hud_item(value: &Value) -> Result<HudItem> {
    let Value::Table(table) = value else {
        let wrong = || wrong("hud", value, phrase!("a-hud-item"));
        return text(value).map(HudItem::Text).ok_or_else(wrong);
    };
    let first: Value = table.raw_get(1)?;
    let has = |key| table.contains_key(key).unwrap_or(false);
    if has("button") {
        choice(table).map(HudItem::Button)
    } else if has("bar") || has("of") || first.is_integer() || first.is_number() {
        let record = Record::new(table, &["bar", "of", "text"])?;
        let (bar, of) = (record.number("bar")?, record.number("of")?);
        Ok(HudItem::Bar { bar, of, text: record.text("text")? })
    } else {
        let record = Record::new(table, &["sprite", "times", "text"])?;
        let sprite = record.text("sprite")?;
        Ok(HudItem::Sprites {
            sprite: sprite.ok_or_else(|| wrong("hud", value, phrase!("a-hud-item")))?,
            times: record.get("times", phrase!("a-whole-number"), whole)?,
            text: record.text("text")?,
        })
    }
}

fn choice(table: &Table) -> Result<Choice> {
    let button: Value = table.raw_get("button")?;
    let button = id("button", &button)?;
    // A move must be able to name it.
    button.to_string().parse::<Name>()?;
    let record = Record::new(table, &["text", "sprite", "button"])?;
    Ok(Choice { button, text: record.text("text")?, sprite: record.text("sprite")? })
}
