//! `pennant play`: the same game as in the window, played from a moves file.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::batch::Batch;
use super::destination::Destination;
use super::headless::{finish_jobs, start_headless, status_word};
use super::json::{ClueReport, KindReport, Metrics, TotalReport};
use super::options::GameOptions;
use super::{headless, input, output};
use crate::app::{GameRunner, Intent, Launch, LevelContext, Services, Setup};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::input::ScreenMetrics;
use crate::engine::program::Program;
use crate::engine::sprite::Canvas;
use crate::logic::dealer::{Difficulty, Guesses};
use crate::logic::game::{
    Card, Cover, Game, HudItem, Instruction, Look, Measures, Mouse, Move, Overlay,
    parse_instructions,
};
use crate::logic::grid::Point;
use crate::logic::position::{kinds_line, total_lines};
use crate::plugins::library::Library;
use crate::store::{self, SavedGame, Settings, replay};

/// The screen that `--png` draws for, unless `--screen` gives one.
const SCREEN: ScreenMetrics = ScreenMetrics::imagined((4096, 4096));
const SCREEN_SIDES: RangeInclusive<i32> = 480..=8192;

#[derive(clap::Args)]
pub struct Arguments {
    /// The moves, one on each line, or a replay; - is standard input
    #[arg(long, value_name = "FILE|-")]
    moves: Option<PathBuf>,
    /// Save the frame that the window would show
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Draw that frame as a new window has it on a screen of this size, such as 1920x1080
    #[arg(long, value_name = "WxH", requires = "png", value_parser = screen_of)]
    screen: Option<ScreenMetrics>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

fn screen_of(text: &str) -> std::result::Result<ScreenMetrics, String> {
    let side = |text: &str| text.parse().ok().filter(|side| SCREEN_SIDES.contains(side));
    let size = text.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    let (least, most) = SCREEN_SIDES.into_inner();
    size.map(|size| ScreenMetrics::new(size, 1.0))
        .ok_or_else(|| report!("give-screen", least, most))
}

pub fn run(arguments: Arguments) -> Result<()> {
    let services = Services::new(Library::locate());
    let mut chosen = arguments.options.choose(&services, Settings::default())?;
    let picture = arguments.png.as_deref().map(|path| {
        let mut inputs = input::of_a_frame(&services.library, &chosen.settings);
        inputs.extend(arguments.moves.clone());
        inputs.extend(arguments.options.board.as_ref().map(PathBuf::from));
        Destination::picture(path, inputs)
    });
    picture.as_ref().map_or(Ok(()), Destination::check)?;
    let (instructions, recorded) = match &arguments.moves {
        None => (Vec::new(), None),
        Some(path) => read_moves(path, arguments.options.board.is_none())
            .map_err(|problem| problem.in_file(input::name(path)))?,
    };
    let known = arguments.options.known_board(&services, &chosen)?;
    // A replay makes its own first click, perhaps after some flags.
    let known = known.filter(|_| recorded.is_none());
    if let Some(setup) = &recorded {
        arguments.options.warn_if_overruled(&chosen, setup);
    }
    let (is_replay, is_fresh) = (recorded.is_some(), recorded.is_none() && known.is_none());
    let next = recorded.or(known.clone()).map_or_else(|| chosen.fresh_setup(), Ok)?;
    let next = if is_fresh { chosen.dealt_if_puzzle(next, &Progress::default())? } else { next };
    let mut runner = chosen.runner(next, &services);
    if let Some(setup) = known {
        runner.start_for(setup, arguments.options.level_context(&services)?);
    }
    if is_replay {
        // Its guesses were judged when it was played.
        runner.session_mut().fix_guesses(Guesses::Luck);
    }
    Batch::run(1, |batch| play(&mut runner, instructions, batch.progress()))?;
    if runner.session().was_left_to_luck() {
        output::warn(report!("left-to-luck"));
    }
    let game = &runner.session().game;
    let wanted = chosen.settings.difficulty;
    let is_dealt_for_it = wanted != Difficulty::Any && is_fresh;
    if is_dealt_for_it && game.field().deal().is_some_and(|deal| deal.difficulty != wanted) {
        output::warn(report!("off-grade", difficulty = wanted.name()));
    }
    let rows = game.rows(runner.session().shows_mines(&chosen.settings));
    let level = LevelReport::of(&runner);
    let report =
        if arguments.json { as_json(game, rows, level) } else { as_text(game, &rows, level) };
    if let Some(picture) = &picture {
        save_frame(
            chosen.launch(runner, Vec::new())?,
            arguments.screen.unwrap_or(SCREEN),
            picture,
        )?;
    }
    output::print(report)
}

/// The moves in a file and, if it is a replay and the caller `wants_board`, its board.
fn read_moves(path: &Path, wants_board: bool) -> Result<(Vec<Instruction>, Option<Setup>)> {
    let bytes = input::read_bytes(path)?;
    let saved_game = match replay::import(&bytes, path) {
        Some(opened) => opened?.saved_game,
        None => match text::decode(&bytes)? {
            text if SavedGame::has_title(&text) && wants_board => store::parse_replay(&text)?,
            text => return Ok((parse_instructions(&text)?, None)),
        },
    };
    let setup =
        wants_board.then(|| Setup::recorded(&saved_game, Progress::unwatched())).transpose()?;
    Ok((saved_game.moves.into_iter().map(Instruction::Play).collect(), setup))
}

fn play(
    runner: &mut GameRunner,
    instructions: Vec<Instruction>,
    progress: &Progress,
) -> Result<()> {
    start_headless(runner, progress)?;
    let mut mouse = Mouse::default();
    for instruction in instructions {
        if !matches!(instruction, Instruction::Play(Move::Set(..))) {
            announce_board(runner, progress)?;
        }
        let intent = match instruction {
            Instruction::Play(next) => Some(Intent::Move(next)),
            Instruction::Down(button, at) => mouse.press(button, at, false).map(Intent::Click),
            Instruction::Up(button, at) => mouse.release(button, at).map(Intent::Click),
        };
        if let Some(intent) = intent.filter(|_| !runner.session().is_over()) {
            warn_if_unheard(intent, &runner.session().game);
            runner.intend(intent);
        }
        finish_jobs(runner, progress)?;
    }
    announce_board(runner, progress)
}

fn announce_board(runner: &mut GameRunner, progress: &Progress) -> Result<()> {
    if runner.announce_board() { finish_jobs(runner, progress).map(drop) } else { Ok(()) }
}

/// A slip in a name would otherwise go unnoticed.
fn warn_if_unheard(intent: Intent, game: &Game) {
    match intent {
        Intent::Move(Move::Key(key, _)) if !game.has_key(key.as_str()) => {
            output::warn(report!("no-such-key", key));
        }
        Intent::Move(Move::Press(id)) if game.field().display().button(id.as_str()).is_none() => {
            output::warn(report!("no-such-button", id));
        }
        _ => {}
    }
}

fn save_frame(launch: Launch, screen: ScreenMetrics, picture: &Destination) -> Result<()> {
    let mut app = headless::start_app(launch, screen);
    let mut canvas = Canvas::new(app.window_size().0, app.window_size().1);
    app.present(&mut canvas);
    let saved = canvas.to_image().to_png().and_then(|png| picture.write(&png));
    app.problem().cloned().map_or(saved, Err)
}

fn as_text(game: &Game, rows: &[Vec<&str>], level: Option<LevelReport>) -> String {
    let book = game.field().book();
    let mut rows: Vec<Vec<Cow<str>>> =
        rows.iter().map(|row| row.iter().copied().map(Cow::from).collect()).collect();
    for cell in book.board.cells().filter(|&cell| game.field().cover(cell) != Cover::Open) {
        if let Some(label) = game.label_in_view(cell) {
            let Point { x, y } = book.size().point(cell);
            *rows[y as usize][x as usize].to_mut() += &format!("={}", book.label(label));
        }
    }
    let widest = rows.iter().flatten().map(|sign| sign.chars().count()).max().unwrap_or(1);
    let line = |row: &Vec<Cow<str>>| match widest {
        1 => row.concat(),
        _ => row.iter().map(|sign| format!("{sign:>widest$}")).collect::<Vec<_>>().join(" "),
    };
    let totals =
        total_lines(book, &game.totals()).into_iter().chain(kinds_line(book, game.kind_counts()));
    let board: Vec<String> = rows.iter().map(line).chain(totals).collect();
    let (clock, mines) = (game.field().clock(), game.mines_left());
    let state = format!("# {}", report!("state", status = status_word(game), clock, mines));
    let level =
        level.map(|LevelReport { level, mistakes, .. }| report!("mistakes", level, mistakes));
    let display = game.field().display();
    let score = display.score.map(|score| report!("score", score));
    let card =
        display.card.as_ref().map(|card| report!("asks", question = card.text.replace('\n', " ")));
    let notes = game.status_lines().chain(game.loss_reason());
    let notes = notes.chain([&score, &card, &level].into_iter().filter_map(Option::as_deref));
    format!("{}\n{}", board.join("\n"), notes.fold(state, |line, note| format!("{line}; {note}")))
}

/// What a level or a daily puzzle adds to the report.
#[derive(Serialize)]
struct LevelReport {
    /// The level's name, or the puzzle's date.
    level: String,
    level_number: Option<usize>,
    rule: String,
    says: String,
    mistakes: u32,
}

impl LevelReport {
    fn of(runner: &GameRunner) -> Option<Self> {
        let (session, context) = (runner.session(), runner.session().level.as_ref()?);
        let (level, level_number) = match context {
            LevelContext::Level(campaign, place) => {
                (campaign.levels[*place].name.clone(), Some(place + 1))
            }
            _ => (context.place()?, None),
        };
        let (rule, says) = (session.setup.rule.id.to_string(), context.says().to_owned());
        Some(Self { level, level_number, rule, says, mistakes: session.score().mistakes })
    }
}

#[derive(Serialize)]
struct ShownReport<'a> {
    cell: Point,
    #[serde(flatten)]
    overlay: &'a Overlay,
}

