//! Pockets: undecided cells that are cut off from all others, and hold the same number of mines in
//! every layout. No later clue can help with one, so it is a small game of its own.

use super::endgame;
use super::layouts;
use crate::logic::grid::Cell;
use crate::logic::solver::facts::Facts;

const LARGEST_POCKET: usize = 24;
const MOST_LAYOUTS: usize = 1000;

/// The best guess in some pocket.
pub fn best_cell(facts: &Facts) -> Option<Cell> {
    let mut is_visited = vec![false; facts.known.len()];
    facts.undecided_cells().find_map(|first| {
        let cells = linked_to(facts, first, &mut is_visited);
        if !(2..=LARGEST_POCKET).contains(&cells.len()) {
            return None;
        }
        let layouts = layouts::list(facts, &cells, 0..=cells.len() as u32, MOST_LAYOUTS)?;
        let mines = layouts.first()?.count_ones();
        let is_fixed = layouts.iter().all(|layout| layout.count_ones() == mines);
        is_fixed.then(|| endgame::best_among(facts, &cells, &layouts))?
    })
}

/// The undecided cells that some clue, shown or still covered, ties to `first`, however indirectly.
fn linked_to(facts: &Facts, first: Cell, is_visited: &mut [bool]) -> Vec<Cell> {
    let (mut cells, mut waiting) = (Vec::new(), vec![first]);
    while let Some(cell) = waiting.pop() {
        if facts.known[cell].is_none() && !std::mem::replace(&mut is_visited[cell], true) {
            cells.push(cell);
            waiting.extend(facts.book.neighbors(cell).cells().chain(facts.book.seen_by(cell)));
            waiting.extend(facts.locals_on(cell).flat_map(|local| facts.undecided_in(local)));
        }
    }
    cells
}
