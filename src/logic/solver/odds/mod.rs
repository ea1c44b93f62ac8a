//! The exact chance of a mine in each cell, when every layout that fits the position counts equally.
//!
//! The undecided cells that clues or laws speak of fall into regions that depend on each other only through the
//! mine total, and the other cells form a sea. Each region's layouts are counted by their
//! number of mines, and weighed by the ways in which the other regions and the sea can hold the rest.
//! The usual position, which has only small counts, goes the quicker way of `tallies`.

mod frontier;
mod kinds;
mod region;
mod tallies;
#[cfg(test)]
mod tests;
mod weight;

use std::rc::Rc;

use super::facts::Facts;
use crate::logic::budget::Budget;
use crate::logic::grid::{Cell, set_each};
use crate::logic::rules::Scope;
use frontier::Frontier;
use region::Region;
pub use tallies::Tallies;
use weight::{Weight, dot};

pub(super) const STEPS: usize = 4_000_000;

/// Gives an entry for each cell, which is 0 or 1 just where that is certain. It gives `None` under a
/// `connected` or `board` law, for an impossible position, with a far clue that is not worked out, and
/// when the budget runs out.
///
/// `facts` holds what single premises prove. Those with no undecided cell are taken to hold.
pub(super) fn exact(facts: &Facts) -> Option<Vec<f64>> {
    quickly(facts).or_else(|| Some(count(facts, &mut facts.budget(STEPS))?.odds))
}

/// Does the same for the usual position, of which nothing need be proved yet, and else gives `None`.
pub(super) fn quickly(facts: &Facts) -> Option<Vec<f64>> {
    Some(Tallies::of(facts, &mut facts.budget(STEPS))?.odds)
}

fn can_count(facts: &Facts) -> bool {
    facts.book.laws.iter().all(|law| matches!(law.scope, Scope::Groups(_)))
        && facts.unread_clues().next().is_none()
}

/// The exact odds, with the number of layouts behind them.
pub struct Count {
    pub odds: Vec<f64>,
    /// It is kept only where there is one kind of mine, and a total.
    pub layouts: Option<Layouts>,
    parts: Partition,
}

/// A number of layouts, in units of the ways for the sea's cells to hold so many mines.
#[derive(Clone, Copy)]
pub struct Layouts {
    units: Weight,
    sea_cells: usize,
    sea_mines: usize,
}

impl Layouts {
    /// Gives the natural logarithm.
    pub fn ln(self) -> f64 {
        let chosen = self.sea_mines.min(self.sea_cells - self.sea_mines);
        let factors = (0..chosen).map(|taken| (self.sea_cells - taken) as f64 / (taken + 1) as f64);
        factors.fold(self.units, Weight::scaled).ln()
    }
}

pub(super) fn count(facts: &Facts, budget: &mut Budget) -> Option<Count> {
    if !can_count(facts) {
        return None;
    }
    if facts.book.mine_kinds.are_several() {
        let odds = kinds::exact(facts, budget)?;
        return Some(Count { odds, layouts: None, parts: Partition::default() });
    }
    weigh(facts, Partition::default().with(facts, facts.undecided_cells(), budget)?, budget)
}

impl Count {
    /// Gives the undecided cells that no premise speaks of, in order.
    pub fn sea(&self) -> &[Cell] {
        &self.parts.sea
    }

    /// For `facts` that differ only in that the `changed` cells are decided or have new premises.
    /// The other regions are not counted again. This count must have its `layouts`.
    pub fn after(&self, facts: &Facts, changed: &[Cell], budget: &mut Budget) -> Option<Count> {
        let is_stale = |region: &Rc<Region>| region.cells().any(|cell| changed.contains(&cell));
        let (stale, regions): (Vec<_>, _) = self.parts.regions.iter().cloned().partition(is_stale);
        let mut cells: Vec<Cell> = stale.iter().flat_map(|region| region.cells()).collect();
        let mut sea = self.parts.sea.clone();
        for cell in changed {
            cells.extend(sea.binary_search(cell).map(|at| sea.remove(at)));
        }
        let undecided = cells.into_iter().filter(|&cell| facts.known[cell].is_none());
        weigh(facts, Partition { regions, sea }.with(facts, undecided, budget)?, budget)
    }
}

#[derive(Default)]
struct Partition {
    regions: Vec<Rc<Region>>,
    sea: Vec<Cell>,
}

impl Partition {
    fn with(
        mut self,
        facts: &Facts,
        cells: impl Iterator<Item = Cell>,
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut frontier = Frontier::new(facts);
        for cell in cells {
            if frontier.has_counted(cell) {
                continue;
            }
            match facts.locals_on(cell).next() {
                None => self.sea.push(cell),
                Some(_) => self.regions.push(Rc::new(frontier.count(cell, budget)?)),
            }
        }
        Some(self)
    }
}

