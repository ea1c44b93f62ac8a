//! `pennant generate`: deals boards and prints them.

use serde::Serialize;

use super::batch::Batch;
use super::options::{Chosen, Options};
use super::output;
use crate::app::Setup;
use crate::dealer::{self, Deal, DealKind};
use crate::game::Measures;
use crate::grid::{Cell, Point};
use crate::library::Library;
use crate::problem::{Problem, Result, printable};
use crate::rng::Rng;
use crate::rules::Rulebook;
use crate::services::Services;
use crate::solver::Tier;
use crate::store::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    /// The first click [default: the center]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<String>,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "board")]
    count: u64,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
    /// Also print what each safe cell shows
    #[arg(long)]
    labels: bool,
    /// Also solve each board, and print how hard it is
    #[arg(long)]
    grade: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let services = Services::new(Library::locate());
    let mut chosen = arguments.options.choose(&services, Settings::default())?;
    match arguments.options.known_board(&services, &chosen)? {
        Some(setup) => print_known(&arguments, &setup),
        None => deal_batch(&arguments, &mut chosen),
    }
}

fn deal_batch(arguments: &Arguments, chosen: &mut Chosen) -> Result<()> {
    let setup = chosen.fresh_setup()?;
    let (book, live) = (&setup.book, setup.rule.live(&setup.book)?);
    let start = arguments.start(book)?.or(book.board.center()).expect("a rulebook has cells");
    let mut request = chosen.settings.request(start, chosen.seed);
    let mut later_seeds = Rng::new(chosen.seed);
    let mut unproved = 0;
    Batch::run(arguments.count, |batch| {
        for _ in 0..arguments.count {
            let deal = dealer::deal(book, &live, &request, batch.progress())?;
            unproved += u64::from(!deal.no_guess);
            arguments.print(&setup, &deal, batch)?;
            request.seed = later_seeds.next_u64();
        }
        Ok(())
    })?;
    if request.kind == DealKind::NoGuess && unproved > 0 {
        let count = arguments.count;
        output::warn(format!(
            "{unproved} of {count} boards may need a guess: no layout without one was found"
        ));
    }
    Ok(())
}

fn print_known(arguments: &Arguments, setup: &Setup) -> Result<()> {
    let mut deal = setup.deal.as_deref().expect("a known board has its deal").clone();
    if let Some(start) = arguments.start(&setup.book)? {
        if deal.mines[start] {
            let point = setup.book.size().point(start);
            return Err(Problem::new(format!("this board has a mine at {point}"))
                .remedy("start on a safe cell"));
        }
        deal.no_guess &= deal.start.replace(start) == Some(start);
    }
    deal.no_guess = deal.no_guess || dealer::grade(&setup.book, &deal).is_some();
    Batch::run(1, |batch| arguments.print(setup, &deal, batch))
}

impl Arguments {
    fn start(&self, book: &Rulebook) -> Result<Option<Cell>> {
        let Some(start) = &self.start else { return Ok(None) };
        let point: Point = start.parse()?;
        book.board.cell(point).map(Some).ok_or_else(|| {
            Problem::new(format!("this {} board has no cell at {point}", book.size()))
                .remedy("give `--start` a column and a row, counted from 0")
        })
    }

    fn print(
        &self,
        Setup { rule, book, .. }: &Setup,
        deal: &Deal,
        batch: &mut Batch,
    ) -> Result<()> {
        let point = |cell| book.size().point(cell);
        let board = Board {
            layout: dealer::layout_rows(book, &deal.mines),
            start: deal.start.map(point),
            givens: deal.givens.iter().copied().map(point).collect(),
            no_guess: deal.no_guess,
            code: dealer::code(&rule.id, book, deal),
            bbbv: Measures::of(book, deal).bbbv(),
            labels: self.labels.then(|| labels(book, deal)),
            grade: self.grade.then(|| dealer::grade(book, deal).map(Tier::grade)),
        };
        if self.json { batch.push_json(&board) } else { batch.push_text(&board.as_text()) }
    }
}

#[derive(Serialize)]
struct Board<'a> {
    layout: Vec<String>,
    start: Option<Point>,
    givens: Vec<Point>,
    no_guess: bool,
    code: String,
    bbbv: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Vec<&'a str>>>,
    /// If asked for: the grade, where the solver can win the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Option<&'static str>>,
}

impl Board<'_> {
    /// A board file, with all but the layout in comments.
    fn as_text(&self) -> String {
        let mut facts = Vec::from_iter(self.start.map(|start| format!("start {start}")));
        facts.push(if self.no_guess { "no guess" } else { "may need a guess" }.to_owned());
        facts.push(format!("3BV {}", self.bbbv));
        facts.extend(self.grade.map(|grade| format!("grade {}", grade.unwrap_or("unknown"))));
        if !self.givens.is_empty() {
            facts.push(format!("givens {}", output::points(&self.givens)));
        }
        let mut text =
            format!("# {}\n# {}\n{}", facts.join("; "), self.code, self.layout.join("\n"));

        let rows = self.labels.iter().flatten();
        let widest = rows.clone().flatten().map(|label| label.chars().count()).max().unwrap_or(0);
        for row in rows {
            text += "\n#";
            text.extend(row.iter().map(|label| printable(&format!(" {label:>widest$}"))));
        }
        text
    }
}

fn labels<'a>(book: &'a Rulebook, deal: &Deal) -> Vec<Vec<&'a str>> {
    let shown = |cell| match (book.board.has(cell), deal.mines[cell]) {
        (false, _) => "_",
        (true, true) => "*",
        (true, false) => book.label(deal.labels[cell]).as_str(),
    };
    let cells: Vec<&str> = book.size().cells().map(shown).collect();
    cells.chunks(book.size().width() as usize).map(<[_]>::to_vec).collect()
}
