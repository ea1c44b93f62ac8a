//! Tests that drive the `pennant` binary.

mod plugins;
