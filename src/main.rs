use std::process::ExitCode;

fn main() -> ExitCode {
    pennant_mines::main()
}
