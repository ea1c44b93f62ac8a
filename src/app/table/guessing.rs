//! A move that needs thought waits for a job. Under kind or fair guesses, one that opens cells is
//! judged. A chord or a sweep over far clues is rehearsed, and so is a saved game that has them.

use super::{Arrival, Intent, Message, News, Session, Table};
use crate::app::rehearsal::Rehearsal;
use crate::app::{Awaited, Job, Question, Setup, Ticket, UnfinishedGame};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::dealer::{Attempt, GuessOutcome, Guesses};
use crate::logic::game::{Move, Status};
use crate::logic::grid::Cell;
use crate::logic::position::{Position, Seen};

const WORKING: Message = Message::Key("working-out-clues");

pub struct Hearing {
    /// Held so that the job ends with the hearing.
    _job: Awaited,
    stage: Stage,
    /// What the player has asked for meanwhile.
    pub later: Vec<Intent>,
}

enum Stage {
    Rehearsing(Move),
    /// The ruling holds only while `told` does. The clock runs on, and with it the rule's hooks.
    Judging {
        next: Move,
        told: Position,
    },
    /// The mines have moved for this move, which will be made with this remark.
    RehearsingAgain(Move, Option<&'static str>),
    Restoring,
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
        let game = &self.session.game;
        let is_fatal = || self.cells_at_stake(next).iter().any(|&cell| game.field().is_mine(cell));
        let has_hooks = self.session.setup.rule.has_hooks;
        if game.is_slow(next) || has_hooks && is_fatal() && game.hides_clues() {
            self.rehearse(next, Stage::Rehearsing(next));
        } else {
            self.judge(next, None);
        }
    }

    fn cells_at_stake(&self, next: Move) -> Vec<Cell> {
        match self.session.guess_mode {
            Guesses::Luck => Vec::new(),
            _ => self.session.game.cells_risked(next, &Progress::default()),
        }
    }

    fn rehearse(&mut self, next: Move, stage: Stage) {
        let is_judged =
            self.session.guess_mode != Guesses::Luck && matches!(stage, Stage::Rehearsing(_));
        let before = self.session.game.record().to_vec();
        let question = Question::Rehearsal(Rehearsal { before, next, is_judged });
        let setup = self.session.setup_in_play();
        self.wait_for(stage, |ticket| Job::Study(ticket, setup, question));
        if next == Move::Sweep {
            self.say(WORKING);
        }
    }

    fn wait_for(&mut self, stage: Stage, work: impl FnOnce(Ticket) -> Job) {
        let job = Awaited::default();
        self.news.push(News::Work(work(job.ticket())));
        self.hearing = Some(Hearing { _job: job, stage, later: Vec::new() });
    }

    pub fn take_rehearsal(&mut self, findable: Option<Position>) {
        let Some(Hearing { stage, later, .. }) = self.hearing.take() else { return };
        self.session.message.take_if(|message| *message == WORKING);
        match stage {
            Stage::Rehearsing(next) => {
                let moves_made = self.session.game.record().len();
                self.judge(next, findable);
                let is_idle = self.session.game.record().len() == moves_made && !self.is_judging();
                if next == Move::Sweep && is_idle && self.session.message.is_none() {
                    self.say(Message::Key("nothing-to-sweep"));
                }
            }
            Stage::RehearsingAgain(next, remark) => self.make_and_say(next, remark),
            Stage::Judging { .. } | Stage::Restoring => {}
        }
        for intent in later {
            self.intend(intent);
        }
    }

    /// Gives up a rehearsal, unless the mines have already moved for its move. A saved game that
    /// was to be restored stays saved.
    pub(super) fn call_off_rehearsal(&mut self) {
        match self.hearing.as_ref().map(|hearing| &hearing.stage) {
            Some(Stage::Rehearsing(_)) => self.hearing = None,
            Some(Stage::Restoring) => self.start_new(None),
            _ => {}
        }
    }

