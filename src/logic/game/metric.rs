//! The metrics of a performance by name, for whatever lists them or lets the player choose among them.

use std::str::FromStr;

use self::MetricValue::{Count, Number, Truth};
use super::Performance;
use crate::base::problem::{Problem, Result, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Metric {
    BbbvSolved,
    Speed,
    EstimatedSeconds,
    Clicks,
    LeftClicks,
    RightClicks,
    ChordClicks,
    Ioe,
    Thrp,
    Corr,
    Rqp,
    Stnb,
    Path,
    NoFlags,
}

/// A metric's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MetricValue {
    Count(usize),
    /// It is `None` where there is none: it would divide by zero, or does not apply.
    Number(Option<f64>),
    Truth(bool),
}

type Measure = fn(&Performance) -> MetricValue;

/// The metrics are in the order of the enum, each with its name in JSON, the log and the settings.
const METRICS: [(Metric, &str, Measure); 14] = [
    (Metric::BbbvSolved, "bbbv_solved", |play| Count(play.bbbv_solved)),
    (Metric::Speed, "bbbv_per_second", |play| Number(play.speed())),
    (Metric::EstimatedSeconds, "estimated_seconds", |play| Number(play.estimated_seconds)),
    (Metric::Clicks, "clicks", |play| Count(play.clicks() as usize)),
    (Metric::LeftClicks, "left_clicks", |play| Count(play.left_clicks as usize)),
    (Metric::RightClicks, "right_clicks", |play| Count(play.right_clicks as usize)),
    (Metric::ChordClicks, "chord_clicks", |play| Count(play.chord_clicks as usize)),
    (Metric::Ioe, "ioe", |play| Number(play.ioe())),
    (Metric::Thrp, "thrp", |play| Number(play.thrp())),
    (Metric::Corr, "corr", |play| Number(play.corr())),
    (Metric::Rqp, "rqp", |play| Number(play.rqp())),
    (Metric::Stnb, "stnb", |play| Number(play.stnb)),
    (Metric::Path, "path", |play| Number(Some(play.path))),
    (Metric::NoFlags, "no_flags", |play| Truth(play.no_flags)),
];

impl Metric {
    pub fn all() -> impl Iterator<Item = Self> {
        METRICS.into_iter().map(|(metric, ..)| metric)
    }

    pub fn name(self) -> &'static str {
        METRICS[self as usize].1
    }

    pub fn of(self, play: &Performance) -> MetricValue {
        METRICS[self as usize].2(play)
    }
}

impl FromStr for Metric {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self> {
        let name = typed.to_lowercase().replace('-', "_");
        Self::all().find(|metric| metric.name() == name).ok_or_else(|| {
            problem!("not-a-measure", typed = excerpt(typed))
                .suggest(&name, Self::all().map(Self::name))
        })
    }
}
