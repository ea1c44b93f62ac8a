//! The library and the store, as jobs use them. No other part of the app touches a file.

mod boards;
mod browsing;
mod campaigns;
mod importing;
mod loading;
mod saving;
mod statistics;
mod unfinished;

pub use boards::{Choices, Start};
pub use browsing::{Folder, Opened};
pub use campaigns::LevelMap;
use saving::Backlog;
pub use saving::{Save, SaveNews};
pub use statistics::{Plots, Statistics};
pub use unfinished::UnfinishedGame;

use crate::engine::input::UsualKeys;
use crate::plugins::library::Library;
use crate::store::Store;

pub type Jobs = crate::engine::jobs::Jobs<Services>;

#[derive(Clone)]
pub struct Services {
    pub library: Library,
    pub store: Store,
    /// By which a wrong name under `[keys]` is told from a right one.
    pub actions: &'static UsualKeys,
    backlog: Backlog,
}

impl Services {
    pub(super) fn with(library: Library, actions: &'static UsualKeys) -> Self {
        Self { store: Store::new(library.home()), library, actions, backlog: Backlog::default() }
    }

    pub fn jobs(&self) -> Jobs {
        Jobs::new(self.clone())
    }
}
