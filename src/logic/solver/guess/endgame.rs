//! The best guess, found by trying every way to play on, where few layouts are left.
//!
//! All layouts are equally likely, so the best play is the one that wins on the most of them. Opening
//! a cell loses those with a mine there and sorts the others by the label that shows. A set of
//! layouts is then worth the sum of its parts, and a single layout is won. A cell that is safe in the
//! whole set is opened without trying others, and one that can show only one label is never guessed.
//! No cell wins more layouts than it is safe in, which ends most branches early.

use rustc_hash::FxHashMap;

use super::layouts::{self, MOST_CELLS, Mines};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::solver::facts::Facts;

const MOST_LAYOUTS: usize = 4000;
const STEPS: usize = 6_000_000;

/// What a cell shows: the outcome of its clue, or `MINE`.
type Shown = u32;
const MINE: Shown = Shown::MAX;

/// `ln_layouts` is the logarithm of the number of layouts that are left.
pub fn best_cell(facts: &Facts, ln_layouts: f64) -> Option<Cell> {
    if facts.undecided > MOST_CELLS || ln_layouts > (MOST_LAYOUTS as f64).ln() {
        return None;
    }
    let mut cells: Vec<Cell> = facts.undecided_cells().collect();
    // Cells that no premise speaks of come last, where they cannot lead into a dead end.
    cells.sort_by_key(|&cell| facts.locals_on(cell).next().is_none());
    let mines = u32::try_from(facts.mines_left).ok()?;
    best_among(facts, &cells, &layouts::list(facts, &cells, mines..=mines, MOST_LAYOUTS)?)
}

/// It gives `None` if the search is too long, or if a clue has a choice of labels and so tells less
/// than its outcome.
fn best_among(facts: &Facts, cells: &[Cell], layouts: &[Mines]) -> Option<Cell> {
    if facts.book.has_choices() || facts.book.tag_count() > 0 {
        return None;
    }
    let shown = (0..cells.len()).map(|index| shown_by(facts, cells, index, layouts)).collect();
    let mut search =
        EndgameSearch { shown, known: FxHashMap::default(), budget: facts.budget(STEPS) };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (_, best) = search.best_play(&all, &(0..cells.len()).collect::<Vec<_>>())?;
    let mines_in = |index: &usize| layouts.iter().filter(|&mines| mines >> index & 1 == 1).count();
    best.or_else(|| (0..cells.len()).min_by_key(mines_in)).map(|index| cells[index])
}

/// Tells what the cell at `index` shows in each layout.
fn shown_by(facts: &Facts, cells: &[Cell], index: usize, layouts: &[Mines]) -> Vec<Shown> {
    let group = facts.book.neighbors(cells[index]);
    let member =
        |cell| (facts.known[cell] == Some(true), cells.iter().position(|&other| other == cell));
    let members: Vec<(bool, Option<usize>)> = group.cells().map(member).collect();
    let shown = |&mines: &Mines| {
        let has_mine = |bit: usize| mines >> bit & 1 == 1;
        let is_mine = |(is_known, bit): (bool, Option<usize>)| bit.map_or(is_known, has_mine);
        if has_mine(index) { MINE } else { group.table.outcome(|at| is_mine(members[at])).0 }
    };
    layouts.iter().map(shown).collect()
}

struct EndgameSearch<'a> {
    /// By cell, and then by layout.
    shown: Vec<Vec<Shown>>,
    /// The wins in each set of layouts that has been searched.
    known: FxHashMap<Vec<u16>, usize>,
    budget: Budget<'a>,
}

impl EndgameSearch<'_> {
    /// Tells how many of these layouts the best play wins, and its first cell if any cell tells them
    /// apart.
    fn best_play(&mut self, layouts: &[u16], cells: &[usize]) -> Option<(usize, Option<usize>)> {
        self.budget.spend(layouts.len() * cells.len() + 20)?;
        let mut telling = Vec::with_capacity(cells.len());
        for &cell in cells {
            let shown = layouts.iter().map(|&layout| self.shown[cell][usize::from(layout)]);
            let mut labels = shown.filter(|&shown| shown != MINE);
            let Some(first) = labels.next() else { continue };
            let (safe, differs) = labels
                .fold((1, false), |(safe, differs), label| (safe + 1, differs | (label != first)));
            telling.extend(differs.then_some((safe, cell)));
        }
        telling.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));
        let cells: Vec<usize> = telling.iter().map(|&(_, cell)| cell).collect();
        let mut best = (1, None);
        for (safe, cell) in telling {
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_after(cell, layouts, &cells, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// It stops, with a number that is too high but no more than `to_beat`, once it cannot beat that.
    fn wins_after(
        &mut self,
        cell: usize,
        layouts: &[u16],
        cells: &[usize],
        to_beat: usize,
    ) -> Option<usize> {
        self.budget.spend(4 * layouts.len())?;
        let shown = |layout: &u16| self.shown[cell][usize::from(*layout)];
        let mut safe: Vec<u16> =
            layouts.iter().copied().filter(|layout| shown(layout) != MINE).collect();
        safe.sort_by_key(shown);
        let parts: Vec<&[u16]> = safe.chunk_by(|one, other| shown(one) == shown(other)).collect();
        let mut most = safe.len();
        for part in parts {
            if most <= to_beat {
                break;
            }
            most -= part.len() - self.wins(part, cells)?;
        }
        Some(most)
    }

    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.known.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best_play(layouts, cells)?;
        self.known.insert(layouts.to_vec(), wins);
        Some(wins)
    }
}

const LARGEST_POCKET: usize = 24;
const MOST_LAYOUTS_IN_A_POCKET: usize = 1000;

/// Finds the best guess in some pocket: undecided cells that are cut off from all others, and hold the
/// same number of mines in every layout. No later clue can help there, so it is a game of its own.
pub fn best_in_a_pocket(facts: &Facts) -> Option<Cell> {
    let mut is_visited = vec![false; facts.known.len()];
    facts.undecided_cells().find_map(|first| {
        let cells = linked_to(facts, first, &mut is_visited);
        if !(2..=LARGEST_POCKET).contains(&cells.len()) {
            return None;
        }
        let layouts =
            layouts::list(facts, &cells, 0..=cells.len() as u32, MOST_LAYOUTS_IN_A_POCKET)?;
        let mines = layouts.first()?.count_ones();
        let is_fixed = layouts.iter().all(|layout| layout.count_ones() == mines);
        is_fixed.then(|| best_among(facts, &cells, &layouts))?
    })
}

/// Gives the undecided cells that some clue, shown or still covered, ties to `first`, however
/// indirectly.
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
