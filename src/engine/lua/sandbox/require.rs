//! `require`, which runs one of the libraries that came with the script's source. It reads no file.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mlua::chunk::ChunkMode;
use mlua::{Error, Function, Lua, Table, Value};

use super::SandboxState;
use super::traceback::{self, SCRIPT};
use crate::base::problem::{Result, excerpt};
use crate::engine::lua::Source;

const MOST_LIBRARIES: usize = 32;
/// What each library has returned, in the state's registry.
const LOADED: &str = "require.loaded";
pub const GLOBALS: &str = "require.globals";

#[derive(Default)]
pub struct Required {
    /// Only a script that is loading may require.
    pub is_allowed: Cell<bool>,
    /// The libraries that have begun to run.
    pub ids: RefCell<Vec<String>>,
}

pub fn function(lua: &Lua, shared: &Rc<SandboxState>) -> mlua::Result<Function> {
    lua.set_named_registry_value(LOADED, lua.create_table()?)?;
    let shared = Rc::clone(shared);
    lua.create_function(move |lua, name: String| {
        let (library, loaded) = (find(&shared, &name)?, lua.named_registry_value::<Table>(LOADED)?);
        let known: Value = loaded.raw_get(&*library.id)?;
        if !known.is_nil() {
            return Ok(known);
        }
        begin(&shared.required, library)?;
        let chunk = lua.load(&*library.text).set_name(format!("={}", chunk_name(library)));
        let globals: Table = lua.named_registry_value(GLOBALS)?;
        let value: Value = chunk.set_mode(ChunkMode::Text).set_environment(globals).call(())?;
        let value = if value.is_nil() { Value::Boolean(true) } else { value };
        loaded.raw_set(&*library.id, &value)?;
        Ok(value)
    })
}

fn find<'a>(shared: &'a SandboxState, name: &str) -> Result<&'a Source> {
    if !shared.required.is_allowed.get() {
        return Err(problem!("require-misplaced"));
    }
    if name.contains(['/', '\\', '.', ':']) {
        return Err(problem!("require-path", name = excerpt(name)));
    }
    let libraries = &shared.source.libraries;
    libraries.iter().find(|library| library.id == name.to_lowercase()).ok_or_else(|| {
        let problem = problem!("no-library", name = excerpt(name));
        let known: Vec<&str> = libraries.iter().map(|library| library.id.as_str()).collect();
        problem.suggest_if_near(name, &known).unwrap_or(problem)
    })
}

fn begin(required: &Required, library: &Source) -> Result<()> {
    let mut ids = required.ids.borrow_mut();
    if ids.contains(&library.id) {
        return Err(problem!("require-circle", name = excerpt(&library.id)));
    }
    if ids.len() == MOST_LIBRARIES {
        return Err(problem!("too-many-libraries", most = MOST_LIBRARIES));
    }
    ids.push(library.id.clone());
    library.check_size()
}

/// What Lua calls a library in its messages.
pub fn chunk_name(library: &Source) -> String {
    format!("lib/{}", excerpt(&library.id))
}

/// The library and its line, if that is where an error arose.
pub fn origin<'a>(source: &'a Source, error: &Error) -> Option<(&'a Source, usize)> {
    let frames = traceback::message(error).lines();
    let frames = frames.chain(traceback::innermost(error).unwrap_or_default().lines());
    frames.take_while(|frame| traceback::place(frame, SCRIPT).is_none()).find_map(|frame| {
        let line_in = |library| Some(traceback::place(frame, &chunk_name(library))?.0);
        source.libraries.iter().find_map(|library| Some((library, line_in(library)?)))
    })
}
