//! A script's text, as plain data that can be saved or sent to another thread.

use std::sync::Arc;

use crate::problem::{Problem, Result};
use crate::text::MIB;

/// Lua's parser cannot be interrupted, and its time grows with the square of the jumps in one chain.
const MOST_JUMPS: usize = 10_000;
const JUMPS: [&str; 5] = ["and", "or", "elseif", "break", "goto"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// What the user calls it, such as `knight`.
    pub id: String,
    /// The file that errors name.
    pub file: String,
    pub text: Arc<str>,
    /// Whether a comma, and not a plus, joins this rule to the one before it.
    pub is_mixed_in: bool,
}

impl Source {
    /// The most bytes that a script may have.
    pub const LIMIT: u64 = MIB;

    pub fn new(id: impl Into<String>, file: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { id: id.into(), file: file.into(), text: text.into(), is_mixed_in: false }
    }

    /// Refuses a text that would take long to parse.
    pub(super) fn check_size(&self) -> Result<()> {
        if self.text.len() as u64 > Self::LIMIT {
            return Err(Problem::new("is larger than the limit of 1 MiB").in_file(&self.file));
        }
        let words = self.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let labels = self.text.matches("::").count() / 2;
        if labels + words.filter(|word| JUMPS.contains(word)).count() > MOST_JUMPS {
            let jumps = JUMPS.join("`, `");
            return Err(Problem::new(format!("has over {MOST_JUMPS} of `{jumps}` and `::`"))
                .remedy("put long lists of cases in a table")
                .in_file(&self.file));
        }
        Ok(())
    }

    /// Places a problem in this script, unless it has a place already.
    pub(super) fn locate(&self, problem: Problem, line: impl FnOnce() -> usize) -> Problem {
        let line = problem.line.unwrap_or_else(line);
        problem.in_file(&self.file).at_line(line)
    }
}
