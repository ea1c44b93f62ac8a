//! How one game takes the place of another. Every way goes through `replace`.

use super::GameRunner;
use super::news::{Arrival, News};
use super::session::Session;
use crate::app::level_context::LevelContext;
use crate::app::services::UnfinishedGame;
use crate::app::setup::Setup;
use crate::logic::game::{Move, Status};
use crate::store::Standing;

impl GameRunner {
    /// Starts a game on the board of new games.
    pub fn start_new(&mut self) {
        let setup = self.afresh(self.next.clone());
        self.replace(Session::new(setup, &[], self.new_standing), Arrival::NewBoard);
        self.news.push(News::Began);
    }

    /// A board that has been dealt already. A puzzle or a level that is under way here goes on.
    pub fn start_for(&mut self, setup: Setup, level: Option<LevelContext>) {
        let session = known(self.afresh(setup), level);
        let identity = session.identity().filter(|_| session.keeps_progress());
        if !self.return_to(|other| identity.is_some() && other.identity() == identity) {
            self.start_known(session);
        }
    }

    /// The board in view again, from its first move.
    pub fn start_over(&mut self) {
        self.start_again(self.session.setup.clone(), self.session.level.clone());
    }

    /// The new attempt takes over the save of the last. The daily puzzle also keeps its score.
    fn start_again(&mut self, setup: Setup, level: Option<LevelContext>) {
        let (mut session, last) = (known(self.afresh(setup), level), &self.session);
        if last.keeps_progress() {
            session.file = last.file.clone();
        }
        if matches!(last.level, Some(LevelContext::Daily(_))) && !last.is_over() {
            let score = last.score();
            (session.conduct.earlier, session.conduct.guesses) = (score.millis, score.mistakes);
            session.conduct.was_helped = score.helped;
        }
        self.start_known(session);
    }

    /// Its first click is made again, as the deal relies on it.
    fn start_known(&mut self, session: Session) {
        self.replace(session, Arrival::NewBoard);
        self.news.push(News::Began);
        self.announce_board();
        let Setup { book, deal, .. } = &self.session.setup;
        let start = deal.as_ref().and_then(|deal| deal.start.filter(|&start| !deal.mines[start]));
        // A script may have made it already.
        let game = &self.session.game;
        let is_due = game.status() == Status::Ready && game.board_number() == 0;
        if let Some(start) = start.filter(|_| is_due) {
            self.attempt(Move::Open(book.size().point(start)));
        }
    }

    /// A board after some moves, which are not the player's own.
    pub fn start_after(&mut self, setup: Setup, moves: &[Move]) {
        self.replace(Session::new(setup, moves, Standing::Assisted), Arrival::NewBoard);
    }

    pub fn resume(&mut self, saved: UnfinishedGame) {
        self.resume_as(saved, Arrival::NewBoard);
    }

    pub(super) fn resume_as(&mut self, saved: UnfinishedGame, arrival: Arrival) {
        let session = Session::resumed(saved);
        if session.is_over() {
            self.news.push(News::Save(session.drop_save()));
        }
        self.replace(session, arrival);
    }

    /// Whether undo would bring back a game that was left.
    pub fn can_go_back(&self) -> bool {
        !self.left.is_empty() && !self.session.is_trial()
    }

    /// Takes back the move that hit a mine, or else the leaving of a game.
    pub fn undo(&mut self) {
        match self.session.moves_before_the_mine() {
            Some(moves) if !self.can_go_back() => {
                self.replace(self.session.taken_back_to(moves), Arrival::Undone)
            }
            _ => drop(self.go_back_to(self.left.len().wrapping_sub(1))),
        }
    }

    /// Goes on with the latest puzzle that was left on the board of new games, if it is still at hand.
    pub fn return_to_puzzle(&mut self, is_wanted: impl Fn(&Setup) -> bool) -> bool {
        let is_puzzle = |left: &Session| left.keeps_progress() && left.level.is_none();
        let place = self.left.iter().rposition(|left| is_puzzle(left) && is_wanted(&left.setup));
        place.is_some_and(|place| self.go_back_to(place))
    }

