//! `pennant export`: a replay in another format.

use std::path::PathBuf;

use super::{input, output};
use crate::problem::{Problem, Result};
use crate::replay::Export;

#[derive(clap::Args)]
pub struct Arguments {
    /// Any replay that Pennant opens; - is standard input
    file: PathBuf,
    /// The file to write. Its ending chooses the format: .evf or .rawvf
    #[arg(long, value_name = "OUT")]
    to: PathBuf,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { file, to } = &arguments;
    if to.canonicalize().is_ok_and(|to| file.canonicalize().is_ok_and(|file| file == to)) {
        let problem = Problem::new("is the replay itself, which would be lost");
        return Err(problem.remedy("give the copy another name").in_file(to));
    }
    let (setup, opened) = input::replay(file)?;
    let export = || Export::new(&opened, setup.game_after(&[]));
    let bytes = match to.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("evf") => export().and_then(|export| export.to_evf()),
        Some("rawvf") => export().map(|export| export.to_rawvf().into_bytes()),
        _ => Err(Problem::new("its ending names no format")
            .remedy("end it in .evf, .rawvf or .gif")
            .in_file(to)),
    };
    output::save(&bytes.map_err(|problem| problem.in_file(input::name(file)))?, to)
}
