//! The metrics of a performance by name, for whatever lists them or lets the player choose among them.

use std::str::FromStr;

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
    /// `None` where there is none: it would divide by zero, or does not apply.
    Number(Option<f64>),
    Truth(bool),
}

/// In the order of the enum, each with its name in JSON, the log and the settings.
const NAMES: [(Metric, &str); 14] = [
    (Metric::BbbvSolved, "bbbv_solved"),
    (Metric::Speed, "bbbv_per_second"),
    (Metric::EstimatedSeconds, "estimated_seconds"),
    (Metric::Clicks, "clicks"),
    (Metric::LeftClicks, "left_clicks"),
    (Metric::RightClicks, "right_clicks"),
    (Metric::ChordClicks, "chord_clicks"),
    (Metric::Ioe, "ioe"),
    (Metric::Thrp, "thrp"),
    (Metric::Corr, "corr"),
    (Metric::Rqp, "rqp"),
    (Metric::Stnb, "stnb"),
    (Metric::Path, "path"),
    (Metric::NoFlags, "no_flags"),
];

impl Metric {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(metric, _)| metric)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn of(self, play: &Performance) -> MetricValue {
        use MetricValue::*;
        match self {
            Self::BbbvSolved => Count(play.bbbv_solved),
            Self::Speed => Number(play.speed()),
            Self::EstimatedSeconds => Number(play.estimated_seconds),
            Self::Clicks => Count(play.clicks() as usize),
            Self::LeftClicks => Count(play.left_clicks as usize),
            Self::RightClicks => Count(play.right_clicks as usize),
            Self::ChordClicks => Count(play.chord_clicks as usize),
            Self::Ioe => Number(play.ioe()),
            Self::Thrp => Number(play.thrp()),
            Self::Corr => Number(play.corr()),
            Self::Rqp => Number(play.rqp()),
            Self::Stnb => Number(play.stnb),
            Self::Path => Number(Some(play.path)),
            Self::NoFlags => Truth(play.no_flags),
        }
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
