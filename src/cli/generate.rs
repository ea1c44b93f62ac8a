//! `pennant generate`: deals boards and prints them.

use serde::Serialize;

use super::batch::Batch;
use super::json::{ClueReport, KindReport, TotalReport};
use super::options::{GameOptions, ResolvedOptions};
use super::output;
use crate::app::{Services, Setup};
use crate::base::problem::{Result, printable};
use crate::base::progress::Progress;
use crate::logic::dealer::{self, Deal, Difficulty, Rating, Request};
use crate::logic::game::Measures;
use crate::logic::grid::{Cell, Point};
use crate::logic::position::total_lines;
use crate::logic::rules::{Heading, Label, LabelId, Rulebook};
use crate::logic::solver::Grade;
use crate::plugins::library::Library;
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
    /// Also solve each board, and print its difficulty, depth and stalls
    #[arg(long)]
    grade: bool,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let services = Services::new(Library::locate());
    let mut chosen = arguments.options.choose(&services, Settings::default())?;
    match arguments.options.known_board(&services, &chosen)? {
        Some(setup) => print_known(&arguments, &setup),
        None => deal_batch(&arguments, &mut chosen),
    }
}

fn deal_batch(arguments: &Arguments, chosen: &mut ResolvedOptions) -> Result<()> {
    let setup = chosen.setup_to_deal()?;
    let book = &setup.book;
    let start = arguments.start(book)?.or(book.board.center()).expect("a rulebook has cells");
    let request = chosen.settings.request(start, chosen.seed);
    if setup.deals_at_once(&chosen.settings) && arguments.start.is_some() {
        output::warn(report!("start-ignored"));
    }
    let make = |seed, progress: &Progress| {
        let deal = setup.deal(&Request { seed, ..request }, progress)?;
        let mut printed = arguments.printed(&setup, &deal);
        printed.shortfalls.off_grade = u64::from(deal.difficulty != request.difficulty);
        printed.shortfalls.hides_clues =
            seed == request.seed && deal.difficulty != Difficulty::Any && setup.hides_clues(&deal);
        Ok(printed)
    };
    let mut shortfalls = Shortfalls::default();
    Batch::of_seeds(arguments.count, request.seed, make, |batch, printed| {
        arguments.print(printed, batch, &mut shortfalls)
    })?;
    shortfalls.tell(arguments.count, request.difficulty);
    Ok(())
}

fn print_known(arguments: &Arguments, setup: &Setup) -> Result<()> {
    let mut deal = setup.deal.as_deref().expect("a known board has its deal").clone();
    if let Some(start) = arguments.start(&setup.book)? {
        if deal.mines[start] {
            return Err(problem!("start-on-mine", point = setup.book.size().point(start)));
        }
        if deal.start.replace(start) != Some(start) {
            (deal.no_guess, deal.difficulty) = (false, Difficulty::Any);
        }
    }
    deal.no_guess = deal.no_guess || dealer::is_solvable(&setup.book, &deal, Progress::unwatched());
    let mut shortfalls = Shortfalls::default();
    Batch::run(1, |batch| {
        arguments.print(arguments.printed(setup, &deal), batch, &mut shortfalls)
    })?;
    shortfalls.tell(1, Difficulty::Any);
    Ok(())
}

/// A board as it is to be printed.
struct Printed {
    text: String,
    shortfalls: Shortfalls,
}

/// How many boards are not all that was asked for, in each way.
#[derive(Default)]
struct Shortfalls {
    off_grade: u64,
    unproved_depth: u64,
    hides_clues: bool,
}

impl Shortfalls {
    fn tell(&self, count: u64, wanted: Difficulty) {
        if let boards @ 1.. = self.off_grade {
            output::warn(report!("some-off-grade", boards, count, difficulty = wanted.name()));
        }
        if let boards @ 1.. = self.unproved_depth {
            output::warn(report!("some-unproved", boards, count));
        }
        output::warn_of(self.hides_clues.then(|| report!("hides-clues")));
    }
}

impl Arguments {
    fn start(&self, book: &Rulebook) -> Result<Option<Cell>> {
        let Some(start) = &self.start else { return Ok(None) };
        let point: Point = start.parse()?;
        let off_board = || problem!("start-off-board", size = book.size(), point);
        book.board.cell(point).map(Some).ok_or_else(off_board)
    }

    fn print(&self, printed: Printed, batch: &mut Batch, all: &mut Shortfalls) -> Result<()> {
        let Printed { text, shortfalls } = printed;
        all.off_grade += shortfalls.off_grade;
        all.unproved_depth += shortfalls.unproved_depth;
        all.hides_clues |= shortfalls.hides_clues;
        if self.json { batch.push_line(text.as_bytes()) } else { batch.push_text(&text) }
    }

