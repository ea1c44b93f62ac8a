//! Words a script's wrong call of one of the game's functions in the script's own terms.

use mlua::Error;

use crate::base::phrase::Phrase;
use crate::base::problem::Problem;

/// `function` is `Type.method` for a method, whose first argument is the object before the colon.
pub fn explain(function: Option<&str>, position: usize, cause: &Error) -> Problem {
    let method = function.and_then(|function| function.rsplit_once('.')).map(|(_, name)| name);
    let (given, wanted) = match cause {
        Error::FromLuaConversionError { from, to, .. } => (*from, to.to_lowercase()),
        _ => ("", String::new()),
    };
    if position == 1 && (method.is_some() || wanted == "table") {
        let name = method.map_or(phrase!("a-method"), |name| Phrase::Text(format!("`{name}`")));
        return problem!("without-colon", name);
    }
    let which = match method {
        Some(name) => phrase!("argument-of", number = position - 1, name),
        None => phrase!("an-argument"),
    };
    let cause = match given {
        "nil" => phrase!("argument-missing", which),
        "integer" | "number" if wanted != "table" => phrase!("argument-range", which),
        other => phrase!("argument-type", which, other),
    };
    Problem::new(cause).remedy(match wanted.as_str() {
        "string" | "luastring" => phrase!("pass-string"),
        "table" => phrase!("pass-table"),
        _ => phrase!("pass-number"),
    })
}
