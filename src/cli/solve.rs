//! `pennant solve`: what each position in a file proves, why, and the odds.

use std::path::PathBuf;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::batch::Batch;
use super::json::TotalReport;
use super::next_step::NextStep;
use super::{input, output};
use crate::base::problem::{Problem, Result, printable};
use crate::base::progress::Progress;
use crate::logic::grid::{Cell, Point, Size};
use crate::logic::position::{Seen, WrittenPosition, puzz_link_rows};
use crate::logic::rules::{KindFact, Rulebook};
use crate::logic::solver::{self, Analysis, Count, Counter, Deduction, Term, Tier};
use crate::plugins::language::{Evidence, Words};
use crate::plugins::library::Library;
use crate::plugins::script::Rule;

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
    /// Work out only one part of the answer, which is much quicker
    #[arg(long, value_name = "PART", value_enum)]
    only: Option<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// The odds, with no proofs
    Odds,
    /// The next step, with the words that Explain has for it
    Step,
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
        0 => Err(problem!("no-position")),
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
        if arguments.only == Some(Part::Odds) {
            let found = solver::odds_alone(book, &position, &Progress::default());
            book.check_clues()?;
            let (odds, exact) = found.map_err(|odd| here(odd.problem(book)))?;
            let answer = OddsReport::new(book, &position, &odds, exact);
            match arguments.json {
                true => batch.push_line(&answer.as_json())?,
                false => batch.push_text(&answer.as_text())?,
            }
            continue;
        }
        if arguments.only == Some(Part::Step) {
            let step = NextStep::of(book, &position, &sentences.words);
            book.check_clues()?;
            let step = step.map_err(|odd| here(odd.problem(book)))?;
            match arguments.json {
                true => batch.push_json(&step)?,
                false => batch.push_text(&step.as_text())?,
            }
            continue;
        }
        let analysis = solver::analyze(book, &position, &Progress::default());
        book.check_clues()?;
        let analysis = analysis.map_err(|odd| here(odd.problem(book)))?;
        let answer =
            PositionReport::new(book, &position, &analysis, &mut sentences, arguments.json);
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
    let progress = Progress::unwatched();
    let Some(mines) = mines else {
        let accepted = (1..=MOST_TRIED).find(|&mines| rule.fits(size, mines).is_ok());
        return rule
            .compile_on(size, accepted.unwrap_or(1), exists, progress)
            .map(Rulebook::without_total);
    };
    rule.compile_on(size, mines, exists, progress)
}

#[derive(Serialize)]
struct PositionReport<'a> {
    safe: Vec<Point>,
    mines: Vec<Point>,
    #[serde(flatten)]
    odds: OddsReport,
    complete: bool,
    why: Vec<ReasonReport<'a>>,
}

#[derive(Serialize)]
struct OddsReport {
    /// Only a covered cell has any.
    odds: Vec<Vec<Option<f64>>>,
    exact: bool,
}

/// Cells that one argument proves to be all mines, or all safe.
#[derive(Serialize)]
struct ReasonReport<'a> {
    cells: Vec<Point>,
    mine: bool,
    /// The kind that the mines are, or are not, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    not_kind: Option<u8>,
    tier: Tier,
    size: usize,
    smallest: bool,
    clues: Vec<Point>,
    laws: Vec<&'a str>,
    totals: Vec<TotalReport>,
    law_cells: Vec<Point>,
    total: bool,
    says: String,
    counting: Option<CountReport>,
}

/// A premise that is taken twice is listed twice.
#[derive(Serialize)]
struct CountReport {
    at_least: Vec<TermReport>,
    at_most: Vec<TermReport>,
}

#[derive(Clone, Serialize)]
struct TermReport {
    cells: Vec<Point>,
    mines: i32,
}

