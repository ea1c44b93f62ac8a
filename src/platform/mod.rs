//! The window and the speaker: all that depends on the desktop.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "polled.rs")]
mod desktop;
mod keyboard;
mod speaker;
mod window;

pub use window::run;

use crate::app::Event;
#[cfg(target_os = "linux")]
use crate::ui::Key;

/// Why the main loop wakes.
enum Wake {
    Event(Event),
    /// minifb has, or is about to have, a key for us. Should that turn out to be a letter of
    /// another alphabet, it stands for the `shortcut`.
    #[cfg(target_os = "linux")]
    KeyPress {
        shortcut: Option<Key>,
    },
    /// The display has lost some of the latest frame.
    #[cfg(target_os = "linux")]
    Exposed,
}
