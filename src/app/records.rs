//! What a game leaves behind: its save, its replay, its place in the tables.

use std::sync::LazyLock;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, SecondsFormat};

use super::statistics::Statistics;
use super::{Effect, Job, Save, Session, Setup};
use crate::base::problem::Problem;
use crate::logic::dealer::{DealKind, Difficulty};
use crate::logic::game::{Millis, Status};
use crate::store::{
    BestTime, BoardKey, GameResult, LoggedGame, Profile, SavedGame, Score, Settings, Shelf,
    Standing, Times, TimesChange,
};

/// A kill loses no more of the game than this.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// The table of best times that a game belongs to.
pub struct BestTimesTable {
    pub board: BoardKey,
    /// How many places the profile gives that table.
    pub places: usize,
    is_ranked: bool,
}

impl BestTimesTable {
    /// Until the board is dealt, it is taken to be of the kind that the settings ask for.
    pub fn of(session: &Session, settings: &Settings, profile: &Profile) -> Self {
        let Setup { rule, book, deal } = &session.setup;
        let asked = BoardKey {
            rule: rule.id.sorted().to_string(),
            width: book.size().width(),
            height: book.size().height(),
            mines: book.mines,
            no_guess: settings.deal_kind() != DealKind::Random,
            puzzle: settings.deal_kind() == DealKind::Puzzle,
            difficulty: match settings.deal_kind() {
                DealKind::Random => Difficulty::Any,
                _ => settings.difficulty,
            },
            opening: settings.has_sure_opening(),
            safe_edges: settings.safe_edges,
            guesses: session.guess_mode,
        };
        let board = match deal {
            None => asked,
            Some(deal) => BoardKey {
                no_guess: deal.no_guess,
                puzzle: deal.is_puzzle(),
                difficulty: deal.difficulty,
                opening: session.has_sure_opening,
                safe_edges: session.standing == Standing::Unranked,
                ..asked
            },
        };
        let places = profile.times_shown(rule, book.size(), book.board.cell_count(), book.mines);
        let places = if board.safe_edges { 0 } else { places };
        Self { board, places, is_ranked: session.standing == Standing::Ranked }
    }
}

pub struct LastGame {
    pub record: SavedGame,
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
    /// Why the disk has refused saves, and when they are next tried.
    refusals: Vec<Problem>,
    retry_at: Option<Duration>,
    last_game: Option<LastGame>,
    /// `None` until the log has been read. The plots stay in view while it is read again.
    statistics: Option<Statistics>,
    saved_at: Duration,
    /// The length of the record, the score and the standing at the latest save.
    saved_state: Option<(usize, Score, Standing)>,
    saves: Vec<Save>,
}

impl Records {
    pub fn times(&self) -> &Times {
        &self.times
    }

    pub fn last_game(&self) -> Option<&LastGame> {
        self.last_game.as_ref()
    }

    pub fn statistics(&self) -> Option<&Statistics> {
        self.statistics.as_ref()
    }

    pub fn take_statistics(&mut self, statistics: Statistics) {
        self.statistics = Some(statistics);
    }

    /// Adds a game, finished or abandoned, to the log.
    pub fn log(
        &mut self,
        session: &Session,
        board: BoardKey,
        name: String,
        at: DateTime<FixedOffset>,
    ) {
        let result = match session.game.status() {
            Status::Won => GameResult::Won,
            Status::Lost => GameResult::Lost,
            Status::Ready | Status::Playing => GameResult::Abandoned,
        };
        let (date, standing) = (at.to_rfc3339_opts(SecondsFormat::Secs, false), session.standing);
        let (hints, play) = (session.game.hints_used(), session.game.performance_later());
        let entry = move || LoggedGame { date, name, board, standing, hints, result, play: play() };
        self.saves.push(Save::Log(Box::new(LazyLock::new(Box::new(entry)))));
    }

    /// What has to be written.
    pub fn take_saves(&mut self) -> impl Iterator<Item = Effect> {
        self.saves.drain(..).map(|save| Effect::Work(Job::Save(save)))
    }

