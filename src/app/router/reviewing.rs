//! Takes the player from mark to mark of a review.

use super::App;
use crate::app::{Action, Model, Order, Playback, Steer};
use crate::replay::Mark;

impl App {
    /// Outside a replay, this opens that of the last game.
    pub(super) fn step_to_mark(&mut self, action: Action) {
        let Model { table, review, records, .. } = &mut self.model;
        let Some(stop) = table.replay().map(|replay| replay.stop()) else {
            review.promise_a_mark();
            let order = records.last_game().map(|last| Order::Replay(last.record.clone()));
            return order.into_iter().for_each(|order| self.place_order(order));
        };
        let mark = match action {
            _ if review.marks().is_none() => return review.promise_a_mark(),
            Action::PreviousMark => review.mark_before(stop),
            _ => review.mark_after(stop),
        };
        let mark = mark.cloned();
        self.show_mark(mark);
    }

    pub(super) fn take_marks(&mut self, marks: Vec<Mark>) {
        let first = marks.first().cloned();
        if self.model.review.take(marks) {
            self.show_mark(first);
        }
    }

    fn show_mark(&mut self, mark: Option<Mark>) {
        let Some(Mark { stop, cell, .. }) = mark else { return };
        self.model.table.play_back(Playback::StopAt(stop));
        self.follow_the_table();
        self.steer(Steer::HideCursor);
        self.steer(Steer::Visit(self.model.session().setup.book.size().point(cell)));
    }
}
