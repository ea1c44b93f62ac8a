//! The whole game as a function of events and time: `update` gives effects, and `present` a frame.
//!
//! Nothing here reads a clock, and only `services`, which jobs call, touches a file.

mod autoplay;
mod board_view;
mod coach;
mod context;
mod dialogs;
mod illustration;
mod level_context;
mod medal;
mod menus;
mod message;
mod runner;
mod screens;
mod services;
mod setup;
mod shell;
#[cfg(test)]
mod tests;

pub use autoplay::Autoplayer;
pub use coach::step_texts;
pub use level_context::LevelContext;
pub use runner::{GameRunner, Intent, News};
pub use screens::{Campaigns, usual_keys};
pub use services::{Animator, Services};
pub use setup::Setup;
pub use shell::{App, Launch};

use crate::plugins::library::Library;

impl Services {
    pub fn new(library: Library) -> Self {
        Self::with(library, usual_keys())
    }
}
