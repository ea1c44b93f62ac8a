//! What every other folder may use.

#[macro_use]
pub mod phrase;
#[macro_use]
pub mod problem;

pub mod button;
pub mod english;
pub mod named;
pub mod progress;
pub mod rng;
pub mod text;
