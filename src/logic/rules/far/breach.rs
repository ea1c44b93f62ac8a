//! Holds one layout against a far clue, for a search that cannot wait for all the clue's ways.
//!
//! If the layout does not give the label, one of the cells that the function has read must change.
//! That is the *breach*. Where the rule has promised that its number rises with the mines, a number
//! that is too low can be mended only by a safe cell that becomes a mine. And if it is too low even
//! with a mine in every cell that is still free, only the cells that are fixed are to blame. The
//! same holds the other way round.

use super::ClueQuery;
use super::clue::FarClue;
use super::way::Miss;
use crate::logic::grid::Cell;

/// Variables of which at least one is otherwise in every layout that gives the label.
#[derive(Default)]
pub struct Breach {
    /// Those that are likely to help, and the others.
    pub variables: [Vec<Cell>; 2],
    pub cost: usize,
}

impl FarClue {
    /// The layout must miss the label, and agree with `query`, which knows the variables that are fixed.
    pub fn breach(&self, query: ClueQuery, label: u16, layout: &dyn Fn(Cell) -> bool) -> Breach {
        let [least, greatest] = self.span(label);
        let mut way = self.way(query.cell, label, layout, greatest);
        let mut breach = Breach { cost: way.cost(), ..Breach::default() };
        let is_too_low = way.miss == Some(Miss::TooLow);
        let has_a_side = is_too_low || way.miss == Some(Miss::TooHigh);
        let Some(rising) = self.rises_with.filter(|_| has_a_side) else {
            for &(variable, has_raised) in way.reads.iter().rev() {
                breach.variables[usize::from(has_raised == is_too_low)].push(variable);
            }
            return breach;
        };
        let helpful = rising == is_too_low;
        let utmost = |variable| (query.known)(variable).unwrap_or(helpful);
        let cutoff = if is_too_low { least - 1 } else { greatest };
        let utmost_way = self.way(query.cell, label, &utmost, cutoff);
        breach.cost += utmost_way.cost();
        if utmost_way.miss == way.miss {
            way = utmost_way;
        }
        let reads = way.reads.iter().rev().map(|read| read.0);
        breach.variables[0].extend(reads.filter(|&variable| layout(variable) != helpful));
        breach
    }
}
