//! Tables that a script may read and go through, but not change.
//!
//! Lua reports only a write to a key that is not set. So the script gets an empty table that stands
//! for the real one, and `pairs`, `next` and `print` look behind it.

use mlua::{Function, Lua, Table, Value};

use crate::base::problem::excerpt;

pub fn view(lua: &Lua, table: Table) -> mlua::Result<Table> {
    const REFUSE: &str = "read-only";
    let refuse = match lua.named_registry_value::<Option<Function>>(REFUSE)? {
        Some(known) => known,
        None => {
            let refuse = lua.create_function(|_, (_, key): (Table, Value)| {
                Err::<(), _>(problem!("cell-read-only", key = excerpt(&key.to_string()?)).into())
            })?;
            lua.set_named_registry_value(REFUSE, &refuse)?;
            refuse
        }
    };
    let events = [("__index", Value::Table(table)), ("__newindex", Value::Function(refuse))];
    let view = lua.create_table()?;
    view.set_metatable(Some(lua.create_table_from(events)?))?;
    Ok(view)
}

/// The table that a view stands for. Any other stands for itself.
pub fn contents(table: &Table) -> mlua::Result<Table> {
    match table.metatable().map(|events| events.raw_get("__index")).transpose()? {
        Some(Value::Table(contents)) => Ok(contents),
        _ => Ok(table.clone()),
    }
}
