//! A move that needs thought waits for a job. Under kind or fair guesses, one that opens cells is
//! judged. A chord or a sweep over far clues is rehearsed, and so is a saved game that has them.

use std::sync::Arc;

use super::GameRunner;
use super::news::{Arrival, News};
use super::rehearsal::Rehearsal;
use super::session::Session;
use crate::app::message::Message;
use crate::app::services::UnfinishedGame;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::dealer::{Attempt, Claim, GuessOutcome, Guesses};
use crate::logic::game::{Move, Status};
use crate::logic::position::{Position, Seen};

const WORKING: Message = Message::Key("working-out-clues");

/// What a job has found out about the move that waits for it.
pub enum Finding {
    /// With the position that has every clue that the player could find, if that was asked for.
    Rehearsed(Move, Option<Position>),
    /// The outcome holds only while `told` does. The clock runs on, and with it the rule's hooks.
    Judged {
        next: Move,
        told: Position,
        outcome: Box<Result<GuessOutcome>>,
    },
    /// The mines have moved for this move, which will be made with this remark.
    RehearsedAgain(Move, Option<&'static str>),
    Restored(Box<UnfinishedGame>),
}

#[derive(Default)]
pub struct PendingGuess {
    pub finding: Pending<Finding>,
    wait: Wait,
}

/// What becomes of a wait if the player calls it off.
#[derive(Default, PartialEq)]
enum Wait {
    #[default]
    GoesOn,
    Ends,
    /// A saved game that was to be restored stays saved.
    YieldsToNewGame,
}

impl GameRunner {
    /// A game keeps the kind of guesses that it began with, as that names its table of best times.
    pub(super) fn follow_guess_setting(&mut self) {
        if self.session.game.status() == Status::Ready && !self.session.dealing.is_guess_mode_fixed
        {
            self.session.dealing.guess_mode = self.settings.guesses;
        }
    }

    pub(super) fn attempt(&mut self, next: Move) {
        let game = &self.session.game;
        let has_hooks = self.session.setup.rule.has_hooks;
        if game.is_slow(next) || has_hooks && self.is_fatal(next) && game.hides_clues() {
            let is_judged = self.session.dealing.guess_mode != Guesses::Luck && game.is_plain();
            self.dry_run(next, is_judged, Wait::Ends, move |seen| Finding::Rehearsed(next, seen));
        } else {
            self.judge(next, None);
        }
    }

    fn claim_to_judge(&self, next: Move) -> Claim {
        match self.session.dealing.guess_mode {
            // What a click risks is for the script to say.
            _ if !self.session.game.is_plain() => Claim::default(),
            Guesses::Luck => Claim::default(),
            _ => self.session.game.claim(next, &Progress::default()),
        }
    }

    fn is_fatal(&self, next: Move) -> bool {
        let deal = self.session.game.field().deal();
        deal.is_some_and(|deal| self.claim_to_judge(next).is_wrong(&deal.mines))
    }

    fn dry_run(
        &mut self,
        next: Move,
        is_judged: bool,
        wait: Wait,
        found: impl FnOnce(Option<Position>) -> Finding + Send + 'static,
    ) {
        let rehearsal = Rehearsal { before: self.session.game.record().to_vec(), next, is_judged };
        let setup = self.session.setup_in_play();
        let rehearse = move |_: &_, progress: &_| Ok(found(rehearsal.run(&setup, progress)));
        self.guess = PendingGuess { finding: self.jobs.start(Lane::Click, rehearse), wait };
        if next == Move::Sweep {
            self.session.say(WORKING);
        }
    }

    pub(super) fn take_finding(&mut self, finding: Result<Finding>) {
        let wait = std::mem::take(&mut self.guess).wait;
        self.session.message.take_if(|message| *message == WORKING);
        match finding {
            Ok(Finding::Rehearsed(next, findable)) => self.judge(next, findable),
            Ok(Finding::Judged { next, told, outcome }) => {
                if told == self.session.game.all_told() && !self.session.is_over() {
                    self.carry_out(next, *outcome);
                } else {
                    self.attempt(next);
                }
            }
            Ok(Finding::RehearsedAgain(next, remark)) => self.make_and_say(next, remark),
            Ok(Finding::Restored(unfinished)) => self.resume_paused(*unfinished, Arrival::Restored),
            Err(problem) => {
                if wait == Wait::YieldsToNewGame {
                    self.start_new();
                }
                self.news.extend([News::Interrupted, News::Failed(problem)]);
            }
        }
    }

    pub(super) fn call_off_rehearsal(&mut self) {
        match self.guess.wait {
            Wait::GoesOn => {}
            Wait::Ends => self.guess = PendingGuess::default(),
            Wait::YieldsToNewGame => self.start_new(),
        }
    }

