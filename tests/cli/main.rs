//! Tests that drive the `pennant` binary.

mod autoplay;
mod boards;
mod campaigns;
mod checking;
mod completions;
mod mods;
mod outputs;
mod pasted;
mod play;
mod plugins;
mod puzzles;
mod released;
mod replays;
mod running;
mod source;
mod totals_and_kinds;
