//! Watching a recorded game. The player's own game waits meanwhile.

use super::session::Session;
use super::{App, Overlay, Setup};
use crate::game::{Millis, Move};
use crate::store::{Record, Standing};
use crate::ui::Key;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;
const SKIP: f64 = 2000.0;

pub struct Replay {
    pub own: Session,
    /// Each move with the time at which it was made.
    timeline: Vec<(Millis, Move)>,
    played: usize,
    pub length: Millis,
    /// In milliseconds, with the fractions that slow motion needs.
    pub position: f64,
    speed: usize,
    pub is_running: bool,
}

impl Replay {
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn step_speed(&mut self, faster: bool) {
        self.speed = (self.speed + if faster { 1 } else { SPEEDS.len() - 1 }) % SPEEDS.len();
    }
}

impl App {
    pub(super) fn watch(&mut self, setup: Setup, record: &Record) {
        self.stop_watching();
        self.overlay = Overlay::None;
        let mut length = Millis(0);
        let mut timeline = Vec::new();
        for &next in &record.moves {
            match next {
                Move::Wait(time) => length.0 = length.0.saturating_add(time.0),
                _ => timeline.push((length, next)),
            }
        }
        let watched = Session::new(setup, &[], Standing::Assisted, self.ticket());
        let mut own = std::mem::replace(&mut self.session, watched);
        own.is_paused = own.is_playing();
        own.dealing = None;
        self.replay = Some(Replay {
            own,
            timeline,
            played: 0,
            length,
            position: 0.0,
            speed: NORMAL_SPEED,
            is_running: true,
        });
        self.enter_session();
        self.seek(0.0);
    }

    pub(super) fn stop_watching(&mut self) {
        if let Some(replay) = self.replay.take() {
            (self.session, self.shows_odds) = (replay.own, false);
            self.enter_session();
        }
    }

    /// The player's own game, in view or not.
    pub(super) fn own_session(&mut self) -> &mut Session {
        self.replay.as_mut().map_or(&mut self.session, |replay| &mut replay.own)
    }

    pub(super) fn toggle_replay(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        replay.is_running = !replay.is_running;
        if replay.position >= replay.length.0 as f64 {
            self.scrub(0.0);
        }
    }

    /// Returns whether the key is one of the replay's.
    pub(super) fn steer_replay(&mut self, key: Key) -> bool {
        let Some(replay) = &mut self.replay else { return false };
        let position = replay.position;
        match key {
            Key::Char(' ') | Key::Enter => self.toggle_replay(),
            Key::Left => self.scrub(position - SKIP),
            Key::Right => self.scrub(position + SKIP),
            Key::Home => self.scrub(0.0),
            Key::End => self.scrub(f64::MAX),
            Key::Up | Key::Down => replay.step_speed(key == Key::Up),
            Key::Escape => self.stop_watching(),
            _ => return false,
        }
        true
    }

    /// Jumps to a moment, without the sounds and effects on the way.
    pub(super) fn scrub(&mut self, position: f64) {
        let heard = self.effects.len();
        self.seek(position);
        let on_the_way = self.effects.split_off(heard);
        self.effects.extend(
            on_the_way.into_iter().filter(|effect| !matches!(effect, super::Effect::Play(..))),
        );
        self.session.motion = Default::default();
    }

    /// Going back plays the game again from its start.
    pub(super) fn seek(&mut self, position: f64) {
        let turn = self.ticket();
        let Some(replay) = &mut self.replay else { return };
        let position = position.clamp(0.0, replay.length.0 as f64);
        if position < replay.position {
            let scroll = self.session.scroll;
            self.session = Session::new(self.session.setup.clone(), &[], Standing::Assisted, turn);
            (self.session.scroll, replay.played) = (scroll, 0);
        }
        replay.position = position;
        replay.is_running &= position < replay.length.0 as f64;
        let until = Millis(position as u64);
        let due = replay.timeline[replay.played..].iter().take_while(|(time, _)| *time <= until);
        let due: Vec<(Millis, Move)> = due.copied().collect();
        replay.played += due.len();
        for (time, next) in due {
            self.wait_until(time);
            if let Some(at) =
                next.point().filter(|&at| self.session.setup.book.board.cell(at).is_some())
            {
                (self.session.cursor, self.session.shows_cursor) = (at, true);
            }
            self.make(next);
        }
        self.wait_until(until);
        self.follow_cursor();
    }

    fn wait_until(&mut self, time: Millis) {
        self.make(Move::Wait(Millis(time.0.saturating_sub(self.session.game.field().clock().0))));
    }
}
