//! Under kind or fair guesses, a move that opens cells waits until it has been judged.

use super::{Intent, Message, News, Table};
use crate::app::{Awaited, Job};
use crate::dealer::{Attempt, Guesses, Ruling};
use crate::game::{Move, Status};
use crate::position::{Position, Seen};
use crate::problem::Result;

pub struct Hearing {
    /// Held so that the job ends with the hearing.
    _job: Awaited,
    next: Move,
    /// The ruling holds only while this does. The clock runs on, and with it the rule's hooks.
    told: Position,
    /// What the player has asked for meanwhile.
    pub later: Vec<Intent>,
}

impl Table {
    /// Gives the game in view its own kind of guesses, in place of the setting.
    pub fn fix_guesses(&mut self, guesses: Guesses) {
        (self.session.guess_mode, self.session.is_guess_mode_fixed) = (guesses, true);
    }

    pub fn is_judging(&self) -> bool {
        self.hearing.is_some()
    }

    /// A game keeps the kind of guesses that it began with, as that names its table of best times.
    pub(super) fn follow_guess_setting(&mut self) {
        if self.session.game.status() == Status::Ready && !self.session.is_guess_mode_fixed {
            self.session.guess_mode = self.settings.guesses;
        }
    }

    pub(super) fn attempt(&mut self, next: Move) {
        let (game, guesses) = (&self.session.game, self.session.guess_mode);
        let cells = if guesses == Guesses::Luck { Vec::new() } else { game.cells_risked(next) };
        if !game.field().deal().is_some_and(|deal| guesses.may_change(&deal.mines, &cells)) {
            return self.make(next);
        }
        let (job, told) = (Awaited::default(), game.all_told());
        let attempt =
            Attempt { guesses, cells, seen: game.position(), fixed: self.with_safe_rim(&told) };
        self.news.push(News::Work(Job::Judge(job.ticket(), self.session.setup_in_play(), attempt)));
        self.hearing = Some(Hearing { _job: job, next, told, later: Vec::new() });
    }

    /// No mine may move to where the settings promise that there is none.
    fn with_safe_rim(&self, told: &Position) -> Position {
        let (field, mut told) = (self.session.game.field(), told.clone());
        let (board, settings) = (&field.book().board, &self.settings);
        let is_promised = |&cell: &_| {
            let is_asked =
                if board.is_corner(cell) { settings.safe_corners } else { settings.safe_edges };
            is_asked && board.is_on_rim(cell)
        };
        let promised = Vec::from_iter(board.cells().filter(is_promised));
        // A known board may have been dealt under other settings.
        if promised.iter().all(|&cell| !field.is_mine(cell)) {
            for cell in promised {
                told[cell] = told[cell].is_mine().map_or(Seen::Veiled, |_| told[cell]);
            }
        }
        told
    }

    pub fn take_ruling(&mut self, ruling: Result<Ruling>) {
        let Some(Hearing { next, told, later, .. }) = self.hearing.take() else { return };
        if told == self.session.game.all_told() && !self.session.is_over() {
            self.carry_out(next, ruling);
        } else {
            self.attempt(next);
        }
        later.into_iter().for_each(|intent| self.intend(intent));
    }

    fn carry_out(&mut self, next: Move, ruling: Result<Ruling>) {
        let ruling = ruling.map_err(|problem| self.news.push(News::Failed(problem)));
        let is_punished = matches!(ruling, Ok(Ruling::Punished(_)));
        // With other mines it would no longer be its author's level, so the move is turned down.
        if is_punished && self.session.occasion.is_some() {
            self.session.guesses += 1;
            self.news.push(News::Sound("bomb".into()));
            return self.say(Message::Key("in-level-guess"));
        }
        let excuse = match ruling {
            Ok(Ruling::Stands) => None,
            Ok(Ruling::Forgiven(deal) | Ruling::Punished(deal)) => {
                (!self.session.move_mines(deal)).then_some("guess-mines-are-told")
            }
            Ok(Ruling::Undecided) | Err(()) => Some("guess-undecided"),
        };
        self.session.was_left_to_luck |= excuse.is_some();
        self.make(next);
        if let Some(key) = excuse.or(is_punished.then_some("guess-punished")) {
            self.say(Message::Key(key));
        }
    }
}
