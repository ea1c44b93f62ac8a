//! What a game leaves behind: its replay, its line in the log, and its place in the tables.

use std::path::PathBuf;
use std::sync::LazyLock;

use chrono::{DateTime, FixedOffset, SecondsFormat};

use super::saver::Saver;
use crate::app::runner::Session;
use crate::app::services::Save;
use crate::app::setup::Setup;
use crate::logic::dealer::{DealKind, Difficulty};
use crate::logic::game::{Millis, Status};
use crate::store::{
    BestTime, BoardKey, GameResult, LoggedGame, Profile, ReplayFolder, SavedGame, Settings,
    Standing, Times, TimesChange,
};

/// The table of best times that a game belongs to.
#[derive(Clone)]
pub struct BestTimesTable {
    pub board: BoardKey,
    /// How many places the profile gives that table.
    pub places: usize,
    is_ranked: bool,
}

impl BestTimesTable {
    /// Until the board is dealt, it is taken to be of the kind that the settings ask for.
    pub fn of(session: &Session, settings: &Settings, profile: &Profile) -> Self {
        let Setup { rule, book, deal, .. } = &session.setup;
        let asked = BoardKey {
            rule: rule.id.sorted().to_string(),
            width: book.size().width(),
            height: book.size().height(),
            mines: book.mines,
            no_guess: settings.deal_kind() != DealKind::Random,
            puzzle: session.setup.deals_at_once(settings),
            difficulty: match settings.deal_kind() {
                DealKind::Random => Difficulty::Any,
                _ => settings.difficulty,
            },
            opening: settings.has_sure_opening(),
            safe_edges: settings.safe_edges,
            guesses: session.guess_mode(),
        };
        let board = match deal {
            None => asked,
            Some(deal) => BoardKey {
                no_guess: deal.no_guess,
                puzzle: deal.is_puzzle(book),
                difficulty: deal.difficulty,
                opening: session.has_sure_opening(),
                safe_edges: session.standing() == Standing::Unranked,
                ..asked
            },
        };
        let places = profile.times_shown(rule, book.size(), book.board.cell_count(), book.mines);
        let places = if board.safe_edges { 0 } else { places };
        Self { board, places, is_ranked: session.standing() == Standing::Ranked }
    }
}

pub struct LastGame {
    pub game: SavedGame,
    pub board: BoardKey,
    pub is_won: bool,
    pub time: Millis,
    /// Its entry in the table, if it made one.
    entry: Option<BestTime>,
}

#[derive(Default)]
pub struct Results {
    /// With the unsaved changes applied.
    times: Times,
    /// Best times that wait for the Save button.
    unsaved: Vec<TimesChange>,
    last_game: Option<LastGame>,
    /// Where *Open* looked last. If it is empty, that is among the player's own replays.
    pub folder: PathBuf,
}

impl Results {
    pub fn times(&self) -> &Times {
        &self.times
    }

    pub fn last_game(&self) -> Option<&LastGame> {
        self.last_game.as_ref()
    }

