//! Keys, what they can stand for, and which stands for what.

mod action;
mod bindings;
mod control;

pub use action::Action;
pub use bindings::{Bindings, Keymap};
pub use control::Control;
