//! The colors of a board's cells, as the editor paints them.

use std::collections::{BTreeMap, BTreeSet};

use crate::logic::grid::Cell;
use crate::logic::rules::{Hue, RegionColor, Rulebook, TotalPlace};

/// Each color with its cells, which are in reading order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coloring(pub(super) Vec<(RegionColor, Vec<Cell>)>);

impl Coloring {
    /// The colors that a rule gives its regions, in the order of a board file.
    pub fn of(book: &Rulebook) -> Self {
        let mut painted: BTreeMap<RegionColor, BTreeSet<Cell>> = BTreeMap::new();
        for total in &book.totals.all {
            if let TotalPlace::Colored(color) = total.place {
                painted.entry(color).or_default().extend(total.cells());
            }
        }
        Self(
            painted
                .into_iter()
                .map(|(color, cells)| (color, cells.into_iter().collect()))
                .collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the cell has this color and no other.
    pub fn has(&self, color: RegionColor, cell: Cell) -> bool {
        self.colors_of(cell).eq([color])
    }

    fn colors_of(&self, cell: Cell) -> impl Iterator<Item = RegionColor> {
        let with_cell = self.0.iter().filter(move |(_, cells)| cells.binary_search(&cell).is_ok());
        with_cell.map(|&(color, _)| color)
    }

    /// Gives a cell one color or none, and tells whether that is a change. Where the cells without a
    /// color have a total, a cell that is wiped joins them.
    pub fn paint(&mut self, cell: Cell, color: Option<RegionColor>) -> bool {
        let mut colors = self.0.iter().map(|&(color, _)| color);
        let color = color.or_else(|| colors.find(|color| color.hue == Hue::Uncolored));
        if self.colors_of(cell).eq(color) {
            return false;
        }
        *self = self.moved(|other| (other != cell).then_some(other));
        let Some(color) = color else { return true };
        match self.0.iter_mut().find(|(other, _)| *other == color) {
            Some((_, cells)) => cells.insert(cells.partition_point(|&other| other < cell), cell),
            None => {
                let place = self.0.partition_point(|&(other, _)| other < color);
                self.0.insert(place, (color, vec![cell]));
            }
        }
        true
    }

    /// `to` must keep the reading order. A color that is left with no cell is dropped.
    pub(super) fn moved(&self, to: impl Fn(Cell) -> Option<Cell>) -> Self {
        let moved = |(color, cells): &(RegionColor, Vec<Cell>)| {
            (*color, cells.iter().copied().filter_map(&to).collect::<Vec<_>>())
        };
        Self(self.0.iter().map(moved).filter(|(_, cells)| !cells.is_empty()).collect())
    }
}
