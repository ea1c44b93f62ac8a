//! Reads Lua's tracebacks, and keeps the frames that are the script's own.

use mlua::{Error, Lua};

use crate::base::problem::{Call, excerpt};

/// What Lua calls the script in its messages. A real file name would be cut short there.
pub const SCRIPT: &str = "script";
pub const HEADING: &str = "stack traceback:";

/// A function of the script that Pennant called.
pub struct EntryPoint<'a> {
    pub name: &'a str,
    pub line: usize,
}

/// An error from Lua's instruction hook gets no traceback by itself.
pub fn attach(lua: &Lua, error: Error) -> Error {
    let traceback = lua.traceback(None, 0).map(|text| text.to_string_lossy()).unwrap_or_default();
    Error::CallbackError { traceback, cause: error.into() }
}

/// The calls that led to an error, the innermost first. One alone would only repeat the error's place.
pub fn calls(error: &Error, entry_point: Option<EntryPoint>) -> Box<[Call]> {
    let (mut calls, mut has_entered) = (Vec::new(), false);
    let mut frames = innermost(error).unwrap_or_default().lines().peekable();
    while let Some(frame) = frames.next() {
        let is_gap = frame.trim_start_matches(['\t', '(']).starts_with("...");
        if let Some((line, what)) = place(frame, SCRIPT) {
            // Lua writes `in local 'name'`, or `in function <script:12>` where it knows no name.
            let start =
                what.strip_suffix('>').and_then(|what| what.rsplit(':').next()?.parse().ok());
            let entered =
                entry_point.as_ref().filter(|entry_point| Some(entry_point.line) == start);
            // A name is the caller's, and those of the library mean nothing to the script.
            let is_named_here = frames.peek().is_some_and(|caller| place(caller, SCRIPT).is_some());
            let name = what.split('\'').nth(1).filter(|_| is_named_here);
            let name = entered.map(|entry_point| entry_point.name).or(name);
            has_entered = entered.is_some();
            let function = match name {
                Some(name) => phrase!("in-named", name = excerpt(name)),
                None if what == " in main chunk" => phrase!("at-top-level"),
                None => phrase!("in-function"),
            };
            calls.push(Call::At(line, function));
        } else if is_gap && matches!(calls.last(), Some(Call::At(..))) {
            calls.push(Call::Gap);
        }
    }
    // A function that ends in `return helper(...)` has left the stack.
    if let Some(EntryPoint { name, line }) = entry_point.filter(|_| !has_entered) {
        calls.push(Call::At(line, phrase!("in-named", name)));
    }
    calls.pop_if(|last| *last == Call::Gap);
    if calls.len() > 1 { calls.into() } else { Box::default() }
}

/// An error gets a traceback each time that it leaves Lua, and the first has every frame.
pub fn innermost(error: &Error) -> Option<&str> {
    match error {
        Error::CallbackError { traceback, cause } => innermost(cause).or(Some(traceback)),
        Error::RuntimeError(message) => Some(message.rsplit_once(HEADING)?.1),
        _ => None,
    }
}

/// Lua's own words for an error, if it has any.
pub fn message(error: &Error) -> &str {
    match error {
        Error::CallbackError { cause, .. } => message(cause),
        Error::SyntaxError { message, .. } | Error::RuntimeError(message) => message,
        _ => "",
    }
}

/// Splits `chunk:12: rest`.
pub fn place<'a>(text: &'a str, chunk: &str) -> Option<(usize, &'a str)> {
    let (line, rest) = text.trim_start().strip_prefix(chunk)?.strip_prefix(':')?.split_once(':')?;
    Some((line.parse().ok()?, rest))
}

pub fn line_in(traceback: &str) -> Option<usize> {
    traceback.lines().find_map(|frame| place(frame, SCRIPT)).map(|(line, _)| line)
}
