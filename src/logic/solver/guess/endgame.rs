//! Guesses that are played out on every layout, where so few are left that they can be listed.

use super::layouts::{self, MOST_CELLS, Mines};
use super::search::{MINE, PlaySearch, Shown};
use crate::logic::grid::Cell;
use crate::logic::interner::Interner;
use crate::logic::rules::ClueTable;
use crate::logic::solver::facts::Facts;

const MOST_LAYOUTS: usize = 80_000;
/// With more layouts than this, trying every play seldom comes to an end in time.
const FEW_LAYOUTS: usize = 3000;
const STEPS_FOR_EVERY_PLAY: usize = 4_000_000;
const STEPS_FOR_SOME_PLAYS: usize = 20_000_000;
/// Where not every play is tried, so many of the safest cells are at each later guess.
const LATER_GUESSES: usize = 2;

pub struct Endgame<'a> {
    cells: Vec<Cell>,
    layouts: Vec<Mines>,
    search: PlaySearch<'a>,
}

impl<'a> Endgame<'a> {
    /// So many first guesses are worth playing out.
    pub const GUESSES: usize = 7;

    /// `ln_layouts` is the logarithm of the number of layouts that are left.
    pub fn of(facts: &Facts<'a>, ln_layouts: f64) -> Option<Self> {
        if facts.undecided > MOST_CELLS || ln_layouts > (MOST_LAYOUTS as f64).ln() {
            return None;
        }
        let mut cells: Vec<Cell> = facts.undecided_cells().collect();
        // Cells that no premise speaks of come last, where they cannot lead into a dead end.
        cells.sort_by_key(|&cell| facts.locals_on(cell).next().is_none());
        let mines = u32::try_from(facts.mines_left).ok()?;
        let layouts = layouts::list(facts, &cells, mines..=mines, MOST_LAYOUTS)?;
        Self::new(facts, cells, layouts)
    }

    /// It gives `None` if a clue has a choice of labels, and so tells less than its outcome.
    fn new(facts: &Facts<'a>, cells: Vec<Cell>, layouts: Vec<Mines>) -> Option<Self> {
        if facts.book.has_choices() || facts.book.tag_count() > 0 {
            return None;
        }
        let shown = (0..cells.len()).map(|index| shown_by(facts, &cells, index, &layouts));
        let shown: Vec<Vec<Shown>> = shown.collect::<Option<_>>()?;
        let search = PlaySearch::new(layouts.len(), &shown, facts.budget(0));
        Some(Self { cells, layouts, search })
    }

    /// Gives the best guess there is, unless that takes too long to find.
    pub fn best_cell(&mut self) -> Option<Cell> {
        if self.layouts.len() > FEW_LAYOUTS {
            return None;
        }
        let best = self.search.best(STEPS_FOR_EVERY_PLAY)?;
        let mines_in =
            |index: &usize| self.layouts.iter().filter(|&mines| mines >> index & 1 == 1).count();
        best.or_else(|| (0..self.cells.len()).min_by_key(mines_in)).map(|index| self.cells[index])
    }

    /// Of some guesses, gives the one after which good play wins on the most layouts. If the steps run
    /// out, those at the end of the list are left out.
    pub fn best_of(mut self, guesses: &[Cell]) -> Option<Cell> {
        let index = |guess| self.cells.iter().position(|cell| cell == guess);
        let guesses: Vec<usize> = guesses.iter().filter_map(index).collect();
        let best = self.search.best_of(&guesses, LATER_GUESSES, STEPS_FOR_SOME_PLAYS)?;
        Some(self.cells[best])
    }
}

/// Tells what the cell at `index` shows in each layout. It gives `None` if its labels are too many.
fn shown_by(facts: &Facts, cells: &[Cell], index: usize, layouts: &[Mines]) -> Option<Vec<Shown>> {
    let group = facts.book.neighbors(cells[index]);
    let member =
        |cell| (facts.known[cell] == Some(true), cells.iter().position(|&other| other == cell));
    let members: Vec<(bool, Option<usize>)> = group.cells().map(member).collect();
    let mut outcomes = Interner::default();
    let mut number =
        |outcome| Shown::try_from(outcomes.number(outcome)).ok().filter(|&shown| shown != MINE);
    let is_safe = |mines: Mines| mines >> index & 1 == 0;
    if let ClueTable::ByCount(outcomes) = group.table {
        let seen: Mines = members.iter().filter_map(|member| Some(1 << member.1?)).sum();
        let known = members.iter().filter(|member| member.0).count();
        let outcomes = &outcomes[known..=known + seen.count_ones() as usize];
        let by_mines: Vec<Shown> = outcomes.iter().copied().map(number).collect::<Option<_>>()?;
        let label = |mines: Mines| by_mines[(mines & seen).count_ones() as usize];
        return Some(
            layouts.iter().map(|&mines| if is_safe(mines) { label(mines) } else { MINE }).collect(),
        );
    }
    let shown = |&mines: &Mines| {
        let is_mine = |(is_known, bit): (bool, Option<usize>)| {
            bit.map_or(is_known, |bit| mines >> bit & 1 == 1)
        };
        if is_safe(mines) {
            number(group.table.outcome(|at| is_mine(members[at])))
        } else {
            Some(MINE)
        }
    };
    layouts.iter().map(shown).collect()
}

const LARGEST_POCKET: usize = 24;
const MOST_LAYOUTS_IN_A_POCKET: usize = 1000;

/// Finds the best guess in some pocket: undecided cells that are cut off from all others, and hold the
/// same number of mines in every layout. No later clue can help there, so it is a game of its own.
pub fn best_in_a_pocket(facts: &Facts) -> Option<Cell> {
    let mut is_visited = vec![false; facts.known.len()];
    facts.undecided_cells().find_map(|first| {
        let cells = pocket_at(facts, first, &mut is_visited).filter(|cells| cells.len() > 1)?;
        let layouts =
            layouts::list(facts, &cells, 0..=cells.len() as u32, MOST_LAYOUTS_IN_A_POCKET)?;
        let mines = layouts.first()?.count_ones();
        let is_fixed = layouts.iter().all(|layout| layout.count_ones() == mines);
        is_fixed.then(|| Endgame::new(facts, cells, layouts)?.best_cell())?
    })
}

/// Gives the undecided cells that some clue, shown or still covered, ties to `first`, however
/// indirectly. It gives `None` if they are too many, or if an earlier call has visited one of them.
fn pocket_at(facts: &Facts, first: Cell, is_visited: &mut [bool]) -> Option<Vec<Cell>> {
    if std::mem::replace(&mut is_visited[first], true) {
        return None;
    }
    let (mut cells, mut done) = (vec![first], 0);
    while let Some(&cell) = cells.get(done) {
        done += 1;
        let near = facts.book.neighbors(cell).cells().chain(facts.book.seen_by(cell));
        let tied = facts.locals_on(cell).flat_map(|local| facts.undecided_in(local));
        for other in near.filter(|&other| facts.known[other].is_none()).chain(tied) {
            if cells.contains(&other) {
                continue;
            } else if std::mem::replace(&mut is_visited[other], true)
                || cells.len() == LARGEST_POCKET
            {
                return None;
            }
            cells.push(other);
        }
    }
    Some(cells)
}
