//! *Watch it play*: starts and stops the show, and takes its moves to the table.

use super::App;
use crate::app::autoplay::{Cue, Show};
use crate::app::coach::guess_text;
use crate::app::{Intent, Message, Model, Steer};

impl App {
    /// It takes over the game in view, or a new one if that is over.
    pub(super) fn toggle_show(&mut self) {
        if self.stop_show() {
            return;
        }
        if self.model.session().is_over() {
            self.model.table.start_new(None);
            self.follow_the_table();
        }
        let Model { table, aids, coach, show, .. } = &mut self.model;
        table.count_as_assisted();
        aids.put_away();
        coach.dismiss();
        *show = Some(Show::new(&table.session().game));
    }

    /// Tells whether there was a show to stop.
    pub(super) fn stop_show(&mut self) -> bool {
        let was_on = self.model.show.take().is_some();
        if was_on {
            self.model.table.say(Message::Key("autoplay-stopped"));
        }
        was_on
    }

    pub(super) fn keep_the_show_going(&mut self) {
        if self.model.session().is_over() || self.model.editing().is_some() {
            self.model.show = None;
        }
        let Model { settings, plugins, table, show, now, .. } = &mut self.model;
        let is_busy = table.dealing().is_some() || table.is_judging();
        if is_busy || table.is_board_hidden() || self.overlays.is_open() {
            return;
        }
        let Some(cue) = show.as_mut().and_then(|own| own.cue(table.session(), settings, *now))
        else {
            return;
        };
        self.needs_frame = true;
        let at = match cue {
            Cue::Think(job) => return self.work(job),
            Cue::GiveUp => {
                *show = None;
                return table.say(Message::Key("autoplay-stuck"));
            }
            Cue::Announce { guess, has_unseen_clues } => {
                table.say(match has_unseen_clues {
                    true => Message::Key("autoplay-guess-hidden"),
                    false => Message::Text(guess_text("autoplay-guess", &guess, plugins.words())),
                });
                Some(table.session().setup.book.size().point(guess.cell))
            }
            Cue::Play(next) => {
                table.intend(Intent::Move(next));
                next.point()
            }
        };
        at.into_iter().for_each(|at| self.steer(Steer::ShowCursor(at)));
        self.follow_the_table();
    }
}
