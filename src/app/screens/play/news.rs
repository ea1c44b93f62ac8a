//! Shows, sounds and keeps what the game reports.

use super::dialogs::{Name, NoDeal};
use super::story::Story;
use super::{Play, Round};
use crate::app::board_view::Motion;
use crate::app::context::{BestTimesTable, Command, Context};
use crate::app::runner::{Arrival, News};
use crate::app::screens::board::BoardScreen;
use crate::app::screens::game::{GameActions, GameScreen};
use crate::logic::game::Status;
use crate::plugins::script::Moment;
use crate::store::{AskName, Change};

impl Play {
    /// Tells whether there were any.
    pub(super) fn drain_game_events(&mut self, cx: &mut Context) -> bool {
        // They came before any game that has ended, and its streak must know of them.
        for session in self.runner.take_abandoned() {
            let board = BestTimesTable::of(&session, cx.settings(), cx.plugins.profile()).board;
            let (player, at) = (cx.player(), cx.local_time());
            cx.results.count(&session, board, player, at, &mut cx.saver);
        }
        let all_news = self.runner.take_news();
        let has_news = !all_news.is_empty();
        for news in all_news {
            match news {
                News::Entered(arrival) => self.enter(arrival, cx),
                News::Began if !cx.plugins.has_skin() => self.round.owes_greeting = true,
                News::Began => self.greet(cx),
                News::Moved(moved) => {
                    self.round.last_move.follow(&moved);
                    self.show_move(&moved, cx);
                }
                News::Sound(name) => cx.sound(&name),
                News::Effect(name, at) => self.start_effect(&name, at, cx),
                News::MinesMoved => self.round.companion.coach.forget_position(),
                News::NextBoard => {
                    self.round.aids.put_away();
                    self.round.last_move = Default::default();
                    self.enter_next_board();
                }
                News::Ended => self.finish(cx),
                News::Interrupted => cx.held.forget_moves(),
                News::Save(save) => cx.saver.save(save),
                News::NotDealt(problem) => {
                    self.round.autoplay = None;
                    cx.open_dialog(NoDeal(problem));
                }
                News::Failed(problem) => {
                    self.round.autoplay = None;
                    self.show_fault_in_remix(&problem, cx);
                    cx.notify(problem);
                }
            }
        }
        has_news
    }

    fn enter(&mut self, arrival: Arrival, cx: &mut Context) {
        (self.round, self.pane.motion) = (Round::default(), Motion::default());
        if arrival == Arrival::NewBoard {
            self.pane.enter(&self.runner.session().book().board);
            self.leave_link(cx);
        }
        if arrival != Arrival::Restored {
            cx.notices.clear();
        }
    }

    pub(super) fn greet(&mut self, cx: &mut Context) {
        cx.sound("start");
        self.start_effect(Moment::Start.name(), self.pane.cursor(), cx);
    }

    /// Some profiles want to know who plays before the first game.
    pub(super) fn ask_name_if_due(&self, cx: &mut Context) {
        if cx.settings().ask_name == AskName::Start && cx.settings().player.is_empty() {
            self.ask_name(cx);
        }
    }

    fn ask_name(&self, cx: &mut Context) {
        let outcome = self.session().is_over().then(|| self.outcome_text(cx.words()));
        cx.open_dialog(Name { typed: cx.player(), outcome });
    }

    /// A best time is entered before the name is asked for, so that closing the window cannot lose it.
    fn finish(&mut self, cx: &mut Context) {
        let (table, player, at) = (self.table(cx), cx.player(), cx.local_time());
        let (session, salt, theme) =
            (self.runner.session(), self.runner.seed() as u16, cx.settings().theme.clone());
        self.round.aids.put_away();
        let was_autoplayed = self.round.autoplay.take().is_some();
        let had_solved_all = self.campaigns.has_solved_all(session);
        if let Some(solved) = self.campaigns.finish(session, &table.board, at.date_naive()) {
            cx.saver.save(solved);
        }
        self.round.has_completed_campaign =
            !had_solved_all && self.campaigns.has_solved_all(session);
        cx.results.count(session, table.board.clone(), player.clone(), at, &mut cx.saver);
        let place = cx.results.finish(session, table, at, salt, &theme, &mut cx.saver);
        if cx.settings().restart_on_loss
            && session.game.status() == Status::Lost
            && session.level.is_none()
        {
            return self.restart(cx);
        }
        if let Some(place) = place {
            self.round.is_record = place == 0;
            enter_time(cx);
            cx.sound("name");
        }
        let asks = cx.settings().ask_name == AskName::Always || cx.settings().player.is_empty();
        if cx.settings().win_card && self.is_won() && !was_autoplayed {
            self.prepare_ending(place, cx);
        } else if let Some(ending) = self.ended_campaign().and_then(Story::ending) {
            cx.open_dialog(ending);
        } else if place.is_some() && asks {
            self.ask_name(cx);
        } else {
            self.name_last_game(None, cx);
        }
    }

    pub(super) fn take_name(&self, name: String, cx: &mut Context) {
        cx.change_settings(vec![Change::Player(name)]);
        if self.session().is_over() {
            enter_time(cx);
        }
    }

    /// Ends the question for a name, with the answer if there is one.
    pub(super) fn name_last_game(&mut self, name: Option<String>, cx: &mut Context) {
        let session = self.session();
        if let Some(name) = name {
            self.take_name(name, cx);
        }
        if session.setup.deal.is_none() {
            // The name was asked before the first game, and its board is asked next.
            cx.send(Command::Act("new-game"));
        } else if cx.settings().show_times_at_end && session.level.is_none() && session.is_over() {
            self.open_times(cx);
        }
    }
}

fn enter_time(cx: &mut Context) {
    cx.results.enter_last_game(cx.player());
    if cx.settings().autosave_times {
        cx.save_times();
    }
}
