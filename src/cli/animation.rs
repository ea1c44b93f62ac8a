//! A replay as an animated GIF: the app plays it with no window, and each frame that differs is kept.

use std::time::Duration;

use super::gif_writer::GifWriter;
use crate::app::App;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::engine::program::{Event, Program};
use crate::engine::sprite::Canvas;
use crate::logic::game::Millis;

/// Times are in hundredths of a second, as GIF counts them.
const SHORTEST_STEP: u64 = 5;
/// A game whose steps are longer than this is shown faster than it was played.
const LONGEST_DELAY: u64 = 100;
const LAST_DELAY: u16 = 200;
const MOST_STEPS: u64 = 1200;
/// The steps after the last move, in which the theme's effects play out.
const CLOSING_STEPS: usize = 30;

/// `app` is at the start of a replay of this `length`.
pub fn render_gif(app: &mut App, length: Millis, progress: &Progress) -> Result<Vec<u8>> {
    let step = length.0.div_ceil(10 * MOST_STEPS).max(SHORTEST_STEP);
    let mut steps = vec![step; length.0.div_ceil(10 * step) as usize];
    // One more frame shows what the last step did.
    steps.extend([SHORTEST_STEP; CLOSING_STEPS + 1]);
    let mut canvas = Canvas::new(app.window_size().0, app.window_size().1);
    let (width, rows) = (canvas.bounds().width as usize, shown_rows(app));
    let unwritten = |error: gif::EncodingError| problem!("no-gif", error);
    let mut gif = GifWriter::new(width as u16, rows.len() as u16).map_err(unwritten)?;
    let mut now = Duration::ZERO;
    for (done, &step) in steps.iter().enumerate() {
        app.present(&mut canvas);
        let picture = rows.iter().map(|&y| &canvas.pixels()[y * width..][..width]);
        gif.show(picture, step.min(LONGEST_DELAY) as u16).map_err(unwritten)?;
        now += Duration::from_millis(10 * step);
        app.update(Event::Tick, now);
        progress.report(done, steps.len());
    }
    gif.finish(LAST_DELAY).map_err(unwritten)
}

/// The window without its menus, the replay's controls and the help line.
fn shown_rows(app: &App) -> Vec<usize> {
    let regions = app.regions();
    let bands = [regions.panel.y..regions.replay.y, regions.replay.bottom()..regions.help.y];
    let rows =
        bands.into_iter().flat_map(|band| band.start * regions.scale..band.end * regions.scale);
    rows.map(|y| y as usize).collect()
}
