//! Carries out the app's jobs against the library and the store: in line, or on worker threads.

mod browsing;
mod campaigns;
mod importing;
mod jobs;
mod saving;
mod unfinished;
mod workers;

pub use jobs::{Services, settle};
pub use workers::Workers;
