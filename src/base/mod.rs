//! What every other folder may use.

#[macro_use]
pub mod phrase;

pub mod button;
pub mod english;
pub mod named;
pub mod problem;
pub mod progress;
pub mod rng;
pub mod text;
