//! The log of games, boiled down to plots. It is done off the window's thread, and what is left of
//! any number of games is small enough to draw at once.

use std::collections::BTreeMap;

use super::Services;
use crate::base::problem::Problem;
use crate::engine::widgets::{Chart, Scale};
use crate::logic::game::Millis;
use crate::store::{BoardKey, GameResult, LoggedGame, Standing};

const MOST_DOTS: usize = 3000;
const MOST_LINE_POINTS: usize = 160;
/// A running mean is taken over this many games, or over a twentieth of them if that is more.
const SHORTEST_RUN: usize = 10;

#[derive(Default)]
struct Games {
    /// For each game, whether it was won.
    results: Vec<bool>,
    /// For each win: the game's number, its seconds and its 3BV.
    wins: Vec<(f64, f64, f64)>,
    records: BTreeMap<usize, BbbvRecord>,
}

/// The best time on a board of this 3BV.
#[derive(Clone, Debug, PartialEq)]
pub struct BbbvRecord {
    pub bbbv: usize,
    pub time: Millis,
    pub date: String,
}

/// For each board, without and with its assisted games.
pub type Statistics = BTreeMap<BoardKey, [Plots; 2]>;

pub struct Plots {
    pub played: usize,
    pub won: usize,
    pub times: Chart,
    pub speeds: Chart,
    pub histogram: Chart,
    pub win_rate: Chart,
    pub best_times: Chart,
    pub records: Vec<BbbvRecord>,
}

impl Services {
    /// With what is wrong with the log, if anything is.
    pub fn plot_history(&self) -> (Statistics, Option<Problem>) {
        // The games of each board, without and with the assisted ones.
        let mut boards: BTreeMap<BoardKey, [Games; 2]> = BTreeMap::new();
        let read = self.store.read_history(|mut game| {
            let both = boards.entry(std::mem::take(&mut game.board)).or_default();
            for games in &mut both[usize::from(game.standing == Standing::Assisted)..] {
                games.add(&game);
            }
            Ok(())
        });
        let plots = boards.into_iter().map(|(board, both)| (board, both.map(Games::plotted)));
        (plots.collect(), read.unwrap_or_else(Some))
    }
}

impl Games {
    fn add(&mut self, game: &LoggedGame) {
        let (is_won, time, bbbv) = (game.result == GameResult::Won, game.play.time, game.play.bbbv);
        self.results.push(is_won);
        if !is_won {
            return;
        }
        self.wins.push((self.results.len() as f64, time.seconds(), bbbv as f64));
        if self.records.get(&bbbv).is_none_or(|best| time < best.time) {
            let date = game.date.split('T').next().unwrap_or_default().to_owned();
            self.records.insert(bbbv, BbbvRecord { bbbv, time, date });
        }
    }

    fn plotted(self) -> Plots {
        let games = Scale::around(0.0, self.results.len() as f64, 5, 1.0);
        let times: Vec<_> = self.wins.iter().map(|&(game, seconds, _)| (game, seconds)).collect();
        let timed = self.wins.iter().filter(|win| win.1 > 0.0);
        let speeds: Vec<_> = timed.map(|&(game, seconds, bbbv)| (game, bbbv / seconds)).collect();
        let percents =
            (1..).zip(&self.results).map(|(game, &won)| (game.into(), 100.0 * f64::from(won)));
        let line = running_mean(&percents.collect::<Vec<_>>());
        let dots: Vec<_> =
            self.records.values().map(|best| (best.bbbv as f64, best.time.seconds())).collect();
        let bbbv = |dot: Option<&(f64, f64)>| dot.map_or(0.0, |dot| dot.0);
        Plots {
            played: self.results.len(),
            won: self.wins.len(),
            histogram: histogram(&times),
            times: trend(&times, games),
            speeds: trend(&speeds, games),
            win_rate: Chart {
                across: games,
                up: Scale::around(0.0, 100.0, 5, 1.0),
                dots: line.last().copied().into_iter().collect(),
                line,
                ..Chart::default()
            },
            best_times: Chart {
                across: Scale::around(bbbv(dots.first()), bbbv(dots.last()), 6, 1.0),
                up: Scale::around(0.0, usual_range(&dots).1, 5, 0.1),
                dots,
                ..Chart::default()
            },
            records: self.records.into_values().collect(),
        }
    }
}

/// The least height, and the greatest but for one in a hundred: a game that was left running must
/// not flatten the plot.
fn usual_range(points: &[(f64, f64)]) -> (f64, f64) {
    let mut heights: Vec<_> = points.iter().map(|point| point.1).collect();
    let Some(last) = heights.len().checked_sub(1) else { return (0.0, 0.0) };
    let most = *heights.select_nth_unstable_by(last - last / 100, f64::total_cmp).1;
    (heights.into_iter().fold(most, f64::min), most)
}

fn trend(points: &[(f64, f64)], across: Scale) -> Chart {
    let up = Scale::around(0.0, usual_range(points).1, 5, 0.1);
    let dots = points.iter().copied().step_by(points.len() / MOST_DOTS + 1).collect();
    Chart { across, up, dots, line: running_mean(points), ..Chart::default() }
}

fn running_mean(points: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let run = SHORTEST_RUN.max(points.len() / 20);
    let mean_up_to = |last: usize| {
        let recent = &points[(last + 1).saturating_sub(run)..=last];
        (points[last].0, recent.iter().map(|point| point.1).sum::<f64>() / recent.len() as f64)
    };
    let step = points.len() / MOST_LINE_POINTS + 1;
    (0..points.len()).rev().step_by(step).rev().map(mean_up_to).collect()
}

/// The last bar takes in the times beyond it.
fn histogram(times: &[(f64, f64)]) -> Chart {
    let (least, most) = usual_range(times);
    let bins = Scale::around(least, most, 30, 0.1);
    let mut counts = vec![0.0; bins.steps as usize];
    for &(_, seconds) in times {
        counts[(((seconds - bins.least) / bins.step) as usize).min(bins.steps as usize - 1)] += 1.0;
    }
    let bar = |(bin, count)| (bins.value(bin), bins.value(bin + 1), count);
    Chart {
        across: Scale::around(bins.least, bins.value(bins.steps), 6, bins.step),
        up: Scale::around(0.0, counts.iter().copied().fold(0.0, f64::max), 5, 1.0),
        bars: (0..).zip(counts).map(bar).collect(),
        ..Chart::default()
    }
}
