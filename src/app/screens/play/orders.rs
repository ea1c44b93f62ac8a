//! Asks for the boards that take a job to make, and starts their games.

use std::sync::Arc;

use super::dialogs::Confirm;
use super::{Play, Reloads};
use crate::app::context::{Command, Context, Request};
use crate::app::level_context::LevelContext;
use crate::app::screens::board::BoardScreen;
use crate::app::services::{Choices, Services, Start};
use crate::app::setup::Setup;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::engine::jobs::Lane;
use crate::plugins::library::PluginKind;
use crate::store::{CUSTOM, Change, Density, Number, Profile, Resize};

impl Play {
    /// Asks first if a game would be abandoned, and the player wants to be asked or the cause `is_drastic`.
    pub fn leave_game(
        &mut self,
        is_drastic: bool,
        cx: &mut Context,
        then: impl FnOnce(&mut Self, &mut Context) + Clone + 'static,
    ) {
        let session = self.session();
        let is_at_stake =
            session.is_playing() && !session.keeps_progress() && !session.is_untouched();
        if is_at_stake && (is_drastic || cx.settings().confirm_restart) {
            cx.open_dialog(Confirm(Command::to(then)));
        } else {
            then(self, cx);
        }
    }

    /// The game in view goes on until the new one is ready, and for good if that cannot be made.
    pub fn order_start(
        &mut self,
        cx: &mut Context,
        work: impl FnOnce(&Services, Choices, &Progress) -> Result<(Start, Vec<Problem>)>
        + Send
        + 'static,
    ) {
        self.reloads = Reloads::default();
        let choices = self.choices(cx);
        cx.order(
            |services, progress| work(services, choices, progress),
            |(start, notices), cx| {
                Self::once_dealt(start, cx, |play, start, cx| {
                    play.start(start, cx);
                    for notice in notices {
                        cx.notify(notice);
                    }
                })
            },
        );
    }

    /// The daily puzzle is dealt by an order of its own, since only that part of it is portable.
    pub(super) fn once_dealt(
        start: Start,
        cx: &mut Context,
        then: impl FnOnce(&mut Self, Start, &mut Context) + Send + 'static,
    ) {
        let go_on = |start, cx: &mut Context| cx.call(|play: &mut Self, cx| then(play, start, cx));
        let Start::Known(setup, level @ Some(LevelContext::Daily(daily))) = start else {
            return go_on(start, cx);
        };
        let dealer = setup.clone();
        cx.order_portable(
            move |_, progress| dealer.deal(&daily.request(), progress),
            move |deal, cx| {
                go_on(Start::Known(Setup { deal: Some(Arc::new(deal)), ..setup }, level), cx)
            },
        );
    }

    pub fn order_board(&mut self, changes: Vec<Change>, cx: &mut Context) {
        let has_rule = changes.iter().any(|change| matches!(change, Change::Rule(_)));
        self.leave_game(has_rule, cx, |play, cx| {
            play.order_start(cx, |services, choices, progress| {
                services.start_new(choices, changes, progress)
            })
        });
    }

    /// For a kind of game that the player has chosen to start. Undo brings back the one that is left.
    pub fn order_kind(&mut self, changes: Vec<Change>, cx: &mut Context) {
        self.leave_game(false, cx, |play, cx| {
            play.order_start(cx, |services, choices, progress| {
                services.start_new(choices, changes, progress)
            })
        });
    }

    /// An empty name is Pennant's own way.
    pub fn order_profile(&mut self, name: String, cx: &mut Context) {
        self.leave_game(true, cx, |play, cx| {
            play.order_start(cx, |services, choices, progress| {
                services.start_like(choices, name, progress)
            })
        });
    }

    pub fn order_level(&mut self, level: LevelContext, cx: &mut Context) {
        self.leave_game(false, cx, |play, cx| {
            play.order_start(cx, |services, _, progress| services.start_level(level, progress))
        });
    }

    pub(super) fn order_pasted(&mut self, text: String, cx: &mut Context) {
        self.leave_game(false, cx, |play, cx| {
            play.order_start(cx, move |services, choices, progress| {
                Ok(services
                    .start_known(services.pasted_board(&text, choices.rule, progress)?, progress))
            })
        });
    }

