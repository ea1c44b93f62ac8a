//! The window and the speaker: all that depends on the desktop, or on the browser that stands for one.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod clock;
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
mod desktop;
mod keyboard;
#[cfg(any(test, not(target_os = "linux")))]
mod pointer;
#[cfg(not(target_family = "wasm"))]
mod pool;
#[cfg(not(target_family = "wasm"))]
mod screen;
#[cfg(not(target_family = "wasm"))]
mod speaker;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(target_family = "wasm")]
pub use browser::serve;
#[cfg(any(windows, target_os = "macos"))]
pub use desktop::alert;
#[cfg(target_os = "macos")]
pub use desktop::arguments;
#[cfg(windows)]
pub use desktop::use_parent_console;
#[cfg(not(target_family = "wasm"))]
pub use window::run;

/// A Linux desktop has no box for messages. It keeps standard error in its log.
#[cfg(not(any(windows, target_os = "macos", target_family = "wasm")))]
pub fn alert(_message: &str) {}

/// Here the desktop names a file on the command line itself.
#[cfg(not(any(target_os = "macos", target_family = "wasm")))]
pub fn arguments(_option: &'static str) -> Vec<std::ffi::OsString> {
    std::env::args_os().collect()
}
