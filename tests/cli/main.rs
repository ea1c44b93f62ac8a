//! Tests that drive the `pennant` binary.

mod boards;
mod play;
mod plugins;
mod running;
mod source;
