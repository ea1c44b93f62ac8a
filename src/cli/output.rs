//! Results to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::problem::{Problem, Result};

/// Prints a result and a line end. When the reader has gone, the program ends without an error.
pub fn print(result: impl Display) -> Result<()> {
    match io::stdout().write_all(format!("{result}\n").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => {
            written.map_err(|error| Problem::new(format!("cannot write the result: {error}")))
        }
    }
}

pub fn warn(message: impl Display) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "pennant: {message}");
}
