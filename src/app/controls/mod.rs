//! The controls: mouse and keys become commands, when no menu or dialog has them.

mod brush;
mod buttons;
mod keys;
mod pan;
mod pointer;

pub use brush::edits_for;
pub use keys::{commands_for, key_for};
pub use pointer::Pointer;
