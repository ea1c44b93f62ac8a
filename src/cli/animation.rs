//! A replay as an animated GIF: the app plays it with no window, and each frame that differs is kept.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::app::{App, Event};
use crate::game::Millis;
use crate::problem::{Problem, Result};
use crate::sprite::{Canvas, Color, Image, Rect};

/// Times are in hundredths of a second, as GIF counts them.
const SHORTEST_STEP: u64 = 5;
/// A game whose steps are longer than this is shown faster than it was played.
const LONGEST_DELAY: u64 = 100;
const LAST_DELAY: u16 = 200;
const MOST_STEPS: u64 = 1200;
/// The steps after the last move, in which the theme's effects play out.
const CLOSING_STEPS: u64 = 30;
/// From 1 to 30: how roughly colors are chosen for a frame that has more than 256.
const PALETTE_SPEED: i32 = 10;

/// `app` is at the start of a replay of this `length`.
pub fn film(app: &mut App, length: Millis) -> Result<Vec<u8>> {
    let step = length.0.div_ceil(10 * MOST_STEPS).max(SHORTEST_STEP);
    let steps = std::iter::repeat_n(step, length.0.div_ceil(10 * step) as usize);
    let mut canvas = Canvas::new(app.window_size().0, app.window_size().1);
    let mut shown = picture(app, &mut canvas);
    let unwritten = |error| Problem::new(format!("cannot be made into a GIF: {error}"));
    let mut encoder = Encoder::new(Vec::new(), shown.width() as u16, shown.height() as u16, &[])
        .map_err(unwritten)?;
    encoder.set_repeat(Repeat::Infinite).map_err(unwritten)?;
    let (mut waiting, mut now) = (frame(&shown, shown.bounds(), None), Duration::ZERO);
    for step in steps.chain(std::iter::repeat_n(SHORTEST_STEP, CLOSING_STEPS as usize)) {
        now += Duration::from_millis(10 * step);
        app.update(Event::Tick, now);
        waiting.delay = waiting.delay.saturating_add(step.min(LONGEST_DELAY) as u16);
        let next = picture(app, &mut canvas);
        if let Some(area) = changed_area(&shown, &next) {
            encoder.write_frame(&waiting).map_err(unwritten)?;
            (waiting, shown) = (frame(&next, area, Some(&shown)), next);
        }
    }
    waiting.delay = waiting.delay.max(LAST_DELAY);
    encoder.write_frame(&waiting).and_then(|()| encoder.into_inner()).map_err(unwritten)
}

/// The window without its menus, the replay's controls and the help line.
fn picture(app: &mut App, canvas: &mut Canvas) -> Image {
    app.present(canvas);
    let regions = app.model().geometry().regions;
    let bands = [regions.panel.y..regions.replay.y, regions.replay.bottom()..regions.help.y];
    let rows = Vec::from_iter(
        bands.into_iter().flat_map(|band| band.start * regions.scale..band.end * regions.scale),
    );
    Image::from_fn(canvas.bounds().width, rows.len() as i32, |x, y| {
        canvas.pixel(x, rows[y as usize])
    })
}

fn changed_area(before: &Image, after: &Image) -> Option<Rect> {
    let pixels = after.bounds().points().zip(before.colors().zip(after.colors()));
    let changed = pixels.filter(|(_, (old, new))| old != new).map(|((x, y), _)| (x, y, x, y));
    let (left, top, right, bottom) =
        changed.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)))?;
    Some(Rect::new(left, top, right - left + 1, bottom - top + 1))
}

/// What is as it was `before` is left clear, which packs well and needs no color.
fn frame(image: &Image, area: Rect, before: Option<&Image>) -> Frame<'static> {
    let rgba = |(x, y)| {
        let color: Color = image.pixel(x, y);
        let [red, green, blue] = color.channels();
        if before.is_some_and(|before| before.pixel(x, y) == color) {
            [0; 4]
        } else {
            [red, green, blue, 255]
        }
    };
    let mut pixels = Vec::from_iter(area.points().flat_map(rgba));
    let frame =
        Frame::from_rgba_speed(area.width as u16, area.height as u16, &mut pixels, PALETTE_SPEED);
    Frame { left: area.x as u16, top: area.y as u16, dispose: DisposalMethod::Keep, ..frame }
}
