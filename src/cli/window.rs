//! `pennant` and `pennant replay`: the window.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::options::Options;
use super::{input, output};
use crate::app::{Campaigns, Launch, Occasion, Setup, Table};
use crate::library::Library;
use crate::platform;
use crate::problem::{Problem, Result};
use crate::services::Services;
use crate::store::{self, Change, Settings};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print how long each frame took to standard error, as when tuning a theme
    #[arg(long)]
    frame_times: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
pub struct ReplayArguments {
    /// A recorded game, such as those under `replays` in your folder, or an AVF, RMV, MVF, EVF or RAWVF file
    file: PathBuf,
    #[command(flatten)]
    window: Arguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    open(&arguments, None)
}

pub fn replay(arguments: ReplayArguments) -> Result<()> {
    open(&arguments.window, Some(&arguments.file))
}

fn open(arguments: &Arguments, file: Option<&Path>) -> Result<()> {
    let replay = file.map(input::replay).transpose()?;
    let services = Services::new(Library::locate());
    let mut launch = resumed(&services, &arguments.options)?;
    if let Some((setup, opened)) = replay {
        launch.table.watch(setup, &opened.record);
        // A player's replays lie together.
        launch.folder = file.and_then(|file| file.canonicalize().ok()).unwrap_or_default();
        launch.folder.pop();
    }
    launch.problems.iter().for_each(output::warn);
    let on_frame = |time: Duration| {
        if arguments.frame_times {
            output::warn(format!("frame {:.3} ms", time.as_secs_f64() * 1000.0));
        }
    };
    platform::run(services, launch, &on_frame)?.iter().for_each(output::warn);
    Ok(())
}

/// The player's settings and unfinished game, with the options over them.
fn resumed(services: &Services, options: &Options) -> Result<Launch> {
    let (saved, mut problems) = services.store.load_settings();
    let prepare = |services: &Services, settings: Settings| {
        let mut chosen = options.choose(services, settings)?;
        Ok::<_, Problem>((chosen.fresh_setup()?, chosen))
    };
    // A saved choice that no longer works must not keep the window from opening.
    let (next, chosen) = prepare(services, saved.clone()).or_else(|problem| {
        let Settings { like, rule, level, .. } = Settings::default();
        let plain = Settings { like, rule, level, ..saved.clone() };
        let shipped = Services::new(Library::embedded());
        let fallback = prepare(services, plain.clone()).or_else(|_| prepare(&shipped, plain));
        let (next, mut chosen) = fallback.map_err(|_| problem.clone())?;
        if !chosen.names_a_rule && services.rule(&saved.rule).is_err() {
            // It stays the choice, so that the banner names it until it is mended, and then it plays.
            chosen.settings.rule = saved.rule;
        } else {
            problems.push(services.store.blame(&Change::Like(saved.like.clone()), problem));
        }
        Ok::<_, Problem>((next, chosen))
    })?;
    let mut table = chosen.table(next.clone());
    let (known, occasion) = (options.known_board(services, &chosen)?, options.occasion(services)?);
    let place = occasion.as_ref().and_then(Occasion::place);
    let mut unfinished = None;
    if place.is_some() || known.is_none() && !chosen.is_seeded {
        let (found, notices) = services.store.load_game(|record| {
            let setup = Setup::recorded(&record)?;
            let is_wanted = match &place {
                Some(place) => record.bookmark.as_ref().is_some_and(|own| own.place == *place),
                None => chosen.admits(&setup, &next),
            };
            Ok(is_wanted.then_some((setup, record)))
        });
        problems.extend(notices);
        unfinished = found;
    }
    match (unfinished, known) {
        (Some((setup, record)), _) => resume(&mut table, setup, record, services),
        (_, Some(setup)) => table.start_for(setup, occasion),
        _ => {}
    }
    let solved = services.store.read_solved().map_err(|problem| problems.push(problem));
    let is_newcomer = services.store.is_new() && table.session().setup.deal.is_none();
    let campaigns = Campaigns::new(solved.unwrap_or_default(), is_newcomer);
    let can_put_off_catalog = services.library.has_only_embedded();
    Ok(Launch { campaigns, can_put_off_catalog, ..chosen.launch(table, problems)? })
}

/// A game whose level is gone goes on as a plain one.
fn resume(table: &mut Table, setup: Setup, record: store::Record, services: &Services) {
    let bookmark = record.bookmark.clone();
    table.resume(setup, record);
    if let Some(bookmark) = bookmark
        && let Some(occasion) = services.occasion_at(&bookmark.place)
    {
        table.recall(occasion, &bookmark);
    }
}

/// What the window would open on, given these arguments.
#[cfg(test)]
pub fn launch_with(services: &Services, arguments: &[&str]) -> Result<Launch> {
    use clap::Parser;
    let line = super::CommandLine::parse_from([&["pennant"], arguments].concat());
    resumed(services, &line.window.options)
}
