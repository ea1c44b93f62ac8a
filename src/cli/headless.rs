//! The game and the app without a window. Their jobs are done in line, and nothing is saved or heard.

use std::time::Duration;

use crate::app::{App, GameRunner, Launch, News};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::engine::input::ScreenMetrics;
use crate::engine::jobs::Lane;
use crate::engine::program::{Event, Program, System};
use crate::logic::game::Game;
use crate::logic::grid::Cell;

/// Loads only what shows in a frame.
pub fn start_app(launch: Launch, screen: ScreenMetrics) -> App {
    let mut app = App::new(launch, System { screen, ..System::default() });
    let first = app.update(Event::Tick, Duration::ZERO);
    app.work_through(first, Duration::ZERO, |lane| matches!(lane, Lane::Frame | Lane::Answer));
    app
}

pub fn start_headless(runner: &mut GameRunner, progress: &Progress) -> Result<()> {
    let session = runner.session_mut();
    // Nothing is stored, so no time counts. A level sets none anyway.
    if session.level.is_none() {
        session.count_as_assisted();
    }
    session.pause(false);
    finish_jobs(runner, progress).map(drop)
}

/// Gives the cells that were opened or marked. What the window would put in its banner is an error here.
pub fn finish_jobs(runner: &mut GameRunner, progress: &Progress) -> Result<Vec<Cell>> {
    while runner.is_waiting() {
        for job in runner.jobs().take() {
            job.run_under(progress);
        }
        runner.advance();
    }
    let mut touched = Vec::new();
    for news in runner.take_news() {
        match news {
            News::Moved(moved) => touched.extend(moved.touched),
            News::Failed(problem) | News::NotDealt(problem) => return Err(problem),
            _ => {}
        }
    }
    Ok(touched)
}

pub fn status_word(game: &Game) -> String {
    format!("{:?}", game.status()).to_lowercase()
}