    /// Resumes a saved game at the start, paused. If its setup lacks its labels, its board shows
    /// covered until a job has restored them.
    pub fn resume_when_restored(&mut self, saved: UnfinishedGame) {
        if !saved.setup.lacks_labels() {
            self.resume(saved);
            return self.pause(self.session.is_playing());
        }
        let covered = Setup { deal: None, ..saved.setup.clone() };
        self.replace(Session::new(covered, &[], self.new_standing), Arrival::NewBoard);
        self.session.was_ordered = true;
        self.wait_for(Stage::Restoring, |ticket| Job::Restore(ticket, Box::new(saved)));
        self.say(WORKING);
    }

    /// What the player asked for meanwhile is dropped, as it was aimed at a board that did not show.
    pub fn take_restored(&mut self, saved: Result<Box<UnfinishedGame>>) {
        match saved {
            Ok(saved) => {
                self.resume_as(*saved, Arrival::Restored);
                self.pause(self.session.is_playing());
            }
            Err(problem) => {
                self.start_new(None);
                self.news.push(News::Failed(problem));
            }
        }
    }

    /// `findable` is the position with the hidden clues that the player could have looked at.
    fn judge(&mut self, next: Move, findable: Option<Position>) {
        let (game, cells) = (&self.session.game, self.cells_at_stake(next));
        // The first click is never a needless guess, even if a total or a law proves a cell safe.
        let most_severe = if game.field().opened() == 0 { Guesses::Kind } else { Guesses::Fair };
        let guesses = self.session.guess_mode.min(most_severe);
        if !game.field().deal().is_some_and(|deal| guesses.may_change(&deal.mines, &cells)) {
            return self.make(next);
        }
        // A hidden clue can cost a guess its forgiveness, but only one that shows can get it punished.
        let is_fatal = cells.iter().any(|&cell| game.field().is_mine(cell));
        let seen = findable.filter(|_| is_fatal).unwrap_or_else(|| game.position());
        let told = game.all_told();
        let attempt = Attempt { guesses, cells, seen, fixed: self.with_safe_rim(&told) };
        let setup = self.session.setup_in_play();
        self.wait_for(Stage::Judging { next, told }, |ticket| Job::Judge(ticket, setup, attempt));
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

    pub fn take_ruling(&mut self, ruling: Result<GuessOutcome>) {
        let Some(Hearing { stage: Stage::Judging { next, told }, later, .. }) = self.hearing.take()
        else {
            return;
        };
        if told == self.session.game.all_told() && !self.session.is_over() {
            self.carry_out(next, ruling);
        } else {
            self.attempt(next);
        }
        for intent in later {
            self.intend(intent);
        }
    }

    fn carry_out(&mut self, next: Move, ruling: Result<GuessOutcome>) {
        let ruling = ruling.map_err(|problem| self.news.push(News::Failed(problem)));
        let is_punished = matches!(ruling, Ok(GuessOutcome::Punished(_)));
        // With other mines it would no longer be its author's level, so the move is turned down.
        if is_punished && self.session.occasion.is_some() {
            self.session.guesses += 1;
            self.news.push(News::Sound("bomb".into()));
            return self.say(Message::Key("in-level-guess"));
        }
        let (has_moved, excuse) = match ruling {
            Ok(GuessOutcome::Stands) => (false, None),
            Ok(GuessOutcome::Forgiven(deal) | GuessOutcome::Punished(deal)) => {
                let has_moved = self.session.move_mines(deal);
                (has_moved, (!has_moved).then_some("guess-mines-are-told"))
            }
            Ok(GuessOutcome::Undecided) | Err(()) => (false, Some("guess-undecided")),
        };
        // A mine would count as a mistake, though the move was not shown to be one.
        let is_mine = |&cell: &Cell| self.session.game.field().is_mine(cell);
        if excuse.is_some()
            && self.session.occasion.is_some()
            && self.cells_at_stake(next).iter().any(is_mine)
        {
            return self.say(Message::Key("in-level-unjudged"));
        }
        self.session.was_left_to_luck |= excuse.is_some();
        let remark = excuse.or(is_punished.then_some("guess-punished"));
        if has_moved && self.session.game.is_slow(next) {
            self.rehearse(next, Stage::RehearsingAgain(next, remark));
        } else {
            self.make_and_say(next, remark);
        }
    }

    fn make_and_say(&mut self, next: Move, remark: Option<&'static str>) {
        self.make(next);
        if let Some(key) = remark {
            self.say(Message::Key(key));
        }
    }
}