#[derive(Serialize)]
struct PlayReport<'a> {
    status: String,
    seconds: f64,
    mines_left: i64,
    hints_left: u32,
    #[serde(flatten)]
    performance: Metrics,
    bbbv: Option<usize>,
    openings: Option<usize>,
    islands: Option<usize>,
    zini: Option<usize>,
    no_guess: Option<bool>,
    status_lines: Vec<&'a str>,
    loss_reason: Option<&'a str>,
    hud: Vec<&'a HudItem>,
    shown: Vec<ShownReport<'a>>,
    score: Option<i64>,
    /// The card that waits for a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<&'a Card>,
    /// The cells whose labels a hook hides from the player.
    veiled: Vec<[i32; 2]>,
    /// The open cells that have no label.
    clueless: Vec<Point>,
    #[serde(flatten)]
    level: Option<LevelReport>,
    cells: Vec<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<Vec<Vec<&'a str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    totals: Option<Vec<TotalReport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<Vec<ClueReport<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mine_kinds: Vec<KindReport<'a>>,
    /// For each kind of mine, the cells that are flagged as that kind.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flags: Vec<Vec<Point>>,
}

fn as_json<'a>(game: &'a Game, mut cells: Vec<Vec<&'a str>>, level: Option<LevelReport>) -> String {
    let (field, book) = (game.field(), game.field().book());
    let measures = field.deal().map(|deal| Measures::of(book, deal));
    let mut veiled = Vec::new();
    let mut tags = vec![vec![""; book.size().width() as usize]; cells.len()];
    for cell in book.size().cells().filter(|&cell| field.cover(cell) == Cover::Open) {
        let Some(label) = field.label(cell).map(|label| book.label(label)) else { continue };
        let Point { x, y } = book.size().point(cell);
        cells[y as usize][x as usize] = label.text();
        tags[y as usize][x as usize] = label.mark();
        veiled.extend((game.look(cell, false) == Look::Veiled).then_some([x, y]));
    }
    let mine_kinds = KindReport::all(book, || game.kind_counts());
    let mut flags = vec![Vec::new(); mine_kinds.len()];
    for cell in book.size().cells().filter(|_| !mine_kinds.is_empty()) {
        let point = book.size().point(cell);
        if let Some(kind) = field.flag_kind(cell) {
            flags[usize::from(kind)].push(point);
        }
        let sign = &mut cells[point.y as usize][point.x as usize];
        if field.cover(cell) != Cover::Open && sign.starts_with('F') {
            *sign = "F";
        }
    }
    let clueless = book.size().cells().filter(|&cell| game.look(cell, false) == Look::Clueless);
    let is_open = |cell| field.cover(cell) == Cover::Open;
    let bbbv = measures.as_ref().map(Measures::bbbv);
    let solved = measures.as_ref().map_or(0, |measures| measures.bbbv_solved(is_open));
    let display = field.display();
    let shown = display.shown.iter();
    let report = PlayReport {
        hud: display.hud().collect(),
        shown: shown
            .map(|(&cell, overlay)| ShownReport { cell: book.size().point(cell), overlay })
            .collect(),
        score: display.score,
        ask: display.card.as_ref(),
        status: status_word(game),
        seconds: field.clock().seconds(),
        mines_left: game.mines_left(),
        hints_left: game.hints_left(),
        performance: Metrics(game.performance_with(bbbv.unwrap_or(0), solved)),
        bbbv,
        openings: measures.as_ref().and_then(Measures::openings),
        islands: measures.as_ref().and_then(Measures::islands),
        zini: measures.as_ref().and_then(Measures::zini),
        no_guess: field.deal().map(|deal| deal.no_guess),
        status_lines: game.status_lines().collect(),
        loss_reason: game.loss_reason(),
        veiled,
        clueless: clueless.map(|cell| book.size().point(cell)).collect(),
        level,
        cells,
        tags: book.has_marks().then_some(tags),
        totals: TotalReport::shown(book, &game.totals(), None),
        clues: ClueReport::all(book, |cell| game.label_in_view(cell)),
        mine_kinds,
        flags,
    };
    serde_json::to_string(&report).expect("a report is plain data")
}
