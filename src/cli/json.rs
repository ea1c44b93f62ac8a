//! What the JSON of several commands shares: totals, kinds of mine and the metrics of a game.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::logic::game::{Metric, MetricValue, Performance};
use crate::logic::grid::Point;
use crate::logic::rules::{KindCounts, Rulebook, TotalPlace};

#[derive(Serialize)]
pub struct TotalReport {
    #[serde(skip)]
    pub place: TotalPlace,
    cells: Vec<Point>,
    mines: u32,
}

impl TotalReport {
    pub fn of(book: &Rulebook, (number, mines): (u32, u32)) -> Self {
        let total = book.totals.get(number);
        let cells = total.cells().map(|cell| book.size().point(cell)).collect();
        Self { place: total.place, cells, mines }
    }

    /// Gives those of `totals` that show, or nothing under a rule that has none.
    pub fn shown(book: &Rulebook, totals: &[Option<u32>]) -> Option<Vec<Self>> {
        let shown = (0..).zip(totals).filter_map(|(number, mines)| Some((number, (*mines)?)));
        (!book.totals.is_empty()).then(|| shown.map(|total| Self::of(book, total)).collect())
    }
}

#[derive(Serialize)]
pub struct KindReport<'a> {
    pub name: &'a str,
    weight: i32,
    pub mines: u32,
}

impl<'a> KindReport<'a> {
    /// The list is empty unless there are several kinds.
    pub fn all(book: &'a Rulebook, counts: impl FnOnce() -> KindCounts) -> Vec<Self> {
        if !book.mine_kinds.are_several() {
            return Vec::new();
        }
        let kinds = book.mine_kinds.all().iter().zip(counts());
        kinds.map(|(kind, mines)| Self { name: &kind.name, weight: kind.weight, mines }).collect()
    }
}

/// Serializes as a field for each metric.
pub struct Metrics(pub Performance);

impl Metrics {
    pub fn value(&self, metric: Metric) -> Value {
        match metric.of(&self.0) {
            MetricValue::Number(number) => number.into(),
            MetricValue::Count(count) => count.into(),
            MetricValue::Truth(truth) => truth.into(),
        }
    }
}

impl Serialize for Metrics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Metric::all().map(|metric| (metric.name(), self.value(metric))))
    }
}
