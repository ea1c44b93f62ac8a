//! `pennant`, `pennant FILE` and `pennant replay`: the window.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::options::GameOptions;
use super::{export, input, output};
use crate::app::{Animator, App, Campaigns, Launch, Services, Setup};
use crate::base::problem::{Problem, Result};
use crate::engine::files::Entry;
use crate::engine::platform;
use crate::plugins::library::{Library, Mod, plugins_to_show, targets};
use crate::store::replay::{OpenedReplay, has_a_known_ending};
use crate::store::{Change, Settings};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print how long each frame took to standard error, as when tuning a theme
    #[arg(long)]
    frame_times: bool,
    /// Open on Home, with its puzzles, campaigns and the daily puzzle
    #[arg(long)]
    home: bool,
    /// If FILE cannot be opened, say so in the window; for launchers, which have no terminal
    #[arg(long)]
    from_desktop: bool,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(clap::Args)]
pub struct ReplayArguments {
    /// A recorded game, such as those under `replays` in your folder, or an AVF, RMV, MVF, EVF or RAWVF file
    file: PathBuf,
    #[command(flatten)]
    window: Arguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (library, options) = (Library::locate(), &arguments.options);
    let Some(file) = options.file()? else { return open(&arguments, plain(library, options)?) };
    match with_file(file, library.clone(), options.clone()) {
        Err(problem) if arguments.from_desktop => {
            let (services, mut launch) = plain(library, options)?;
            launch.problems.insert(0, problem);
            open(&arguments, (services, launch))
        }
        opened => open(&arguments, opened?),
    }
}

pub fn replay(ReplayArguments { file, window }: ReplayArguments) -> Result<()> {
    open(&window, with_replay(&file, input::replay(&file)?, Library::locate(), &window.options)?)
}

fn plain(library: Library, options: &GameOptions) -> Result<(Services, Launch)> {
    let services = Services::new(library);
    let launch = resumed(&services, options)?;
    Ok((services, launch))
}

/// The file is a mod, a replay or else a board. If it is none, reading it as a board says so.
fn with_file(
    file: &Path,
    library: Library,
    mut options: GameOptions,
) -> Result<(Services, Launch)> {
    if !file.exists() {
        return Err(problem!("does-not-exist").in_file(file));
    }
    let entry = Entry::at(file);
    if entry.is_folder() {
        let with_mod = library.with_mod(Mod::open(entry)?);
        for (kind, name) in plugins_to_show(&targets(file, None, &library).0) {
            options.prefer(kind, name);
        }
        return plain(with_mod, &options);
    }
    match input::replay(file) {
        Ok(replay) => with_replay(file, replay, library, &options),
        Err(problem) if has_a_known_ending(file) => Err(problem),
        Err(_) => options.set_board_file(file).and_then(|()| plain(library, &options)),
    }
}

fn with_replay(
    file: &Path,
    (setup, opened): (Setup, OpenedReplay),
    library: Library,
    options: &GameOptions,
) -> Result<(Services, Launch)> {
    let (services, mut launch) = plain(library, options)?;
    launch.replay = Some((setup, opened));
    // A player's replays lie together.
    launch.folder = file.canonicalize().unwrap_or_default();
    launch.folder.pop();
    Ok((services, launch))
}

#[cfg(target_family = "wasm")]
fn open(arguments: &Arguments, (_, launch): (Services, Launch)) -> Result<()> {
    let launch = Launch { opens_home: arguments.home, ..launch };
    platform::serve(
        |system| App::new(launch, system),
        if arguments.frame_times { print_time } else { |_, _| {} },
    );
    Ok(())
}

#[cfg(not(target_family = "wasm"))]
fn open(arguments: &Arguments, (services, mut launch): (Services, Launch)) -> Result<()> {
    use crate::engine::program::Event;

    launch.opens_home = arguments.home;
    output::warn_of(&launch.problems);
    let on_frame = |time: Duration| {
        if arguments.frame_times {
            print_time("frame", time);
        }
    };
    let Settings { rule, theme, graphics, sounds, .. } = launch.settings.clone();
    let watch = |post: Box<dyn Fn(Event) + Send + Sync>| {
        let chosen: Vec<&str> =
            rule.possible_names().chain([&*rule, &theme, &graphics, &sounds]).collect();
        services
            .library
            .watch(&chosen, move |failure| post(failure.map_or(Event::FilesChanged, Event::Failed)))
    };
    let app = platform::run(|system| App::new(launch, system), watch, &on_frame)?;
    for unsaved in app.into_unsaved() {
        output::warn(&unsaved);
        platform::alert(&unsaved.to_string());
    }
    Ok(())
}

fn print_time(what: &str, time: Duration) {
    output::warn(format!("{what} {:.3} ms", time.as_secs_f64() * 1000.0));
}

/// The player's settings and unfinished game, with the options over them.
fn resumed(services: &Services, options: &GameOptions) -> Result<Launch> {
    let (saved, mut problems) = services.settings();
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
    let mut runner = chosen.runner(next.clone(), services);
    let saved_tables = services.store.read_saved_tables().map_err(|problem| problems.push(problem));
    runner.recall(saved_tables.unwrap_or_default());
    let (known, context) =
        (options.known_board(services, &chosen)?, options.level_context(services)?);
    let (unfinished, notices) = match (&context, &known) {
        (Some(context), _) => services.saved_level(context),
        (_, Some(setup)) => services.saved_puzzle(setup),
        _ if chosen.is_seeded => (None, Vec::new()),
        _ => {
            let suits = |saved_game: &_, saved: &_| chosen.admits(saved_game, saved, &next);
            services.saved_game(&next.kind(), |_| true, suits)
        }
    };
    problems.extend(notices);
    match (unfinished, known) {
        (Some(saved), _) => runner.resume_when_restored(saved),
        (_, Some(setup)) => runner.start_for(setup, context),
        _ => {}
    }
    let solved = services.store.read_solved().map_err(|problem| problems.push(problem));
    let is_newcomer = services.store.is_new() && runner.session().setup.deal.is_none();
    let campaigns = Campaigns::new(solved.unwrap_or_default(), is_newcomer);
    let can_put_off_catalog = services.library.has_only_embedded();
    let animator = Some(export::animate as Animator);
    Ok(Launch { campaigns, animator, can_put_off_catalog, ..chosen.launch(runner, problems)? })
}

/// What the window would open on, given these arguments.
#[cfg(test)]
pub fn launch_with(services: &Services, arguments: &[&str]) -> Result<Launch> {
    use clap::Parser;
    let line = super::CommandLine::parse_from([&["pennant"], arguments].concat());
    Ok(Launch { opens_home: line.window.home, ..resumed(services, &line.window.options)? })
}
