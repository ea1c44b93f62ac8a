//! A table of plain data as one line of Lua, so that it can be stored and read again.

use mlua::chunk::ChunkMode;
use mlua::{Table, Value};

use super::sandbox::{Allowance, Sandbox};
use super::values::describe;
use crate::base::problem::Result;

/// In bytes.
const LONGEST: usize = 16 << 10;
const DEEPEST: usize = 16;

/// Equal tables give equal text. `name` is what an error calls the table.
pub fn write(table: &Table, name: &str) -> Result<String> {
    Writer { name, room: LONGEST }.table(table, 0)
}

/// Whoever wrote the text, it runs within the sandbox's limits and sees no globals.
pub fn read(sandbox: &Sandbox, text: &str) -> Option<Table> {
    sandbox.allow(Allowance::FRAME);
    let chunk = sandbox.lua().load(format!("return {}", text.get(..text.len().min(LONGEST))?));
    chunk
        .set_mode(ChunkMode::Text)
        .set_environment(sandbox.lua().create_table().ok()?)
        .call(())
        .ok()
}

struct Writer<'a> {
    name: &'a str,
    room: usize,
}

impl Writer<'_> {
    fn table(&mut self, table: &Table, depth: usize) -> Result<String> {
        if depth == DEEPEST {
            return Err(problem!("plain-too-deep", name = self.name, most = DEEPEST));
        }
        self.take("{}".len())?;
        let mut entries = Vec::new();
        for entry in table.pairs::<Value, Value>() {
            let (key, value) = entry?;
            self.take("[]=,".len())?;
            let value = match &value {
                Value::Table(inner) => self.table(inner, depth + 1)?,
                single => self.single(single)?,
            };
            entries.push(format!("[{}]={value}", self.single(&key)?));
        }
        entries.sort();
        Ok(format!("{{{}}}", entries.join(",")))
    }

    fn single(&mut self, value: &Value) -> Result<String> {
        let text = match value {
            Value::Boolean(truth) => truth.to_string(),
            // In decimal digits, Lua would read this one as a float.
            Value::Integer(i64::MIN) => format!("{:#x}", i64::MIN),
            Value::Integer(number) => number.to_string(),
            Value::Number(number) if number.is_infinite() => format!("{}/0", number.signum()),
            Value::Number(number) if !number.is_nan() => format!("{number:?}"),
            Value::String(text) => {
                let escaped = |&byte: &u8| match byte {
                    b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
                    _ => format!("\\{byte:03}"),
                };
                let text: String = text.as_bytes().iter().take(LONGEST).map(escaped).collect();
                format!("\"{text}\"")
            }
            other => return Err(problem!("not-plain", name = self.name, value = describe(other))),
        };
        self.take(text.len()).map(|()| text)
    }

    fn take(&mut self, bytes: usize) -> Result<()> {
        let too_large = || problem!("plain-too-large", name = self.name, most = LONGEST >> 10);
        self.room = self.room.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}
