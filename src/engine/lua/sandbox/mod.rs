//! A Lua state for one script from a stranger: allowlisted globals, bounded memory and time, and
//! errors with a file and a line.

mod host;
mod meter;
mod printing;
mod require;
#[cfg(test)]
mod tests;
mod traceback;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use mlua::chunk::ChunkMode;
use mlua::{
    Error, FromLuaMulti, Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, Table,
    Value, VmState,
};

pub use self::meter::{Allowance, Overrun};
use self::meter::{Meter, STRIDE};
use self::traceback::{EntryPoint, SCRIPT, line_in, place};
use super::Source;
use super::source::blame_part;
use super::values::{describe, one_line};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::base::rng::Rng;
use crate::base::text::{MIB, name_lookalike};

const MEMORY: u64 = 64 * MIB;
/// Lua gives no line when memory runs out, so the line is noted as its use grows past this.
const MEMORY_WATCHED: usize = 128 << 10;
/// What Lua calls the library in its messages.
const LIBRARY: &str = "library";
/// `library.lua`, which `build.rs` compiles under that name.
const COMPILED_LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/library.luac"));

/// Clones share the state.
#[derive(Clone)]
pub struct Sandbox {
    lua: Lua,
    globals: Table,
    shared: Rc<SandboxState>,
}

struct SandboxState {
    source: Source,
    meter: RefCell<Meter>,
    random: RefCell<Option<Rng>>,
    printed: Cell<usize>,
    memory: Cell<usize>,
    growth_line: Cell<Option<usize>>,
    required: require::Required,
}

impl Sandbox {
    /// A state in which the script has not run yet: `define` its globals, then `Fields::load` it.
    pub fn new(source: &Source) -> Result<Self> {
        source.check_size()?;
        let shared = Rc::new(SandboxState {
            source: source.clone(),
            meter: RefCell::new(Meter::new(Allowance::NONE)),
            random: RefCell::new(Some(Rng::new(0))),
            printed: Cell::new(0),
            memory: Cell::new(0),
            growth_line: Cell::new(None),
            required: require::Required::default(),
        });
        let libraries = StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        let globals: Table = lua.load(COMPILED_LIBRARY).call(host::functions(&lua, &shared)?)?;
        lua.set_named_registry_value(require::GLOBALS, &globals)?;
        globals.raw_set("require", require::function(&lua, &shared)?)?;
        lua.set_memory_limit(MEMORY as usize)?;
        let watched = Rc::clone(&shared);
        lua.set_global_hook(HookTriggers::new().every_nth_instruction(STRIDE), move |lua, _| {
            let memory = lua.used_memory();
            if memory > MEMORY_WATCHED && memory > watched.memory.replace(memory) {
                watched.growth_line.set(current_line(lua));
            }
            let mut meter = watched.meter.borrow_mut();
            let elapsed = meter.read_clock();
            meter.tick(elapsed, memory).map_err(|problem| {
                traceback::attach(lua, Problem { line: current_line(lua), ..problem }.into())
            })?;
            Ok(VmState::Continue)
        })?;
        Ok(Self { lua, globals, shared })
    }

    /// The Lua state, for making values to pass in.
    pub fn lua(&self) -> &Lua {
        &self.lua
    }

    pub fn source(&self) -> &Source {
        &self.shared.source
    }

