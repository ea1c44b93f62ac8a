//! `pennant play`: the same game as in the window, played from a moves file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::batch::Batch;
use super::options::Options;
use super::{input, output, window};
use crate::app::{App, Effect, Event, Job, Opening, Setup, System};
use crate::dealer::Progress;
use crate::game::{Game, Look, Measures, parse_instructions};
use crate::library::Library;
use crate::platform::{Services, settle};
use crate::problem::{Problem, Result, counted};
use crate::sprite::Canvas;
use crate::store::{self, Record, Settings};

/// The screen that `--png` imagines.
const SCREEN: (i32, i32) = (4096, 4096);

#[derive(clap::Args)]
pub struct Arguments {
    /// The moves, one on each line, or a replay; - is standard input
    #[arg(long, value_name = "FILE|-")]
    moves: Option<PathBuf>,
    /// Save the frame that the window would show
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let services = Services::new(Library::locate());
    let mut chosen = arguments.options.choose(&services, Settings::default())?;
    let (mut steps, mut recorded) = (Vec::new(), None);
    if let Some(path) = &arguments.moves {
        let text = input::read(path)?;
        let in_file = |problem: Problem| problem.in_file(input::name(path));
        steps = parse_instructions(&text).map_err(in_file)?;
        if Record::is_record(&text) && arguments.options.board.is_none() {
            recorded = Some(
                store::parse_replay(&text)
                    .and_then(|record| Setup::recorded(&record))
                    .map_err(in_file)?,
            );
        }
    }
    let (next, opening) = match (recorded, arguments.options.known_board(&services, &chosen)?) {
        // A record makes its own first click, perhaps after some flags.
        (Some(setup), _) => {
            arguments.options.warn_if_overruled(&chosen, &setup);
            (setup, Opening::NewGame)
        }
        (None, Some(setup)) => (setup.clone(), Opening::Known(setup)),
        (None, None) => (chosen.fresh_setup()?, Opening::NewGame),
    };
    let mut launch = window::launch(chosen, next, opening)?;
    // Nothing is stored, so there is no time to put a name to.
    (launch.is_seeded, launch.settings.show_times_at_end, launch.settings.wait_for_start) =
        (true, false, false);
    let system = System {
        user: String::new(),
        locale: String::new(),
        screen: SCREEN,
        launched: Duration::ZERO,
    };
    let mut app = App::new(launch, system);

    let first = app.update(Event::Tick, Duration::ZERO);
    let wants_frame = arguments.png.is_some();
    Batch::run(1, |batch| {
        carry_out(&mut app, &services, first, wants_frame, batch.progress());
        steps.into_iter().try_for_each(|step| {
            let effects = app.step(step);
            carry_out(&mut app, &services, effects, wants_frame, batch.progress());
            check(&app)
        })
    })?;
    if let Some(path) = &arguments.png {
        save_frame(&mut app, path)?;
    }
    check(&app)?;
    if app.may_need_a_guess() {
        output::warn("no board without a guess was found, so this one may need one");
    }
    let game = app.game();
    let rows = game.rows(app.shows_mines());
    output::print(if arguments.json { as_json(game, rows) } else { as_text(game, &rows) })
}

/// Deals, and does what else shows in a frame if one is wanted. Nothing is saved or heard.
fn carry_out(
    app: &mut App,
    services: &Services,
    effects: Vec<Effect>,
    wants_frame: bool,
    progress: &Progress,
) {
    let shows = |job: &Job| {
        wants_frame
            && matches!(
                job,
                Job::LoadTheme(_) | Job::LoadSet(_) | Job::LoadLanguage { .. } | Job::Study(..)
            )
    };
    for effect in settle(app, services, effects, Duration::ZERO, shows) {
        if let Effect::Work(Job::Deal(ticket, setup, request, _)) = effect {
            let effects =
                app.update(Event::Dealt(ticket, setup.deal(&request, progress)), Duration::ZERO);
            carry_out(app, services, effects, wants_frame, progress);
        }
    }
}

/// What the window would put in its banner is an error here.
fn check(app: &App) -> Result<()> {
    app.problems().next().cloned().map_or(Ok(()), Err)
}

fn save_frame(app: &mut App, path: &Path) -> Result<()> {
    let (width, height) = app.window_size();
    let mut canvas = Canvas::new(width, height);
    app.come_to_rest();
    app.draw(&mut canvas);
    output::save_png(&canvas.to_image(), path)
}

fn status_word(game: &Game) -> String {
    format!("{:?}", game.status()).to_lowercase()
}

fn as_text(game: &Game, rows: &[Vec<&str>]) -> String {
    let widest = rows.iter().flatten().map(|sign| sign.chars().count()).max().unwrap_or(1);
    let line = |row: &Vec<&str>| match widest {
        1 => row.concat(),
        _ => row.iter().map(|sign| format!("{sign:>widest$}")).collect::<Vec<_>>().join(" "),
    };
    let board: Vec<String> = rows.iter().map(line).collect();
    let state = format!(
        "# {}, {} s, {} left",
        status_word(game),
        game.field().clock(),
        counted(game.mines_left(), "mine")
    );
    let notes = game.status_lines().chain(game.loss_reason());
    format!("{}\n{}", board.join("\n"), notes.fold(state, |line, note| format!("{line}; {note}")))
}

#[derive(Serialize)]
struct Report<'a> {
    status: String,
    seconds: f64,
    mines_left: i64,
    hints_left: u32,
    clicks: u32,
    bbbv: Option<usize>,
    openings: Option<usize>,
    islands: Option<usize>,
    zini: Option<usize>,
    no_guess: Option<bool>,
    status_lines: Vec<&'a str>,
    loss_reason: Option<&'a str>,
    /// The cells whose labels a hook hides from the player.
    veiled: Vec<[i32; 2]>,
    cells: Vec<Vec<&'a str>>,
}

fn as_json<'a>(game: &'a Game, mut cells: Vec<Vec<&'a str>>) -> String {
    let (field, book) = (game.field(), game.field().book());
    let measures = field.deal().map(|deal| Measures::of(book, deal));
    let mut veiled = Vec::new();
    for cell in book.size().cells().filter(|&cell| game.look(cell, false) == Look::Veiled) {
        let at = book.size().point(cell);
        cells[at.y as usize][at.x as usize] =
            field.label(cell).map_or("", |label| book.label(label).as_str());
        veiled.push([at.x, at.y]);
    }
    let report = Report {
        status: status_word(game),
        seconds: field.clock().seconds(),
        mines_left: game.mines_left(),
        hints_left: game.hints_left(),
        clicks: game.clicks(),
        bbbv: measures.as_ref().map(Measures::bbbv),
        openings: measures.as_ref().and_then(Measures::openings),
        islands: measures.as_ref().and_then(Measures::islands),
        zini: measures.as_ref().and_then(Measures::zini),
        no_guess: field.deal().map(|deal| deal.no_guess),
        status_lines: game.status_lines().collect(),
        loss_reason: game.loss_reason(),
        veiled,
        cells,
    };
    serde_json::to_string(&report).expect("a report is plain data")
}
