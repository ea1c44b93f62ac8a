//! `pennant export`: a replay in another format.

use std::path::PathBuf;

use super::options::Options;
use super::{animation, headless, input, output};
use crate::app::{Screen, Setup};
use crate::library::{Library, PluginKind};
use crate::problem::{Problem, Result};
use crate::replay::Export;
use crate::services::Services;
use crate::store::{Record, Settings};

/// The screen that an animation imagines. A larger board scrolls with the play.
const SCREEN: Screen = Screen { size: (1600, 1200), scale: 1 };

#[derive(clap::Args)]
pub struct Arguments {
    /// Any replay that Pennant opens; - is standard input
    file: PathBuf,
    /// The file to write. Its ending chooses the format: .evf, .rawvf or .gif
    #[arg(long, value_name = "OUT")]
    to: PathBuf,
    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { file, to, options } = &arguments;
    if to.canonicalize().is_ok_and(|to| file.canonicalize().is_ok_and(|file| file == to)) {
        let problem = Problem::new("is the replay itself, which would be lost");
        return Err(problem.remedy("give the copy another name").in_file(to));
    }
    let (setup, opened) = input::replay(file)?;
    let in_file = |problem: Problem| problem.in_file(input::name(file));
    let export = || Export::new(&opened, setup.game_after(&[]));
    let bytes = match to.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("evf") => export().and_then(|export| export.to_evf()).map_err(in_file)?,
        Some("rawvf") => export().map_err(in_file)?.to_rawvf().into_bytes(),
        Some("gif") => as_gif(setup, &opened.record, options)?,
        _ => {
            let problem = Problem::new("its ending names no format");
            return Err(problem.remedy("end it in .evf, .rawvf or .gif").in_file(to));
        }
    };
    output::save(&bytes, to)
}

/// In the theme that the game was played in, if that is installed, and else in the player's own.
fn as_gif(setup: Setup, record: &Record, options: &Options) -> Result<Vec<u8>> {
    let services = Services::new(Library::locate());
    let Settings { theme, graphics, language, .. } = services.store.load_settings().0;
    let is_another =
        record.theme != theme && services.library.ids(PluginKind::Theme).contains(&record.theme);
    let (theme, graphics) =
        if is_another { (record.theme.clone(), String::new()) } else { (theme, graphics) };
    let chosen =
        options.choose(&services, Settings { theme, graphics, language, ..Settings::default() })?;
    let mut table = chosen.table(setup.clone());
    table.watch(setup, record);
    let length = table.replay().map(|replay| replay.length).unwrap_or_default();
    let mut app = headless::start(chosen.launch(table, Vec::new())?, &services, SCREEN);
    let animation = animation::film(&mut app, length);
    app.model().problems().next().cloned().map_or(animation, Err)
}
