//! The engine: all that knows nothing of Minesweeper. It imports only `base`.

pub mod input;
pub mod jobs;
pub mod platform;
pub mod program;
pub mod sound;
pub mod sprite;
pub mod widgets;
