//! `pennant times`: best times and statistics.

use serde_json::json;

use super::output;
use crate::game::Millis;
use crate::library::Library;
use crate::problem::{Result, printable};
use crate::store::{BestTime, BoardTimes, Shelf, Store};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let store = Store::new(Library::locate().home());
    let times = store.read_times()?;
    if times.boards.is_empty() && !arguments.json {
        output::warn("no game has been finished yet");
    }
    times.boards.iter().try_for_each(|board| {
        output::print(if arguments.json { as_json(board, &store) } else { as_text(board) })
    })
}

fn deal_word(board: &BoardTimes) -> &'static str {
    if board.key.no_guess { "no-guess" } else { "random" }
}

fn as_text(board: &BoardTimes) -> String {
    let BoardTimes { key, played, won, streak, best_streak, .. } = board;
    let mean =
        board.mean().map(|mean| format!(", mean time {}", mean.tenths())).unwrap_or_default();
    let heading =
        format!("{} {}x{}/{}, {}", key.rule, key.width, key.height, key.mines, deal_word(board));
    let statistics =
        format!("  played {played}, won {won}, streak {streak} (best {best_streak}){mean}");
    let entry = |(place, entry): (u32, &BestTime)| {
        format!("  {place:>2}. {:>8}  {}  {}", entry.millis.tenths(), entry.date, entry.name)
    };
    let lines = [heading, statistics].into_iter().chain((1..).zip(&board.best).map(entry));
    lines.map(|line| printable(&line) + "\n").collect()
}

fn as_json(board: &BoardTimes, store: &Store) -> String {
    let entry = |entry: &BestTime| {
        let replay = store.replay_path(Shelf::Best, &entry.replay);
        json!({ "seconds": entry.millis.seconds(), "name": entry.name, "date": entry.date, "replay": replay.to_string_lossy() })
    };
    let object = json!({
        "rule": board.key.rule,
        "width": board.key.width,
        "height": board.key.height,
        "mines": board.key.mines,
        "deal": deal_word(board),
        "played": board.played,
        "won": board.won,
        "streak": board.streak,
        "best_streak": board.best_streak,
        "mean_seconds": board.mean().map(Millis::seconds),
        "best": board.best.iter().map(entry).collect::<Vec<_>>(),
    });
    object.to_string()
}
