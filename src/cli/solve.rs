//! `pennant solve`: what each position in a file proves, why, and the odds.

use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::batch::Batch;
use super::{input, output};
use crate::grid::{Point, Size};
use crate::language::{Evidence, Words};
use crate::library::Library;
use crate::position::{Seen, WrittenPosition, puzz_link_rows};
use crate::problem::{Problem, Result, printable};
use crate::progress::Progress;
use crate::rules::Rulebook;
use crate::script::Rule;
use crate::solver::{self, Analysis, Deduction, Reason, Tier};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of positions with blank lines between them, a puzz.link address, or - for standard input
    file: PathBuf,
    /// The number of mines on the whole board, flagged ones included [default: any number]
    #[arg(long, value_name = "N")]
    mines: Option<u32>,
    /// The rule, or several joined with +
    #[arg(long, value_name = "R", default_value = "classic")]
    rule: String,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let rule = Rule::load(&Library::locate().rule(&arguments.rule.as_str().into())?)?;
    let address = arguments.file.to_str().and_then(puzz_link_rows);
    let source = match address.filter(|_| !arguments.file.exists()) {
        Some(rows) => rows?,
        None => {
            let text = input::read(&arguments.file)?;
            let rows = puzz_link_rows(&text).unwrap_or(Ok(text));
            rows.map_err(|problem| problem.in_file(input::name(&arguments.file)))?
        }
    };
    let count = WrittenPosition::all(&source).count() as u64;
    let solved = match count {
        0 => Err(Problem::new("there is no position here")
            .remedy("give rows of labels, with `.` for a covered cell, or a puzz.link address")),
        _ => Batch::run(count, |batch| solve_all(&source, &rule, &arguments, batch)),
    };
    solved.map_err(|problem| problem.in_file(input::name(&arguments.file)))
}

fn solve_all(source: &str, rule: &Rule, arguments: &Arguments, batch: &mut Batch) -> Result<()> {
    let mut sentences = Sentences { words: Words::english(), known: FxHashMap::default() };
    let mut compiled: Option<(Vec<bool>, Rulebook)> = None;
    for written in WrittenPosition::all(source) {
        let written = written?;
        let here = |problem: Problem| match problem.file {
            Some(_) => problem,
            None => problem.at_line(written.first_line()),
        };
        let (size, exists) = (written.size(), written.exists());
        let (_, book) = match compiled.take() {
            Some(last) if last.1.size() == size && last.0 == exists => compiled.insert(last),
            _ => {
                sentences.known.clear();
                let book = compile(rule, size, arguments.mines, &exists).map_err(here)?;
                compiled.insert((exists, book))
            }
        };
        let position = written.read(book)?;
        let analysis = solver::analyze(book, &position, &Progress::default())
            .map_err(|odd| here(odd.problem(book)))?;
        let answer = Answer::new(book, &position, &analysis, &mut sentences);
        if arguments.json {
            batch.push_json(&answer)?;
        } else {
            batch.push_text(&answer.as_text())?;
        }
    }
    Ok(())
}

/// A rule is compiled for some number of mines. Where none is told, any that it accepts will do.
fn compile(rule: &Rule, size: Size, mines: Option<u32>, exists: &[bool]) -> Result<Rulebook> {
    const MOST_TRIED: u32 = 200;
    let Some(mines) = mines else {
        let accepted = (1..=MOST_TRIED).find(|&mines| rule.fits(size, mines).is_ok());
        return rule.compile_on(size, accepted.unwrap_or(1), exists).map(Rulebook::without_total);
    };
    rule.compile_on(size, mines, exists)
}

#[derive(Serialize)]
struct Answer<'a> {
    safe: Vec<Point>,
    mines: Vec<Point>,
    odds: Vec<Vec<Option<f64>>>,
    exact: bool,
    complete: bool,
    why: Vec<Why<'a>>,
}

/// Cells that one argument proves to be all mines, or all safe.
#[derive(Serialize)]
struct Why<'a> {
    cells: Vec<Point>,
    mine: bool,
    tier: Tier,
    size: usize,
    smallest: bool,
    clues: Vec<Point>,
    laws: Vec<&'a str>,
    law_cells: Vec<Point>,
    total: bool,
    says: String,
}

