//! The ways to add and subtract some premises.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::bounds::{Bound, Known, Measure};
use super::simplex::{self, Row};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::solver::facts::Premise;

/// Each has a bit of a mask.
pub const MOST_PREMISES: usize = u64::BITS as usize;

/// Some bounds by their places, each with how often it is added. One that is subtracted has less than 0.
pub type Factors = Vec<(usize, i64)>;

/// Some premises that need mines, less some that limit them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub measure: Measure,
    pub at_least: Vec<Term>,
    pub at_most: Vec<Term>,
    /// The cells that are added more often than subtracted, and those that are subtracted more often.
    pub added: Vec<Cell>,
    pub subtracted: Vec<Cell>,
    /// The cells that cancel out.
    pub shared: Vec<Cell>,
    /// By how much the cells could exceed what the premises ask. Below 0, the premises cannot all hold.
    pub slack: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub premise: Premise,
    /// Those that are undecided.
    pub cells: Vec<Cell>,
    /// The least or the most that they hold.
    pub amount: i32,
    pub times: u32,
    /// Whether the premise allows no other amount.
    pub is_exact: bool,
    /// Whether it has mines besides, that are known.
    pub has_found: bool,
}

impl Count {
    pub fn terms(&self) -> impl Iterator<Item = &Term> + Clone {
        self.at_least.iter().chain(&self.at_most)
    }
}

/// The cells that lie in the same bounds. No sum can tell them apart.
pub struct Class {
    /// A bit for each of those bounds.
    pub bounds: u64,
    pub cells: Vec<Cell>,
    /// The least and the most that they may be worth together.
    range: (i64, i64),
    /// The widest range of any one of them.
    widest: i64,
}

impl Class {
    fn factor(&self, factors: &[(usize, i64)]) -> i64 {
        factors
            .iter()
            .filter(|(place, _)| self.bounds >> place & 1 == 1)
            .map(|(_, times)| times)
            .sum()
    }
}

pub struct Sums<'a> {
    known: Known<'a>,
    pub measure: Measure,
    pub bounds: Vec<Bound>,
    pub classes: Vec<Class>,
}

impl<'a> Sums<'a> {
    /// It leaves out the premises that have no bound, and any beyond the most.
    pub fn new(known: Known<'a>, measure: Measure, premises: &[Premise]) -> Self {
        let bounds = premises.iter().filter_map(|&premise| Bound::of(known, measure, premise));
        let bounds =
            bounds.filter(|bound| !bound.cells.is_empty()).take(MOST_PREMISES).collect_vec();
        let with_bits = bounds
            .iter()
            .enumerate()
            .flat_map(|(place, bound)| bound.cells.iter().map(move |&cell| (cell, 1u64 << place)));
        let mut by_bounds = BTreeMap::<u64, Vec<Cell>>::new();
        for bits in with_bits.sorted_unstable().as_slice().chunk_by(|one, next| one.0 == next.0) {
            let mask = bits.iter().fold(0, |mask, (_, bit)| mask | bit);
            by_bounds.entry(mask).or_default().push(bits[0].0);
        }
        let class = |(bounds, cells): (u64, Vec<Cell>)| {
            let (mut range, mut widest) = ((0, 0), 0);
            for (least, most) in cells.iter().map(|&cell| known.range(measure, cell)) {
                range = (range.0 + i64::from(least), range.1 + i64::from(most));
                widest = widest.max(i64::from(most) - i64::from(least));
            }
            Class { bounds, cells, range, widest }
        };
        Self { known, measure, bounds, classes: by_bounds.into_iter().map(class).collect() }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.class_of(cell).is_some()
    }

    /// Tells how much more often a sum adds a cell than it subtracts it.
    pub fn factor_of(&self, cell: Cell, factors: &[(usize, i64)]) -> i64 {
        self.class_of(cell).map_or(0, |class| self.classes[class].factor(factors))
    }

    fn class_of(&self, cell: Cell) -> Option<usize> {
        self.classes.iter().position(|class| class.cells.binary_search(&cell).is_ok())
    }

    /// Gives each way to take so many of the bounds once. Several that are all added, or all subtracted,
    /// say no more than each does alone.
    pub fn taken_once(&self, size: usize) -> impl Iterator<Item = Factors> + use<> {
        let ends = u32::from(size > 1);
        (0..self.bounds.len()).combinations(size).flat_map(move |places| {
            (ends..(1 << size) - ends).map(move |signs| {
                let sign = |at: usize| if signs >> at & 1 == 1 { -1 } else { 1 };
                places.iter().enumerate().map(|(at, &place)| (place, sign(at))).collect()
            })
        })
    }

    pub fn slack(&self, factors: &[(usize, i64)]) -> i64 {
        let room = self.classes.iter().map(|class| match class.factor(factors) {
            factor @ 1.. => factor * class.range.1,
            factor => factor * class.range.0,
        });
        let asked =
            factors.iter().map(|&(place, times)| times * i64::from(self.amount(place, times)));
        room.sum::<i64>() - asked.sum::<i64>()
    }

    fn amount(&self, place: usize, times: i64) -> i32 {
        let span = self.bounds[place].span;
        if times > 0 { span.least } else { span.most }
    }

    /// Gives the variables that a sum settles. Some slack still rules out a filling that would lose
    /// more than that. Nobody sees this in a cell that counts twice, so such a sum settles nothing.
    pub fn settled(&self, factors: &[(usize, i64)]) -> Vec<(Cell, bool)> {
        let (slack, mut settled) = (self.slack(factors), Vec::new());
        let factor = |class: &Class| class.factor(factors);
        if slack < 0 || slack > 0 && self.classes.iter().any(|class| factor(class).abs() > 1) {
            return settled;
        }
        for class in self.classes.iter().filter(|class| class.widest > slack && factor(class) != 0)
        {
            for &cell in &class.cells {
                self.settle(cell, factor(class) > 0, slack, &mut settled);
            }
        }
        settled
    }

