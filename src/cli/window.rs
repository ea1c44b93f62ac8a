//! `pennant` and `pennant replay`: the window.

use std::path::PathBuf;
use std::time::Duration;

use super::options::{Chosen, Options};
use super::output;
use crate::app::{Launch, Opening, Setup};
use crate::library::Library;
use crate::platform::{self, Services};
use crate::problem::{Problem, Result};
use crate::store::{self, Settings};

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
    /// A recorded game, such as those under `replays` in your folder
    file: PathBuf,
    #[command(flatten)]
    window: Arguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    open(&arguments, None)
}

pub fn replay(arguments: ReplayArguments) -> Result<()> {
    let record = store::read_replay(&arguments.file)?;
    let setup = Setup::recorded(&record).map_err(|problem| problem.in_file(&arguments.file))?;
    open(&arguments.window, Some((setup, record)))
}

fn open(arguments: &Arguments, replay: Option<(Setup, store::Record)>) -> Result<()> {
    let services = Services::new(Library::locate());
    let launch = Launch { replay, ..resumed(&services, &arguments.options)? };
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
            problems.push(services.store.blame("like", &saved.like, problem));
        }
        Ok::<_, Problem>((next, chosen))
    })?;
    let opening = match options.known_board(services, &chosen)? {
        Some(setup) => Opening::Known(setup),
        None if chosen.is_seeded => Opening::NewGame,
        None => {
            let resume = |record| {
                let setup = Setup::recorded(&record)?;
                Ok(chosen.admits(&setup, &next).then_some(Opening::Unfinished(setup, record)))
            };
            let (unfinished, notices) = services.store.load_game(resume);
            problems.extend(notices);
            unfinished.unwrap_or(Opening::NewGame)
        }
    };
    Ok(Launch { problems, ..launch(chosen, next, opening)? })
}

pub(super) fn launch(chosen: Chosen, next: Setup, opening: Opening) -> Result<Launch> {
    let Chosen { settings, profile, seed, is_seeded, .. } = chosen;
    let fallback_set = Library::embedded().set("classic")?;
    Ok(Launch {
        settings,
        profile,
        next,
        opening,
        replay: None,
        seed,
        is_seeded,
        fallback_set,
        problems: Vec::new(),
    })
}

/// What the window would open on, given these arguments.
#[cfg(test)]
pub fn launch_with(services: &Services, arguments: &[&str]) -> Result<Launch> {
    use clap::Parser;
    let line = super::CommandLine::parse_from([&["pennant"], arguments].concat());
    resumed(services, &line.window.options)
}
