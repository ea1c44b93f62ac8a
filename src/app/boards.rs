//! Going from one board to the next.

use super::event::{Job, Order, Prepared, Ticket};
use super::session::{Intent, Session};
use super::{App, Overlay, Setup};
use crate::game::{Move, Status};
use crate::library::PluginKind;
use crate::problem::Result;
use crate::script::Moment;
use crate::store::{CUSTOM, Resize, Standing};

impl App {
    pub(super) fn new_game(&mut self) {
        let book = &self.next.book;
        match self
            .size_for_window()
            .filter(|&size| self.settings.resize == Resize::Board && size != book.size())
        {
            Some(size) => {
                let density = f64::from(book.mines) * 100.0 / book.board.cell_count() as f64;
                let mines = (density * size.area() as f64 / 100.0).round().max(1.0);
                let mut changes = vec![("level", CUSTOM.into()), ("size", size.to_string())];
                if self.settings.level != CUSTOM {
                    changes.extend([
                        ("density", format!("{density:.4}")),
                        ("mines", mines.to_string()),
                    ]);
                }
                self.place_order(Order::Board(changes));
            }
            None => self.start_next(),
        }
    }

    /// The game in view goes on until the new board is ready, and for good if it cannot be made.
    pub(super) fn place_order(&mut self, order: Order) {
        self.order = self.ticket();
        self.held_input.get_or_insert_default();
        self.work(Job::Prepare(self.order, self.choices(), order));
    }

    pub(super) fn take_prepared(&mut self, ticket: Ticket, prepared: Result<Box<Prepared>>) {
        if ticket != self.order {
            return;
        }
        // A rule that is reloading was compiled for the board before this one.
        self.order = self.ticket();
        match prepared.map(|prepared| *prepared) {
            Ok(Prepared::Board { setup, profile, changes }) => {
                let is_new_profile = changes.iter().any(|(key, _)| *key == "like");
                if setup.rule != self.next.rule {
                    self.faults.remove(&PluginKind::Rule);
                }
                (self.next, self.profile) = (setup, profile);
                self.close_dialog();
                self.start_next();
                self.change_settings(&changes);
                self.session.is_paused = is_new_profile && self.settings.wait_for_start;
            }
            Ok(Prepared::Known(setup)) => self.start_known(setup),
            Ok(Prepared::Replay(setup, record)) => self.watch(setup, &record),
            Err(problem) => match &mut self.overlay {
                Overlay::Dialog(dialog) => dialog.warning = Some(problem),
                _ => self.notify(problem),
            },
        }
        for input in self.held_input.take().unwrap_or_default() {
            self.take_input(input);
        }
    }

    pub(super) fn start_next(&mut self) {
        let standing = if self.is_seeded { Standing::Assisted } else { Standing::Ranked };
        self.start(self.next.clone(), &[], standing);
        self.announce(Moment::Start, self.session.cursor, "start");
    }

    /// A board that has been dealt already. Its first click is made again, as the deal relies on it.
    pub(super) fn start_known(&mut self, setup: Setup) {
        self.start(setup, &[], Standing::Assisted);
        self.open_start();
    }

    pub(super) fn open_start(&mut self) {
        let Setup { book, deal, .. } = &self.session.setup;
        let start = deal.as_ref().and_then(|deal| deal.start.filter(|&start| !deal.mines[start]));
        if let Some(start) = start.filter(|_| self.session.game.status() == Status::Ready) {
            self.intend(Intent::Move(Move::Open(book.size().point(start))));
        }
    }

    /// Takes back the move that hit a mine.
    pub(super) fn undo(&mut self) {
        let Some(moves) = self.session.moves_before_the_mine().map(<[Move]>::to_vec) else {
            return;
        };
        let Session { cursor, scroll, .. } = self.session;
        self.start(self.session.setup.clone(), &moves, Standing::Assisted);
        (self.session.cursor, self.session.scroll) = (cursor, scroll);
    }

    fn start(&mut self, setup: Setup, moves: &[Move], standing: Standing) {
        self.stop_watching();
        if self.session.is_playing() {
            self.count_game();
        }
        let shows_cursor = self.session.shows_cursor;
        self.session = Session::new(setup, moves, standing, self.ticket());
        self.session.shows_cursor = shows_cursor;
        self.shows_odds = false;
        self.notices.clear();
        self.enter_session();
    }

    /// Readies the session in view, which has just been made.
    pub(super) fn enter_session(&mut self) {
        if let Some(failure) = self.session.game.take_news().failure {
            self.notify(failure);
        }
        self.set_switches();
        self.refit();
    }

    pub(super) fn set_switches(&mut self) {
        if self.replay.is_none() {
            for switch in self.settings.switches() {
                self.make(switch);
            }
        }
    }
}
