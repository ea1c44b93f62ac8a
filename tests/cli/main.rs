//! Tests that drive the `pennant` binary.

mod boards;
mod plugins;