    /// The times that a game competes with, fastest first.
    fn rivals(&self, contest: &BestTimesTable) -> impl Iterator<Item = Millis> + use<'_> {
        let places = if contest.is_ranked { contest.places } else { 0 };
        self.times.best(&contest.board).iter().take(places).map(|entry| entry.millis)
    }

    /// The next time in the table that the clock will pass, or else the one that gets onto a full table.
    pub fn time_to_beat(
        &self,
        contest: &BestTimesTable,
        clock: Millis,
        last_place: bool,
    ) -> Option<Millis> {
        let skipped = if last_place { contest.places.saturating_sub(1) } else { 0 };
        self.rivals(contest).skip(skipped).find(|&time| time > clock)
    }

    /// The sounds for the best times that the clock passes between two readings.
    pub fn alarms(&self, contest: &BestTimesTable, from: Millis, to: Millis) -> Vec<&'static str> {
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
        self.unsaved.iter().for_each(|change| self.times.apply(change));
    }

    /// Gives the problem back if it is news: a disk that refuses every save is reported once for each file.
    pub fn take_refusal(&mut self, problem: Problem, now: Duration) -> Option<Problem> {
        self.retry_at = Some(now + RETRY_INTERVAL);
        let news = Some(problem).filter(|problem| !self.refusals.contains(problem));
        self.refusals.extend(news.clone());
        news
    }

    /// Gives the refusals that no longer hold.
    pub fn catch_up(&mut self) -> Vec<Problem> {
        self.retry_at = None;
        std::mem::take(&mut self.refusals)
    }

    pub fn has_unsaved_times(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Clears what earlier runs left behind, and gives refused saves another try.
    pub fn tidy(&mut self) {
        self.saves.push(Save::Tidy);
    }

    pub fn save_what_is_due(&mut self, own: &Session, now: Duration) {
        self.saves.extend(self.retry_at.take_if(|due| now >= *due).map(|_| Save::Retry));
        if self.saved_state.is_none() || now >= self.saved_at + SAVE_INTERVAL {
            self.save_game(own, now);
        }
    }

    pub fn save_game(&mut self, own: &Session, now: Duration) {
        let state = Some((own.game.record().len(), own.score(), own.standing));
        if own.is_unfinished() && state != self.saved_state {
            (self.saved_at, self.saved_state) = (now, state);
            let save = |record| Save::Game { file: own.file.clone(), record, is_put_away: false };
            self.saves.extend(own.record().map(save));
        }
    }

    /// Another game is in view, whose first save is due at once.
    pub fn enter_game(&mut self) {
        self.saved_state = None;
    }

    /// Enters a game, finished or abandoned, in the statistics, and drops its save.
    pub fn count(&mut self, session: &Session, board: BoardKey) {
        self.saves.push(Save::NoGame(session.file.clone()));
        if session.standing != Standing::Assisted {
            let won_in = (session.game.status() == Status::Won).then(|| session.clock());
            let change = TimesChange::Played { board, won_in };
            self.times.apply(&change);
            self.saves.push(Save::Times(vec![change]));
        }
    }

    /// Counts a game that ended `at` this time, and keeps its replay, whose name
    /// `salt` tells apart from others of that moment. Gives the place that the game earns in its table, from 0.
    pub fn finish(
        &mut self,
        session: &Session,
        contest: BestTimesTable,
        at: DateTime<FixedOffset>,
        salt: u16,
        theme: &str,
    ) -> Option<usize> {
        // A replay is passed around, and a path would tell of the player's disk.
        let theme = if theme.contains(['/', '\\']) { "" } else { theme.trim() };
        let record = SavedGame { theme: theme.to_owned(), ..session.record()? };
        self.count(session, contest.board.clone());
        let (is_won, time) = (session.game.status() == Status::Won, session.clock());
        // Replays sort by their names, which therefore keep to one time zone.
        let replay = format!("{}-{salt:04x}", at.to_utc().format("%Y%m%d-%H%M%S%3f"));

        let place = self.rivals(&contest).filter(|&rival| rival <= time).count();
        let enters = is_won && contest.is_ranked && place < contest.places;
        let shelf = if enters { Shelf::Best } else { Shelf::Recent };
        self.saves.push(Save::Replay(shelf, replay.clone(), record.clone()));
        let (date, hints) = (at.date_naive().to_string(), session.game.hints_used());
        let entry =
            enters.then(|| BestTime { millis: time, date, replay, hints, ..BestTime::default() });
        self.last_game = Some(LastGame { record, board: contest.board, is_won, time, entry });
        enters.then_some(place)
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
        self.saves.push(Save::Times(std::mem::take(&mut self.unsaved)));
    }
}
