//! The app without a window, for its pictures. Nothing is saved or heard.

use std::time::Duration;

use crate::app::services::{Services, settle};
use crate::app::{App, Event, Job, Launch, System};
use crate::engine::input::ScreenMetrics;

/// Loads only what shows in a frame.
pub fn start(launch: Launch, services: &Services, screen: ScreenMetrics) -> App {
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
