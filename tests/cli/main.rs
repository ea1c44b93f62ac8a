//! Tests that drive the `pennant` binary.

mod boards;
mod completions;
mod pasted;
mod play;
mod plugins;
mod puzzles;
mod released;
mod replays;
mod running;
mod source;
