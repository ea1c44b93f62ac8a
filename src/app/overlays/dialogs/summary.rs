//! The measures of the game that has just ended: a plain page, and one for ranked players.

use crate::app::coach::{measures, metric_key, metric_text, outcome_text};
use crate::app::overlays::dialog::{CLOSE, Dialog, Role, titled, with_buttons};
use crate::app::{Action, Command, Model};
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::game::Metric;

const PAGES: [&str; 2] = ["summary-plain", "summary-ranked"];

#[derive(Default)]
pub struct Summary {
    page: usize,
}

impl Summary {
    /// Each row's message key and value.
    fn rows(page: usize, model: &Model) -> Vec<(String, String)> {
        let (words, game) = (model.words(), &model.session().game);
        let Some(summary) = model.coach.summary() else { return Vec::new() };
        let play = game.performance_with(summary.bbbv, summary.bbbv_solved);
        let row = |metric| (metric_key(metric), metric_text(metric, &play, words));
        if page == 1 {
            return Metric::all().map(row).collect();
        }
        let plain = measures(Some(summary), game, words).into_iter();
        let estimate = play.estimated_seconds.map(|_| row(Metric::EstimatedSeconds));
        plain.map(|(key, value)| (key.to_owned(), value)).chain(estimate).collect()
    }
}

impl Dialog for Summary {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-summary", words);
        for (page, key) in PAGES.into_iter().enumerate() {
            let tab = Widget::Tab { label: words.get(key), is_current: page == self.page };
            form.add(tab, words.help(key), Role::Own(page));
        }
        form.show(Widget::Text(outcome_text(&model.table, words)));
        for (key, value) in Self::rows(self.page, model) {
            let columns = vec![(words.get(&key), 20), (value, 38)];
            form.explain(Widget::Columns(columns), words.help(&key));
        }
        let [retry, watch, review] = [Action::Retry, Action::Watch, Action::NextMark]
            .map(|action| Role::CloseWith(Command::Act(action)));
        with_buttons(
            form,
            &[("button-retry", retry), ("button-watch", watch), ("button-review", review), CLOSE],
            words,
        )
    }

    fn edit(&mut self, role: Role, _: Gesture, _: &Model) {
        if let Role::Own(page) = role {
            self.page = page;
        }
    }
}