fn weigh(facts: &Facts, parts: Partition, budget: &mut Budget) -> Option<Count> {
    let Partition { regions, sea } = &parts;
    let mut odds: Vec<_> = facts.known.iter().map(|&cell| f64::from(cell == Some(true))).collect();
    if !facts.book.has_total {
        // Nothing ties the regions to each other, or to the sea.
        set_each(&mut odds, sea, 0.5);
        for region in regions {
            let layouts =
                Some(region.layouts().1).filter(|all| !all.iter().all(|w| w.is_zero()))?;
            region.write_odds(&vec![Weight::ONE; layouts.len()], &mut odds);
        }
        return Some(Count { odds, layouts: None, parts });
    }
    let fewest: usize = regions.iter().map(|region| region.layouts().0).sum();
    let spare: usize = facts.mines_left.checked_sub_unsigned(fewest)?.try_into().ok()?;
    let all = Product::of(regions, budget)?;
    let in_sea = sea_layouts(sea.len(), spare, all.layouts.len());

    let mut ways = [Weight::ZERO; 2];
    for (taken, (&layouts, &rest)) in all.layouts.iter().zip(&in_sea).enumerate() {
        let density = spare.saturating_sub(taken) as f64 / sea.len().max(1) as f64;
        ways[0] += (layouts * rest).scaled((1.0 - density).max(0.0));
        ways[1] += (layouts * rest).scaled(density);
    }
    if ways.iter().all(|ways| ways.is_zero()) {
        return None;
    }
    let sea_odds = ways[1].share_beside(ways[0]);
    set_each(&mut odds, sea, sea_odds);
    all.write_odds(regions, &in_sea, &mut odds);
    let sea_mines = spare - in_sea.iter().position(|&ways| ways == Weight::ONE)?;
    let layouts = Layouts { units: dot(&all.layouts, &in_sea), sea_cells: sea.len(), sea_mines };
    Some(Count { odds, layouts: Some(layouts), parts })
}

/// In proportion, the ways for `cells` to hold `most` mines, one fewer, and so on: `count` entries.
fn sea_layouts(cells: usize, most: usize, count: usize) -> Vec<Weight> {
    let mut layouts = vec![Weight::ZERO; count];
    let possible = (most + 1).saturating_sub(count)..=most.min(cells);
    // Only ratios matter. The ways rise to a peak and then fall, so starting from the lesser end
    // keeps every weight above 1.
    let is_rising = possible.start() + possible.end() <= cells;
    let mut mines: Vec<usize> = possible.collect();
    if !is_rising {
        mines.reverse();
    }
    let mut ways = Weight::ONE;
    for mines in mines {
        layouts[most - mines] = ways;
        let chosen = if is_rising { mines } else { cells - mines };
        ways = ways.scaled((cells - chosen) as f64 / (chosen + 1) as f64);
    }
    layouts
}

/// The layouts of several regions together, by their mines beyond the fewest. It is built by halves,
/// so that each region can be weighed against all the others without multiplying them out anew.
struct Product {
    layouts: Vec<Weight>,
    halves: Option<Box<[Product; 2]>>,
}

impl Product {
    fn of(regions: &[Rc<Region>], budget: &mut Budget) -> Option<Self> {
        let (left, right) = match regions {
            [] => return Some(Self { layouts: vec![Weight::ONE], halves: None }),
            [only] => return Some(Self { layouts: only.layouts().1.to_vec(), halves: None }),
            _ => regions.split_at(regions.len() / 2),
        };
        let (left, right) = (Self::of(left, budget)?, Self::of(right, budget)?);
        budget.spend(left.layouts.len() * right.layouts.len() / 4)?;
        let mut layouts = vec![Weight::ZERO; left.layouts.len() + right.layouts.len() - 1];
        for (mines, &ways) in left.layouts.iter().enumerate() {
            for (sum, &other_ways) in layouts[mines..].iter_mut().zip(&right.layouts) {
                *sum += other_ways * ways;
            }
        }
        Some(Self { layouts, halves: Some(Box::new([left, right])) })
    }

    /// `outside` matches `layouts`: for each number, the ways to fill the rest of the board.
    fn write_odds(&self, regions: &[Rc<Region>], outside: &[Weight], odds: &mut [f64]) {
        let Some([left, right]) = self.halves.as_deref() else {
            if let [only] = regions {
                only.write_odds(outside, odds);
            }
            return;
        };
        let (on_left, on_right) = regions.split_at(regions.len() / 2);
        for (half, other, regions) in [(left, right, on_left), (right, left, on_right)] {
            let beyond =
                (0..half.layouts.len()).map(|mines| dot(&other.layouts, &outside[mines..]));
            half.write_odds(regions, &beyond.collect::<Vec<_>>(), odds);
        }
    }
}
