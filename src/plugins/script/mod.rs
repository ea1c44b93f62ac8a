//! Lua: the sandbox, and the rules and themes that run in it. No other module uses mlua.

mod faults;
mod fields;
mod outline;
mod read_only;
mod rule;
mod sandbox;
mod source;
mod spelling;
#[cfg(test)]
pub mod testing;
mod theme;
mod values;
#[cfg(test)]
pub mod variety;

pub use faults::all_faults;
pub use rule::{Claims, Demands, Level, Rule, RuleId, SoundCheck, Topic};
pub use sandbox::Overrun;
pub use source::Source;
pub use theme::{Moment, Seen, Stage, Theme};
