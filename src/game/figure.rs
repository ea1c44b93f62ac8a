//! The figures of a performance by name, for whatever lists them or lets the player choose among them.

use std::str::FromStr;

use super::Performance;
use crate::problem::{Problem, Result, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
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

/// A figure's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Count(usize),
    /// `None` where there is none: it would divide by zero, or does not apply.
    Number(Option<f64>),
    Truth(bool),
}

/// In the order of the enum, each with its name in JSON, the log and the settings.
const NAMES: [(Figure, &str); 14] = [
    (Figure::BbbvSolved, "bbbv_solved"),
    (Figure::Speed, "bbbv_per_second"),
    (Figure::EstimatedSeconds, "estimated_seconds"),
    (Figure::Clicks, "clicks"),
    (Figure::LeftClicks, "left_clicks"),
    (Figure::RightClicks, "right_clicks"),
    (Figure::ChordClicks, "chord_clicks"),
    (Figure::Ioe, "ioe"),
    (Figure::Thrp, "thrp"),
    (Figure::Corr, "corr"),
    (Figure::Rqp, "rqp"),
    (Figure::Stnb, "stnb"),
    (Figure::Path, "path"),
    (Figure::NoFlags, "no_flags"),
];

impl Figure {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(figure, _)| figure)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn of(self, play: &Performance) -> Reading {
        use Reading::*;
        match self {
            Self::BbbvSolved => Count(play.bbbv_solved),
            Self::Speed => Number(play.speed()),
            Self::EstimatedSeconds => Number(play.estimated_seconds()),
            Self::Clicks => Count(play.clicks() as usize),
            Self::LeftClicks => Count(play.left_clicks as usize),
            Self::RightClicks => Count(play.right_clicks as usize),
            Self::ChordClicks => Count(play.chord_clicks as usize),
            Self::Ioe => Number(play.ioe()),
            Self::Thrp => Number(play.thrp()),
            Self::Corr => Number(play.corr()),
            Self::Rqp => Number(play.rqp()),
            Self::Stnb => Number(play.stnb()),
            Self::Path => Number(Some(play.path)),
            Self::NoFlags => Truth(play.no_flags),
        }
    }
}

impl FromStr for Figure {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self> {
        let name = typed.to_lowercase().replace('-', "_");
        Self::all().find(|figure| figure.name() == name).ok_or_else(|| {
            Problem::new(format!("`{}` is not a measure", excerpt(typed)))
                .suggest(&name, Self::all().map(Self::name))
        })
    }
}