impl<'a> Answer<'a> {
    fn new(
        book: &'a Rulebook,
        position: &[Seen],
        analysis: &Analysis,
        sentences: &mut Sentences,
    ) -> Self {
        let size = book.size();
        let found = &analysis.deductions.found;
        let arguments = found.chunk_by(|a, b| Rc::ptr_eq(&a.reason, &b.reason));
        let width = size.width() as usize;
        let rows = analysis.odds.chunks(width).zip(position.chunks(width));
        let if_covered = |(&odds, seen): (&f64, &Seen)| seen.is_mine().is_none().then_some(odds);
        Self {
            safe: cells_of(found, false, size),
            mines: cells_of(found, true, size),
            odds: rows.map(|(odds, row)| odds.iter().zip(row).map(if_covered).collect()).collect(),
            exact: analysis.exact,
            complete: analysis.deductions.complete,
            why: arguments
                .flat_map(|settled| {
                    [true, false].map(|mine| Why::new(book, settled, mine, sentences))
                })
                .flatten()
                .collect(),
        }
    }

    fn as_text(&self) -> String {
        let mut lines = vec![
            format!("Safe: {}", output::points(&self.safe)),
            format!("Mines: {}", output::points(&self.mines)),
        ];
        lines.extend(self.why.iter().map(|Why { cells, mine, clues, says, .. }| {
            let verdict = if *mine { "mine" } else { "safe" };
            let from = if clues.is_empty() {
                String::new()
            } else {
                format!(", from {}", output::points(clues))
            };
            format!("  {verdict} at {}{from}: {}", output::points(cells), printable(says))
        }));
        if !self.complete {
            lines.push("The solver ran out of steps, so more may follow.".to_owned());
        }
        let kind = if self.exact { "Exact" } else { "Estimated" };
        lines.push(format!("{kind} odds of a mine, in percent:"));
        lines.extend(self.odds.iter().map(|row| row.iter().map(percent).collect()));
        lines.join("\n")
    }
}

impl<'a> Why<'a> {
    fn new(
        book: &'a Rulebook,
        settled: &[Deduction],
        mine: bool,
        sentences: &mut Sentences,
    ) -> Option<Self> {
        let reason = &settled.iter().find(|deduction| deduction.is_mine == mine)?.reason;
        let size = book.size();
        Some(Self {
            cells: cells_of(settled, mine, size),
            mine,
            tier: reason.tier,
            size: reason.size(),
            smallest: reason.is_smallest,
            clues: reason.clues.iter().map(|&clue| size.point(clue)).collect(),
            laws: reason.laws.iter().map(|&law| book.laws[law].says.as_str()).collect(),
            law_cells: reason.law_cells.iter().map(|&cell| size.point(cell)).collect(),
            total: reason.total,
            says: sentences.say(book, reason, mine),
        })
    }
}

/// The same few reasons come up again and again, and wording one costs more than proving it.
struct Sentences {
    words: Words,
    known: FxHashMap<(Evidence, bool), String>,
}

impl Sentences {
    fn say(&mut self, book: &Rulebook, reason: &Reason, mine: bool) -> String {
        let known = self.known.entry((Evidence::of(book, reason), mine));
        known.or_insert_with_key(|(evidence, _)| self.words.reason(book, evidence, mine)).clone()
    }
}

/// In reading order.
fn cells_of(deductions: &[Deduction], are_mines: bool, size: Size) -> Vec<Point> {
    let chosen = deductions.iter().filter(|deduction| deduction.is_mine == are_mines);
    let mut cells: Vec<Point> = chosen.map(|found| size.point(found.cell)).collect();
    cells.sort_unstable_by_key(|point| (point.y, point.x));
    cells
}

/// Only a certainty rounds to 0 or 100.
fn percent(odds: &Option<f64>) -> String {
    match *odds {
        None => "   -".to_owned(),
        Some(certain @ (0.0 | 1.0)) => format!("{:4}", certain * 100.0),
        Some(odds) => format!("{:4.0}", (odds * 100.0).clamp(1.0, 99.0)),
    }
}