    fn settle(&self, cell: Cell, is_added: bool, slack: i64, settled: &mut Vec<(Cell, bool)>) {
        let (book, (least, most)) = (self.known.facts.book, self.known.range(self.measure, cell));
        let best = if is_added { most } else { least };
        let loss = |filling| i64::from(self.measure.worth(book, cell, filling).abs_diff(best));
        let left = self.known.fillings(cell).filter(|&filling| loss(filling) <= slack);
        let value_under = |filling: Option<u8>, variable: Cell| match filling {
            Some(kind) => {
                Some(book.mine_kinds.values_for(cell, kind).find(|value| value.0 == variable)?.1)
            }
            None => (variable == cell).then_some(false),
        };
        for variable in book.mine_kinds.variables_of(cell) {
            let values = left.clone().map(|filling| value_under(filling, variable));
            if let (None, Ok(Some(value))) =
                (self.known.value(variable), { values }.all_equal_value())
            {
                settled.push((variable, value));
            }
        }
    }

    /// Gives a sum without slack in which each of these cells is added if it is a mine, and subtracted if
    /// it is safe. If there is any such sum, however often it takes each premise, this finds one.
    pub fn proving(&self, cells: &[(Cell, bool)], budget: &mut Budget) -> Option<Factors> {
        let sides = cells.iter().map(|&(cell, is_mine)| Some((self.class_of(cell)?, is_mine)));
        let sides: Vec<(usize, bool)> = sides.dedup().collect::<Option<_>>()?;
        self.fewest(&sides.into_iter().unique().collect_vec(), 0, budget)
    }

    /// Gives a sum that asks for more than the cells can hold, if there is any.
    pub fn failing(&self, budget: &mut Budget) -> Option<Factors> {
        self.fewest(&[], 1, budget)
    }

    /// The unknowns are how often each bound is added, how often each is subtracted, and by how much the
    /// factor of each class is above 0.
    fn fewest(&self, sides: &[(usize, bool)], excess: i64, budget: &mut Budget) -> Option<Factors> {
        let (count, width) = (self.bounds.len(), 2 * self.bounds.len() + self.classes.len());
        let factor_of = |class: &Class, sign: i64| {
            let mut factors = vec![0; width];
            for place in (0..count).filter(|place| class.bounds >> place & 1 == 1) {
                (factors[place], factors[count + place]) = (sign, -sign);
            }
            factors
        };
        let side = |&(class, is_mine): &(usize, bool)| Row {
            factors: factor_of(&self.classes[class], if is_mine { 1 } else { -1 }),
            least: 1,
        };
        let mut rows = sides.iter().map(side).collect_vec();
        let asked = self.bounds.iter().map(|bound| i64::from(bound.span.least));
        let allowed = self.bounds.iter().map(|bound| -i64::from(bound.span.most));
        let ranges = self.classes.iter().map(|class| class.range.0 - class.range.1);
        let mut balance = asked.chain(allowed).chain(ranges).collect_vec();
        for (place, class) in self.classes.iter().enumerate() {
            let mut factors = factor_of(class, -1);
            for (sum, factor) in balance.iter_mut().zip(&factors) {
                *sum += factor * class.range.0;
            }
            factors[2 * count + place] = 1;
            rows.push(Row { factors, least: 0 });
        }
        rows.push(Row { factors: balance, least: excess });
        let costs = (0..width).map(|unknown| i64::from(unknown < 2 * count)).collect_vec();
        let found = simplex::cheapest(rows, &costs, budget)?;
        let net = (0..count).map(|place| (place, found[place] - found[count + place]));
        let net = net.filter(|&(_, times)| times != 0);
        let divisor =
            net.clone().fold(0, |divisor, (_, times)| greatest_divisor(divisor, times.abs()));
        let factors = net.map(|(place, times)| (place, times / divisor)).collect_vec();
        factors.iter().all(|(_, times)| times.abs() <= MOST_TIMES).then_some(factors)
    }

    pub fn count(&self, factors: &[(usize, i64)]) -> Count {
        let term = |&(place, times): &(usize, i64)| {
            let Bound { premise, ref cells, span, found } = self.bounds[place];
            let (amount, times) = (self.amount(place, times), times.unsigned_abs() as u32);
            let (is_exact, has_found) = (span.is_exact(), found != 0);
            Term { premise, cells: cells.clone(), amount, times, is_exact, has_found }
        };
        let terms =
            |sign| factors.iter().filter(move |(_, times)| times.signum() == sign).map(term);
        let used = factors.iter().fold(0, |mask, (place, _)| mask | 1 << place);
        let cells = |sign| {
            let has_sign =
                |class: &&Class| class.bounds & used != 0 && class.factor(factors).signum() == sign;
            self.classes.iter().filter(has_sign).flat_map(|class| &class.cells).copied().collect()
        };
        Count {
            measure: self.measure,
            at_least: terms(1).collect(),
            at_most: terms(-1).collect(),
            added: cells(1),
            subtracted: cells(-1),
            shared: cells(0),
            slack: self.slack(factors),
        }
    }
}

/// A premise that is taken more often than this makes no argument.
const MOST_TIMES: i64 = 1000;

fn greatest_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_divisor(other, one % other) }
}