    /// The entries that a game competes with, the best first.
    fn entries(&self, table: &BestTimesTable) -> impl Iterator<Item = &BestTime> + use<'_> {
        let places = if table.is_ranked { table.places } else { 0 };
        self.times.best(&table.board).iter().take(places)
    }

    /// Their times, where those decide.
    fn rivals(&self, table: &BestTimesTable) -> impl Iterator<Item = Millis> + use<'_> {
        self.entries(table).filter(|entry| entry.score.is_none()).map(|entry| entry.millis)
    }

    /// The next time in the table that the clock will pass, or else the one that gets onto a full table.
    pub fn time_to_beat(
        &self,
        table: &BestTimesTable,
        clock: Millis,
        last_place: bool,
    ) -> Option<Millis> {
        let skipped = if last_place { table.places.saturating_sub(1) } else { 0 };
        self.rivals(table).skip(skipped).find(|&time| time > clock)
    }

    /// The sounds for the best times that the clock passes between two readings.
    pub fn alarms(&self, table: &BestTimesTable, from: Millis, to: Millis) -> Vec<&'static str> {
        let mut rivals = self.rivals(table);
        let reached_best = rivals.next().is_some_and(|best| from < best && best <= to);
        let passed_second = rivals.next().is_some_and(|second| from <= second && second < to);
        let alarms = [reached_best.then_some("hurry"), passed_second.then_some("useless")];
        alarms.into_iter().flatten().collect()
    }

    pub(super) fn take_times(&mut self, times: Times) {
        self.times = times;
        for change in &self.unsaved {
            self.times.apply(change);
        }
    }

    /// Takes times out of a table at once, even while new ones wait for the Save button.
    pub fn remove(&mut self, removal: TimesChange, saver: &mut Saver) {
        self.unsaved.retain(|change| !removal.undoes(change));
        self.times.apply(&removal);
        saver.save(Save::Times(vec![removal]));
    }

    pub fn has_unsaved_times(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(super) fn take_unsaved(&mut self) -> Save {
        Save::Times(std::mem::take(&mut self.unsaved))
    }

    /// Enters a game, finished or abandoned, in the statistics and the log, and drops its save.
    pub fn count(
        &mut self,
        session: &Session,
        board: BoardKey,
        player: String,
        at: DateTime<FixedOffset>,
        saver: &mut Saver,
    ) {
        if session.is_guest() {
            return;
        }
        saver.save(session.drop_save());
        let (game, standing) = (&session.game, session.standing());
        if standing != Standing::Assisted {
            let won_in = (game.status() == Status::Won).then(|| session.clock());
            let change = TimesChange::Played { board: board.clone(), won_in };
            self.times.apply(&change);
            saver.save(Save::Times(vec![change]));
        }
        let result = match game.status() {
            Status::Won => GameResult::Won,
            Status::Lost => GameResult::Lost,
            Status::Ready | Status::Playing => GameResult::Abandoned,
        };
        let date = at.to_rfc3339_opts(SecondsFormat::Secs, false);
        let (hints, play) = (game.hints_used(), game.performance_later());
        let entry =
            move || LoggedGame { date, name: player, board, standing, hints, result, play: play() };
        saver.save(Save::Log(Box::new(LazyLock::new(Box::new(entry)))));
    }

    /// Keeps the replay of a game that ended `at` this time. `salt` tells its name apart from others
    /// of that moment. Gives the place that the game earns in its table, from 0.
    pub fn finish(
        &mut self,
        session: &Session,
        table: BestTimesTable,
        at: DateTime<FixedOffset>,
        salt: u16,
        theme: &str,
        saver: &mut Saver,
    ) -> Option<usize> {
        // A replay is passed around, and a path would tell of the player's disk.
        let theme = if theme.contains(['/', '\\']) { "" } else { theme.trim() };
        let game = SavedGame { theme: theme.to_owned(), ..session.saved()? };
        let (is_won, time) = (session.game.status() == Status::Won, session.clock());
        // Replays sort by their names, which therefore keep to one time zone.
        let replay = format!("{}-{salt:04x}", at.to_utc().format("%Y%m%d-%H%M%S%3f"));

        let score = session.game.field().display().score;
        let result = BestTime { millis: time, score, ..BestTime::default() };
        let place = self.entries(&table).filter(|rival| rival.rank() <= result.rank()).count();
        // A run that is played for points often ends in a loss.
        let enters = (is_won || score.is_some()) && table.is_ranked && place < table.places;
        let shelf = if enters { ReplayFolder::Best } else { ReplayFolder::Recent };
        if !session.is_guest() {
            saver.save(Save::Replay(shelf, replay.clone(), game.clone()));
        }
        let (date, hints) = (at.date_naive().to_string(), session.game.hints_used());
        let entry = enters.then_some(BestTime { date, replay, hints, ..result });
        self.last_game = Some(LastGame { game, board: table.board, is_won, time, entry });
        enters.then_some(place)
    }

    /// Enters the last game in its table, or renames its entry.
    pub fn enter_last_game(&mut self, name: String) {
        let Some(LastGame { board, entry: Some(entry), .. }) = &mut self.last_game else { return };
        entry.name = name;
        let change = TimesChange::Best { board: board.clone(), entry: entry.clone() };
        self.times.apply(&change);
        self.unsaved.push(change);
    }
}