impl CountReport {
    fn new(count: Count, size: Size) -> Self {
        let reports = |Term { cells, amount, times, .. }| {
            let cells = cells.into_iter().sorted_unstable().map(|cell| size.point(cell)).collect();
            std::iter::repeat_n(TermReport { cells, mines: amount }, times as usize)
        };
        let [at_least, at_most] = [count.at_least, count.at_most]
            .map(|terms| terms.into_iter().flat_map(reports).collect());
        Self { at_least, at_most }
    }
}

impl<'a> PositionReport<'a> {
    fn new(
        book: &'a Rulebook,
        position: &[Seen],
        analysis: &Analysis,
        sentences: &mut Sentences,
        has_counts: bool,
    ) -> Self {
        let size = book.size();
        let found = &analysis.deductions.found;
        let (mut counter, mut why) =
            (Counter::new(book, position, Progress::unwatched()), Vec::new());
        for settled in found.chunk_by(|a, b| Rc::ptr_eq(&a.reason, &b.reason)) {
            for alike in by_verdict(settled, &counter) {
                let counting = has_counts
                    .then(|| counter.take(&alike))
                    .flatten()
                    .map(|count| CountReport::new(count, size));
                why.push(ReasonReport { counting, ..ReasonReport::new(book, &alike, sentences) });
            }
        }
        Self {
            safe: cells_of(found.iter().filter(|step| !step.is_mine), size),
            mines: cells_of(found.iter().filter(|step| step.is_mine && step.kind.is_none()), size),
            odds: OddsReport::new(book, position, &analysis.odds, analysis.exact),
            complete: analysis.deductions.complete,
            why,
        }
    }

    fn as_text(&self) -> String {
        let mut lines = vec![output::verdicts(&self.safe, &self.mines)];
        for ReasonReport { cells, mine, clues, totals, says, .. } in &self.why {
            let cells = output::points(cells);
            let verdict = if *mine { report!("mine-at", cells) } else { report!("safe-at", cells) };
            let clues = (!clues.is_empty()).then(|| output::points(clues));
            let places = totals.iter().map(|total| total.place.to_string());
            let sources = clues.into_iter().chain(places).join(", ");
            let verdict =
                if sources.is_empty() { verdict } else { report!("from", verdict, sources) };
            lines.push(format!("  {verdict}: {}", printable(says)));
        }
        lines.extend((!self.complete).then(|| report!("more-may-follow")));
        lines.push(self.odds.as_text());
        lines.join("\n")
    }
}

impl OddsReport {
    fn new(book: &Rulebook, position: &[Seen], odds: &[f64], exact: bool) -> Self {
        let width = book.size().width() as usize;
        let rows = odds.chunks(width).zip(position[..book.size().area()].chunks(width));
        let if_covered = |(&odds, seen): (&f64, &Seen)| seen.is_mine().is_none().then_some(odds);
        let odds = rows.map(|(odds, row)| odds.iter().zip(row).map(if_covered).collect());
        Self { odds: odds.collect(), exact }
    }

    fn as_text(&self) -> String {
        let heading = if self.exact { report!("exact-odds") } else { report!("estimated-odds") };
        let mut lines = vec![heading];
        lines.extend(self.odds.iter().map(|row| row.iter().map(percent).collect()));
        lines.join("\n")
    }

    /// Gives what serializing it would. Finding a number's digits would take longer than counting the
    /// odds, and most cells have the odds of the cell before them, so those digits are copied.
    fn as_json(&self) -> Vec<u8> {
        let mut json = Vec::with_capacity(20 * self.odds.len() * self.odds[0].len());
        let (mut last, mut digits) = (f64::NAN, 0..0);
        json.extend(b"{\"odds\":[");
        for row in &self.odds {
            json.push(b'[');
            for &odds in row {
                match odds {
                    None => json.extend(b"null"),
                    Some(0.0) => json.extend(b"0.0"),
                    Some(1.0) => json.extend(b"1.0"),
                    Some(odds) if odds == last => json.extend_from_within(digits.clone()),
                    Some(odds) => {
                        let start = json.len();
                        serde_json::to_writer(&mut json, &odds).expect("a number is plain data");
                        (last, digits) = (odds, start..json.len());
                    }
                }
                json.push(b',');
            }
            json.pop();
            json.extend(b"],");
        }
        json.pop();
        json.extend(format!("],\"exact\":{}}}", self.exact).bytes());
        json
    }
}

