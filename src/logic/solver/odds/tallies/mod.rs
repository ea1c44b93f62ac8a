//! A quicker count for the usual position, in which each premise only counts the mines in a few cells.
//!
//! It is the method of the general count with less to carry: a premise is a set of numbers, alike cells
//! are read at once, and the cells are so few that a float holds any number of layouts. It also tells
//! what would follow from each number that a cell could show, by one count for all of them.

mod demands;
mod graph;

use super::weight::share_of_mines;
use crate::logic::budget::Budget;
use crate::logic::grid::{Cell, set_each};
use crate::logic::solver::facts::Facts;
use demands::Demanded;
use graph::{ByMines, Graph, MOST_MEMBERS, Member, Numbers, Role};

/// The ways to fill more undecided cells could pass the range of a float.
const MOST_CELLS: usize = 1000;

pub struct Tallies {
    pub odds: Vec<f64>,
    pub layouts: f64,
    /// The undecided cells that no premise speaks of, in order.
    pub sea: Vec<Cell>,
    regions: Vec<(Graph, ByMines)>,
    accepted: Vec<Numbers>,
    mines_left: usize,
}

/// The layouts in which some cells are as supposed, told apart by their mines in some other cells.
pub struct Supposition<'a> {
    /// Of all those cells, with the regions that they lie in.
    graph: Graph,
    other_regions: Vec<&'a (Graph, ByMines)>,
    sea: Sea,
    odds: Vec<f64>,
    layouts_before: f64,
}

struct Sea {
    cells: Vec<Cell>,
    /// For each number of mines, the ways to hold them.
    ways: Vec<f64>,
    /// In the sea and the regions together.
    mines_left: usize,
}

/// A region, with the layouts that have so many watched mines.
#[derive(Clone, Copy)]
struct Part<'a> {
    graph: &'a Graph,
    watched: usize,
    by_mines: &'a ByMines,
    /// Whether its odds have been written before. They cannot change if its mines are a fixed number.
    has_odds: bool,
}

impl Tallies {
    pub const MOST_WATCHED: usize = MOST_MEMBERS;

    /// It gives `None` for a position of another sort, for an impossible one, and when the budget runs out.
    pub fn of(facts: &Facts, budget: &mut Budget) -> Option<Self> {
        if !super::can_count(facts)
            || facts.undecided > MOST_CELLS
            || facts.book.mine_kinds.are_several()
            || !facts.book.has_total
        {
            return None;
        }
        let Demanded { known, accepted, mut members, sea } = Demanded::by(facts)?;
        let mut odds: Vec<f64> = known.iter().map(|&cell| f64::from(cell == Some(true))).collect();
        let mines = known.iter().filter(|&&cell| cell == Some(true)).count();
        let mines_left = (facts.book.mines as usize).checked_sub(mines)?;
        let mut regions = Vec::new();
        while let Some(region) = take_a_region(&mut members) {
            let graph = Graph::new(region, &accepted, mines_left, budget)?;
            let by_mines = graph.by_mines(0)?;
            regions.push((graph, by_mines));
        }
        let sea = Sea::new(sea, mines_left);
        let parts = regions.iter().map(|region| Part::of(region, false));
        let layouts = weigh(&parts.collect::<Vec<_>>(), &sea, Some(&mut odds))?;
        Some(Self { odds, layouts, sea: sea.cells, regions, accepted, mines_left })
    }

    /// Supposes the `fixed` cells to be so, where `true` is a mine. All the cells must be in doubt, and
    /// differ. It gives `None` if that is too much to count.
    pub fn suppose(
        &self,
        fixed: &[(Cell, bool)],
        watched: &[Cell],
        budget: &mut Budget,
    ) -> Option<Supposition<'_>> {
        if fixed.len().max(watched.len()) > MOST_MEMBERS {
            return None;
        }
        let fixed = fixed.iter().map(|&(cell, is_mine)| (cell, Role::Fixed(is_mine)));
        let (mut members, mut sea) = (Vec::<Member>::with_capacity(64), self.sea.clone());
        let mut other_regions: Vec<_> = self.regions.iter().collect();
        for (cell, role) in fixed.chain(watched.iter().map(|&cell| (cell, Role::Watched))) {
            let has_it = |region: &&(Graph, _)| region.0.members.iter().any(|one| one.cell == cell);
            if let Ok(at) = sea.binary_search(&cell) {
                members.push(Member { cell: sea.remove(at), demands: 0, role });
                continue;
            } else if let Some(at) = other_regions.iter().position(has_it) {
                members.extend(&other_regions.swap_remove(at).0.members);
            }
            members.iter_mut().rfind(|member| member.cell == cell)?.role = role;
        }
        Some(Supposition {
            graph: Graph::new(members, &self.accepted, self.mines_left, budget)?,
            other_regions,
            sea: Sea::new(sea, self.mines_left),
            odds: self.odds.clone(),
            layouts_before: self.layouts,
        })
    }
}

