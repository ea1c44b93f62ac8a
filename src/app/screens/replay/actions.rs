//! The actions of a replay, and those that open one.

use std::path::PathBuf;
use std::sync::Arc;

use super::Replay;
use super::export::ExportReplay;
use super::open::Open;
use super::review::Step;
use crate::app::context::{Action, Context, Refusal, Request};
use crate::app::screens::board::BoardScreen;
use crate::app::screens::play::Play;
use crate::app::services::{Opened, Start};
use crate::app::setup::Setup;

/// How far an arrow key moves a replay, in milliseconds.
const SKIP: f64 = 2000.0;

type Row = Action<Replay>;

pub const ACTIONS: &[Row] = &[
    Row::new("open", &[], Replay::toggle),
    Row::new("flag", &[], Replay::toggle),
    Row::new("pause", &[], Replay::toggle).checked(|_, _| false),
    Row::new("left", &[], |replay, cx| replay.jump(replay.timeline.position - SKIP, cx)),
    Row::new("right", &[], |replay, cx| replay.jump(replay.timeline.position + SKIP, cx)),
    Row::new("row-start", &[], |replay, cx| replay.jump(0.0, cx)),
    Row::new("row-end", &[], |replay, cx| replay.jump(f64::MAX, cx)),
    Row::new("up", &[], |replay, _| replay.timeline.step_speed(true)),
    Row::new("down", &[], |replay, _| replay.timeline.step_speed(false)),
    Row::new("dismiss", &[], |_, cx| cx.request(Request::Close)),
    Row::new("next-mark", &[], |replay, cx| replay.step_to_mark(Step::NextMark, cx)),
    Row::new("previous-mark", &[], |replay, cx| replay.step_to_mark(Step::PreviousMark, cx)),
    Row::new("next-guess", &[], |replay, cx| replay.step_to_mark(Step::NextGuess, cx)),
    Row::new("summary", &[], Replay::open_summary),
    Row::new("export", &[], Replay::open_export),
    Row::new("restart", &[], |_, cx| {
        cx.call(|play: &mut Play, cx| play.leave_game(false, cx, Play::start_new))
    }),
    Row::new("retry", &[], |replay, cx| {
        let setup = replay.session.setup.clone();
        cx.call(|play: &mut Play, cx| {
            play.leave_game(false, cx, |play, cx| play.start(Start::Known(setup, None), cx))
        });
    }),
];

/// The key of the message that says why an action of the game beneath is not to be had.
pub fn bars(action: &str) -> Option<&'static str> {
    match action {
        "undo" | "hint" | "sweep" | "pencil" | "what-if" | "autoplay" | "hide-clock" | "remix"
        | "install-rule" | "save-page" => Some("not-in-a-replay"),
        "levels" | "next-level" => Some("not-in-a-campaign"),
        "leave" => Some("not-in-a-level"),
        "copy-result" => Some("no-result"),
        _ => None,
    }
}

type Opener = Action<Play>;

const NO_LAST_GAME: Refusal<Play> = (|_, cx| cx.results.last_game().is_none(), "no-last-game");
const NO_REVIEW: &[Refusal<Play>] =
    &[(|play, _| play.session().is_playing(), "review-comes-later"), NO_LAST_GAME];

pub const OPENERS: &[Opener] = &[
    Opener::new("watch", &["f6"], |_, cx| watch_last_game(None, cx)).unless(&[NO_LAST_GAME]),
    Opener::new("next-mark", &["n"], |_, cx| watch_last_game(Some(Step::NextMark), cx))
        .unless(NO_REVIEW),
    Opener::new("previous-mark", &["b"], |_, cx| watch_last_game(Some(Step::PreviousMark), cx))
        .unless(NO_REVIEW),
    Opener::new("next-guess", &["g"], |_, cx| watch_last_game(Some(Step::NextGuess), cx))
        .unless(NO_REVIEW),
    Opener::new("export", &["x"], |_, cx| export_last_game(cx)).unless(&[NO_LAST_GAME]),
    Opener::new("open-replay", &["ctrl+l"], |_, cx| open_path(Some(cx.results.folder.clone()), cx)),
];

fn watch_last_game(step: Option<Step>, cx: &mut Context) {
    let Some(game) = cx.results.last_game().map(|last| last.game.clone()) else { return };
    cx.order(
        move |_, progress| Ok((Setup::recorded(&game, progress)?, game)),
        move |(setup, game), cx| Replay::open_at(setup, game.into(), step, cx),
    );
}

fn export_last_game(cx: &mut Context) {
    let Some(game) = cx.results.last_game().map(|last| last.game.clone()) else { return };
    cx.order(
        move |_, progress| Ok((Setup::recorded(&game, progress)?, Arc::new(game.into()))),
        |(setup, game), cx| cx.open_dialog(ExportReplay::new(setup, game, cx.animator)),
    );
}

/// With no path, it opens the folder of the unfinished games.
fn open_path(path: Option<PathBuf>, cx: &mut Context) {
    cx.order(
        |services, progress| match path {
            Some(path) => services.open(&path, progress),
            None => services.open_unfinished(progress),
        },
        |opened, cx| match opened {
            Opened::Folder(folder) => {
                cx.results.folder.clone_from(&folder.path);
                cx.open_dialog(Open::new(folder, open_path));
            }
            Opened::Replay(setup, game) => Replay::open(setup, game, cx),
            Opened::Board(board) => cx.call(|play: &mut Play, cx| play.play_board(*board, cx)),
            Opened::Unfinished(game) => {
                cx.call(|play: &mut Play, cx| play.start(Start::Resumed(game), cx))
            }
        },
    );
}
