//! Totals and kinds of mine, as JSON has them.

use serde::Serialize;

use crate::logic::grid::Point;
use crate::logic::rules::{KindCounts, Place, Rulebook};

#[derive(Serialize)]
pub struct TotalReport {
    #[serde(skip)]
    pub place: Place,
    cells: Vec<Point>,
    mines: u32,
}

impl TotalReport {
    pub fn of(book: &Rulebook, (number, mines): (u32, u32)) -> Self {
        let total = book.totals.get(number);
        let cells = total.cells().map(|cell| book.size().point(cell)).collect();
        Self { place: total.place, cells, mines }
    }

    /// Those of `totals` that show. Nothing, under a rule that has none.
    pub fn shown(book: &Rulebook, totals: &[Option<u32>]) -> Option<Vec<Self>> {
        let shown = (0..).zip(totals).filter_map(|(number, mines)| Some((number, (*mines)?)));
        (!book.totals.is_empty()).then(|| shown.map(|own| Self::of(book, own)).collect())
    }
}

#[derive(Serialize)]
pub struct KindReport<'a> {
    pub name: &'a str,
    weight: i32,
    pub mines: u32,
}

impl<'a> KindReport<'a> {
    /// Empty unless there are several kinds.
    pub fn all(book: &'a Rulebook, counts: impl FnOnce() -> KindCounts) -> Vec<Self> {
        if !book.mine_kinds.are_several() {
            return Vec::new();
        }
        let kinds = book.mine_kinds.all().iter().zip(counts());
        kinds.map(|(kind, mines)| Self { name: &kind.name, weight: kind.weight, mines }).collect()
    }
}
