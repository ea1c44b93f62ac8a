//! The measures of a whole game: a plain page, and one for ranked players.

use crate::app::coach::{self, measures, metric_key, metric_text};
use crate::app::context::{CLOSE, Command, Dialog, FormBuilder, Plugins, Role};
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::game::{Metric, Performance};

const PAGES: [&str; 2] = ["summary-plain", "summary-ranked"];

pub struct Summary {
    outcome: String,
    measures: coach::Summary,
    play: Performance,
    /// The label and the action of each button.
    actions: [(&'static str, &'static str); 3],
    page: usize,
}

impl Summary {
    pub fn of_game(outcome: String, measures: coach::Summary, play: Performance) -> Self {
        let actions =
            [("button-retry", "retry"), ("button-watch", "watch"), ("button-review", "next-mark")];
        Self { outcome, measures, play, actions, page: 0 }
    }

    pub fn of_replay(outcome: String, measures: coach::Summary, play: Performance) -> Self {
        let actions =
            [("button-retry", "retry"), ("button-review", "next-mark"), ("tool-export", "export")];
        Self { actions, ..Self::of_game(outcome, measures, play) }
    }
}

impl Dialog for Summary {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::new("title-summary", words);
        form.tabs(&PAGES, self.page);
        form.show(Widget::Text(self.outcome.clone()));
        if self.page == 0 {
            for (key, value) in measures(&self.measures, &self.play, words) {
                form.explain(key, Widget::Columns(vec![(words.get(key), 24), (value, 34)]));
            }
        } else {
            for metric in Metric::all() {
                let (key, value) = (metric_key(metric), metric_text(metric, &self.play, words));
                let meaning = words.get_or(&format!("{key}-in-words"), "");
                let columns = vec![(words.get(&key), 14), (value, -10), (meaning, 33)];
                form.explain(&key, Widget::Columns(columns));
            }
        }
        for (label, action) in self.actions {
            form.button(label, Role::CloseWith(Command::Act(action)));
        }
        form.with_buttons(&[CLOSE])
    }

    fn edit(&mut self, role: Role, _: Gesture, _: &Plugins) {
        if let Role::Control(page) = role {
            self.page = page;
        }
    }
}
