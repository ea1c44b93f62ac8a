//! `pennant review`: the guesses, the longest pauses and the wasted clicks of a replay.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{input, output};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::game::timeline;
use crate::logic::grid::Size;
use crate::plugins::language::Words;
use crate::store::replay::{MarkKind, ReviewMark, review};

#[derive(clap::Args)]
pub struct Arguments {
    /// Any replay that Pennant opens; - is standard input
    file: PathBuf,
    /// Print a JSON object for each mark
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (setup, opened) = input::replay(&arguments.file)?;
    let (size, words) = (setup.book.size(), Words::english());
    let marks =
        review(setup.game_after(&[]), &timeline(&opened.saved_game.moves), &Progress::default());
    if marks.is_empty() && !arguments.json {
        output::warn(report!("no-marks"));
    }
    for mark in &marks {
        match arguments.json {
            true => output::print(as_json(mark, size))?,
            false => output::print(as_text(mark, size, &words))?,
        }
    }
    Ok(())
}

fn as_text(mark: &ReviewMark, size: Size, words: &Words) -> String {
    let (time, cell) = (mark.stop.time.to_string(), size.point(mark.cell).to_string());
    let other = mark.better_cell().map(|cell| format!(" ({})", size.point(cell)));
    format!("{time:>9}  {cell:<7}  {}{}", mark.text(words), other.unwrap_or_default())
}

fn as_json(mark: &ReviewMark, size: Size) -> Value {
    let mut object = match mark.kind {
        MarkKind::NeedlessGuess { odds, is_exact, .. } => {
            json!({ "odds": odds, "exact": is_exact })
        }
        MarkKind::ForcedGuess { odds, is_exact, best_cell, best_odds } => {
            let best_cell = size.point(best_cell);
            json!({ "odds": odds, "exact": is_exact, "best_cell": best_cell, "best_odds": best_odds })
        }
        MarkKind::UnjudgedGuess { odds } => json!({ "odds": odds, "exact": false }),
        MarkKind::Pause { length, .. } => json!({ "length": length.seconds(), "step": null }),
        MarkKind::WastedClick(waste) => json!({ "why": waste.name() }),
    };
    if let Some(step) = mark.kind.step() {
        let clues: Vec<_> = step.reason.clues.iter().map(|&clue| size.point(clue)).collect();
        object["step"] = json!({ "cell": size.point(step.cell), "clues": clues });
    }
    object["kind"] = mark.kind.name().into();
    object["seconds"] = mark.stop.time.seconds().into();
    object["cell"] = json!(size.point(mark.cell));
    object
}
