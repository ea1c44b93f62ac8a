//! `pennant times --csv`: the log of games, for a spreadsheet.

use serde_json::{Value, json};

use super::metrics::Metrics;
use super::output;
use crate::base::problem::{Result, printable};
use crate::logic::game::Metric;
use crate::store::{LoggedGame, Store};

const BUFFER: usize = 1 << 16;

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

pub fn print_csv(store: &Store) -> Result<()> {
    let names = COLUMNS.iter().map(|column| column.0).chain(Metric::all().map(Metric::name));
    let mut pending = Vec::from_iter(names).join(",") + "\n";
    let notice = store.read_history(|game| {
        let own = COLUMNS.iter().map(|(name, value)| field(value(&game), *name == "date"));
        let metrics = Metric::all().map(|metric| field(Metrics(game.play).value(metric), false));
        pending += &(Vec::from_iter(own.chain(metrics)).join(",") + "\n");
        if pending.len() < BUFFER {
            Ok(())
        } else {
            output::write(std::mem::take(&mut pending).as_bytes())
        }
    })?;
    notice.into_iter().for_each(output::warn);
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
