//! `pennant autoplay`: Pennant plays games by itself, and tells how they went.

use serde::Serialize;

use super::batch::Batch;
use super::headless::{finish_jobs, start_headless, status_word};
use super::options::GameOptions;
use super::output;
use crate::app::{Autoplayer, GameRunner, Intent, Services, Setup};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::dealer::{self, Guesses};
use crate::logic::game::{Move, Status};
use crate::plugins::library::Library;
use crate::store::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let services = Services::new(Library::locate());
    let mut chosen = arguments.options.choose(&services, Settings::default())?;
    let known = arguments.options.known_board(&services, &chosen)?;
    let setup = known.map_or_else(|| chosen.fresh_setup(), Ok)?;
    if setup.rule.role.has_goal || setup.rule.role.acts_early {
        return Err(problem!("autoplay-scripted", name = setup.rule.name));
    }
    let context = arguments.options.level_context(&services)?;
    // Rows do not tell which label a clue chose. Under luck it is enough that no move relies on its
    // spreading. A judge of guesses must see what the player saw, so the layout then has the code.
    let picks_labels = setup.book.has_choices() || setup.book.tag_count() > 0;
    // Rows with totals and nothing open would be a puzzle, whose first click is judged too.
    let adds_code = (picks_labels || !setup.book.totals.is_empty())
        && chosen.settings.guesses != Guesses::Luck
        || !setup.book.has_usual_clues()
        || !setup.book.design.is_empty();
    chosen.settings.auto_open &= adds_code || !picks_labels;

    let play = |seed, progress: &Progress| {
        let mut chosen = chosen.clone();
        chosen.seed = seed;
        let mut runner = chosen.runner(chosen.dealt_if_puzzle(setup.clone(), progress)?, &services);
        if setup.deal.is_some() {
            runner.start_for(setup.clone(), context.clone());
        }
        let mut player = Autoplayer::new(&setup, &chosen.settings, progress);
        start_headless(&mut runner, progress)?;
        let mut touched = Vec::new();
        while let Some(next) = player.next_move(&runner.session().game, &touched) {
            runner.intend(Intent::Move(next));
            touched = finish_jobs(&mut runner, progress)?;
        }
        let report =
            arguments.json.then(|| AutoplayReport::of(&runner, player.guesses(), adds_code));
        Ok((runner.session().game.status(), runner.session().is_over(), report.flatten()))
    };
    let (mut won, mut unfinished) = (0, 0);
    Batch::of_seeds(arguments.count, chosen.seed, play, |batch, (status, is_over, report)| {
        won += u64::from(status == Status::Won);
        unfinished += u64::from(!is_over);
        match report {
            Some(report) => batch.push_json(&report)?,
            None => batch.push_nothing(),
        }
        Ok(())
    })?;
    if unfinished > 0 {
        output::warn(report!("unfinished", games = unfinished));
    }
    if arguments.json { Ok(()) } else { output::print(summary(won, arguments.count)) }
}

fn summary(won: u64, games: u64) -> String {
    if games < 2 {
        return report!("won", won, games);
    }
    let share = won as f64 / games as f64;
    let error = (share * (1.0 - share) / games as f64).sqrt();
    let [percent, error] = [share, error].map(|share| format!("{:.2}", 100.0 * share));
    report!("share-won", won, games, percent, error)
}

#[derive(Serialize)]
struct AutoplayReport {
    status: String,
    guesses: u32,
    layout: Vec<String>,
    code: String,
    moves: Vec<String>,
}

impl AutoplayReport {
    /// The board has its mines where they were in the end.
    fn of(runner: &GameRunner, guesses: u32, adds_code: bool) -> Option<Self> {
        let (Setup { rule, book, .. }, game) = (&runner.session().setup, &runner.session().game);
        let deal = game.field().deal()?;
        let is_bare = book.design.is_empty()
            && deal.givens.is_empty()
            && deal.clueless.is_empty()
            && deal.shown_mines.is_empty();
        let moves = game.record().iter().filter(|made| made.point().is_some());
        let code = dealer::code(&rule.id, book, deal);
        let mut layout = match is_bare {
            true => dealer::layout_rows(book, &deal.mines),
            false => dealer::board_rows(book, deal),
        };
        layout.extend(adds_code.then(|| format!("# {code}")));
        let moves = moves.map(Move::to_string).collect();
        Some(Self { status: status_word(game), guesses, layout, code, moves })
    }
}
