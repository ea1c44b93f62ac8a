//! `pennant export`: a replay in another format.

use std::path::PathBuf;
use std::time::Duration;

use super::batch::Batch;
use super::destination::{Destination, OutputFormat};
use super::gif_writer::GifWriter;
use super::options::{GameOptions, ResolvedOptions};
use super::{headless, input};
use crate::app::{App, Launch, Services, Setup};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::engine::input::{Input, ScreenMetrics};
use crate::engine::program::{Event, Program};
use crate::engine::sprite::Canvas;
use crate::logic::game::{Millis, length_of};
use crate::plugins::library::{Library, PluginKind};
use crate::store::replay::Export;
use crate::store::{SavedGame, Settings};

/// The screen that an animation is drawn for. A larger board scrolls with the play.
const SCREEN: ScreenMetrics = ScreenMetrics::imagined((1600, 1200));
/// Times are in hundredths of a second, as GIF counts them.
const SHORTEST_STEP: u64 = 5;
/// A game whose steps are longer than this is shown faster than it was played.
const LONGEST_DELAY: u64 = 100;
const LAST_DELAY: u16 = 200;
const MOST_STEPS: u64 = 1200;
/// The steps after the last move, in which the theme's effects play out.
const CLOSING_STEPS: usize = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// Any replay that Pennant opens; - is standard input
    file: PathBuf,
    /// The file to write. Its ending chooses the format: .evf, .rawvf or .gif
    #[arg(long, value_name = "OUT")]
    to: PathBuf,
    /// Replace an earlier file of that format
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { file, to, force, options } = &arguments;
    let format = match to.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("evf") => OutputFormat::Evf,
        Some("rawvf") => OutputFormat::Rawvf,
        Some("gif") => OutputFormat::Gif,
        _ => return Err(problem!("unknown-ending").in_file(to)),
    };
    let destination =
        Destination { path: to, format, may_replace: *force, inputs: vec![file.clone()] };
    destination.check()?;
    let (setup, opened) = input::replay(file)?;
    if format == OutputFormat::Gif {
        return write_gif(setup, &opened.saved_game, options, destination);
    }
    let bytes = Export::new(&opened, setup.game_after(&[])).and_then(|export| match format {
        OutputFormat::Evf => export.to_evf(),
        _ => export.to_rawvf(),
    });
    destination.write(&bytes.map_err(|problem| problem.in_file(input::name(file)))?)
}

fn write_gif(
    setup: Setup,
    saved: &SavedGame,
    options: &GameOptions,
    mut destination: Destination,
) -> Result<()> {
    let services = Services::new(Library::locate());
    let chosen = choose_look(&services, saved, options)?;
    destination.inputs.extend(input::of_a_frame(&services.library, &chosen.settings));
    destination.check()?;
    let gif = Batch::run(1, |batch| draw_gif(&services, chosen, setup, saved, batch.progress()))?;
    destination.write(&gif)
}

/// The same animation, for the window.
pub fn animate(
    services: &Services,
    setup: Setup,
    saved: &SavedGame,
    progress: &Progress,
) -> Result<Vec<u8>> {
    let chosen = choose_look(services, saved, &GameOptions::default())?;
    draw_gif(services, chosen, setup, saved, progress)
}

/// Draws in the theme that the game was played in, if that is installed, and else in the player's.
fn choose_look(
    services: &Services,
    saved: &SavedGame,
    options: &GameOptions,
) -> Result<ResolvedOptions> {
    let Settings { theme, graphics, language, .. } = services.settings().0;
    let is_another =
        saved.theme != theme && services.library.ids(PluginKind::Theme).contains(&saved.theme);
    let (theme, graphics) =
        if is_another { (saved.theme.clone(), String::new()) } else { (theme, graphics) };
    options.choose(services, Settings { theme, graphics, language, ..Settings::default() })
}

fn draw_gif(
    services: &Services,
    chosen: ResolvedOptions,
    setup: Setup,
    saved: &SavedGame,
    progress: &Progress,
) -> Result<Vec<u8>> {
    let start = || -> Result<App> {
        let runner = chosen.runner(setup.clone(), services);
        let launch = chosen.clone().launch(runner, Vec::new())?;
        let replay = Some((setup.clone(), saved.clone().into()));
        Ok(headless::start_app(Launch { replay, ..launch }, SCREEN))
    };
    let (mut app, length) = (start()?, length_of(&saved.moves));
    if setup.rule.has_hooks {
        let (width, height) = largest_window(start()?, length);
        app.update(Event::Input(Input::Resized(width, height)), Duration::ZERO);
    }
    let gif = render_gif(&mut app, length, progress)?;
    app.problem().cloned().map_or(Ok(gif), Err)
}

/// Scripts may go on to larger boards, or add to their HUD, but all frames of a GIF have one size.
fn largest_window(mut app: App, length: Millis) -> (i32, i32) {
    (0..=MOST_STEPS).fold(app.window_size(), |largest, step| {
        app.update(Event::Tick, Duration::from_millis(length.0.div_ceil(MOST_STEPS) * step));
        (largest.0.max(app.window_size().0), largest.1.max(app.window_size().1))
    })
}

/// Lets `app`, which is at the start of a replay of this `length`, play it with no window.
fn render_gif(app: &mut App, length: Millis, progress: &Progress) -> Result<Vec<u8>> {
    let step = length.0.div_ceil(10 * MOST_STEPS).max(SHORTEST_STEP);
    let mut steps = vec![step; length.0.div_ceil(10 * step) as usize];
    // One more frame shows what the last step did.
    steps.extend([SHORTEST_STEP; CLOSING_STEPS + 1]);
    let size = app.window_size();
    let mut canvas = Canvas::new(size.0, size.1);
    let (width, rows) = (canvas.bounds().width as usize, shown_rows(app));
    let unwritten = |error: gif::EncodingError| problem!("no-gif", error);
    let mut gif = GifWriter::new(width as u16, rows.len() as u16).map_err(unwritten)?;
    let mut now = Duration::ZERO;
    for (done, &step) in steps.iter().enumerate() {
        progress.check()?;
        app.present(&mut canvas);
        let picture = rows.iter().map(|&y| &canvas.pixels()[y * width..][..width]);
        gif.show(picture, step.min(LONGEST_DELAY) as u16).map_err(unwritten)?;
        now += Duration::from_millis(10 * step);
        app.update(Event::Tick, now);
        if app.window_size() != size {
            app.update(Event::Input(Input::Resized(size.0, size.1)), now);
        }
        progress.report(done, steps.len());
    }
    gif.finish(LAST_DELAY).map_err(unwritten)
}

/// The window without its menus, the replay's controls and the help line.
fn shown_rows(app: &App) -> Vec<usize> {
    let regions = app.regions();
    let bands = [regions.panel.y..regions.replay[0].y, regions.hud.y..regions.help.y];
    let rows =
        bands.into_iter().flat_map(|band| band.start * regions.scale..band.end * regions.scale);
    rows.map(|y| y as usize).collect()
}
