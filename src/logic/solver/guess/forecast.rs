//! A position with its odds, and what these would be if more were known.

use std::cell::RefCell;
use std::ops::ControlFlow;

use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::LabelId;
use crate::logic::solver::facts::{Facts, Local};
use crate::logic::solver::odds::{self, Count, Tallies};

/// For all the counts of one guess together.
const STEPS_FOR_A_GUESS: usize = 20_000_000;

pub enum Counted {
    /// Only where each label tells the number of mines that its cell sees.
    Tallies(Tallies),
    General(Count),
}

impl Counted {
    pub fn of(facts: &Facts) -> Option<Self> {
        let in_general = || odds::count(facts, &mut facts.budget(odds::STEPS)).map(Self::General);
        Self::quickly(facts).or_else(in_general)
    }

    /// Nothing need be proved of the facts yet.
    pub fn quickly(facts: &Facts) -> Option<Self> {
        let is_plain =
            facts.book.labels_tell_counts() && facts.book.widest_sight() <= Tallies::MOST_WATCHED;
        is_plain.then(|| Tallies::of(facts, &mut facts.budget(odds::STEPS)))?.map(Self::Tallies)
    }

    pub fn odds(&self) -> &[f64] {
        match self {
            Self::Tallies(tallies) => &tallies.odds,
            Self::General(count) => &count.odds,
        }
    }
}

pub struct Forecaster<'a> {
    pub facts: &'a Facts<'a>,
    pub odds: &'a [f64],
    /// The natural logarithm of the number of layouts.
    pub ln_layouts: f64,
    /// The undecided cells that no premise speaks of.
    pub sea: &'a [Cell],
    counted: &'a Counted,
    budget: RefCell<Budget<'a>>,
}

impl<'a> Forecaster<'a> {
    /// It gives `None` if the count does not tell the number of layouts.
    pub fn new(facts: &'a Facts, counted: &'a Counted) -> Option<Self> {
        let (ln_layouts, sea) = match counted {
            Counted::Tallies(tallies) => (tallies.layouts.ln(), &tallies.sea[..]),
            Counted::General(count) => (count.layouts?.ln(), count.sea()),
        };
        let budget = facts.budget(STEPS_FOR_A_GUESS).into();
        Some(Self { facts, odds: counted.odds(), ln_layouts, sea, counted, budget })
    }

    pub fn is_quick(&self) -> bool {
        matches!(self.counted, Counted::Tallies(_))
    }

    /// Tells `visit` each label that a cell could show, with its chance and the odds that would follow.
    /// Roughly the likeliest come first. Some are left out if the budget ends.
    pub fn open(&self, cell: Cell, mut visit: impl FnMut(LabelId, f64, &[f64]) -> ControlFlow<()>) {
        let (book, budget) = (self.facts.book, &mut *self.budget.borrow_mut());
        let seen = || book.neighbors(cell).cells();
        match self.counted {
            Counted::Tallies(tallies) => {
                let watched: Vec<Cell> = seen().filter(|&at| is_in_doubt(self.odds[at])).collect();
                let safe = is_in_doubt(self.odds[cell]).then_some((cell, false));
                let Some(mut opened) = tallies.suppose(safe.as_slice(), &watched, budget) else {
                    return;
                };
                let sure = seen().filter(|&at| self.odds[at] == 1.0).count();
                let expected: f64 = watched.iter().map(|&at| self.odds[at]).sum();
                let mut numbers: Vec<usize> = (0..=watched.len()).collect();
                numbers.sort_by_key(|&mines| ((mines as f64 - expected).abs() * 64.0) as u32);
                for mines in numbers {
                    budget.charge(opened.cost());
                    if let Some((chance, odds)) = opened.outcome(mines)
                        && let Some(&[label]) = book.labels_for_count(cell, sure + mines)
                        && visit(label, chance, odds).is_break()
                    {
                        break;
                    }
                }
            }
            Counted::General(count) => {
                let mut after = self.facts.supposing(&[(cell, false)]);
                let changed: Vec<Cell> = seen().chain([cell]).collect();
                for label in self.likeliest_labels(cell) {
                    after.labels[cell] = Some(label);
                    if after.can_hold(Local::Clue(cell))
                        && let Some((chance, odds)) = self.recount(count, &after, &changed, budget)
                        && visit(label, chance, &odds).is_break()
                    {
                        break;
                    }
                }
            }
        }
    }

    /// Gives the chance that these undecided cells are as given, where `true` is a mine.
    pub fn chance_of(&self, cells: &[(Cell, bool)]) -> f64 {
        let budget = &mut *self.budget.borrow_mut();
        let chance = match self.counted {
            Counted::Tallies(tallies) => {
                tallies.suppose(cells, &[], budget).map(|supposed| supposed.chance(0))
            }
            Counted::General(count) => {
                let after = self.facts.supposing(cells);
                // A count passes over the premises that have no undecided cell left.
                let mut locals = cells.iter().flat_map(|&(cell, _)| after.locals_on(cell));
                let is_possible = locals.all(|local| after.can_hold(local));
                let changed: Vec<_> = cells.iter().map(|&(cell, _)| cell).collect();
                let recounted = is_possible.then(|| self.recount(count, &after, &changed, budget));
                recounted.flatten().map(|(chance, _)| chance)
            }
        };
        chance.unwrap_or(0.0)
    }

    /// `after` is this position with more known of the `changed` cells. It gives its chance and its odds,
    /// or `None` if it is impossible or the budget is spent.
    fn recount(
        &self,
        count: &Count,
        after: &Facts,
        changed: &[Cell],
        budget: &mut Budget,
    ) -> Option<(f64, Vec<f64>)> {
        budget.spend(after.known.len())?;
        let count = count.after(after, changed, budget)?;
        Some(((count.layouts?.ln() - self.ln_layouts).exp(), count.odds))
    }

    fn likeliest_labels(&self, cell: Cell) -> Vec<LabelId> {
        let book = self.facts.book;
        let expected: f64 = book.neighbors(cell).cells().map(|member| self.odds[member]).sum();
        let surprise = |label: &LabelId| {
            let mines = book.label(*label).as_str().parse().unwrap_or(expected);
            (mines - expected).abs()
        };
        let mut labels: Vec<LabelId> =
            (0..book.labels().count()).map(|id| LabelId(id as _)).collect();
        labels.sort_by(|one, other| surprise(one).total_cmp(&surprise(other)));
        labels
    }
}

pub fn is_in_doubt(odds: f64) -> bool {
    odds > 0.0 && odds < 1.0
}
