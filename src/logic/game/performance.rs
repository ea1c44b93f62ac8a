//! How well a board was played, by the measures of the ranked community.

use serde::{Deserialize, Serialize};

use super::{ClickTally, Cover, Field, Game, Measures, Millis, Status};
use crate::logic::grid::Cell;

/// STNB's factor for each of the three ranked boards: columns, rows and mines.
const STNB_FACTORS: [((u32, u32, u32), f64); 3] =
    [((8, 8, 10), 36.0), ((16, 16, 40), 162.0), ((30, 16, 99), 435.0)];

/// Each ratio is `None` while it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    #[serde(rename = "millis")]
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
    /// A speed that can be compared between the three ranked boards, and exists only on those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stnb: Option<f64>,
    /// For a game that is not won: how long the whole board would take at this speed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimated_seconds: Option<f64>,
}

impl Performance {
    fn measure(field: &Field, tally: &ClickTally) -> Self {
        let is_open = |cell| field.covers[cell] == Cover::Open;
        let measures = field.deal.as_ref().map(|deal| Measures::of(&field.book, deal));
        let (bbbv, solved) =
            measures.map_or((0, 0), |measures| (measures.bbbv(), measures.bbbv_solved(is_open)));
        Self::new(field, tally, bbbv, solved)
    }

    fn new(field: &Field, tally: &ClickTally, bbbv: usize, bbbv_solved: usize) -> Self {
        let board = (field.book.size().width(), field.book.size().height(), field.book.mines);
        let (seconds, solved) = (field.clock.seconds(), bbbv_solved as f64);
        let stnb = STNB_FACTORS.iter().find(|ranked| ranked.0 == board).and_then(|(_, factor)| {
            Some(factor * ratio(solved, seconds.powf(1.7))? * ratio(solved, bbbv as f64)?.sqrt())
        });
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
            stnb,
            estimated_seconds: ratio(seconds * bbbv as f64, solved)
                .filter(|_| field.status != Status::Won),
        }
    }

    pub fn clicks(&self) -> u32 {
        self.left_clicks + self.right_clicks + self.chord_clicks
    }

    /// 3BV/s.
    pub fn speed(&self) -> Option<f64> {
        ratio(self.solved(), self.time.seconds())
    }

    /// Gives the index of efficiency: 3BV for each click.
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

    /// Gives the time divided by the 3BV/s. Less is better.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.time.seconds().powi(2), self.solved())
    }

    fn solved(&self) -> f64 {
        self.bbbv_solved as f64
    }
}

impl Game {
    /// This measures the whole board.
    pub fn performance(&self) -> Performance {
        Performance::measure(&self.field, &self.tally)
    }

    /// Gives the performance as it stands, for another thread to measure.
    pub fn performance_later(&self) -> impl FnOnce() -> Performance + Send + use<> {
        let (field, tally) = (self.field.clone(), self.tally.clone());
        move || Performance::measure(&field, &tally)
    }

    /// For one who knows the board's 3BV already, and how much of it is solved.
    pub fn performance_with(&self, bbbv: usize, bbbv_solved: usize) -> Performance {
        Performance::new(&self.field, &self.tally, bbbv, bbbv_solved)
    }

    /// Gives the performance as far as the player can tell, for the board's 3BV would give away
    /// something of its mines. A clue counts until an opening is seen to border it, and what is still
    /// covered is taken to be as much work as what is open.
    pub fn seeming_performance(&self) -> Performance {
        let Field { book, covers, deal, .. } = &self.field;
        let spreads = |cell| {
            covers[cell] == Cover::Open
                && deal.as_ref().is_some_and(|deal| deal.spreads_from(book, cell))
        };
        let counts = |&&cell: &&Cell| spreads(cell) || !book.seen_by(cell).any(spreads);
        let solved = self.tally.opened_by_hand.iter().filter(counts).count();
        let whole = solved * self.field.safe_cells() as usize / self.field.opened().max(1) as usize;
        self.performance_with(whole, solved)
    }
}

fn ratio(dividend: f64, divisor: f64) -> Option<f64> {
    (divisor > 0.0).then(|| dividend / divisor)
}
