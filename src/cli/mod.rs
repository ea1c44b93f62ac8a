//! The command line: one file for each subcommand.

mod check;
mod check_rule;
mod list;
mod new;
mod output;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::problem::Result;

/// A Minesweeper with drop-in graphics and sounds, Lua rules, and boards that never need a guess.
#[derive(Parser)]
#[command(name = "pennant", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check a set, pack, sample, rule or theme as the game would load it
    Check(check::Arguments),
    /// Make a starter plugin in your folder, and print its path
    New(new::Arguments),
    /// List every plugin, and the folders searched
    List(list::Arguments),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `pennant` command with the process's arguments.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            output::warn(&problem);
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    match arguments.command {
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::New(arguments)) => new::run(arguments),
        Some(Command::List(arguments)) => list::run(arguments),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "pennant", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
        None => Ok(()),
    }
}
