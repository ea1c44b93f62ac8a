//! The command line: one file for each subcommand.

mod autoplay;
mod batch;
mod check;
mod destination;
mod export;
mod generate;
mod gif_packer;
mod gif_writer;
mod headless;
mod input;
mod install;
mod json;
mod list;
mod new;
mod next_step;
mod options;
mod output;
mod pack;
mod play;
mod review;
mod solve;
mod times;
mod tool_types;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

#[cfg(test)]
pub use self::window::launch_with;
use crate::base::problem::Result;

/// A Minesweeper with drop-in graphics and sounds, Lua rules, and boards that never need a guess.
#[derive(Parser)]
#[command(name = "pennant", version, args_conflicts_with_subcommands = true)]
#[command(mut_arg("words", options::Positional::allow_files))]
struct CommandLine {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    window: window::Arguments,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum CliCommand {
    /// Play moves with no window, and print the board
    Play(play::Arguments),
    /// Let Pennant play, with the best guess where it must guess
    Autoplay(autoplay::Arguments),
    /// Deal boards and print them
    Generate(generate::Arguments),
    /// Say what a position proves, why, and the odds
    Solve(solve::Arguments),
    /// Check a plugin or a sample as the game would load it
    Check(check::Arguments),
    /// Make a starter plugin in your folder, and print its path
    New(new::Arguments),
    /// Bundle plugins, with all that they need, in one zip
    Pack(pack::Arguments),
    /// Check a zip or a plugin, and put it in your folder; or merge another machine's times
    Install(install::Arguments),
    /// List every plugin, and the folders searched
    List(list::Arguments),
    /// Print the best times and statistics
    Times(times::Arguments),
    /// Watch a recorded game
    Replay(window::ReplayArguments),
    /// Write a replay as an EVF or RAWVF file, or as an animated GIF
    Export(export::Arguments),
    /// List the guesses, the longest pauses and the wasted clicks of a replay
    Review(review::Arguments),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// In a browser there is only the window. The page gives its arguments.
#[cfg(target_family = "wasm")]
pub fn main() -> ExitCode {
    #[derive(Parser)]
    #[command(mut_arg("words", options::Positional::allow_files))]
    struct WindowLine {
        #[command(flatten)]
        window: window::Arguments,
    }
    window::run(WindowLine::parse().window).map_or_else(
        |problem| {
            output::warn(&problem);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Runs the `pennant` command with the process's arguments.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> ExitCode {
    use std::panic;

    use crate::engine::platform;

    #[cfg(windows)]
    platform::use_parent_console();
    let line = CommandLine::try_parse_from(platform::arguments("--from-desktop"));
    let line = line.unwrap_or_else(|error| {
        platform::alert(&error.to_string());
        error.exit()
    });
    match panic::catch_unwind(panic::AssertUnwindSafe(|| run(line))) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(problem)) => {
            output::warn(&problem);
            platform::alert(&problem.to_string());
            ExitCode::FAILURE
        }
        Err(panic) => {
            platform::alert(&report!("crashed"));
            panic::resume_unwind(panic)
        }
    }
}

#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page has no commands"))]
fn run(arguments: CommandLine) -> Result<()> {
    match arguments.command {
        Some(CliCommand::Autoplay(arguments)) => autoplay::run(arguments),
        Some(CliCommand::Generate(arguments)) => generate::run(arguments),
        Some(CliCommand::Solve(arguments)) => solve::run(arguments),
        Some(CliCommand::Check(arguments)) => check::run(arguments),
        Some(CliCommand::New(arguments)) => new::run(arguments),
        Some(CliCommand::Pack(arguments)) => pack::run(arguments),
        Some(CliCommand::Install(arguments)) => install::run(arguments),
        Some(CliCommand::List(arguments)) => list::run(arguments),
        Some(CliCommand::Play(arguments)) => play::run(arguments),
        Some(CliCommand::Times(arguments)) => times::run(arguments),
        Some(CliCommand::Replay(arguments)) => window::replay(arguments),
        Some(CliCommand::Export(arguments)) => export::run(arguments),
        Some(CliCommand::Review(arguments)) => review::run(arguments),
        Some(CliCommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "pennant", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
        None => window::run(arguments.window),
    }
}
