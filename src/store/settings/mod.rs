//! The player's settings: their declaration, their values, and the file that holds them.

mod declared;
mod file;
mod keys;
mod of_a_rule;
mod value;

pub use declared::{CUSTOM, Change, Page, Setting, Settings};
pub(super) use file::{line_of_setting, plain_text, read_settings, write_settings};
pub use keys::unknown_actions;
pub use value::{
    AskName, Density, MetricList, MinesBy, Number, Resize, UiScale, ValueKind, WindowSize, Zoom,
};
