//! Results to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::base::problem::{Result, steers_terminal};
use crate::logic::grid::Point;

/// How many bytes of results a command gathers for one write.
pub const BUFFER: usize = 1 << 16;

/// Prints a result and a line end. When the reader has gone, the program ends without an error.
pub fn print(result: impl Display) -> Result<()> {
    write(format!("{}\n", escaped(result)).as_bytes())
}

/// Spells out whatever could steer a terminal, in the way of JSON, which so keeps its meaning.
fn escaped(text: impl Display) -> String {
    let text = text.to_string();
    let is_unsafe = |character| steers_terminal(character) && !matches!(character, '\n' | '\t');
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match is_unsafe(character) {
            true => safe.push_str(&format!("\\u{:04x}", u32::from(character))),
            false => safe.push(character),
        }
    }
    safe
}

pub fn write(results: &[u8]) -> Result<()> {
    match io::stdout().write_all(results) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| problem!("result-unwritable", error)),
    }
}

/// A script's error is followed by its traceback.
pub fn warn(message: impl Display) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "pennant: {}", escaped(format!("{message:#}")));
}

pub fn warn_of(messages: impl IntoIterator<Item = impl Display>) {
    for message in messages {
        warn(message);
    }
}

pub fn points(points: &[Point]) -> String {
    if points.is_empty() {
        return report!("none");
    }
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// Two lines with what is proved.
pub fn verdicts(safe: &[Point], mines: &[Point]) -> String {
    format!(
        "{}\n{}",
        report!("safe", cells = points(safe)),
        report!("mines", cells = points(mines))
    )
}