    /// Resumes a saved game at the start, paused. If its setup lacks its labels, its board shows
    /// covered until a job has restored them.
    pub fn resume_when_restored(&mut self, unfinished: UnfinishedGame) {
        if !unfinished.setup.lacks_labels() {
            return self.resume_paused(unfinished, Arrival::NewBoard);
        }
        let covered = Setup { deal: None, ..unfinished.setup.clone() };
        self.replace(Session::new(covered, &[], self.new_standing), Arrival::NewBoard);
        self.session.dealing.was_ordered = true;
        let finding = self.jobs.start(Lane::Click, |services, progress| {
            Ok(Finding::Restored(Box::new(services.restored(unfinished, progress)?)))
        });
        self.guess = PendingGuess { finding, wait: Wait::YieldsToNewGame };
        self.session.say(WORKING);
    }

    fn resume_paused(&mut self, unfinished: UnfinishedGame, arrival: Arrival) {
        self.resume_as(unfinished, arrival);
        self.session.pause(self.session.is_playing());
    }

    /// `findable` is the position with the hidden clues that the player could have looked at.
    fn judge(&mut self, next: Move, findable: Option<Position>) {
        let (game, claim) = (&self.session.game, self.claim_to_judge(next));
        // The first click is never a needless guess, even if a total or a law proves a cell safe.
        let most_severe = if game.field().has_clues() { Guesses::Fair } else { Guesses::Kind };
        let guesses = self.session.dealing.guess_mode.min(most_severe);
        if !game.is_plain()
            || !game.field().deal().is_some_and(|deal| guesses.may_change(&deal.mines, &claim))
        {
            return self.make_and_say(next, None);
        }
        // A hidden clue can cost a guess its forgiveness, but only one that shows can get it punished.
        let is_fatal = game.field().deal().is_some_and(|deal| claim.is_wrong(&deal.mines));
        let seen = findable.filter(|_| is_fatal).unwrap_or_else(|| game.position());
        let told = game.all_told();
        let attempt = Attempt { guesses, claim, seen, fixed: self.with_safe_rim(&told) };
        let setup = self.session.setup_in_play();
        let book = Arc::clone(&setup.book);
        let finding = self.jobs.start_portable_then(
            Lane::Click,
            move |_, progress| Ok((setup.judge(&attempt, progress), setup.book.far_numbering())),
            move |answer| {
                let (mut outcome, numbering) = answer?;
                if let Ok(GuessOutcome::Forgiven(deal) | GuessOutcome::Punished(deal)) =
                    &mut outcome
                {
                    book.renumber(&mut deal.labels, numbering)?;
                }
                Ok(Finding::Judged { next, told, outcome: Box::new(outcome) })
            },
        );
        self.guess = PendingGuess { finding, wait: Wait::GoesOn };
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
        let promised: Vec<_> = board.cells().filter(is_promised).collect();
        // A known board may have been dealt under other settings.
        if promised.iter().all(|&cell| !field.is_mine(cell)) {
            for cell in promised {
                told[cell] = told[cell]
                    .is_mine()
                    .map_or(Seen::Veiled.with_label(told[cell].label()), |_| told[cell]);
            }
        }
        told
    }

    fn carry_out(&mut self, next: Move, outcome: Result<GuessOutcome>) {
        let outcome = outcome.map_err(|problem| self.news.push(News::Failed(problem)));
        let is_punished = matches!(outcome, Ok(GuessOutcome::Punished(_)));
        // With other mines it would no longer be its author's level, so the move is turned down.
        if is_punished && self.session.level.is_some() {
            self.session.conduct.guesses += 1;
            self.news.push(News::Sound("bomb".into()));
            return self.session.say(Message::Key("in-level-guess"));
        }
        let (has_moved, excuse) = match outcome {
            Ok(GuessOutcome::Stands) => (false, None),
            Ok(GuessOutcome::Forgiven(deal) | GuessOutcome::Punished(deal)) => {
                let has_moved = self.session.move_mines(deal);
                (has_moved, (!has_moved).then_some("guess-mines-are-told"))
            }
            Ok(GuessOutcome::Undecided) | Err(()) => (false, Some("guess-undecided")),
        };
        // A mine would count as a mistake, though the move was not shown to be one.
        if excuse.is_some() && self.session.level.is_some() && self.is_fatal(next) {
            return self.session.say(Message::Key("in-level-unjudged"));
        }
        self.session.dealing.was_left_to_luck |= excuse.is_some();
        let remark = excuse.or(is_punished.then_some("guess-punished"));
        if has_moved && self.session.game.is_slow(next) {
            self.dry_run(next, false, Wait::GoesOn, move |_| Finding::RehearsedAgain(next, remark));
        } else {
            self.make_and_say(next, remark);
        }
    }

    fn make_and_say(&mut self, next: Move, remark: Option<&'static str>) {
        let is_idle_sweep = !self.make(next) && next == Move::Sweep;
        if let Some(key) = remark.or(is_idle_sweep.then_some("nothing-to-sweep")) {
            self.session.say(Message::Key(key));
        }
    }
}
