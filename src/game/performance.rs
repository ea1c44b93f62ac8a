//! How well a board was played, by the measures of the ranked community.

use super::{Field, Millis, Status, Tally};

/// STNB's factor for each of the three ranked boards: columns, rows and mines.
const STNB_FACTORS: [((u32, u32, u32), f64); 3] =
    [((8, 8, 10), 36.0), ((16, 16, 40), 162.0), ((30, 16, 99), 435.0)];

/// Each ratio is `None` while it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Performance {
    pub time: Millis,
    pub bbbv: usize,
    pub bbbv_solved: usize,
    pub left_clicks: u32,
    pub right_clicks: u32,
    pub chord_clicks: u32,
    /// In pixels of a 16-pixel cell.
    pub path: f64,
    pub no_flags: bool,
    effective_clicks: u32,
    is_won: bool,
    stnb_factor: Option<f64>,
}

impl Performance {
    pub(super) fn new(field: &Field, tally: &Tally, bbbv: usize, bbbv_solved: usize) -> Self {
        let board = (field.book.size().width(), field.book.size().height(), field.book.mines);
        Self {
            time: field.clock,
            bbbv,
            bbbv_solved,
            left_clicks: tally.left,
            right_clicks: tally.right,
            chord_clicks: tally.chords,
            path: tally.path,
            no_flags: !tally.has_flagged() && field.flags == 0,
            effective_clicks: tally.effective_clicks(field),
            is_won: field.status == Status::Won,
            stnb_factor: STNB_FACTORS
                .iter()
                .find(|ranked| ranked.0 == board)
                .map(|ranked| ranked.1),
        }
    }

    pub fn clicks(&self) -> u32 {
        self.left_clicks + self.right_clicks + self.chord_clicks
    }

    /// 3BV/s.
    pub fn speed(&self) -> Option<f64> {
        ratio(self.solved(), self.time.seconds())
    }

    /// The index of efficiency: 3BV for each click.
    pub fn ioe(&self) -> Option<f64> {
        ratio(self.solved(), self.clicks().into())
    }

    /// Throughput: 3BV for each effective click.
    pub fn thrp(&self) -> Option<f64> {
        ratio(self.solved(), self.effective_clicks.into())
    }

    /// Correctness: the share of the clicks that were effective.
    pub fn corr(&self) -> Option<f64> {
        ratio(self.effective_clicks.into(), self.clicks().into())
    }

    /// The time divided by the 3BV/s. Less is better.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.time.seconds().powi(2), self.solved())
    }

    /// A speed that can be compared between the three ranked boards, and exists only on those.
    pub fn stnb(&self) -> Option<f64> {
        let completion = ratio(self.solved(), self.bbbv as f64)?;
        let pace = ratio(self.solved(), self.time.seconds().powf(1.7))?;
        Some(self.stnb_factor? * pace * completion.sqrt())
    }

    /// For a game that is not won: the seconds that the whole board would take at this speed.
    pub fn estimated_seconds(&self) -> Option<f64> {
        ratio(self.time.seconds() * self.bbbv as f64, self.solved()).filter(|_| !self.is_won)
    }

    fn solved(&self) -> f64 {
        self.bbbv_solved as f64
    }
}

fn ratio(dividend: f64, divisor: f64) -> Option<f64> {
    (divisor > 0.0).then(|| dividend / divisor)
}
