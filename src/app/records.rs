//! What a game leaves behind: its save, its replay, its place in the tables.

use std::time::{Duration, UNIX_EPOCH};

use super::{Effect, Job, Save, Session, Setup};
use crate::dealer::DealKind;
use crate::game::{Millis, Status};
use crate::problem::Problem;
use crate::store::{
    BestTime, BoardKey, Profile, Record, Settings, Shelf, Standing, Times, TimesChange,
};

/// A kill loses no more of the game than this.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

/// The table of best times that a game belongs to.
pub struct Contest {
    pub board: BoardKey,
    /// How many places the profile gives that table.
    pub places: usize,
    is_ranked: bool,
}

impl Contest {
    /// Until the board is dealt, it is taken to be of the kind that the settings ask for.
    pub fn of(session: &Session, settings: &Settings, profile: &Profile) -> Self {
        let Setup { rule, book, deal } = &session.setup;
        let wants_no_guess = settings.deal_kind() == DealKind::NoGuess;
        let board = BoardKey {
            rule: rule.id.sorted().to_string(),
            width: book.size().width(),
            height: book.size().height(),
            mines: book.mines,
            no_guess: deal.as_ref().map_or(wants_no_guess, |deal| deal.no_guess),
        };
        let places = profile.times_shown(rule, book.size(), book.board.cell_count(), book.mines);
        Self { board, places, is_ranked: session.standing == Standing::Ranked }
    }
}

pub struct LastGame {
    pub record: Record,
    pub board: BoardKey,
    pub is_won: bool,
    pub time: Millis,
    /// Its entry in the table, if it made one.
    pub entry: Option<BestTime>,
}

#[derive(Default)]
pub struct Records {
    /// With the unsaved changes applied.
    times: Times,
    /// Best times that wait for the Save button.
    unsaved: Vec<TimesChange>,
    /// Changes that the disk refused. They go with the next ones.
    refused: Vec<TimesChange>,
    reported: Vec<Problem>,
    last_game: Option<LastGame>,
    saved_at: Duration,
    /// The length of the record, the clock and the standing at the latest save.
    saved_state: Option<(usize, Millis, Standing)>,
    saves: Vec<Save>,
}

impl Records {
    pub fn times(&self) -> &Times {
        &self.times
    }

    pub fn last_game(&self) -> Option<&LastGame> {
        self.last_game.as_ref()
    }

    /// What has to be written.
    pub fn take_saves(&mut self) -> impl Iterator<Item = Effect> {
        self.saves.drain(..).map(|save| Effect::Work(Job::Save(save)))
    }

    /// The times that a game competes with, fastest first.
    pub fn rivals(&self, contest: &Contest) -> impl Iterator<Item = Millis> + use<'_> {
        let places = if contest.is_ranked { contest.places } else { 0 };
        self.times.best(&contest.board).iter().take(places).map(|entry| entry.millis)
    }

    /// The sounds for the best times that the clock passes between two readings.
    pub fn alarms(&self, contest: &Contest, from: Millis, to: Millis) -> Vec<&'static str> {
        let mut rivals = self.rivals(contest);
        let reached_best = rivals.next().is_some_and(|best| from < best && best <= to);
        let passed_second = rivals.next().is_some_and(|second| from <= second && second < to);
        reached_best
            .then_some("hurry")
            .into_iter()
            .chain(passed_second.then_some("useless"))
            .collect()
    }

    pub fn take_times(&mut self, times: Times) {
        self.times = times;
        self.refused.iter().chain(&self.unsaved).for_each(|change| self.times.apply(change));
    }

    /// Gives the problem back if it is news: a disk that refuses every save is reported once for each file.
    pub fn take_refusal(&mut self, problem: Problem, changes: Vec<TimesChange>) -> Option<Problem> {
        self.refused.extend(changes);
        let news = Some(problem).filter(|problem| !self.reported.contains(problem));
        self.reported.extend(news.clone());
        news
    }

    pub fn save_game_if_due(&mut self, own: &Session, now: Duration) {
        if self.saved_state.is_none() || now >= self.saved_at + SAVE_INTERVAL {
            self.save_game(own, now);
        }
    }

    pub fn save_game(&mut self, own: &Session, now: Duration) {
        let state = Some((own.game.record().len(), own.clock(), own.standing));
        if own.is_playing() && state != self.saved_state {
            (self.saved_at, self.saved_state) = (now, state);
            self.saves.extend(own.record().map(Save::Game));
        }
    }

    /// Enters a game, finished or abandoned, in the statistics, and drops its save.
    pub fn count(&mut self, session: &Session, board: BoardKey) {
        if let (Some(_), Some(code)) = (self.saved_state.take(), session.code()) {
            self.saves.push(Save::NoGame(code.to_owned()));
        }
        if session.standing != Standing::Assisted {
            let won_in = (session.game.status() == Status::Won).then(|| session.clock());
            let change = TimesChange::Played { board, won_in };
            self.times.apply(&change);
            self.send_times(vec![change]);
        }
    }

    /// Counts a game that ended `at` this time since the Unix epoch, and keeps its replay, whose name
    /// `salt` tells apart from others of that moment. Returns whether the game earns a place in its table.
    pub fn finish(&mut self, session: &Session, contest: Contest, at: Duration, salt: u16) -> bool {
        let Some(record) = session.record() else { return false };
        self.count(session, contest.board.clone());
        let (is_won, time) = (session.game.status() == Status::Won, session.clock());
        let stamp = humantime::format_rfc3339_millis(UNIX_EPOCH + at).to_string();
        let digits: String = stamp.chars().filter(char::is_ascii_digit).collect();
        let replay = format!("{}-{}-{salt:04x}", &digits[..8], &digits[8..]);

        let place = self.rivals(&contest).filter(|&rival| rival <= time).count();
        let enters = is_won && contest.is_ranked && place < contest.places;
        let shelf = if enters { Shelf::Best } else { Shelf::Recent };
        self.saves.push(Save::Replay(shelf, replay.clone(), record.clone()));
        let date = stamp[..10].into();
        let entry = enters.then(|| BestTime { millis: time, name: String::new(), date, replay });
        self.last_game = Some(LastGame { record, board: contest.board, is_won, time, entry });
        enters
    }

    /// Enters the last game in its table, or renames its entry.
    pub fn enter_last_game(&mut self, name: String, saves_at_once: bool) {
        let Some(LastGame { board, entry: Some(entry), .. }) = &mut self.last_game else { return };
        entry.name = name;
        let change = TimesChange::Best { board: board.clone(), entry: entry.clone() };
        self.times.apply(&change);
        self.unsaved.push(change);
        if saves_at_once {
            self.save_times();
        }
    }

    pub fn save_times(&mut self) {
        let changes = std::mem::take(&mut self.unsaved);
        self.send_times(changes);
    }

    fn send_times(&mut self, changes: Vec<TimesChange>) {
        self.saves.push(Save::Times([std::mem::take(&mut self.refused), changes].concat()));
    }
}
