//! Pennant: a Minesweeper that is also a retro sprite engine.
//!
//! The interface is the `pennant` command, the Lua API and the file formats. This crate exports only
//! its entry point. `docs/architecture.md` tells which folder may import which.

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
