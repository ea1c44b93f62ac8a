//! The game in a real window and through a real audio server: `cargo test --test window -- --ignored`.
//!
//! Each test has a display, a folder and processes of its own. They need Xvfb, xdotool, openbox,
//! setxkbmap, xrandr, xclip and PulseAudio; `.ci/run` names the packages.
//!
//! With a Windows program in `PENNANT_EXE`, as `.ci/windows` gives it, they play that under Wine.
//! Those in `linux` are then to be skipped.

#![cfg(target_os = "linux")]

mod desktop;
mod frame;
mod game;

mod audio;
mod hot_reload;
mod input;
mod keyboards;
mod linux;
mod open_with;
mod saved_games;
mod window_manager;