    pub fn set_next(&mut self, next: Setup) {
        self.next = next;
    }

    /// The game goes on if only the level's words or its place have changed.
    pub fn take_edited_level(&mut self, setup: Setup, level: LevelContext) {
        let session = &mut self.session;
        let key = |level: &LevelContext| level.entry().map(|entry| entry.key.clone());
        let is_same_board = session.level.as_ref().and_then(key) == key(&level);
        if is_same_board && session.setup.rule == setup.rule {
            session.play_for(level);
        } else {
            self.start_again(setup, Some(level));
        }
    }

    /// Shows the game that the trial lay over, if one is in view.
    pub fn end_trial(&mut self) {
        if let Some(waiting) = self.under_trial.take() {
            self.session = waiting;
            self.enter(Arrival::NewBoard);
        }
    }

    /// The games that were left can no longer be brought back. A guest ends none of the player's own.
    pub fn let_go(&mut self) {
        if self.session.is_guest() {
            return self.left.retain(|left| !left.is_guest());
        }
        self.abandoned.extend(self.left.drain(..).filter(|left| !left.keeps_progress()));
    }

    pub(super) fn note_beginning(&mut self, next: Move) {
        let is_players = next.point().is_some()
            || matches!(
                next,
                Move::Sweep | Move::Key(..) | Move::Press(_) | Move::Note(..) | Move::Draw(..)
            );
        if !is_players || self.session.setup.deal.is_none() {
            return;
        }
        if !std::mem::replace(&mut self.session.conduct.has_begun, true) {
            self.session.conduct.like.clone_from(&self.settings.like);
        }
        if !self.session.is_trial() {
            self.let_go();
        }
    }

    fn return_to(&mut self, is_wanted: impl Fn(&Session) -> bool) -> bool {
        if !self.left.iter().chain(&self.under_trial).chain([&self.session]).any(&is_wanted) {
            return false;
        }
        self.end_trial();
        if is_wanted(&self.session) && self.session.is_unfinished() {
            self.session.message = None;
            return true;
        }
        self.left.iter().rposition(is_wanted).is_some_and(|place| self.go_back_to(place))
    }

    fn go_back_to(&mut self, place: usize) -> bool {
        if place >= self.left.len() {
            return false;
        }
        let mut session = self.left.remove(place);
        session.conduct.was_helped |=
            session.file == self.session.file && self.session.conduct.was_helped;
        let kept = self.left.len();
        self.replace(session, Arrival::NewBoard);
        // A second undo goes further back, and does not return to the game that the first one left.
        self.left.truncate(kept);
        true
    }

    pub(super) fn replace(&mut self, next: Session, arrival: Arrival) {
        let mut left = std::mem::replace(&mut self.session, next);
        left = self.under_trial.take().unwrap_or(left);
        left.message = None;
        if self.session.is_trial() {
            self.news.extend(left.save(false).map(News::Save));
            self.under_trial = Some(left);
        } else if left.is_unfinished() && (left.conduct.has_begun || !left.is_playing()) {
            // Its board can be studied off the clock in the game that repeats it.
            left.conduct.was_repeated |= left.code() == self.session.code();
            self.news.extend(left.save(left.keeps_progress()).map(News::Save));
            self.left.push(left);
        } else if left.is_untouched() {
            self.news.extend(left.is_playing().then(|| News::Save(left.drop_save())));
        } else if left.is_playing() {
            self.abandoned.push(left);
        }
        if std::mem::take(&mut self.session.conduct.was_repeated) {
            self.session.demote(Standing::Assisted);
        }
        self.enter(arrival);
    }
}

fn known(setup: Setup, level: Option<LevelContext>) -> Session {
    let mut session = Session::new(setup, &[], Standing::Assisted);
    if let Some(level) = level {
        session.play_for(level);
    }
    session
}
