//! The dialogs that belong to no screen, and what all dialogs are made with.

mod draft;
pub mod fields;
mod help;
mod import;
mod keys;
mod options;
mod own_files;
mod side_panel;
mod sound_board;
mod unsaved;
mod volume;

pub use draft::SettingsDraft;
pub use help::{About, HowToPlay};
pub use import::{ChooseImport, open_import, show_what_was_taken};
pub use keys::Keys;
pub use options::Options;
pub use own_files::OwnFiles;
pub use side_panel::SidePanel;
pub use unsaved::UnsavedTimes;
pub use volume::Volume;
