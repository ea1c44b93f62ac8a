//! Keys, what they can stand for, and which stands for what.

mod action;
mod bindings;
mod control;
mod key;

pub use action::Action;
pub use bindings::{Bindings, Keymap};
pub use control::Control;
pub use key::Key;
