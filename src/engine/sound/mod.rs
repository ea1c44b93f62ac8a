//! The sound engine: decoding samples and mixing them. It knows nothing of Minesweeper, nor of
//! any device.

mod mixer;
mod sample;
mod stream;
#[cfg(test)]
pub mod tests;
mod wav;

pub use mixer::Mixer;
pub use sample::Sample;
