//! `pennant export`: a replay in another format.

use std::path::PathBuf;

use super::batch::Batch;
use super::destination::{Destination, OutputFormat};
use super::options::GameOptions;
use super::{animation, headless, input};
use crate::app::{Launch, Services, Setup};
use crate::base::problem::Result;
use crate::engine::input::ScreenMetrics;
use crate::logic::game::length_of;
use crate::plugins::library::{Library, PluginKind};
use crate::store::replay::Export;
use crate::store::{SavedGame, Settings};

/// The screen that an animation imagines. A larger board scrolls with the play.
const SCREEN: ScreenMetrics = ScreenMetrics { size: (1600, 1200), scale: 1 };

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
        _ => {
            return Err(problem!("unknown-ending").in_file(to));
        }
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

/// In the theme that the game was played in, if that is installed, and else in the player's own.
fn write_gif(
    setup: Setup,
    saved: &SavedGame,
    options: &GameOptions,
    mut destination: Destination,
) -> Result<()> {
    let services = Services::new(Library::locate());
    let Settings { theme, graphics, language, .. } = services.settings().0;
    let is_another =
        saved.theme != theme && services.library.ids(PluginKind::Theme).contains(&saved.theme);
    let (theme, graphics) =
        if is_another { (saved.theme.clone(), String::new()) } else { (theme, graphics) };
    let chosen =
        options.choose(&services, Settings { theme, graphics, language, ..Settings::default() })?;
    destination.inputs.extend(input::of_a_frame(&services.library, &chosen.settings));
    destination.check()?;
    let (runner, length) = (chosen.runner(setup.clone(), &services), length_of(&saved.moves));
    let launch =
        Launch { replay: Some((setup, saved.clone())), ..chosen.launch(runner, Vec::new())? };
    let mut app = headless::start_app(launch, SCREEN);
    let gif = Batch::run(1, |batch| animation::render_gif(&mut app, length, batch.progress()))?;
    app.problem().cloned().map_or_else(|| destination.write(&gif), Err)
}
