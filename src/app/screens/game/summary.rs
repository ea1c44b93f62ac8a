//! The measures of the game that has just ended: a plain page, and one for ranked players.

use crate::app::coach::{self, measures, metric_key, metric_text};
use crate::app::context::{CLOSE, Command, Dialog, FormBuilder, Plugins, Role};
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::game::{Game, Metric};
use crate::plugins::language::Words;

const PAGES: [&str; 2] = ["summary-plain", "summary-ranked"];

pub struct Summary {
    outcome: String,
    /// For each page, each row's message key and value.
    rows: [Vec<(String, String)>; 2],
    page: usize,
}

impl Summary {
    pub fn new(outcome: String, summary: &coach::Summary, game: &Game, words: &Words) -> Self {
        let play = game.performance_with(summary.bbbv, summary.bbbv_solved);
        let row = |metric| (metric_key(metric), metric_text(metric, &play, words));
        let plain = measures(Some(summary), game, words).into_iter();
        let estimate = play.estimated_seconds.map(|_| row(Metric::EstimatedSeconds));
        let plain = plain.map(|(key, value)| (key.to_owned(), value)).chain(estimate).collect();
        Self { outcome, rows: [plain, Metric::all().map(row).collect()], page: 0 }
    }
}

impl Dialog for Summary {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::new("title-summary", words);
        form.tabs(&PAGES, self.page);
        form.show(Widget::Text(self.outcome.clone()));
        for (key, value) in &self.rows[self.page] {
            form.explain(key, Widget::Columns(vec![(words.get(key), 20), (value.clone(), 38)]));
        }
        let [retry, watch, review] =
            ["retry", "watch", "next-mark"].map(|action| Role::CloseWith(Command::Act(action)));
        form.with_buttons(&[
            ("button-retry", retry),
            ("button-watch", watch),
            ("button-review", review),
            CLOSE,
        ])
    }

    fn edit(&mut self, role: Role, _: Gesture, _: &Plugins) {
        if let Role::Control(page) = role {
            self.page = page;
        }
    }
}
