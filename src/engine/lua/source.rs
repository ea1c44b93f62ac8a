//! A script's text, as plain data that can be saved or sent to another thread.

use std::sync::Arc;

use crate::base::problem::{Problem, Result};
use crate::base::text::MIB;

/// Lua's parser cannot be interrupted, and its time grows with the square of the jumps in one chain.
const MOST_JUMPS: usize = 10_000;
const JUMPS: [&str; 5] = ["and", "or", "elseif", "break", "goto"];
const MOST_FAULTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// What the user calls it, such as `knight`.
    pub id: String,
    /// The file that errors name.
    pub file: String,
    pub text: Arc<str>,
    /// Whether a comma, and not a plus, joins this script to the one before it.
    pub is_mixed_in: bool,
    /// It came with a link or from an editor in the page, and is not installed. It can neither read
    /// nor change anything that is stored.
    pub is_guest: bool,
    /// Parts of its table, such as `clue`, that are passed over while its other faults are sought.
    pub left_out: Vec<String>,
    /// The scripts that it may `require`, by their ids.
    pub libraries: Vec<Source>,
}

impl Source {
    /// The most bytes that a script may have.
    pub const LIMIT: u64 = MIB;

    pub fn new(id: impl Into<String>, file: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self {
            id: id.into(),
            file: file.into(),
            text: text.into(),
            is_mixed_in: false,
            is_guest: false,
            left_out: Vec::new(),
            libraries: Vec::new(),
        }
    }

    pub fn is_left_out(&self, part: &str) -> bool {
        self.left_out.iter().any(|other| other == part)
    }

    pub fn is_whole(&self) -> bool {
        self.left_out.is_empty()
    }

    /// Whether any of `keys` is left out, under its name or a misspelling of it.
    pub fn lacks_any(&self, keys: &[&str]) -> bool {
        let is_near =
            |part: &str, key: &&str| strsim::damerau_levenshtein(part, key) <= key.len() / 3;
        self.left_out.iter().any(|part| keys.iter().any(|key| is_near(part, key)))
    }

    /// Refuses a text that would take long to parse.
    pub(super) fn check_size(&self) -> Result<()> {
        if self.text.len() as u64 > Self::LIMIT {
            return Err(problem!("script-too-large").in_file(&self.file));
        }
        let words = self.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let labels = self.text.matches("::").count() / 2;
        if labels + words.filter(|word| JUMPS.contains(word)).count() > MOST_JUMPS {
            let jumps = JUMPS.join("`, `");
            return Err(problem!("too-many-jumps", most = MOST_JUMPS, jumps).in_file(&self.file));
        }
        Ok(())
    }

    /// Places a problem in this script, unless it has a place already.
    pub fn locate(&self, problem: Problem, line: impl FnOnce() -> usize) -> Problem {
        let line = problem.line.unwrap_or_else(line);
        problem.in_file(&self.file).at_line(line)
    }
}

/// Puts a problem down to the part of the table that holds `key`: `laws[2]` for `laws[2].holds`.
pub(super) fn blame_part(mut problem: Problem, key: &str) -> Problem {
    let end = key.match_indices(['.', '[']).nth(1).map_or(key.len(), |(at, _)| at);
    problem.part = problem.part.or((end > 0).then(|| key[..end].into()));
    problem
}

/// What `attempt` makes of the scripts, or all their faults and not only the first.
///
/// Loading stops at a fault, and the problem names the part of the definition that has it. So the
/// script is tried again as if that part were not there, until what is left of it works. A fault
/// that belongs to no part, such as a syntax error, ends the search.
pub fn all_faults<T>(
    sources: &[Source],
    attempt: impl Fn(&[Source]) -> Result<T>,
) -> std::result::Result<T, Vec<Problem>> {
    let (mut sources, mut faults) = (sources.to_vec(), Vec::new());
    while faults.len() < MOST_FAULTS {
        let fault = match attempt(&sources) {
            Ok(made) if faults.is_empty() => return Ok(made),
            Ok(_) => break,
            Err(fault) => fault,
        };
        let source = sources.iter_mut().find(|source| fault.file.as_ref() == Some(&source.file));
        let goes_on = source.zip(fault.part.as_deref()).is_some_and(|(source, part)| {
            let is_new = !source.is_left_out(part);
            source.left_out.push(part.to_owned());
            is_new
        });
        // With parts left out, the rest may fail as a whole through no fault of its own.
        faults.extend((goes_on || faults.is_empty()).then_some(fault));
        if !goes_on {
            break;
        }
    }
    faults.sort_by_key(|fault| (fault.file.clone(), fault.line));
    Err(faults)
}
