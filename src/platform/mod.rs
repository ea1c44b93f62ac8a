//! The window and the speaker: all that depends on the desktop.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
mod desktop;
mod keyboard;
#[cfg(any(test, not(target_os = "linux")))]
mod pointer;
mod screen;
mod speaker;
mod window;

#[cfg(windows)]
pub use desktop::use_parent_console;
pub use window::run;
