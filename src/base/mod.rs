//! What every other folder may use.

pub mod button;
pub mod problem;
pub mod progress;
pub mod rng;
pub mod text;
