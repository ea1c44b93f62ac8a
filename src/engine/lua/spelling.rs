//! Catches misspelled fields of the plain tables that scripts are given.

use mlua::{Lua, Table, Value};

use crate::base::problem::{Problem, excerpt};

/// Makes it an error to read a name that is nearly one of `fields`. Any other is nil as usual, since
/// a field may be unset and a script may add its own.
pub fn guard(
    lua: &Lua,
    table: &Table,
    object: &'static str,
    fields: &'static [&'static str],
) -> mlua::Result<()> {
    if let Some(known) = lua.named_registry_value(object)? {
        return table.set_metatable(Some(known));
    }
    let index = lua.create_function(move |_, (_, key): (Table, Value)| {
        let name = key.as_string().map(|name| excerpt(&name.to_string_lossy())).unwrap_or_default();
        if fields.contains(&name.as_str()) {
            return Ok(());
        }
        let problem = Problem::new(format!("{object} has no `{name}`"));
        problem.suggest_if_near(&name, fields).map_or(Ok(()), |problem| Err(problem.into()))
    })?;
    let metatable = lua.create_table_from([("__index", index)])?;
    lua.set_named_registry_value(object, &metatable)?;
    table.set_metatable(Some(metatable))
}
