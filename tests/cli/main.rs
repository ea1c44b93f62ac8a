//! Tests that drive the `pennant` binary.

mod autoplay;
mod campaigns;
mod check;
mod completions;
mod generate_and_solve;
mod levels;
mod merging;
mod mods;
mod notations;
mod output_files;
mod play;
mod plugins;
mod puzzles;
mod released;
mod replays;
mod scripted;
mod source;
mod totals_and_kinds;
mod tutorial;
mod user;
