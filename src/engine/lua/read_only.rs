//! Tables that a script may read and go through, but not change, and lists that are worked out as they
//! are read.
//!
//! Lua reports only a write to a key that is not set. So the script gets an empty table that stands
//! for the real one, and `pairs`, `next` and `print` look behind it.

use mlua::{Function, Lua, Table, Value};

use crate::base::problem::excerpt;

const FILL: &str = "__fill";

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

/// Gives the metatable of empty tables that act as a list. One that is changed or gone through is filled
/// first, and is an ordinary table from then on.
pub fn lazy_list(
    lua: &Lua,
    length: impl Fn() -> u32 + 'static,
    item: impl Fn(u32) -> Option<u32> + Clone + 'static,
) -> mlua::Result<Table> {
    let each = item.clone();
    let fill = lua.create_function(move |_, list: Table| {
        list.set_metatable(None)?;
        (0..).map_while(&each).try_for_each(|item| list.raw_push(item))
    })?;
    let index = move |_: &Lua, (_, key): (Table, Value)| {
        Ok(super::whole(&key).and_then(|place| item(u32::try_from(place.checked_sub(1)?).ok()?)))
    };
    let change =
        |_: &Lua, (list, key, value): (Table, Value, Value)| contents(&list)?.raw_set(key, value);
    lua.create_table_from([
        ("__len", lua.create_function(move |_, _: Table| Ok(length()))?),
        ("__index", lua.create_function(index)?),
        ("__newindex", lua.create_function(change)?),
        (FILL, fill),
    ])
}

/// Tells whether a table is such a list, which nothing has filled.
pub fn is_lazy(table: &Table) -> bool {
    table.metatable().is_some_and(|events| events.contains_key(FILL).unwrap_or(false))
}

/// The table that a view stands for. Any other stands for itself.
pub fn contents(table: &Table) -> mlua::Result<Table> {
    if let Some(events) = table.metatable().filter(|_| is_lazy(table)) {
        events.raw_get::<Function>(FILL)?.call::<()>(table)?;
    }
    match table.metatable().map(|events| events.raw_get("__index")).transpose()? {
        Some(Value::Table(contents)) => Ok(contents),
        _ => Ok(table.clone()),
    }
}
