//! The functions that `library.lua` cannot write in Lua: `print`, `math.random`, the error for a
//! name that is not defined, and the notice to the meter of a slow pattern.

use std::io::Write;
use std::rc::Rc;

use mlua::{Function, Lua, Table, Value};

use super::{SandboxState, printing};
use crate::base::problem::{Problem, excerpt};
use crate::engine::lua::values::one_line;

const PRINTED_LINES: usize = 200;
/// Lua's own globals that scripts do not get.
pub const WITHHELD: &str = "_G collectgarbage coroutine debug dofile getmetatable io load loadfile os \
    package pcall rawequal rawget rawlen rawset setmetatable warn xpcall";

pub fn functions(lua: &Lua, shared: &Rc<SandboxState>) -> mlua::Result<Table> {
    let printer = Rc::clone(shared);
    let print = lua.create_function(move |lua, arguments: Table| {
        let text = match printer.printed.replace(printer.printed.get() + 1) {
            ..PRINTED_LINES => printing::line(lua, &arguments)?,
            PRINTED_LINES => report!("output-dropped"),
            _ => return Ok(()),
        };
        // With standard error closed there is nobody to tell.
        let _ = writeln!(std::io::stderr(), "{}: {text}", one_line(&printer.source.id));
        Ok(())
    })?;
    let undefined = lua.create_function(|_, (globals, name): (Table, String)| {
        Err::<(), _>(undefined(&globals, &name).into())
    })?;
    let metered = Rc::clone(shared);
    let expect_match = lua.create_function(move |_, steps: f64| {
        metered.meter.borrow_mut().expect_match(steps as u64);
        Ok(())
    })?;
    lua.create_table_from([
        ("expect_match", expect_match),
        ("print", print),
        ("undefined", undefined),
        ("random", random(lua, shared)?),
    ])
}

fn undefined(globals: &Table, name: &str) -> Problem {
    if WITHHELD.split(' ').any(|withheld| withheld == name) {
        return problem!("withheld", name);
    }
    let known: Vec<String> =
        globals.pairs::<String, Value>().flatten().map(|(name, _)| excerpt(&name)).collect();
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    let problem = problem!("undefined", name = excerpt(name));
    (problem.suggest_if_near(name, &known)).unwrap_or_else(|| problem.remedy(phrase!("declare-it")))
}

pub fn random(lua: &Lua, shared: &Rc<SandboxState>) -> mlua::Result<Function> {
    let shared = Rc::clone(shared);
    lua.create_function(move |_, bounds: (Option<i64>, Option<i64>)| {
        let mut stream = shared.random.borrow_mut();
        let stream = stream.as_mut().ok_or_else(|| problem!("random-misplaced"))?;
        let (low, high) = match bounds {
            (None, _) => {
                return Ok(Value::Number((stream.next_u64() >> 11) as f64 / 2f64.powi(53)));
            }
            (Some(high), None) => (1, high),
            (Some(low), Some(high)) => (low, high),
        };
        if low > high {
            return Err(problem!("empty-range", low, high).into());
        }
        let choices = (high.abs_diff(low) as usize).saturating_add(1);
        Ok(Value::Integer(low.wrapping_add(stream.below(choices) as i64)))
    })
}
