//! Pennant: a Minesweeper that is also a retro sprite engine.
//!
//! The interface is the `pennant` command, the Lua API and the file formats. This crate exports only
//! its entry point. `docs/architecture.md` tells which folder may import which.

// A browser has no command line, and the linker leaves out all that only the commands use.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[macro_use]
mod base;

mod app;
mod cli;
mod engine;
mod logic;
#[cfg(test)]
mod mutation_tests;
mod plugins;
mod store;

pub use cli::main;