    /// Gives the script a global function. It must not hold this sandbox, or neither is ever freed.
    pub fn define<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        function: impl Fn(&Lua, A) -> mlua::Result<R> + 'static,
    ) -> Result<()> {
        Ok(self.globals.raw_set(name, self.lua.create_function(function)?)?)
    }

    /// Sets what all calls from now until the next `allow` may spend together.
    pub fn allow(&self, allowance: Allowance) {
        self.shared.meter.replace(Meter::new(allowance));
        self.shared.growth_line.set(None);
    }

    /// Allows `time` for slow work that the game does for the script and bounds by itself.
    pub fn earn(&self, time: Duration) {
        self.shared.meter.borrow_mut().earn(time);
    }

    /// What the calls since the last `allow` have spent.
    pub fn spent(&self) -> Allowance {
        let mut meter = self.shared.meter.borrow_mut();
        let elapsed = meter.read_clock();
        meter.count_time(elapsed, self.lua.used_memory());
        meter.spent()
    }

    /// Sets the stream of `math.random`. With none, calling it is an error.
    pub fn set_random(&self, random: Option<Rng>) {
        self.shared.random.replace(random);
    }

    /// The script's `math.random`.
    pub fn random(&self) -> mlua::Result<Function> {
        host::random(&self.lua, &self.shared)
    }

    /// Runs the script's file and gives what it returns.
    pub fn run(&self) -> Result<Value> {
        self.allow(Allowance::LOAD);
        let chunk = self.lua.load(&*self.source().text).set_name(format!("={SCRIPT}"));
        let chunk = chunk.set_mode(ChunkMode::Text).set_environment(self.globals.clone());
        self.shared.required.is_allowed.set(true);
        let returned = chunk.call(());
        self.shared.required.is_allowed.set(false);
        returned.map_err(|error| self.source().locate(self.trace(&error, None), || 1))
    }

    /// The source, with only those libraries that the script has required.
    pub fn source_in_use(&self) -> Source {
        let mut source = self.source().clone();
        source.libraries.retain(|library| self.shared.required.ids.borrow().contains(&library.id));
        source
    }

    pub fn callback(&self, name: String, function: Function) -> Callback {
        Callback { sandbox: self.clone(), name, function }
    }

    /// An error, with the calls that led to it.
    fn trace(&self, error: &Error, entry_point: Option<EntryPoint>) -> Problem {
        if let Some((library, line)) = require::origin(self.source(), error) {
            return self.explain(error).in_file(&library.file).at_line(line);
        }
        let traceback = traceback::calls(error, entry_point);
        Problem { traceback, ..self.explain(error) }
    }

    /// The cause of an error, with the innermost line of the script that it mentions.
    fn explain(&self, error: &Error) -> Problem {
        match error {
            Error::CallbackError { traceback, cause } => {
                let problem = self.explain(cause);
                Problem { line: problem.line.or_else(|| line_in(traceback)), ..problem }
            }
            Error::SyntaxError { message, .. } | Error::RuntimeError(message) => {
                let cause = message.split(traceback::HEADING).next().unwrap_or(message);
                let required = self.source().libraries.iter().map(require::chunk_name);
                let cause = ([SCRIPT, LIBRARY].map(String::from).into_iter().chain(required))
                    .find_map(|chunk| place(cause, &chunk))
                    .map_or(cause, |(_, rest)| rest);
                let problem =
                    Problem { line: line_in(message), ..Problem::outside(one_line(cause)) };
                match error {
                    Error::SyntaxError { .. } => name_lookalike(&self.source().text, problem),
                    _ => problem,
                }
            }
            Error::BadArgument { to, pos, cause, .. } => wrong_call(to.as_deref(), *pos, cause),
            Error::MemoryError(_) => Problem {
                line: self.shared.growth_line.get(),
                ..problem!("out-of-memory", most = MEMORY / MIB)
            },
            other => other.clone().into(),
        }
    }
}

/// A function of a script.
#[derive(Clone)]
pub struct Callback {
    sandbox: Sandbox,
    name: String,
    function: Function,
}

impl Callback {
    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    /// Calls it, out of the allowance that its sandbox was last allowed.
    pub fn call<R: FromLuaMulti>(&self, arguments: impl IntoLuaMulti) -> Result<R> {
        self.sandbox.shared.meter.borrow_mut().count_call();
        self.function.call(arguments).map_err(|error| {
            let entry_point = self.first_line().map(|line| EntryPoint { name: &self.name, line });
            self.locate(self.sandbox.trace(&error, entry_point))
        })
    }

    /// One of many calls on one allowance, between which the game does slow work of its own. Only
    /// the time within the call counts.
    pub fn call_between_work<R: FromLuaMulti>(&self, arguments: impl IntoLuaMulti) -> Result<R> {
        self.sandbox.shared.meter.borrow_mut().read_clock();
        let answer = self.call(arguments);
        self.sandbox.spent();
        answer
    }

    /// Calls a function that must answer true or false. To Lua even 0 would be true.
    pub fn ask(&self, arguments: impl IntoLuaMulti) -> Result<bool> {
        let answer: Value = self.call(arguments)?;
        answer.as_boolean().ok_or_else(|| self.wrong_return(&answer, phrase!("a-boolean")))
    }

    /// Says that it returned `value` in place of what was `expected`, as in "true or false".
    pub fn wrong_return(&self, value: &Value, expected: Phrase) -> Problem {
        self.locate(problem!("wrong-return", name = self.name, value = describe(value), expected))
    }

    /// Places a problem that has no place yet where this function starts.
    pub fn locate(&self, problem: Problem) -> Problem {
        let first_line = || self.first_line().unwrap_or(1);
        self.sandbox.source().locate(blame_part(problem, &self.name), first_line)
    }

    /// A function of the library has none.
    fn first_line(&self) -> Option<usize> {
        let info = self.function.info();
        info.line_defined.filter(|_| info.short_src.as_deref() == Some(SCRIPT))
    }
}

/// Words a script's wrong call of one of the game's functions in the script's own terms.
/// `function` is `Type.method` for a method, whose first argument is the object before the colon.
fn wrong_call(function: Option<&str>, position: usize, cause: &Error) -> Problem {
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

/// The line that the script is at, even while one of the library's functions runs for it.
fn current_line(lua: &Lua) -> Option<usize> {
    let frames = (0..).map_while(|level| {
        lua.inspect_stack(level, |frame| {
            frame.current_line().filter(|_| frame.source().short_src.as_deref() == Some(SCRIPT))
        })
    });
    frames.flatten().next()
}

/// Lets a function that scripts call fail with `?`. The script's line is added on the way out.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Error::external(problem)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let problem = error.downcast_ref::<Problem>().cloned();
        problem.unwrap_or_else(|| Problem::outside(one_line(&error.to_string())))
    }
}
