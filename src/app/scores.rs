//! What a game leaves behind: its save, its replay, its place in the tables.

use std::time::{Duration, UNIX_EPOCH};

use super::dialog::Topic;
use super::{App, Save, Setup};
use crate::game::{Millis, Status};
use crate::problem::Problem;
use crate::store::{AskName, BestTime, BoardKey, Record, Shelf, Standing, Times, TimesChange};

/// A kill loses no more of the game than this.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Scores {
    /// With the unsaved changes applied.
    pub times: Times,
    /// Best times that wait for the Save button.
    pub unsaved: Vec<TimesChange>,
    /// Changes that the disk refused. They go with the next ones.
    refused: Vec<TimesChange>,
    /// A disk that refuses every save is reported once for each file.
    reported: Vec<Problem>,
    pub last_game: Option<LastGame>,
    saved_at: Duration,
    /// The length of the record, the clock and the standing at the latest save.
    saved_state: Option<(usize, Millis, Standing)>,
}

pub struct LastGame {
    pub record: Record,
    pub board: BoardKey,
    pub is_won: bool,
    pub time: Millis,
    /// Its entry in the table, if it made one.
    pub entry: Option<BestTime>,
}

impl App {
    pub(super) fn board_key(&self) -> BoardKey {
        self.session.board_key(self.settings.deal_kind())
    }

    /// How many places the table of the board in view has.
    pub(super) fn times_shown(&self) -> usize {
        let Setup { rule, book, .. } = &self.session.setup;
        self.profile.times_shown(rule, book.size(), book.board.cell_count(), book.mines)
    }

    /// The times that the game in view competes with, fastest first.
    fn rivals(&self) -> &[BestTime] {
        let best = self.scores.times.best(&self.board_key());
        let competes = self.session.standing == Standing::Ranked;
        &best[..if competes { self.times_shown().min(best.len()) } else { 0 }]
    }

    pub(super) fn time_to_beat(&self) -> Option<Millis> {
        let clock = self.session.game.field().clock();
        self.rivals().iter().map(|entry| entry.millis).find(|&time| time > clock)
    }

    pub(super) fn sound_passed_times(&mut self, before: Millis) {
        let now = self.session.game.field().clock();
        if now == before {
            return;
        }
        let time = |place: usize| self.rivals().get(place).map(|entry| entry.millis);
        let reached_best = time(0).is_some_and(|best| before < best && best <= now);
        let passed_second = time(1).is_some_and(|second| before <= second && second < now);
        for (_, name) in [(reached_best, "hurry"), (passed_second, "useless")]
            .into_iter()
            .filter(|sound| sound.0)
        {
            self.sound(name);
        }
    }

    pub(super) fn take_times(&mut self, mut times: Times) {
        self.scores
            .refused
            .iter()
            .chain(&self.scores.unsaved)
            .for_each(|change| times.apply(change));
        self.scores.times = times;
    }

    pub(super) fn take_unsaved(&mut self, problem: Problem, changes: Vec<TimesChange>) {
        self.scores.refused.extend(changes);
        if !self.scores.reported.contains(&problem) {
            self.scores.reported.push(problem.clone());
            self.notify(problem);
        }
    }

    fn send_times(&mut self, changes: Vec<TimesChange>) {
        let refused = std::mem::take(&mut self.scores.refused);
        self.save(Save::Times([refused, changes].concat()));
    }

    pub(super) fn save_game_if_due(&mut self) {
        if self.scores.saved_state.is_none() || self.now >= self.scores.saved_at + SAVE_INTERVAL {
            self.save_game();
        }
    }

    pub(super) fn save_game(&mut self) {
        let own = self.own_session();
        let state = Some((own.game.record().len(), own.game.field().clock(), own.standing));
        if own.is_playing() && state != self.scores.saved_state {
            let record = self.own_session().record();
            (self.scores.saved_at, self.scores.saved_state) = (self.now, state);
            record.into_iter().for_each(|record| self.save(Save::Game(record)));
        }
    }

    /// Enters the game in view, finished or abandoned, in the statistics, and drops its save.
    pub(super) fn count_game(&mut self) {
        if let (Some(_), Some(code)) = (self.scores.saved_state.take(), self.session.code()) {
            self.save(Save::NoGame(code.to_owned()));
        }
        if self.session.standing != Standing::Assisted {
            let game = &self.session.game;
            let won_in = (game.status() == Status::Won).then(|| game.field().clock());
            let change = TimesChange::Played { board: self.board_key(), won_in };
            self.scores.times.apply(&change);
            self.send_times(vec![change]);
        }
    }

    pub(super) fn finish(&mut self) {
        self.ask_for_summary();
        let Some(record) = self.session.record().filter(|_| self.replay.is_none()) else { return };
        self.count_game();
        let (is_won, time) =
            (self.session.game.status() == Status::Won, self.session.game.field().clock());
        let stamp = humantime::format_rfc3339_millis(UNIX_EPOCH + self.system.launched + self.now)
            .to_string();
        let digits: String = stamp.chars().filter(char::is_ascii_digit).collect();
        let replay = format!("{}-{}-{:04x}", &digits[..8], &digits[8..], self.seed as u16);

        let place = self.rivals().iter().filter(|rival| rival.millis <= time).count();
        let enters =
            is_won && self.session.standing == Standing::Ranked && place < self.times_shown();
        let entry = enters.then(|| BestTime {
            millis: time,
            name: self.player(),
            date: stamp[..10].into(),
            replay: replay.clone(),
        });
        self.save(Save::Replay(
            if enters { Shelf::Best } else { Shelf::Recent },
            replay,
            record.clone(),
        ));
        self.scores.last_game =
            Some(LastGame { record, board: self.board_key(), is_won, time, entry });
        if enters {
            self.enter_last_game();
            self.sound("name");
        }
        if enters && (self.settings.ask_name == AskName::Always || self.settings.player.is_empty())
        {
            self.open_dialog(Topic::Name(self.player()));
        } else {
            self.show_times_if_wanted();
        }
    }

    /// The time is entered before the name is asked for, so that closing the window cannot lose it.
    pub(super) fn name_last_game(&mut self, name: &str) {
        self.change_settings(&[("player", name.to_owned())]);
        let name = self.player();
        if let Some(LastGame { entry: Some(entry), .. }) = &mut self.scores.last_game {
            entry.name = name;
        }
        self.enter_last_game();
    }

    pub(super) fn show_times_if_wanted(&mut self) {
        if self.settings.show_times_at_end {
            self.open_dialog(Topic::Times(self.board_key()));
        }
    }

    fn enter_last_game(&mut self) {
        let Some(LastGame { board, entry: Some(entry), .. }) = &self.scores.last_game else {
            return;
        };
        let change = TimesChange::Best { board: board.clone(), entry: entry.clone() };
        self.scores.times.apply(&change);
        self.scores.unsaved.push(change);
        if self.settings.autosave_times {
            self.save_times();
        }
    }

    pub(super) fn save_times(&mut self) {
        let changes = std::mem::take(&mut self.scores.unsaved);
        self.send_times(changes);
    }

    fn player(&self) -> String {
        if self.settings.player.is_empty() { &self.system.user } else { &self.settings.player }
            .clone()
    }
}
