//! Words a script's wrong call of one of the game's functions in the script's own terms.

use mlua::Error;

use crate::base::problem::Problem;

/// `function` is `Type.method` for a method, whose first argument is the object before the colon.
pub fn explain(function: Option<&str>, position: usize, cause: &Error) -> Problem {
    let method = function.and_then(|function| function.rsplit_once('.')).map(|(_, name)| name);
    let (given, wanted) = match cause {
        Error::FromLuaConversionError { from, to, .. } => (*from, to.to_lowercase()),
        _ => ("", String::new()),
    };
    if position == 1 && (method.is_some() || wanted == "table") {
        let name = method.map_or("a method".to_owned(), |name| format!("`{name}`"));
        return Problem::new(format!("{name} was called without its colon"))
            .remedy("write `:` in place of the `.` before its name");
    }
    let which = match method {
        Some(name) => format!("argument {} of `{name}`", position - 1),
        None => "an argument".to_owned(),
    };
    let given = match given {
        "nil" => "is missing or nil".to_owned(),
        "integer" | "number" if wanted != "table" => "is out of range".to_owned(),
        other => format!("cannot be this {other}"),
    };
    Problem::new(format!("{which} {given}")).remedy(match wanted.as_str() {
        "string" | "luastring" => "pass a string",
        "table" => "pass a table",
        _ => "pass a whole number",
    })
}
