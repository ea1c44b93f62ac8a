//! Lua: the sandbox, and the rules and themes that run in it. No other module uses mlua.

mod fields;
mod outline;
mod sandbox;
mod source;

pub use source::Source;
