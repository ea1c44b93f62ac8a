//! What the JSON of several commands shares: totals, clues, kinds of mine and the metrics of a game.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::logic::game::{Metric, MetricValue, Performance};
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{KindCounts, LabelId, Layout, Rulebook, Shows, TotalLabel, TotalPlace};

#[derive(Serialize)]
pub struct TotalReport {
    #[serde(skip)]
    pub place: TotalPlace,
    cells: Vec<Point>,
    /// Where the layout is not told, it is null unless the label tells it.
    mines: Option<u32>,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<String>,
}

impl TotalReport {
    pub fn of(book: &Rulebook, (number, label): (u32, TotalLabel)) -> Self {
        let total = book.totals.get(number);
        Self {
            place: total.place,
            cells: total.cells().map(|cell| book.size().point(cell)).collect(),
            mines: total.mines_told(label),
            label: total.text(label),
            color: if let TotalPlace::Colored(color) = total.place {
                Some(color.to_string())
            } else {
                None
            },
        }
    }

    /// Gives those of `totals` that show, or nothing under a rule that has none.
    pub fn shown(
        book: &Rulebook,
        totals: &[Option<TotalLabel>],
        layout: Option<&Layout>,
    ) -> Option<Vec<Self>> {
        let report = |(number, label): (u32, &Option<TotalLabel>)| {
            let report = Self::of(book, (number, (*label)?));
            let mines = layout.map(|layout| book.totals.get(number).mines(layout));
            Some(Self { mines: mines.or(report.mines), ..report })
        };
        (!book.totals.is_empty()).then(|| (0..).zip(totals).filter_map(report).collect())
    }
}

/// A clue that shows from the start or on a flag.
#[derive(Serialize)]
pub struct ClueReport<'a> {
    pub cell: Point,
    pub shows: &'static str,
    pub label: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    tag: &'a str,
}

impl<'a> ClueReport<'a> {
    /// Gives those that `label_of` has, or nothing under a rule that has none.
    pub fn all(
        book: &'a Rulebook,
        label_of: impl Fn(Cell) -> Option<LabelId>,
    ) -> Option<Vec<Self>> {
        let report = |cell| {
            let label =
                Some(book.label(label_of(cell)?)).filter(|label| label.shows() != Shows::Open)?;
            let (cell, shows) = (book.size().point(cell), label.shows().name());
            Some(Self { cell, shows, label: label.text(), tag: label.mark() })
        };
        book.has_clues_on_mines().then(|| book.board.cells().filter_map(report).collect())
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
