//! What `pennant check` says of a rule.

use crate::problem::Result;
use crate::script::{Rule, Source};

/// Loads the rule and compiles it at each of its levels.
pub fn report(source: &Source) -> Result<Vec<String>> {
    let rule = Rule::load(std::slice::from_ref(source))?;
    let mut lines = vec![format!("{}: rule \"{}\"", source.file, rule.name)];
    for level in &rule.levels {
        rule.compile(level.size, level.mines)?;
        lines.push(format!("{}: compiles", level.name));
    }
    Ok(lines)
}