impl<'a> ReasonReport<'a> {
    fn new(book: &'a Rulebook, alike: &[&Deduction], sentences: &mut Sentences) -> Self {
        let &Deduction { is_mine: mine, kind, ref reason, .. } = alike[0];
        let kind_if = |is_so| kind.filter(|fact| fact.is_so == is_so).map(|fact| fact.kind + 1);
        let size = book.size();
        Self {
            cells: cells_of(alike.iter().copied(), size),
            mine,
            kind: kind_if(true),
            not_kind: kind_if(false),
            tier: reason.tier,
            size: reason.size(),
            smallest: reason.is_smallest,
            clues: reason.clues.iter().map(|&clue| size.point(clue)).collect(),
            laws: reason.laws.iter().map(|&law| book.laws[law].says.as_str()).collect(),
            law_cells: reason.law_cells.iter().map(|&cell| size.point(cell)).collect(),
            totals: reason.totals.iter().map(|&total| TotalReport::of(book, total)).collect(),
            total: reason.total || !reason.kind_counts.is_empty(),
            says: sentences.say(book, alike[0]),
            counting: None,
        }
    }
}

/// Sorts what one argument proves by what it says of each cell, mines first. Of a mine whose kind
/// it proves, it says only that. Mines that were known before stand apart, as no count proves them.
fn by_verdict<'a>(settled: &'a [Deduction], counter: &Counter) -> Vec<Vec<&'a Deduction>> {
    let has_a_kind = |step: &&Deduction| step.kind.is_some_and(|fact| fact.is_so);
    let with_kinds: FxHashSet<Cell> =
        settled.iter().filter(has_a_kind).map(|step| step.cell).collect();
    let is_told = |step: &&Deduction| has_a_kind(step) || !with_kinds.contains(&step.cell);
    let mut told = settled.iter().filter(is_told).collect_vec();
    let verdict = |step: &&Deduction| {
        (
            !step.is_mine,
            step.kind.map(|fact| (fact.kind, fact.is_so, counter.is_decided(step.cell))),
        )
    };
    told.sort_by_key(verdict);
    told.chunk_by(|one, other| verdict(one) == verdict(other)).map(<[_]>::to_vec).collect()
}

/// The same few reasons come up again and again, and wording one costs more than proving it.
struct Sentences {
    words: Words,
    known: FxHashMap<(Evidence, bool, Option<KindFact>), String>,
}

impl Sentences {
    fn say(&mut self, book: &Rulebook, proof: &Deduction) -> String {
        let key = (Evidence::of(book, &proof.reason), proof.is_mine, proof.kind);
        let sentence =
            self.known.entry(key).or_insert_with_key(|(evidence, ..)| match proof.kind {
                Some(fact) => self.words.reason_for_kind(book, evidence, fact),
                None => self.words.reason(book, evidence, proof.is_mine),
            });
        sentence.clone()
    }
}

/// Gives the cells in reading order.
fn cells_of<'a>(deductions: impl Iterator<Item = &'a Deduction>, size: Size) -> Vec<Point> {
    let cells = deductions.map(|found| size.point(found.cell));
    cells.sorted_unstable_by_key(|point| (point.y, point.x)).collect()
}

/// Only a certainty rounds to 0 or 100.
fn percent(odds: &Option<f64>) -> String {
    match *odds {
        None => "   -".to_owned(),
        Some(certain @ (0.0 | 1.0)) => format!("{:4}", certain * 100.0),
        Some(odds) => format!("{:4.0}", (odds * 100.0).clamp(1.0, 99.0)),
    }
}
