//! A file for each dialog, with its state, its form and its result.

mod confirm;
mod help;
mod import;
mod keys;
mod level_map;
mod level_shape;
mod name;
mod new_game;
mod no_deal;
mod open;
mod options;
mod save_level;
mod side_panel;
mod sound_board;
mod statistics;
mod summary;
mod times;
mod unsaved;

pub use confirm::Confirm;
pub use help::{About, HowToPlay};
pub use import::{ChooseImport, ImportSet};
pub use keys::Keys;
pub use level_map::Levels;
pub use level_shape::LevelShape;
pub use name::Name;
pub use new_game::NewGame;
pub use no_deal::NoDeal;
pub use open::Open;
pub use options::Options;
pub use save_level::SaveLevel;
pub use side_panel::SidePanel;
pub use statistics::Statistics;
pub use summary::Summary;
pub use times::BestTimes;
pub use unsaved::UnsavedTimes;
