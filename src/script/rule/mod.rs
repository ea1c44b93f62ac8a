//! Lua rules: loading and combining them, and what game and dealer need from them.

mod compile;
mod definition;
mod ground;
mod hooks;
mod id;
mod labels;
mod laws;
mod level;
mod live;
mod objects;
mod shapes;
#[cfg(test)]
mod tests;

use self::definition::Definition;
use self::ground::GroundCache;
use self::hooks::ScriptHooks;
pub use self::id::RuleId;
use self::laws::Clause;
pub use self::level::Level;
use self::live::Live;
use super::Source;
use crate::dealer::LiveRule;
use crate::game::Hooks;
use crate::grid::Size;
use crate::problem::{Problem, Result};
use crate::rules::{Ground, Rulebook};

const MOST_COMBINED: usize = 8;

/// A rule that is known to load, as plain data. Whatever needs Lua runs the scripts afresh on the
/// calling thread, so nothing that a script remembers leaks from one use into the next.
#[derive(Clone, Debug)]
pub struct Rule {
    pub id: RuleId,
    pub name: String,
    /// Empty if no script has one.
    pub about: String,
    /// Never empty.
    pub levels: Vec<Level>,
    pub sources: Vec<Source>,
    pub has_hooks: bool,
    has_live_parts: bool,
    /// Only a rule with a `mask` or `dye` has one.
    grounds: Option<GroundCache>,
}

/// All else about a rule follows from its scripts.
impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.sources == other.sources
    }
}

impl Rule {
    /// Loads one script, or combines several.
    pub fn load(sources: &[Source]) -> Result<Self> {
        if !(1..=MOST_COMBINED).contains(&sources.len()) {
            return Err(Problem::new(format!("{} rules cannot be combined", sources.len()))
                .remedy(format!("choose from 1 to {MOST_COMBINED}")));
        }
        let Definition { scripts, levels, place, laws, mask, dye, .. } = Definition::load(sources)?;
        let names: Vec<&str> = scripts.iter().map(|script| script.name.as_str()).collect();
        let abouts: Vec<&str> =
            scripts.iter().filter_map(|script| script.about.as_deref()).collect();
        Ok(Self {
            id: RuleId::joining(sources.iter().map(|source| source.id.as_str())),
            name: names.join(" + "),
            about: abouts.join(" "),
            levels: if levels.is_empty() { Level::usual() } else { levels },
            sources: sources.to_vec(),
            has_hooks: scripts.iter().any(|script| !script.hooks.is_empty()),
            has_live_parts: place.is_some()
                || laws.iter().any(|law| matches!(law.clause, Clause::Board(_))),
            grounds: mask.or(dye).map(|_| GroundCache::default()),
        })
    }

    /// Asks only the scripts' `fits`, which is quick. `compile` asks it too.
    pub fn fits(&self, size: Size, mines: u32) -> Result<()> {
        Definition::load(&self.sources)?.check_fit(size, mines)
    }

    pub fn compile(&self, size: Size, mines: u32) -> Result<Rulebook> {
        self.compile_on(size, mines, &vec![true; size.area()])
    }

    /// Compiles for the cells that are true in `exists` and that the rule's mask keeps too.
    pub fn compile_on(&self, size: Size, mines: u32, exists: &[bool]) -> Result<Rulebook> {
        let definition = Definition::load(&self.sources)?;
        definition.check_fit(size, mines)?;
        let cells = self.ground(size)?.into_iter().zip(exists);
        let ground = cells.map(|(ground, &exists)| if exists { ground } else { Ground::Absent });
        definition.compile(size, mines, ground.collect())
    }

    /// How many cells the rule's mask leaves on a board.
    pub fn cell_count(&self, size: Size) -> Result<usize> {
        Ok(self.ground(size)?.into_iter().filter(|&ground| ground != Ground::Absent).count())
    }

    fn ground(&self, size: Size) -> Result<Vec<Ground>> {
        match &self.grounds {
            Some(grounds) => grounds.ground(&self.sources, size),
            None => Ok(vec![Ground::Plain; size.area()]),
        }
    }

    /// What the dealer needs beside `book`, which this rule must have compiled.
    pub fn live(&self, book: &Rulebook) -> Result<impl LiveRule + use<>> {
        let sources = if self.has_live_parts { &self.sources[..] } else { &[] };
        Ok(Live::new(Definition::load(sources)?, book))
    }

    /// The hooks for one game, in a clean state.
    pub fn hooks(&self) -> Result<Option<Box<dyn Hooks>>> {
        if !self.has_hooks {
            return Ok(None);
        }
        Ok(Some(Box::new(ScriptHooks::new(Definition::load(&self.sources)?.scripts)?)))
    }
}
