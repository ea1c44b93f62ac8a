//! The engine: all that knows nothing of Minesweeper. It imports only `base`.

pub mod description;
pub mod files;
pub mod input;
pub mod jobs;
pub mod lua;
pub mod page;
pub mod platform;
pub mod program;
pub mod sound;
pub mod sprite;
pub mod widgets;
