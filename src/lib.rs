//! Pennant: a Minesweeper that is also a retro sprite engine.
//!
//! The interface is the `pennant` command, the Lua API and the file formats; this crate exports
//! only its entry point. The modules are layers, listed here from the top: each imports only those
//! before it.

mod problem;

mod text;

mod progress;

mod grid;

mod rng;

mod rules;

mod position;

mod solver;

mod dealer;

mod game;

mod sprite;

mod sound;

mod skin;

mod script;

mod campaign;

mod language;

mod library;

mod keys;

mod store;

mod ui;

mod replay;

mod app;

mod services;

mod platform;

mod cli;

#[cfg(test)]
mod mutation_tests;

pub use cli::main;