    /// Closes whatever lies over the game.
    pub fn start(&mut self, start: Start, cx: &mut Context) {
        self.reloads = Reloads::default();
        cx.request(Request::Close);
        cx.close_dialog();
        let is_new = matches!(start, Start::New { .. });
        match start {
            Start::New { setup, profile, changes, unfinished } => {
                let mut chosen = cx.settings().clone();
                chosen.apply(changes.clone());
                if setup.rule != self.next().rule {
                    cx.plugins.unless_broken(PluginKind::Rule, Ok(()));
                }
                self.runner.set_next(setup.clone());
                if !self.runner.return_to_puzzle(|left| left.is_puzzle_like(&setup, &chosen)) {
                    match unfinished {
                        Some(unfinished) => self.runner.resume(unfinished),
                        None => self.runner.start_new(),
                    }
                }
                self.adopt(*profile, changes, cx);
            }
            Start::Known(setup, level) => self.runner.start_for(setup, level),
            Start::Resumed(unfinished) => self.runner.resume(unfinished),
            Start::Guest(setup, level) => self.start_guest(setup, level),
        }
        if !is_new {
            cx.plugins.unless_broken(PluginKind::Campaign, Ok(()));
        }
        self.drain_game_events(cx);
        if !is_new || self.session().has_clues_to_study() {
            cx.held.mark_blind();
            self.pane.let_go();
        }
    }

    /// The game that was left is counted under the settings that it was played with.
    fn adopt(&mut self, profile: Profile, changes: Vec<Change>, cx: &mut Context) {
        let is_new_profile = changes.iter().any(|change| matches!(change, Change::Like(_)));
        cx.plugins.set_profile(profile);
        self.drain_game_events(cx);
        cx.change_settings(changes);
        self.runner.session_mut().pause(is_new_profile && cx.settings().wait_for_start);
        if is_new_profile {
            self.ask_name_if_due(cx);
        }
    }

    /// An ordinary game, on the board of new games.
    pub fn start_new(&mut self, cx: &mut Context) {
        if !self.order_filling_board(cx) {
            self.runner.start_new();
            cx.request(Request::Close);
        }
    }

    /// Under `resize = board`, a window that the player has resized gets a board that fills it.
    /// Returns whether one was ordered.
    pub(super) fn order_filling_board(&mut self, cx: &mut Context) -> bool {
        let (settings, book, size) =
            (cx.settings(), &self.next().book, self.geometry(cx).filling_size());
        if settings.resize != Resize::Board || !cx.window.is_sized_by_hand() || size == book.size()
        {
            return false;
        }
        let mut changes = vec![Change::Level(CUSTOM.into()), Change::Size(size)];
        if settings.level != CUSTOM {
            let density = Density::of(book.mines, book.board.cell_count());
            let mines = Number(density.mines_among(size.area()));
            changes.extend([Change::Density(density), Change::Mines(mines)]);
        }
        self.order_start(cx, |services, choices, progress| {
            services.start_new(choices, changes, progress)
        });
        true
    }

    pub(super) fn choices(&self, cx: &Context) -> Choices {
        let (settings, profile) = (cx.own_settings().clone(), cx.plugins.profile().clone());
        Choices { settings, profile, rule: self.next().rule.clone() }
    }

    /// A guest has no file.
    pub(super) fn reload_rule(&mut self, cx: &Context) {
        if self.next().rule.is_guest() {
            return;
        }
        let choices = self.choices(cx);
        self.reloads.rule = cx
            .jobs
            .start(Lane::Later, move |services, progress| services.edited_rule(&choices, progress));
    }

    pub(super) fn reload_level(&mut self, cx: &Context) {
        if let Some(LevelContext::Level(campaign, place)) = self.session().level.clone() {
            self.reloads.level = cx
                .jobs
                .start(Lane::Later, move |services, _| services.edited_level(&campaign, place));
        }
    }

    /// Tells whether a rule or a level had been looked at again.
    pub(super) fn take_reloads(&mut self, cx: &mut Context) -> bool {
        if let Some(setup) = self.reloads.rule.take() {
            let setup = cx.plugins.unless_broken(PluginKind::Rule, setup).flatten();
            if let Some(setup) = setup.filter(|setup: &Setup| setup.rule != self.next().rule) {
                // What went wrong under the old text may be just what was mended.
                cx.notices.clear();
                if self.runner.take_edited_rule(setup) {
                    self.show_to_modder();
                }
            }
        } else if let Some(reloaded) = self.reloads.level.take() {
            if let Some((setup, level)) = cx.plugins.unless_broken(PluginKind::Campaign, reloaded) {
                self.runner.take_edited_level(setup, level);
            }
        } else {
            return false;
        }
        true
    }
}