    fn printed(&self, Setup { rule, book, .. }: &Setup, deal: &Deal) -> Printed {
        let points = |cells: &[Cell]| cells.iter().map(|&cell| book.size().point(cell)).collect();
        let rating = self.grade.then(|| dealer::grade(book, deal, Progress::unwatched()));
        let is_unproved = rating.flatten().is_some_and(|rating| rating.depth.is_none());
        let shortfalls = Shortfalls { unproved_depth: is_unproved.into(), ..Shortfalls::default() };
        let totals = deal.totals(book);
        let is_clueless = |&cell: &Cell| !deal.mines[cell] && deal.label(cell).is_none();
        let board = BoardReport {
            layout: match self.json {
                true => dealer::layout_rows(book, &deal.mines),
                false => [dealer::board_rows(book, deal), total_lines(book, &totals)].concat(),
            },
            start: deal.start.map(|start| book.size().point(start)),
            givens: points(&deal.givens),
            clueless: match book.has_usual_cell_clues() {
                true => points(&deal.clueless),
                false => points(&book.board.cells().filter(is_clueless).collect::<Vec<_>>()),
            },
            clues: ClueReport::all(book, |cell| deal.label(cell)),
            heading: Some(&book.design.heading).filter(|_| book.design.has_own_cells()),
            shown_mines: points(&deal.shown_mines),
            no_guess: deal.no_guess,
            code: dealer::code(&rule.id, book, deal),
            bbbv: Measures::of(book, deal).bbbv(),
            labels: self.labels.then(|| match self.json {
                true => labels(book, deal, Label::text, ["_", "*", "~"]),
                false => labels(book, deal, Label::as_str, ["_", "*", "~"]),
            }),
            tags: book.has_marks().then(|| labels(book, deal, Label::mark, ["", "", ""])),
            totals: TotalReport::shown(book, &totals, Some(&deal.mines)),
            mine_kinds: KindReport::all(book, || deal.mines.kind_counts()),
            hardness: rating.map(Hardness::of),
        };
        let text = match self.json {
            true => serde_json::to_string(&board).expect("a report is plain data"),
            false => board.as_text(),
        };
        Printed { text, shortfalls }
    }
}

#[derive(Serialize)]
struct BoardReport<'a> {
    layout: Vec<String>,
    start: Option<Point>,
    givens: Vec<Point>,
    clueless: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<Vec<ClueReport<'a>>>,
    #[serde(flatten)]
    heading: Option<&'a Heading>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shown_mines: Vec<Point>,
    no_guess: bool,
    code: String,
    bbbv: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Vec<&'a str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<Vec<Vec<&'a str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    totals: Option<Vec<TotalReport>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mine_kinds: Vec<KindReport<'a>>,
    #[serde(flatten)]
    hardness: Option<Hardness>,
}

/// Each is null unless the solver has won the board and proved its depth.
#[derive(Serialize)]
struct Hardness {
    grade: Option<&'static str>,
    depth: Option<u8>,
    stalls: Option<u32>,
}

impl Hardness {
    fn of(rating: Option<Rating>) -> Self {
        let proved = rating.filter(|rating| rating.depth.is_some());
        Self {
            grade: proved.and_then(Rating::grade).map(Grade::name),
            depth: proved.and_then(|rating| rating.depth),
            stalls: proved.map(|rating| rating.stalls),
        }
    }

    fn as_text(&self) -> String {
        let Self { grade: Some(grade), depth: Some(depth), stalls: Some(stalls) } = *self else {
            return "difficulty unknown".to_owned();
        };
        let or_more = if Grade::of(depth) == Grade::Hardest { " or more" } else { "" };
        let plural = if stalls == 1 { "" } else { "s" };
        format!("difficulty {grade}; depth {depth}{or_more}; {stalls} stall{plural}")
    }
}

impl BoardReport<'_> {
    /// A board file, with what its rows cannot say in comments. Their words belong to the format.
    fn as_text(&self) -> String {
        let credits = self.heading.iter().flat_map(|heading| [&heading.title, &heading.author]);
        let mut facts: Vec<_> =
            credits.filter(|text| !text.is_empty()).map(|text| printable(text)).collect();
        facts.extend(self.start.map(|start| format!("start {start}")));
        facts.push(if self.no_guess { "no guess" } else { "may need a guess" }.to_owned());
        let count = |kind: &KindReport| format!("{} {}", kind.mines, printable(kind.name));
        facts.extend(self.mine_kinds.iter().map(count));
        facts.push(format!("3BV {}", self.bbbv));
        facts.extend(self.hardness.as_ref().map(Hardness::as_text));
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

/// Rows with a `part` of each safe cell's label.
fn labels<'a>(
    book: &'a Rulebook,
    deal: &Deal,
    part: fn(&Label) -> &str,
    [absent, mine, blank]: [&'a str; 3],
) -> Vec<Vec<&'a str>> {
    let shown = |cell| match (book.board.has(cell), deal.mines[cell]) {
        (false, _) => absent,
        (true, true) => mine,
        (true, false) if deal.labels[cell] == LabelId::NONE => blank,
        (true, false) => part(book.label(deal.labels[cell])),
    };
    let cells: Vec<&str> = book.size().cells().map(shown).collect();
    cells.chunks(book.size().width() as usize).map(<[_]>::to_vec).collect()
}
