//! `pennant times`: best times and statistics.

use serde_json::json;

use super::{history, output};
use crate::base::problem::{Result, counted, printable};
use crate::logic::dealer::Guesses;
use crate::logic::game::Millis;
use crate::plugins::library::Library;
use crate::store::{BestTime, BoardTimes, Shelf, Store};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
    /// Print the log of all games, with their measures, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let store = Store::new(Library::locate().home());
    if arguments.csv {
        return history::print_csv(&store);
    }
    let times = store.read_times()?;
    if times.boards.is_empty() && !arguments.json {
        output::warn("no game has been finished yet");
    }
    times.unknown_key().into_iter().for_each(|problem| output::warn(problem.in_file("times.toml")));
    times.boards.iter().try_for_each(|board| {
        output::print(if arguments.json { as_json(board, &store) } else { as_text(board) })
    })
}

fn as_text(board: &BoardTimes) -> String {
    let BoardTimes { key, played, won, streak, best_streak, .. } = board;
    let mean =
        board.mean().map(|mean| format!(", mean time {}", mean.tenths())).unwrap_or_default();
    let guesses = format!("{} guesses", key.guesses.name());
    let terms = [
        (key.deal(), true),
        (key.difficulty.name(), key.difficulty.grade().is_some()),
        ("sure opening", key.opening),
        ("safe edges", key.safe_edges),
        (&guesses, key.guesses != Guesses::Luck),
    ];
    let terms: Vec<&str> =
        terms.iter().filter(|(_, holds)| *holds).map(|(term, _)| *term).collect();
    let heading =
        format!("{} {}x{}/{}, {}", key.rule, key.width, key.height, key.mines, terms.join(", "));
    let statistics =
        format!("  played {played}, won {won}, streak {streak} (best {best_streak}){mean}");
    let entry = |(place, entry): (u32, &BestTime)| {
        let hints = (entry.hints > 0).then(|| format!(" (with {})", counted(entry.hints, "hint")));
        let (time, hints) = (entry.millis.to_string(), hints.unwrap_or_default());
        format!("  {place:>2}. {time:>8}  {}  {}{hints}", entry.date, entry.name)
    };
    let lines = [heading, statistics].into_iter().chain((1..).zip(&board.best).map(entry));
    lines.map(|line| printable(&line) + "\n").collect()
}

fn as_json(board: &BoardTimes, store: &Store) -> String {
    let entry = |entry: &BestTime| {
        let replay = store.replay_path(Shelf::Best, &entry.replay);
        json!({ "seconds": entry.millis.seconds(), "name": entry.name, "date": entry.date, "hints": entry.hints, "replay": replay.to_string_lossy() })
    };
    let object = json!({
        "rule": board.key.rule,
        "width": board.key.width,
        "height": board.key.height,
        "mines": board.key.mines,
        "deal": board.key.deal(),
        "difficulty": board.key.difficulty,
        "opening": board.key.opening,
        "safe_edges": board.key.safe_edges,
        "guesses": board.key.guesses,
        "played": board.played,
        "won": board.won,
        "streak": board.streak,
        "best_streak": board.best_streak,
        "mean_seconds": board.mean().map(Millis::seconds),
        "best": board.best.iter().map(entry).collect::<Vec<_>>(),
    });
    object.to_string()
}
