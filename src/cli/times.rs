//! `pennant times`: best times and statistics, or the log of games for a spreadsheet.

use itertools::Itertools;
use serde_json::{Value, json};

use super::json::Metrics;
use super::output;
use crate::base::problem::{Result, printable};
use crate::logic::dealer::Guesses;
use crate::logic::game::{Metric, Millis};
use crate::plugins::library::Library;
use crate::store::{BestTime, BoardTimes, LoggedGame, ReplayFolder, Store};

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
        return print_csv(&store);
    }
    let times = store.read_times()?;
    if times.boards.is_empty() && !arguments.json {
        output::warn(report!("no-games"));
    }
    output::warn_of(times.unknown_key().map(|problem| problem.in_file("times.toml")));
    for board in &times.boards {
        output::print(if arguments.json { as_json(board, &store) } else { as_text(board) })?;
    }
    Ok(())
}

fn as_text(board: &BoardTimes) -> String {
    let BoardTimes { key, played, won, streak, best_streak, .. } = board;
    let mean = board.mean().map(|mean| format!(", {}", report!("mean-time", time = mean.tenths())));
    let terms = [
        (key.deal(), true),
        (key.difficulty.name(), key.difficulty.grade().is_some()),
        (&report!("sure-opening"), key.opening),
        (&report!("safe-edges"), key.safe_edges),
        (&report!("guesses", guesses = key.guesses.name()), key.guesses != Guesses::Luck),
    ];
    let terms = terms.iter().filter(|(_, holds)| *holds).map(|(term, _)| term).join(", ");
    let heading = format!("{} {}x{}/{}, {terms}", key.rule, key.width, key.height, key.mines);
    let statistics = report!("statistics", played, won, streak, best_streak);
    let statistics = format!("  {statistics}{}", mean.unwrap_or_default());
    let entry = |(place, entry): (u32, &BestTime)| {
        let hints =
            (entry.hints > 0).then(|| format!(" {}", report!("hints", hints = entry.hints)));
        let time = format!("{:>8}", entry.millis.to_string());
        let scored =
            entry.score.map(|score| report!("score-in", score = format!("{score:>8}"), time));
        let (result, hints) = (scored.unwrap_or(time), hints.unwrap_or_default());
        format!("  {place:>2}. {result}  {}  {}{hints}", entry.date, entry.name)
    };
    let lines = [heading, statistics].into_iter().chain((1..).zip(&board.best).map(entry));
    lines.map(|line| printable(&line) + "\n").collect()
}

fn as_json(board: &BoardTimes, store: &Store) -> String {
    let entry = |entry: &BestTime| {
        let replay = store.replay_path(ReplayFolder::Best, &entry.replay);
        let mut object = json!({ "seconds": entry.millis.seconds(), "name": entry.name, "date": entry.date, "hints": entry.hints, "replay": replay.to_string_lossy() });
        if let Some(score) = entry.score {
            object["score"] = score.into();
        }
        object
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

type Column = (&'static str, fn(&LoggedGame) -> Value);

/// The metrics follow these.
const COLUMNS: [Column; 15] = [
    ("date", |game| json!(game.date)),
    ("name", |game| json!(game.name)),
    ("rule", |game| json!(game.board.rule)),
    ("width", |game| json!(game.board.width)),
    ("height", |game| json!(game.board.height)),
    ("mines", |game| json!(game.board.mines)),
    ("deal", |game| json!(game.board.deal())),
    ("difficulty", |game| json!(game.board.difficulty)),
    ("opening", |game| json!(game.board.opening)),
    ("guesses", |game| json!(game.board.guesses)),
    ("standing", |game| json!(game.standing)),
    ("hints", |game| json!(game.hints)),
    ("result", |game| json!(game.result)),
    ("seconds", |game| json!(game.play.time.seconds())),
    ("bbbv", |game| json!(game.play.bbbv)),
];

fn print_csv(store: &Store) -> Result<()> {
    let mut names = COLUMNS.iter().map(|column| column.0).chain(Metric::all().map(Metric::name));
    let mut pending = names.join(",") + "\n";
    let notice = store.read_history(|game| {
        let facts = COLUMNS.iter().map(|(name, value)| field(value(&game), *name == "date"));
        let metrics = Metric::all().map(|metric| field(Metrics(game.play).value(metric), false));
        pending += &(facts.chain(metrics).join(",") + "\n");
        if pending.len() >= output::BUFFER {
            output::write(std::mem::take(&mut pending).as_bytes())?;
        }
        Ok(())
    })?;
    output::warn_of(notice);
    output::write(pending.as_bytes())
}

/// A spreadsheet runs `=1+1` as a formula and reads `007` as a number, even in quotes. An
/// apostrophe keeps such text as text.
fn field(value: Value, is_date: bool) -> String {
    let text = match value {
        Value::String(text) => printable(&text),
        Value::Null => return String::new(),
        other => return other.to_string(),
    };
    let is_plain = |first: char| first.is_alphabetic() || is_date && first.is_ascii_digit();
    let guard = if text.chars().next().is_none_or(is_plain) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
