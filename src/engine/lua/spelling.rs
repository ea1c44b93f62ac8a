//! Catches misspelled fields of the plain tables that scripts are given.

use mlua::{Lua, Table, Value};

use crate::base::phrase::Phrase;
use crate::base::problem::excerpt;

/// Makes it an error to read a name that is nearly one of `fields`. Any other is nil as usual, since
/// a field may be unset and a script may add its own.
pub fn guard(
    lua: &Lua,
    table: &Table,
    object: Phrase,
    fields: &'static [&'static str],
) -> mlua::Result<()> {
    let kind = fields.join(" ");
    if let Some(known) = lua.named_registry_value(&kind)? {
        return table.set_metatable(Some(known));
    }
    let index = lua.create_function(move |_, (_, key): (Table, Value)| {
        let name = key.as_string().map(|name| excerpt(&name.to_string_lossy())).unwrap_or_default();
        if fields.contains(&name.as_str()) {
            return Ok(());
        }
        let problem = problem!("no-member", object, name);
        problem.suggest_if_near(&name, fields).map_or(Ok(()), |problem| Err(problem.into()))
    })?;
    let metatable = lua.create_table_from([("__index", index)])?;
    lua.set_named_registry_value(&kind, &metatable)?;
    table.set_metatable(Some(metatable))
}
