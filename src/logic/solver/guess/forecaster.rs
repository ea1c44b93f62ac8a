//! A position with its odds, and what these would be if more were known.

use std::cell::RefCell;

use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::solver::facts::Facts;
use crate::logic::solver::odds::Count;

/// For all the counts of one guess together.
const STEPS: usize = 8_000_000;

pub struct Forecaster<'a> {
    pub facts: &'a Facts<'a>,
    pub odds: &'a [f64],
    /// The natural logarithm of the number of layouts.
    pub ln_layouts: f64,
    count: &'a Count,
    budget: RefCell<Budget<'a>>,
}

/// A position that may come about.
pub struct Prospect {
    pub chance: f64,
    pub odds: Vec<f64>,
}

impl<'a> Forecaster<'a> {
    /// It gives `None` if the count does not tell the number of layouts.
    pub fn new(facts: &'a Facts, count: &'a Count) -> Option<Self> {
        let (odds, ln_layouts) = (&count.odds, count.layouts?.ln());
        Some(Self { facts, odds, ln_layouts, count, budget: facts.budget(STEPS).into() })
    }

    /// Gives the undecided cells that no premise speaks of.
    pub fn sea(&self) -> &[Cell] {
        self.count.sea()
    }

    /// `after` is this position with more known of the `changed` cells. It gives `None` if that is
    /// impossible or the budget is spent.
    pub fn prospect(&self, after: &Facts, changed: &[Cell]) -> Option<Prospect> {
        let mut budget = self.budget.borrow_mut();
        budget.spend(after.known.len())?;
        let count = self.count.after(after, changed, &mut budget)?;
        Some(Prospect { chance: (count.layouts?.ln() - self.ln_layouts).exp(), odds: count.odds })
    }

    /// Gives the chance that these undecided cells are as given, where `true` is a mine.
    pub fn chance_of(&self, cells: &[(Cell, bool)]) -> f64 {
        let after = self.facts.supposing(cells);
        // A count passes over the premises that have no undecided cell left.
        let mut locals = cells.iter().flat_map(|&(cell, _)| after.locals_on(cell));
        let is_possible = locals.all(|local| after.can_hold(local));
        let changed: Vec<_> = cells.iter().map(|&(cell, _)| cell).collect();
        let prospect = is_possible.then(|| self.prospect(&after, &changed));
        prospect.flatten().map_or(0.0, |prospect| prospect.chance)
    }
}
