//! The rules and themes that run in the Lua sandbox.

mod rule;
#[cfg(test)]
pub mod testing;
mod theme;
#[cfg(test)]
pub mod variety;

pub use rule::{
    Claims, HookChecks, Outset, Rule, RuleId, RuleLevel, SavedTables, SoundCheck, Topic,
};
pub use theme::{EffectArea, Moment, ShownCell, Theme};
