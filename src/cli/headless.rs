//! The app without a window, for its pictures. Nothing is saved or heard.

use std::time::Duration;

use crate::app::{App, Event, Job, Launch, Screen, System};
use crate::services::{Services, settle};

/// Loads only what shows in a frame.
pub fn start(launch: Launch, services: &Services, screen: Screen) -> App {
    let mut app = App::new(launch, System { screen, ..System::default() });
    let first = app.update(Event::Tick, Duration::ZERO);
    settle(&mut app, services, first, Duration::ZERO, |job| {
        matches!(
            job,
            Job::LoadTheme(_) | Job::LoadSet(_) | Job::LoadLanguage { .. } | Job::Study(..)
        )
    });
    app
}
