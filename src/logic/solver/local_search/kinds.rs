//! The count of a kind of mine, as a demand. A cell's kind rests on several spots, so this is no
//! plain count of spots.

use super::{Demand, LocalSearch};
use crate::logic::grid::Cell;

impl LocalSearch<'_> {
    /// Tells how many more mines of its kind a demand wants.
    pub(super) fn lack(&self, demand: &Demand, kind: u8) -> isize {
        self.facts.kinds_left[usize::from(kind)] - demand.mines as isize
    }

    /// Tells whether a cell holds a mine of a kind, if the variable `flipped` were otherwise.
    pub(super) fn is_of_kind(&self, cell: Cell, kind: u8, flipped: Option<Cell>) -> bool {
        let mut values = self.facts.book.mine_kinds.values_for(cell, kind);
        values
            .all(|(variable, value)| (self.value(variable) == value) != (flipped == Some(variable)))
    }

    /// Tells how the mines of a kind would change in number if a spot were flipped.
    pub(super) fn gain_of_kind(&self, kind: u8, spot: usize) -> isize {
        let variable = self.spots[spot].cell;
        let cell = self.facts.book.mine_kinds.cell_of(variable);
        let count = |flipped| isize::from(self.is_of_kind(cell, kind, flipped));
        count(Some(variable)) - count(None)
    }

    /// Gives the spots of which one must be flipped to meet the demand. None, if too few cells can
    /// change.
    pub(super) fn ways_to_kind(&self, demand: &Demand, kind: u8) -> Vec<usize> {
        let (kinds, lack) = (&self.facts.book.mine_kinds, self.lack(demand, kind));
        let loose =
            |variable: Cell| self.spot(variable).filter(|&spot| !self.spots[spot].is_pinned);
        let (mut ways, mut cells, mut last) = (Vec::new(), 0, None);
        for &member in &self.members[demand.members.clone()] {
            let cell = kinds.cell_of(self.spots[member].cell);
            if last.replace(cell) == Some(cell) || self.is_of_kind(cell, kind, None) != (lack < 0) {
                continue;
            }
            let (values, before) = (kinds.values_for(cell, kind), ways.len());
            if lack < 0 {
                ways.extend(values.filter_map(|(variable, _)| loose(variable)));
            } else {
                // Each of these has to change, so the first can stand for all.
                let wrong = values.filter(|&(variable, value)| self.value(variable) != value);
                let mut wrong = wrong.map(|(variable, _)| loose(variable));
                ways.extend(wrong.next().flatten().filter(|_| wrong.all(|spot| spot.is_some())));
            }
            cells += usize::from(ways.len() > before);
        }
        if cells < lack.unsigned_abs() { Vec::new() } else { ways }
    }

    /// Tells whether a spot means something once others have these values. The variable of a kind does
    /// only for a mine that is of no further kind before it.
    pub fn can_be_told(&self, spot: usize, values: &[(usize, bool)]) -> bool {
        let (kinds, variable) = (&self.facts.book.mine_kinds, self.spots[spot].cell);
        let needed = kinds.values_for(kinds.cell_of(variable), kinds.layer_of(variable));
        needed.take_while(|&(other, _)| other != variable).all(|(other, value)| {
            self.facts.known[other] == Some(value)
                || self.spot(other).is_some_and(|spot| values.contains(&(spot, value)))
        })
    }

    pub(super) fn value(&self, variable: Cell) -> bool {
        let known = self.facts.known[variable] == Some(true);
        self.spot(variable).map_or(known, |spot| self.spots[spot].is_mine)
    }
}
