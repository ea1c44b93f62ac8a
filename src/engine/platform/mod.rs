//! The window and the speaker: all that depends on the desktop.

mod clock;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
mod desktop;
mod keyboard;
#[cfg(any(test, not(target_os = "linux")))]
mod pointer;
mod pool;
mod screen;
mod speaker;
mod window;

#[cfg(not(target_os = "linux"))]
pub use desktop::alert;
#[cfg(target_os = "macos")]
pub use desktop::arguments;
#[cfg(windows)]
pub use desktop::use_parent_console;
pub use window::run;

/// A Linux desktop has no box for messages. It keeps standard error in its log.
#[cfg(target_os = "linux")]
pub fn alert(_message: &str) {}

/// Here the desktop names a file on the command line itself.
#[cfg(not(target_os = "macos"))]
pub fn arguments(_option: &'static str) -> Vec<std::ffi::OsString> {
    std::env::args_os().collect()
}
