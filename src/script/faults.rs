//! Finds all of a script's faults, and not only the first.
//!
//! Loading stops at a fault, and the problem names the part of the definition that has it. So the
//! script is tried again as if that part were not there, until what is left of it works. A fault
//! that belongs to no part, such as a syntax error, ends the search.

use super::Source;
use super::outline::{lexable, tokens};
use crate::problem::{Problem, Result};

const MOST_FAULTS: usize = 20;
const CELL_FIELDS: [&str; 4] = ["open", "mark", "label", "mine"];

/// What `attempt` makes of the scripts, or each fault that it meets in them.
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
        let goes_on =
            source.zip(fault.part.as_ref()).is_some_and(|(source, part)| source.leave_out(part));
        // With parts left out, the rest may fail as a whole through no fault of its own.
        faults.extend((goes_on || faults.is_empty()).then_some(fault));
        if !goes_on {
            break;
        }
    }
    faults.sort_by_key(|fault| (fault.file.clone(), fault.line));
    Err(faults)
}

/// Warns of each write to a field of what `game:cell` gave, which is only a copy. The text is read
/// and not run, so that a write in a branch that is seldom taken is found too.
pub fn idle_writes(source: &Source) -> Vec<Problem> {
    let text = lexable(&source.text);
    let tokens = tokens(&text);
    let word = |at: usize| tokens.get(at).map_or("", |token| token.0);
    let (mut copies, mut warnings) = (Vec::new(), Vec::new());
    // For each open parenthesis, whether it is that of a call of `cell`.
    let mut calls = Vec::new();
    for (at, (token, line)) in tokens.iter().enumerate() {
        let is_cell = match *token {
            "(" => {
                calls.push(at >= 2 && [word(at - 2), word(at - 1)] == [":", "cell"]);
                false
            }
            ")" => calls.pop() == Some(true),
            name if word(at + 1) == "=" && (at == 0 || word(at - 1) != ".") => {
                copies.retain(|&copy| copy != name);
                copies.extend(([word(at + 3), word(at + 4)] == [":", "cell"]).then_some(name));
                false
            }
            name => copies.contains(&name),
        };
        let field = word(at + 2);
        if is_cell && word(at + 1) == "." && CELL_FIELDS.contains(&field) && word(at + 3) == "=" {
            let problem =
                Problem::new(format!("setting a cell's `{field}` changes nothing in the game"));
            let remedy =
                "`game:cell` gives a copy; act through `game:open`, `game:flag` or `place`";
            warnings.push(problem.remedy(remedy).in_file(&source.file).at_line(*line));
        }
    }
    warnings
}
