//! Takes the moves of the mouse, the keys and autoplay to the game.

use super::Play;
use crate::app::autoplay::Decision;
use crate::app::board_view::place_at;
use crate::app::coach::guess_text;
use crate::app::context::{Command, Context, Screen};
use crate::app::message::Message;
use crate::app::runner::Intent;
use crate::app::screens::board::{BoardScreen, Steer};
use crate::app::screens::game::GameScreen;
use crate::engine::input::{Button, Input};
use crate::logic::game::{Click, Move};

impl Play {
    pub(super) fn work_mouse(&mut self, input: Input, cx: &mut Context) {
        let (spot, takes_over) = self.follow_pointer(input, cx);
        if takes_over {
            self.steer(Steer::HideCursor, cx);
        }
        if matches!(input, Input::Pointer(..) | Input::Press { .. } | Input::Release(_)) {
            self.track_pointer(cx);
        }
        if let Input::Press { button, .. } = input {
            let is_on_cell = spot.cell().is_some();
            let restarts = button == Button::Right
                && !self.pane.pointer.is_held()
                && cx.settings().right_click_restarts;
            if is_on_cell && cx.now < self.presence.ignores_presses_until
                || self.summons_menu(input, spot, cx)
            {
                return;
            } else if is_on_cell && restarts && self.session().is_over() {
                return cx.send(Command::Act("restart"));
            } else if self.is_hidden() && !spot.is_control() {
                let stays_paused = cx.window.hovered.is_some() && self.session().is_paused();
                return self.runner.session_mut().pause(stays_paused);
            }
        }
        if self.work_pencil(input, spot, cx) {
            return;
        }
        if let Some(click) = self.work_pointer(input, spot, cx) {
            self.click(click, cx);
        }
    }

    fn track_pointer(&mut self, cx: &mut Context) {
        let pixel = cx.window.pointer.filter(|_| !self.is_hidden());
        match pixel.and_then(|pixel| place_at(self.geometry(cx).board, pixel)) {
            Some(place) if self.runner.is_waiting() => {
                cx.held.hold_move(Intent::Move(Move::Point(place)))
            }
            Some(place) => self.runner.point(place),
            None => {}
        }
    }

    pub(super) fn click(&mut self, click: Click, cx: &mut Context) {
        if !self.is_hidden() {
            cx.redraw();
            self.play(Intent::Click(click), cx);
        }
    }

    /// What the player asks for goes to the game, unless the coach or an aid takes it.
    pub(super) fn play(&mut self, intent: Intent, cx: &mut Context) {
        // The click that takes over was aimed at a board that has changed since, so it does no more.
        if self.stop_autoplay() || self.asks_about(intent, cx) {
            return;
        }
        if let Some(intent) = self.round.aids.intercept(intent, self.runner.session()) {
            self.intend(intent, cx);
        }
    }

    pub(super) fn intend(&mut self, intent: Intent, cx: &mut Context) {
        if self.runner.is_waiting() {
            cx.held.hold_move(intent);
        } else {
            self.runner.intend(intent);
        }
    }

    /// Tells whether it was playing.
    pub(super) fn stop_autoplay(&mut self) -> bool {
        let was_playing = self.round.autoplay.take().is_some();
        if was_playing {
            self.say(Message::Key("autoplay-stopped"));
        }
        was_playing
    }

    pub(super) fn step_autoplay(&mut self, cx: &mut Context) -> bool {
        if self.runner.is_waiting() || self.is_hidden() || self.presence.attention.is_overlaid {
            return false;
        }
        let Some(player) = &mut self.round.autoplay else { return false };
        let Some(step) = player.step(self.runner.session(), cx.settings(), &cx.jobs, cx.now) else {
            return false;
        };
        let at = match step {
            Decision::GiveUp => {
                self.round.autoplay = None;
                self.say(Message::Key("autoplay-stuck"));
                None
            }
            Decision::Guess { guess, has_unseen_clues } => {
                self.say(match has_unseen_clues {
                    true => Message::Key("autoplay-guess-hidden"),
                    false => Message::Text(guess_text("autoplay-guess", &guess, cx.words())),
                });
                Some(self.ground().size.point(guess.cell))
            }
            Decision::Play(next) => {
                self.runner.intend(Intent::Move(next));
                next.point()
            }
        };
        if let Some(at) = at {
            self.steer(Steer::ShowCursor(at), cx);
        }
        true
    }
}
