//! Finds all of a script's faults, and not only the first.
//!
//! Loading stops at a fault, and the problem names the part of the definition that has it. So the
//! script is tried again as if that part were not there, until what is left of it works. A fault
//! that belongs to no part, such as a syntax error, ends the search.

use super::Source;
use crate::base::problem::{Problem, Result};

const MOST_FAULTS: usize = 20;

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
