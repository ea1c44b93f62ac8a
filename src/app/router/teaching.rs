//! Explain and Ask: takes the player's questions to the coach, and shows each stage of the answer.

use super::App;
use crate::app::coach::{lesson_text, open_cell_text};
use crate::app::{Action, Finding, Intent, Message, Model, Steer};
use crate::logic::game::{Click, Move};
use crate::store::keys::Control;

impl App {
    pub(super) fn explain(&mut self) {
        let Model { table, coach, .. } = &mut self.model;
        if !table.session().is_over() {
            table.count_as_assisted();
        }
        self.effects.extend(coach.explain(table.session()));
        self.show_lesson();
    }

    /// While the coach waits for a cell, a click that would open one asks about it.
    pub(super) fn play_or_ask(&mut self, intent: Intent) {
        let Model { table, aids, coach, plugins, .. } = &mut self.model;
        let asked = match intent {
            _ if !coach.is_asking() => None,
            Intent::Click(Click::Primary(at) | Click::Chord(at)) => Some(at),
            Intent::Move(Move::Chord(at)) => Some(at),
            _ => None,
        };
        let Some(cell) = asked.and_then(|at| table.session().setup.book.board.cell(at)) else {
            let left = aids.intercept(intent, table.session());
            return left.into_iter().for_each(|own| table.intend(own));
        };
        match coach.ask_about(cell, table.session()) {
            Some(job) => {
                table.count_as_assisted();
                self.effects.push(job);
            }
            None => {
                let text = open_cell_text(cell, &table.session().game, plugins.words());
                table.say(Message::Text(text));
            }
        }
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        let Model { table, coach, .. } = &mut self.model;
        match finding {
            Finding::Advice(advice) => {
                coach.take_advice(advice);
                self.show_lesson();
            }
            Finding::Odds(odds) => coach.take_odds(odds),
            Finding::Summary(summary) => coach.take_summary(summary),
            Finding::Pace(pace) => self.model.review.take_pace(pace),
            Finding::Rehearsed(findable) => table.take_rehearsal(findable),
        }
    }

    fn show_lesson(&mut self) {
        let key = self.model.shortcut(Control::Act(Action::Explain));
        let Model { table, coach, plugins, .. } = &mut self.model;
        let Some(lesson) = coach.lesson() else { return };
        let (words, game) = (plugins.words(), &table.session().game);
        let key = if key.is_empty() { words.get("action-explain") } else { key };
        let book = game.field().book();
        let focus = lesson.stage().focus(&book.totals).map(|cell| book.size().point(cell));
        table.say(Message::Text(lesson_text(lesson, game, &key, words)));
        focus.into_iter().for_each(|at| self.steer(Steer::Visit(at)));
    }
}
