//! The window, the speaker and the worker threads: all that carries out the app's effects.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "polled.rs")]
mod desktop;
mod jobs;
mod keyboard;
mod speaker;
mod window;
mod workers;

use std::collections::VecDeque;
use std::time::Duration;

pub use jobs::Services;
pub use window::run;

use crate::app::{App, Effect, Event, Job};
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

/// Does the `wanted` jobs, and those they lead to, on this thread. Gives back every other effect.
pub fn settle(
    app: &mut App,
    services: &Services,
    effects: Vec<Effect>,
    now: Duration,
    wanted: impl Fn(&Job) -> bool,
) -> Vec<Effect> {
    let (mut waiting, mut rest) = (VecDeque::from(effects), Vec::new());
    while let Some(effect) = waiting.pop_front() {
        match effect {
            Effect::Work(job) if wanted(&job) => {
                waiting
                    .extend(services.run(job).into_iter().flat_map(|event| app.update(event, now)));
            }
            other => rest.push(other),
        }
    }
    rest
}
