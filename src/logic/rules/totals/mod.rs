//! Totals: the clues that belong to a line or a region and to no cell. They show from the start.

mod division;
mod function;
mod runs;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use division::{Division, TotalPlace};
pub(super) use function::{TotalFunction, TotalLabels};
pub use runs::Runs;

use super::{Clue, ClueTable, Group, Layout, Outcome};
use crate::base::problem::Result;
use crate::logic::grid::Cell;

/// What a total shows. Only that total can tell its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum TotalLabel {
    /// The number of mines, where there is no function.
    Count(u32),
    /// By its place among the labels that the function has given.
    Listed(u32),
    Runs(Runs),
}

/// A label, with all that it takes to reason from it.
#[derive(Clone, Debug)]
pub struct ShownTotal {
    pub label: TotalLabel,
    /// A count has none of its own.
    table: Option<Arc<ClueTable>>,
}

impl ShownTotal {
    pub fn accepts(&self, outcome: Outcome) -> bool {
        outcome == self.outcome()
    }

    fn outcome(&self) -> Outcome {
        if let TotalLabel::Count(mines) = self.label { Outcome(mines) } else { Outcome::HOLDS }
    }
}

#[derive(Clone, Debug)]
pub struct Total {
    pub place: TotalPlace,
    /// The cell that a numbered region's label stands on. It has no other's, if that can be helped.
    pub badge: Cell,
    /// The most numbers in any of its labels, and the most characters in one of those.
    pub label_extent: (usize, usize),
    /// Its cells in reading order, as steps from the board's first cell.
    steps: Vec<i32>,
    /// The outcome is the number of mines.
    count: ClueTable,
    function: Option<Arc<TotalFunction>>,
}

impl Total {
    pub(super) fn new(place: TotalPlace, cells: &[Cell], function: Option<TotalFunction>) -> Self {
        let of_count = || (1, cells.len().to_string().len());
        Self {
            place,
            badge: cells[0],
            label_extent: function
                .as_ref()
                .map_or_else(of_count, |function| function.labels.extent(cells.len())),
            steps: cells.iter().map(|cell| cell.0 as i32).collect(),
            count: ClueTable::ByCount((0..=cells.len() as u32).map(Outcome).collect()),
            function: function.map(Arc::new),
        }
    }

    /// Gives its cells, with the table that counts their mines.
    pub fn group(&self) -> Group<'_> {
        Group { anchor: Cell(0), steps: &self.steps, member_steps: &self.steps, table: &self.count }
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.group().cells()
    }

    pub fn mines(&self, layout: &Layout) -> u32 {
        self.group().outcome(layout).0
    }

    pub fn has_function(&self) -> bool {
        self.function.is_some()
    }

    /// Gives the labels that it may show on a layout, in the order of its function; never none.
    pub fn labels_for(&self, layout: &Layout) -> Vec<TotalLabel> {
        let Some(function) = &self.function else {
            return vec![TotalLabel::Count(self.mines(layout))];
        };
        let outcome = self.group_under(&function.table).outcome(layout);
        function.choices(outcome, || Runs::along(self.cells().map(|cell| layout[cell])))
    }

    pub fn text(&self, label: TotalLabel) -> String {
        match (label, &self.function) {
            (TotalLabel::Listed(number), Some(function)) => function.listed(number).to_owned(),
            (TotalLabel::Count(number) | TotalLabel::Listed(number), _) => number.to_string(),
            (TotalLabel::Runs(runs), _) => runs.to_string(),
        }
    }

    pub fn label_named(&self, text: &str) -> Option<TotalLabel> {
        match &self.function {
            Some(function) => function.named(text),
            None => text.parse().ok().map(TotalLabel::Count),
        }
    }

    pub fn show(&self, label: TotalLabel) -> ShownTotal {
        let table_for =
            |function: &TotalFunction| function.table_for(label, self.group_under(&function.table));
        ShownTotal { label, table: self.function.as_deref().map(table_for) }
    }

    /// Tells what it says when it shows this.
    pub fn clue<'a>(&'a self, shown: &'a ShownTotal) -> Clue<'a> {
        let table = shown.table.as_deref().unwrap_or(&self.count);
        Clue::with_outcome(self.group_under(table), shown.outcome())
    }

    /// Gives the number of mines that a label tells, if it tells just one.
    pub fn mines_told(&self, label: TotalLabel) -> Option<u32> {
        if let TotalLabel::Count(mines) = label {
            return Some(mines);
        }
        let counts = self.clue(&self.show(label)).counts()?;
        (counts.fitting.len() == 1).then(|| counts.fitting[0] as u32)
    }

    fn group_under<'a>(&'a self, table: &'a ClueTable) -> Group<'a> {
        let member_steps = match (table, &self.function) {
            (ClueTable::Diagram(_), Some(function)) => &function.members,
            _ => &self.steps,
        };
        Group { member_steps, table, ..self.group() }
    }
}

/// A total's number is its index in `all`.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub all: Vec<Total>,
    has_functions: bool,
    /// The totals of one layer share no cell. Each layer has the number of each cell's total.
    layers: Vec<Vec<Option<u32>>>,
}

impl Totals {
    const MOST_LAYERS: usize = 64;

    /// Adds the totals of one division, on a board with this area.
    pub(super) fn add(&mut self, area: usize, totals: Vec<Total>) -> Result<()> {
        let first_layer = self.layers.len();
        for mut total in totals {
            if let TotalPlace::Region(_) = total.place {
                let free = total.cells().find(|&cell| self.badges_on(cell).next().is_none());
                total.badge = free.unwrap_or(total.badge);
            }
            let is_free =
                |layer: &Vec<Option<u32>>| total.cells().all(|cell| layer[cell].is_none());
            let layer = match self.layers[first_layer..].iter().position(is_free) {
                Some(free) => &mut self.layers[first_layer + free],
                None if self.layers.len() < Self::MOST_LAYERS => {
                    self.layers.push_mut(vec![None; area])
                }
                None => return Err(problem!("totals-overlap", most = Self::MOST_LAYERS)),
            };
            for cell in total.cells() {
                layer[cell] = Some(self.all.len() as u32);
            }
            self.has_functions |= total.has_function();
            self.all.push(total);
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn has_functions(&self) -> bool {
        self.has_functions
    }

    pub fn numbers(&self) -> std::ops::Range<u32> {
        0..self.all.len() as u32
    }

    pub fn get(&self, number: u32) -> &Total {
        &self.all[number as usize]
    }

    /// Gives the numbers of the regions whose labels stand on a cell.
    pub fn badges_on(&self, cell: Cell) -> impl Iterator<Item = u32> {
        self.with(cell).filter(move |&number| {
            matches!(self.get(number), &Total { place: TotalPlace::Region(_), badge, .. } if badge == cell)
        })
    }

    /// Gives the numbers of the totals that speak of a cell.
    pub fn with(&self, cell: Cell) -> impl Iterator<Item = u32> {
        self.layers.iter().filter_map(move |numbers| numbers[cell])
    }
}