impl Supposition<'_> {
    /// Gives the chance that the fixed cells are as supposed, and the watched ones hold so many mines.
    pub fn chance(&self, watched: usize) -> f64 {
        self.weigh(watched, None).unwrap_or(0.0)
    }

    /// Gives that chance with the odds that would follow, unless it is 0.
    pub fn outcome(&mut self, watched: usize) -> Option<(f64, &[f64])> {
        let mut odds = std::mem::take(&mut self.odds);
        let chance = self.weigh(watched, Some(&mut odds));
        self.odds = odds;
        Some((chance?, &self.odds))
    }

    /// Tells about how many steps an `outcome` takes.
    pub fn cost(&self) -> usize {
        let others: usize = self.other_regions.iter().map(|region| region.0.cost()).sum();
        self.graph.cost() + others + self.odds.len() / 8
    }

    fn weigh(&self, watched: usize, odds: Option<&mut [f64]>) -> Option<f64> {
        let by_mines = &self.graph.by_mines(watched)?;
        let changed = Part { graph: &self.graph, watched, by_mines, has_odds: false };
        let parts = self.other_regions.iter().map(|region| Part::of(region, true)).chain([changed]);
        Some(weigh(&parts.collect::<Vec<_>>(), &self.sea, odds)? / self.layouts_before)
    }
}

impl<'a> Part<'a> {
    fn of((graph, by_mines): &'a (Graph, ByMines), has_odds: bool) -> Self {
        Self { graph, watched: 0, by_mines, has_odds }
    }
}

impl Sea {
    fn new(cells: Vec<Cell>, mines_left: usize) -> Self {
        let (count, mut so_far) = (cells.len() as u32, 1.0);
        let choose = |mines: u32| {
            let ways = so_far;
            so_far *= f64::from(count - mines) / f64::from(mines + 1);
            ways
        };
        let ways = (0..count.min(mines_left as u32) + 1).map(choose).collect();
        Self { cells, ways, mines_left }
    }
}

/// Takes out the last member with all that demands tie to it.
fn take_a_region(members: &mut Vec<Member>) -> Option<Vec<Member>> {
    let (mut demands, mut before) = (members.last()?.demands, 0);
    while demands != std::mem::replace(&mut before, demands) {
        for member in members.iter().rev() {
            demands |= if member.demands & demands == 0 { 0 } else { member.demands };
        }
    }
    Some(members.extract_if(.., |member| member.demands & demands != 0).collect())
}

/// Gives the number of layouts, and writes their odds. It does neither if there are none.
fn weigh(parts: &[Part], sea: &Sea, odds: Option<&mut [f64]>) -> Option<f64> {
    let fewest: usize = parts.iter().map(|part| part.by_mines.fewest).sum();
    let spare = sea.mines_left.checked_sub(fewest)?;
    // The layouts of the first parts together, by their mines beyond the fewest: for no part, then for
    // one, and so on, one after another. `first` is where the last of them begins.
    let (mut together, mut first) = (Vec::with_capacity(64), 0);
    together.push(1.0);
    for part in parts {
        let (own, end) = (&part.by_mines.layouts, together.len());
        together.resize(2 * end - first + own.len() - 1, 0.0);
        let (before, after) = together.split_at_mut(end);
        for (mines, &ways) in own.iter().enumerate() {
            for (sum, &other_ways) in after[mines..].iter_mut().zip(&before[first..]) {
                *sum += ways * other_ways;
            }
        }
        first = end;
    }
    let in_sea = |taken| spare.checked_sub(taken).and_then(|mines| sea.ways.get(mines).copied());
    // For each number of mines in the parts so far, the ways to fill the rest of the board.
    let mut rest: Vec<f64> =
        (0..together.len() - first).map(|taken| in_sea(taken).unwrap_or(0.0)).collect();
    let layouts = Some(dot(&together[first..], &rest)).filter(|&layouts| layouts > 0.0)?;
    let Some(odds) = odds else { return Some(layouts) };

    let mut sea_cells = [0.0; 2];
    for (taken, (&ways, &other_ways)) in together[first..].iter().zip(&rest).enumerate() {
        let mines = spare.saturating_sub(taken);
        sea_cells[0] += ways * other_ways * sea.cells.len().saturating_sub(mines) as f64;
        sea_cells[1] += ways * other_ways * mines as f64;
    }
    set_each(odds, &sea.cells, share_of_mines(sea_cells));
    let mut outside = ByMines { fewest: 0, layouts: Vec::new() };
    for part in parts.iter().rev() {
        let own = &part.by_mines.layouts;
        let length = rest.len() + 1 - own.len();
        first -= length;
        if own.len() > 1 || !part.has_odds {
            outside.fewest = part.by_mines.fewest;
            outside.layouts.clear();
            outside.layouts.extend(rest.windows(length).map(|rest| dot(&together[first..], rest)));
            part.graph.write_odds(part.watched, &outside, odds);
        }
        for mines in 0..length {
            rest[mines] = dot(own, &rest[mines..]);
        }
        rest.truncate(length);
    }
    Some(layouts)
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(one, other)| one * other).sum()
}
