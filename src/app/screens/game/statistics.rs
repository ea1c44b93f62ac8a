//! Plots of the logged games, for one board at a time.

use super::times::{BoardNames, next_board};
use crate::app::context::{CLOSE, Dialog, FormBuilder, Plugins, Results, Role};
use crate::app::dialogs::fields::turned;
use crate::app::services::{self, Jobs, Plots};
use crate::base::problem::{Problem, Result};
use crate::engine::jobs::{Lane, Pending};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{
    Align, CHART_HEIGHT, Chart, FIELD, Form, Gesture, LINE, Painter, Widget, wrap,
};
use crate::plugins::language::Words;
use crate::store::BoardKey;

const PAGES: [&str; 5] =
    ["plot-times", "plot-speeds", "plot-histogram", "plot-win-rate", "plot-records"];
const WIN_RATE: usize = 3;
const RECORDS: usize = 4;
/// The controls that follow the tabs.
const BOARD: usize = PAGES.len();
const ASSISTED: usize = BOARD + 1;
const RECORD: usize = BOARD + 2;

pub struct Statistics {
    board: BoardKey,
    in_view: BoardKey,
    names: BoardNames,
    /// Nothing, until the log has been read.
    all: Option<services::Statistics>,
    reading: Pending<(services::Statistics, Option<Problem>)>,
    page: usize,
    counts_assisted: bool,
    /// The place of the chosen one among the records by 3BV.
    record: usize,
}

impl Statistics {
    /// The log is read each time, as other windows add to it, and after all that waits to be added.
    pub fn new(in_view: BoardKey, names: BoardNames, jobs: &Jobs) -> Self {
        let reading = jobs.start(Lane::Disk, |services, _| Ok(services.plot_history()));
        Self {
            board: in_view.clone(),
            in_view,
            names,
            all: None,
            reading,
            page: 0,
            counts_assisted: false,
            record: 0,
        }
    }

    fn plots(&self) -> Option<&Plots> {
        Some(&self.all.as_ref()?.get(&self.board)?[usize::from(self.counts_assisted)])
    }

    /// Tells what the page will show. It is as high as a plot, so that the controls stay under the pointer.
    fn empty_page(&self, words: &Words) -> Widget {
        let Some(all) = &self.all else { return Widget::Gap(CHART_HEIGHT + FIELD) };
        let are_left_out = all.get(&self.board).is_some_and(|[plain, with_assisted]| {
            !self.counts_assisted && with_assisted.played > plain.played
        });
        let heading =
            words.get(if self.page == WIN_RATE { "plot-no-games" } else { "plot-no-wins" });
        let mut text = words.get(&format!("{}-to-come", PAGES[self.page]));
        if are_left_out {
            text = format!("{text} {}", words.get("plot-left-out"));
        }
        let said = format!("{heading} {text}");
        let draw = move |painter: &mut Painter, area: Rect| {
            let (well, field) = (area.inset(6), painter.colors.field);
            let lines = wrap(&text, well.width - 40);
            let block = well.centered(well.width - 40, (lines.len() as i32 + 1) * LINE + 6);
            let below = Rect { y: block.y + LINE + 6, height: block.height - LINE - 6, ..block };
            painter.sunken(well, field);
            painter.bold(
                &heading,
                Rect { height: LINE, ..block },
                Align::Center,
                field.contrasting(),
            );
            painter.lines(&lines, below, Align::Center, field.contrasting());
        };
        Widget::Drawing(CHART_HEIGHT + FIELD, said, Box::new(draw))
    }

    fn show_page(&self, form: &mut FormBuilder, plots: &Plots, words: &Words) {
        let charts =
            [&plots.times, &plots.speeds, &plots.histogram, &plots.win_rate, &plots.best_times];
        let record = plots.records.get(self.record).filter(|_| self.page == RECORDS);
        let chosen = record.map(|record| (record.bbbv as f64, record.time.seconds()));
        let chart = Widget::Chart(Box::new(Chart { chosen, ..charts[self.page].clone() }));
        form.explain(PAGES[self.page], chart);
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
        form.pager("plot-record", words.with("plot-record", &figures), RECORD);
    }
}

impl Dialog for Statistics {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, plots) = (plugins.words(), self.plots());
        let mut form = FormBuilder::new("title-statistics", words);
        form.pager("title-statistics", self.names.of(&self.board, plugins), BOARD);
        let (played, won) = plots.map_or((0, 0), |plots| (plots.played, plots.won));
        let rate = format!("{:.1}", 100.0 * won as f64 / played.max(1) as f64);
        let totals = [("played", played.into()), ("won", won.into()), ("rate", rate.into())];
        form.show(Widget::Text(match self.all {
            Some(_) => words.with("plot-totals", &totals),
            None => words.get("plot-reading"),
        }));
        form.tabs(&PAGES, self.page);
        match plots.filter(|_| if self.page == WIN_RATE { played > 0 } else { won > 0 }) {
            Some(plots) => self.show_page(&mut form, plots, words),
            None => form.show(self.empty_page(words)),
        }
        form.check("plot-assisted", self.counts_assisted, ASSISTED);
        form.with_buttons(&[CLOSE])
    }

    fn advance(&mut self, _: &Plugins, _: &Results) -> Result<bool> {
        let Some((all, problem)) = self.reading.take().transpose()? else { return Ok(false) };
        self.all = Some(all);
        problem.map_or(Ok(true), Err)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        match role {
            Role::Control(BOARD) => {
                let boards = self.all.iter().flat_map(|all| all.keys()).chain([&self.in_view]);
                (self.board, self.record) = (next_board(boards, &self.board, gesture), 0);
            }
            Role::Control(ASSISTED) => {
                (self.counts_assisted, self.record) = (!self.counts_assisted, 0)
            }
            Role::Control(RECORD) => {
                let count = self.plots().map_or(1, |plots| plots.records.len());
                self.record = turned(self.record, count, gesture);
            }
            Role::Control(page) => self.page = page,
            _ => {}
        }
    }
}
