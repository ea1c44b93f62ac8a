//! *Watch it play*: the moves come at a pace for watching, and the thinking is done by jobs.

use std::time::Duration;

use super::hands::{first_move, most_moves, move_toward};
use crate::app::{Awaited, Job, Session};
use crate::game::{Game, Move, Switch};
use crate::position::{Position, Seen};
use crate::solver::{Guess, Plan};
use crate::store::Settings;

const BETWEEN_MOVES: Duration = Duration::from_millis(120);
/// Long enough to read why.
const BEFORE_A_GUESS: Duration = Duration::from_millis(2500);

/// What the show wants next.
pub enum Cue {
    Think(Job),
    Play(Move),
    /// It will open this cell after a pause.
    Announce(Guess),
    GiveUp,
}

pub struct Show {
    /// The position, with the clues that have been hidden again.
    memory: Position,
    plan: Plan,
    job: Option<Awaited>,
    due: Duration,
    moves_left: usize,
    /// Whether a new plan could differ from the last.
    has_moved: bool,
}

impl Show {
    pub fn new(game: &Game) -> Self {
        Self {
            memory: game.position(),
            plan: Plan::default(),
            job: None,
            due: Duration::ZERO,
            moves_left: most_moves(game.field().book()),
            has_moved: true,
        }
    }

    pub fn take(&mut self, plan: Plan) {
        (self.plan, self.job) = (plan, None);
    }

    pub fn cue(&mut self, session: &Session, settings: &Settings, now: Duration) -> Option<Cue> {
        if self.job.is_some() || now < self.due {
            return None;
        } else if self.moves_left == 0 {
            return Some(Cue::GiveUp);
        }
        let game = &session.game;
        if session.setup.rule.has_hooks {
            self.remember(game);
        }
        let next = if game.field().opened() == 0 {
            first_move(game, settings)
        } else {
            self.planned(game)
        };
        if let Some(next) = next {
            (self.due, self.has_moved) = (now + BETWEEN_MOVES, true);
            self.moves_left -= 1;
            return Some(Cue::Play(next));
        }
        if let Some(guess) = self.plan.guess.take() {
            self.plan.proved.push_back((guess.cell, false));
            self.due = now + BEFORE_A_GUESS;
            return Some(Cue::Announce(guess));
        }
        if !std::mem::take(&mut self.has_moved) {
            return Some(Cue::GiveUp);
        }
        self.remember(game);
        let ticket = self.job.insert(Awaited::default()).ticket();
        Some(Cue::Think(Job::Plan(ticket, session.setup.book.clone(), self.memory.clone())))
    }

    fn planned(&mut self, game: &Game) -> Option<Move> {
        // A flag would claim a kind of mine, which may not be proved.
        let field = game.field();
        let flags = !field.book().mine_kinds.are_several()
            || field.is_on(Switch::WinNeedsFlags) && field.opened() == field.safe_cells();
        loop {
            let step @ (_, is_mine) = *self.plan.proved.front()?;
            match move_toward(game, step).filter(|_| flags || !is_mine) {
                None => self.plan.proved.pop_front(),
                next => return next,
            };
        }
    }

    fn remember(&mut self, game: &Game) {
        for (remembered, seen) in self.memory.iter_mut().zip(game.position()) {
            if !matches!((*remembered, seen), (Seen::Clue(_), Seen::Veiled)) {
                *remembered = seen;
            }
        }
    }
}
