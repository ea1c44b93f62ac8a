//! The command line: one file for each subcommand.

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
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "pennant", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
        None => Ok(()),
    }
}
