// Windows would otherwise open a console beside the window.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    pennant_mines::main()
}
