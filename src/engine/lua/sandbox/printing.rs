//! What `print` shows: one line of bounded length, with tables spelled out as Lua writes them.

use std::ffi::c_void;

use mlua::{Lua, Table, Value};

use crate::base::problem::printable;
use crate::engine::lua::read_only;

/// The most bytes in a line.
const LONGEST_LINE: usize = 2000;
const DEEPEST: usize = 8;
/// This is more than a line has room for, so a huge table costs no more than a large one.
const MOST_KEYS: usize = 1000;

/// `arguments` is a list from `table.pack`.
pub fn line(lua: &Lua, arguments: &Table) -> mlua::Result<String> {
    let mut line = PrintedLine { lua, text: String::new(), open: Vec::new() };
    for place in 1..=arguments.raw_get::<usize>("n")? {
        if line.is_full() {
            break;
        }
        let word = match arguments.raw_get(place)? {
            Value::Table(table) => line.write_table(&table).map(|()| String::new())?,
            other => line.plain(other)?,
        };
        line.text += &(word + " ");
    }
    if line.is_full() {
        line.text.truncate(line.text.floor_char_boundary(LONGEST_LINE));
        line.text += "...";
    }
    Ok(printable(line.text.trim()))
}

struct PrintedLine<'a> {
    lua: &'a Lua,
    text: String,
    /// The tables around the value that is being written.
    open: Vec<*const c_void>,
}

impl PrintedLine<'_> {
    fn is_full(&self) -> bool {
        self.text.len() > LONGEST_LINE + 1
    }

    /// A value as the script's `tostring` gives it, or more of that than fits.
    fn plain(&self, value: Value) -> mlua::Result<String> {
        if let Value::Boolean(truth) = value {
            return Ok(truth.to_string());
        }
        let kind = value.type_name();
        let Some(text) = self.lua.coerce_string(value)? else { return Ok(kind.to_owned()) };
        let bytes = text.as_bytes();
        Ok(String::from_utf8_lossy(&bytes[..bytes.len().min(2 * LONGEST_LINE)]).into_owned())
    }

    fn write(&mut self, value: Value) -> mlua::Result<()> {
        let word = match value {
            Value::Table(table) => return self.write_table(&table),
            Value::String(_) => format!("{:?}", self.plain(value)?),
            _ => self.plain(value)?,
        };
        self.text += &word;
        Ok(())
    }

    fn write_table(&mut self, table: &Table) -> mlua::Result<()> {
        let is_cycle = self.open.contains(&table.to_pointer());
        if is_cycle || self.open.len() == DEEPEST {
            self.text += if is_cycle { "<cycle>" } else { "{...}" };
            return Ok(());
        }
        self.open.push(table.to_pointer());
        self.text += "{";
        let entries = self.entries(&read_only::contents(table)?)?;
        for (place, (key, value)) in (1..).zip(&entries) {
            if self.is_full() {
                break;
            }
            self.text += if place == 1 { " " } else { ", " };
            if key.as_integer() != Some(place) {
                self.write_key(key.clone())?;
            }
            self.write(value.clone())?;
        }
        self.text += if entries.is_empty() { "}" } else { " }" };
        self.open.pop();
        Ok(())
    }

    /// The list's items come first, then the other numbers, and then the rest by name.
    fn entries(&self, table: &Table) -> mlua::Result<Vec<(Value, Value)>> {
        let listed = (1..).zip(table.sequence_values::<Value>().take(MOST_KEYS));
        let listed = listed.map(|(place, item)| Ok((Value::Integer(place), item?)));
        let mut entries: Vec<_> = listed.collect::<mlua::Result<_>>()?;
        let length = entries.len();
        for pair in table.pairs::<Value, Value>().take(MOST_KEYS) {
            let (key, value) = pair?;
            if !key.as_usize().is_some_and(|place| (1..=length).contains(&place)) {
                entries.push((key, value));
            }
        }
        entries[length..].sort_by_cached_key(|(key, _)| {
            (!key.is_integer(), key.as_integer(), self.plain(key.clone()).ok())
        });
        Ok(entries)
    }

    fn write_key(&mut self, key: Value) -> mlua::Result<()> {
        let name = self.plain(key.clone())?;
        let is_name = key.is_string()
            && name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_');
        if is_name {
            self.text += &name;
        } else {
            self.text += "[";
            self.write(key)?;
            self.text += "]";
        }
        self.text += " = ";
        Ok(())
    }
}
