//! Takes the player from mark to mark of a review.

use super::App;
use crate::app::{Action, Message, Model, Order, Playback, Steer};
use crate::store::replay::{Mark, Stop};

impl App {
    /// Outside a replay, this opens that of the last game.
    pub(super) fn step_to_mark(&mut self, action: Action) {
        let Model { table, review, records, .. } = &mut self.model;
        let Some(stop) = table.replay().map(|replay| replay.stop()) else {
            review.promise(action);
            let order = records.last_game().map(|last| Order::Replay(last.record.clone()));
            return order.into_iter().for_each(|order| self.place_order(order));
        };
        match review.marks() {
            None => review.promise(action),
            Some(_) => self.show_mark(action, Some(stop)),
        }
    }

    pub(super) fn take_marks(&mut self, marks: Vec<Mark>) {
        if let Some(action) = self.model.review.take(marks) {
            self.show_mark(action, None);
        }
    }

    fn show_mark(&mut self, action: Action, from: Option<Stop>) {
        let Some(&Mark { stop, cell, .. }) = self.model.review.mark_for(action, from) else {
            let key =
                if action == Action::NextGuess { "review-no-guess" } else { "review-nothing" };
            return self.model.table.say(Message::Key(key));
        };
        self.model.table.play_back(Playback::StopAt(stop));
        self.model.table.dismiss();
        self.follow_the_table();
        self.steer(Steer::HideCursor);
        self.steer(Steer::Visit(self.model.session().setup.book.size().point(cell)));
    }
}
