//! Plots of the logged games, for one board at a time.

use std::collections::BTreeSet;

use super::times::board_name;
use crate::app::Model;
use crate::app::overlays::dialog::{CLOSE, Dialog, Role, titled, with_buttons};
use crate::app::overlays::draft::stepped;
use crate::app::statistics::Plots;
use crate::engine::widgets::{CHART_HEIGHT, Chart, FIELD, Form, Gesture, Widget};
use crate::plugins::language::Words;
use crate::store::BoardKey;

const PAGES: [&str; 5] =
    ["plot-times", "plot-speeds", "plot-histogram", "plot-win-rate", "plot-records"];
const RECORDS: usize = 4;
/// The controls that follow the tabs.
const BOARD: usize = PAGES.len();
const ASSISTED: usize = BOARD + 1;
const RECORD: usize = BOARD + 2;

pub struct Statistics {
    board: BoardKey,
    page: usize,
    counts_assisted: bool,
    /// The place of the chosen one among the records by 3BV.
    record: usize,
}

impl Statistics {
    pub fn of(board: BoardKey) -> Self {
        Self { board, page: 0, counts_assisted: false, record: 0 }
    }

    fn plots<'a>(&self, model: &'a Model) -> Option<&'a Plots> {
        Some(&model.records.statistics()?.get(&self.board)?[usize::from(self.counts_assisted)])
    }

    fn show_page(&self, form: &mut Form<Role>, plots: &Plots, words: &Words) {
        let charts =
            [&plots.times, &plots.speeds, &plots.histogram, &plots.win_rate, &plots.best_times];
        let record = plots.records.get(self.record).filter(|_| self.page == RECORDS);
        let chosen = record.map(|record| (record.bbbv as f64, record.time.seconds()));
        let chart = Widget::Chart(Box::new(Chart { chosen, ..charts[self.page].clone() }));
        form.explain(chart, words.help(PAGES[self.page]));
        let Some(record) = record else {
            let axes = words.get(&format!("{}-axes", PAGES[self.page]));
            form.show(Widget::Columns(vec![(axes, 60)]));
            return form.show(Widget::Gap(5));
        };
        let speed = format!("{:.2}", record.bbbv as f64 / record.time.seconds().max(0.001));
        let figures = [
            ("bbbv", record.bbbv.into()),
            ("time", record.time.to_string().into()),
            ("speed", speed.into()),
            ("date", crate::base::problem::printable(&record.date).into()),
        ];
        let choice =
            Widget::Choice { label: String::new(), value: words.with("plot-record", &figures) };
        form.add(choice, words.help("plot-record"), Role::Own(RECORD));
    }
}

impl Dialog for Statistics {
    fn form(&self, model: &Model) -> Form<Role> {
        let (words, plots) = (model.words(), self.plots(model));
        let mut form = titled("title-statistics", words);
        let choice = Widget::Choice { label: String::new(), value: board_name(&self.board, model) };
        form.add(choice, words.help("title-statistics"), Role::Own(BOARD));
        let (played, won) = plots.map_or((0, 0), |plots| (plots.played, plots.won));
        let rate = format!("{:.1}", 100.0 * won as f64 / played.max(1) as f64);
        let totals = [("played", played.into()), ("won", won.into()), ("rate", rate.into())];
        form.show(Widget::Text(match model.records.statistics() {
            Some(_) => words.with("plot-totals", &totals),
            None => words.get("plot-reading"),
        }));
        for (page, key) in PAGES.into_iter().enumerate() {
            let tab = Widget::Tab { label: words.get(key), is_current: page == self.page };
            form.add(tab, words.help(key), Role::Own(page));
        }
        match plots.filter(|plots| plots.played > 0) {
            Some(plots) => self.show_page(&mut form, plots, words),
            // The dialog keeps its height, so that its controls stay under the pointer.
            None => {
                [CHART_HEIGHT, FIELD, 0].into_iter().for_each(|gap| form.show(Widget::Gap(gap)))
            }
        }
        let check = Widget::Check { label: words.get("plot-assisted"), on: self.counts_assisted };
        form.add(check, words.help("plot-assisted"), Role::Own(ASSISTED));
        with_buttons(form, &[CLOSE], words)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, model: &Model) {
        match role {
            Role::Own(BOARD) => {
                let logged =
                    model.records.statistics().into_iter().flat_map(|all| all.keys().cloned());
                let boards = BTreeSet::from_iter(logged.chain([model.contest().board]));
                (self.board, self.record) =
                    (stepped(&Vec::from_iter(boards), &self.board, gesture), 0);
            }
            Role::Own(ASSISTED) => (self.counts_assisted, self.record) = (!self.counts_assisted, 0),
            Role::Own(RECORD) => {
                let count = self.plots(model).map_or(1, |plots| plots.records.len());
                self.record = stepped(&Vec::from_iter(0..count), &self.record, gesture);
            }
            Role::Own(page) => self.page = page,
            _ => {}
        }
    }
}
