//! A script's text, as plain data that can be saved or sent to another thread.

use std::sync::Arc;

use crate::problem::Problem;
use crate::text::MIB;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// What the user calls it, such as `knight`.
    pub id: String,
    /// The file that errors name.
    pub file: String,
    pub text: Arc<str>,
}

impl Source {
    /// The most bytes that a script may have.
    pub const LIMIT: u64 = MIB;

    pub fn new(id: impl Into<String>, file: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { id: id.into(), file: file.into(), text: text.into() }
    }

    /// Places a problem in this script, unless it has a place already.
    pub(super) fn locate(&self, problem: Problem, line: impl FnOnce() -> usize) -> Problem {
        let line = problem.line.unwrap_or_else(line);
        problem.in_file(&self.file).at_line(line)
    }
}
