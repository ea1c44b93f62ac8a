//! Passes on what the table reports: to the view, the coach, the records and the speaker.

use super::App;
use crate::app::coach::Coach;
use crate::app::overlays::dialogs;
use crate::app::records::BestTimesTable;
use crate::app::{Arrival, Effect, Job, Model, Motion, Moved, News, Save, Steer};
use crate::logic::game::Status;
use crate::logic::grid::Point;
use crate::plugins::script::Moment;
use crate::store::{AskName, Change, Resize};

impl App {
    pub(super) fn follow_the_table(&mut self) {
        for news in self.model.table.take_news() {
            let Model { settings, plugins, coach, records, motion, .. } = &mut self.model;
            match news {
                News::Work(job) => self.work(job),
                News::Entered(arrival) => self.enter(arrival),
                News::Began if !plugins.has_skin() => self.owes_greeting = true,
                News::Began => self.greet(),
                News::Jumped => {
                    coach.forget_position();
                    *motion = Motion::default();
                }
                News::Pointed(at) => self.steer(Steer::ShowCursor(at)),
                News::Moved(moved) => self.show_move(&moved),
                News::Sound(name) => self.sound(&name),
                News::Ended => self.finish(),
                News::Abandoned(session) => {
                    let board = BestTimesTable::of(&session, settings, plugins.profile()).board;
                    records.count(&session, board.clone());
                    let (player, at) = (self.model.player(), self.model.local_time());
                    self.model.records.log(&session, board, player, at);
                }
                News::Dropped(file) => self.work(Job::Save(Save::NoGame(file))),
                News::NotDealt(problem) => {
                    self.model.show = None;
                    self.open(dialogs::NoDeal(problem));
                }
                News::Failed(problem) => {
                    self.model.show = None;
                    self.notify(problem);
                }
            }
        }
        self.model.table.attend(self.attention());
    }

    fn enter(&mut self, arrival: Arrival) {
        let size = self.model.board().size;
        self.model.show = None;
        self.model.records.enter_game();
        let Model { table, aids, coach, review, view, motion, notices, .. } = &mut self.model;
        (*coach, *motion) = (Coach::default(), Motion::default());
        let jobs = review.begin(&table.session().setup, table.replay());
        self.effects.extend(jobs.into_iter().map(Effect::Work));
        self.owes_greeting = false;
        aids.put_away();
        view.enter(arrival, size);
        match arrival {
            Arrival::NewBoard | Arrival::Undone => notices.clear(),
            Arrival::Replay => self.overlays.close(),
            Arrival::BackFromReplay | Arrival::Restored => {}
        }
        self.refit();
    }

    /// Asks for a window that suits the board, unless the board was made to suit the window.
    pub(super) fn refit(&mut self) {
        let model = &self.model;
        let is_filled = model.geometry().filling_size() == model.session().setup.book.size();
        let stays =
            model.settings.resize == Resize::Board && model.view.is_sized_by_hand() && is_filled;
        let fit = model.view.fit(&model.contents());
        self.effects.extend(self.model.view.refit(fit, stays));
    }

    /// The first board is greeted only once the theme has loaded.
    pub(super) fn greet(&mut self) {
        self.sound("start");
        self.start_effect(Some(Moment::Start), self.model.view.cursor());
    }

    /// Some profiles want to know who plays before the first game.
    pub(super) fn ask_name_if_due(&mut self) {
        let settings = &self.model.settings;
        if settings.ask_name == AskName::Start && settings.player.is_empty() {
            self.open(dialogs::Name(self.model.player()));
        }
    }

    fn show_move(&mut self, moved: &Moved) {
        let Model { settings, plugins, table, coach, view, motion, now, .. } = &mut self.model;
        let (at, size) =
            (moved.made.point().unwrap_or(view.cursor()), table.session().setup.book.size());
        coach.forget_position();
        if !settings.reduce_motion
            && let Err(failure) =
                motion.reveal((moved, at), size, (&plugins.looks().theme, settings), *now)
        {
            plugins.rebake(Some(failure), settings);
        }
        self.sound(moved.sound);
        self.start_effect(moved.moment, moved.hit_mine.unwrap_or(at));
    }

    fn start_effect(&mut self, moment: Option<Moment>, at: Point) {
        let Model { settings, plugins, motion, now, .. } = &mut self.model;
        if let Some(moment) = moment.filter(|_| !settings.reduce_motion) {
            motion.start_effect(&plugins.looks().theme, moment, at, *now);
        }
    }

    /// A best time is entered before the name is asked for, so that closing the window cannot lose it.
    fn finish(&mut self) {
        let (contest, player, at) =
            (self.model.contest(), self.model.player(), self.model.local_time());
        let Model { settings, table, aids, records, campaigns, .. } = &mut self.model;
        aids.put_away();
        let solved = campaigns.finish(table.session(), at.date_naive());
        self.effects.extend(solved.map(|save| Effect::Work(Job::Save(save))));
        records.log(table.session(), contest.board.clone(), player.clone(), at);
        let place =
            records.finish(table.session(), contest, at, table.seed() as u16, &settings.theme);
        let is_lost = table.session().game.status() == Status::Lost;
        if settings.restart_on_loss && is_lost && table.session().occasion.is_none() {
            return self.restart();
        }
        if let Some(place) = place {
            if place == 0 {
                table.announce_record();
            }
            records.enter_last_game(player.clone(), settings.autosave_times);
            let asks = settings.ask_name == AskName::Always || settings.player.is_empty();
            self.sound("name");
            if asks {
                return self.open(dialogs::Name(player));
            }
        }
        self.name_last_game(None);
    }

    pub(super) fn name_last_game(&mut self, name: Option<String>) {
        if let Some(name) = name {
            self.change_settings(vec![Change::Player(name)]);
            let (name, at_once) = (self.model.player(), self.model.settings.autosave_times);
            if self.model.session().is_over() {
                self.model.records.enter_last_game(name, at_once);
            }
        }
        if self.model.settings.show_times_at_end
            && self.model.session().occasion.is_none()
            && self.model.session().is_over()
        {
            self.open(dialogs::BestTimes(self.model.contest().board));
        }
    }
}
