//! The actions of a game in play.

use super::Play;
use super::new_game::NewGame;
use crate::app::autoplay::PacedPlayer;
use crate::app::context::{Action, Command, Context};
use crate::app::dialogs::{ChooseImport, SidePanel};
use crate::app::runner::Intent;
use crate::app::screens::board::BoardScreen;
use crate::app::screens::game::GameActions;
use crate::logic::game::{Click, Move};
use crate::store::Change;

type Row = Action<Play>;

pub const ACTIONS: &[Row] = &[
    Row::new("open", &["space"], open),
    Row::new("flag", &["enter"], flag),
    Row::new("dismiss", &["esc"], dismiss),
    Row::new("restart", &["f2"], |play, cx| play.leave_game(false, cx, Play::restart)),
    Row::new("new-game", &["ctrl+n"], |play, cx| {
        cx.open_dialog(NewGame::new(cx.settings().clone(), play.next().rule.clone(), &cx.plugins));
    }),
    Row::new("retry", &["f3"], |play, cx| {
        play.leave_game(false, cx, |play, _| play.runner.start_over())
    })
    .unless(&[Play::NOT_DEALT]),
    Row::new("undo", &["ctrl+z"], |play, _| play.runner.undo())
        .unless(&[(|play, _| !play.can_undo(), "no-mine-hit")]),
    Row::new("pause", &["p"], toggle_pause)
        .unless(&[
            Play::OVER,
            (|play, _| !play.session().is_playing() && !play.session().is_paused(), "not-begun"),
        ])
        .checked(|play, _| play.session().is_paused()),
    Row::new("hint", &["h"], |play, cx| match has_hints(play) {
        true => play.runner.toggle_hint(),
        false => cx.send(Command::Act("explain")),
    })
    .unless(&[
        Play::OVER,
        (
            |play, cx| !has_hints(play) && cx.plugins.profile().counted_hints_only,
            "too-few-mines-for-hints",
        ),
        (|play, _| has_hints(play) && play.session().game.hints_left() == 0, "no-hints-left"),
    ]),
    Row::new("autoplay", &[], toggle_autoplay)
        .unless(&[
            (
                |play, _| play.round.autoplay.is_none() && play.session().is_paused(),
                "game-is-paused",
            ),
            (|play, _| play.session().is_over() && play.session().level.is_some(), "game-is-over"),
            (|play, _| !play.session().game.is_plain(), "autoplay-not-here"),
        ])
        .checked(|play, _| play.round.autoplay.is_some()),
    Row::new("pencil", &["c"], |play, _| {
        play.runner.dismiss();
        play.round.companion.coach.dismiss();
        play.round.aids.take_next_pencil(!play.runner.session().game.strokes().all().is_empty());
    })
    .unless(Play::NO_CLUES)
    .checked(|play, _| play.round.aids.draws()),
    Row::new("what-if", &["w"], |play, _| {
        play.runner.dismiss();
        play.round.companion.coach.dismiss();
        play.round.aids.toggle_what_if();
    })
    .unless(Play::NO_CLUES)
    .checked(|play, _| play.round.aids.is_supposing()),
    Row::new("sweep", &["a"], |play, cx| play.intend(Intent::Move(Move::Sweep), cx))
        .unless(Play::NO_CLUES),
    Row::new("switch-mode", &["m"], |play, _| play.runner.switch_mode())
        .unless(&[(|play, _| play.runner.flag_mode().is_none(), "no-modes")]),
    Row::new("hide-clock", &["t"], |_, cx| {
        cx.change_settings(vec![Change::HideClock(!cx.settings().hide_clock)])
    })
    .checked(|_, cx| cx.settings().hide_clock),
    Row::new("side-panel", &[], |_, cx| {
        cx.open_dialog(SidePanel(cx.settings().side_panel.clone()))
    }),
    Row::new("import", &[], |_, cx| cx.open_dialog(ChooseImport)),
];

impl Play {
    pub(super) fn can_undo(&self) -> bool {
        self.session().moves_before_the_mine().is_some() || self.runner.can_go_back()
    }
}

/// Whether the board began with any.
fn has_hints(play: &Play) -> bool {
    play.session().game.hints_left() + play.session().game.hints_used() > 0
}

fn toggle_pause(play: &mut Play, _: &mut Context) {
    let session = play.runner.session_mut();
    session.pause(!session.is_paused());
}

fn open(play: &mut Play, cx: &mut Context) {
    if play.is_hidden() {
        return play.runner.session_mut().pause(false);
    }
    let at = play.aim(cx);
    let is_chord = play.session().is_open(at) && !play.session().game.hears_clicks();
    play.play(
        if is_chord { Intent::Move(Move::Chord(at)) } else { Intent::Click(Click::Primary(at)) },
        cx,
    );
}

fn flag(play: &mut Play, cx: &mut Context) {
    if play.is_hidden() {
        play.runner.session_mut().pause(false);
    } else if play.hurry_ending() {
        cx.redraw();
    } else if play.is_won() || play.session().is_over() && cx.settings().wait_for_start {
        play.restart(cx);
    } else {
        let at = play.aim(cx);
        play.play(Intent::Move(Move::Flag(at)), cx);
    }
}

/// Takes back whatever is pending or on show.
fn dismiss(play: &mut Play, cx: &mut Context) {
    if !play.stop_autoplay() {
        play.runner.dismiss();
        play.round.aids.put_away();
        play.round.companion.coach.dismiss();
        cx.notices.pop();
    }
}

/// It takes over the game in view, or a new one if that is over.
fn toggle_autoplay(play: &mut Play, cx: &mut Context) {
    if play.stop_autoplay() {
        return;
    }
    if play.session().is_over() {
        play.runner.start_new();
        play.drain_game_events(cx);
    }
    play.runner.session_mut().count_as_assisted();
    play.round.aids.put_away();
    play.round.companion.coach.dismiss();
    play.round.autoplay = Some(PacedPlayer::default());
}
