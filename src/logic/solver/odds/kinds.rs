//! The exact odds where there are several kinds of mine, and each way to lay them counts equally.
//!
//! As in a region, the cells are read in a row, and two ways to fill the cells so far merge when the
//! half-read premises are in the same state. But a count of mines is now one number for each kind,
//! and few of those combinations occur. So the counts are part of a node's state, and all regions are
//! read in one row. The sea then takes what each last node leaves over. The cost grows with the
//! combinations, so the budget ends this on smaller positions than it does for one kind.

use rustc_hash::FxHashMap;

use super::frontier::Frontier;
use super::region::LaneReader;
use super::weight::share_of_mines;
use crate::logic::budget::Budget;
use crate::logic::grid::{Cell, set_each};
use crate::logic::interner::Interner;
use crate::logic::rules::{FEW_MINE_KINDS, MOST_MINE_KINDS};
use crate::logic::solver::facts::Facts;
use crate::logic::solver::residue::{BROKEN, HOLDS, Link};

/// The ways to fill more cells could pass the range of a float.
const MOST_CELLS: usize = 400;
/// No weight falls below this, so that only what is impossible counts as zero.
const LEAST_WEIGHT: f64 = 1e-300;

/// A cell has at most so many `FILLINGS`: it is safe, or a mine of some kind.
struct KindNode<const FILLINGS: usize> {
    /// The number of its premises' state, among those of its layer.
    state: usize,
    /// The mines so far, by kind.
    counts: [u16; FILLINGS],
    ways: f64,
    /// For each filling, a node of the next layer.
    next: [Option<u32>; FILLINGS],
}

struct KindRow<'a, const FILLINGS: usize> {
    facts: &'a Facts<'a>,
    /// Each cell, with the nodes that it is read from.
    layers: Vec<(Cell, Vec<KindNode<FILLINGS>>)>,
    last: Vec<KindNode<FILLINGS>>,
    /// For each state of the last layer, the link in each lane.
    states: Vec<Vec<Link>>,
}

pub(super) fn exact(facts: &Facts, budget: &mut Budget) -> Option<Vec<f64>> {
    match facts.book.mine_kinds.all().len() {
        ..=FEW_MINE_KINDS => count::<{ 1 + FEW_MINE_KINDS }>(facts, budget),
        _ => count::<{ 1 + MOST_MINE_KINDS }>(facts, budget),
    }
}

fn count<const FILLINGS: usize>(facts: &Facts, budget: &mut Budget) -> Option<Vec<f64>> {
    let start = KindNode { state: 0, counts: [0; FILLINGS], ways: 1.0, next: [None; FILLINGS] };
    let mut row =
        KindRow { facts, layers: Vec::new(), last: vec![start], states: vec![Vec::new()] };
    let (mut frontier, mut sea) = (Frontier::new(facts), Vec::new());
    for cell in facts.book.board.cells().filter(|&cell| facts.is_in_doubt(cell)) {
        if facts.known[cell].is_none() && facts.locals_on(cell).next().is_none() {
            sea.push(cell);
        } else if !frontier.has_counted(cell) {
            let (plan, mut readers) = (frontier.plan(cell, budget)?, Vec::new());
            row.states = vec![vec![HOLDS; plan.lanes().unwrap_or(0)]];
            for &cell in &plan.cells {
                frontier.list_readers(&plan, cell, &mut readers);
                row.read(cell, &readers, budget)?;
            }
        }
    }
    row.odds(&sea)
}

impl<const FILLINGS: usize> KindRow<'_, FILLINGS> {
    /// It gives `None` if no layout is left, or the budget runs out.
    fn read(&mut self, cell: Cell, readers: &[LaneReader], budget: &mut Budget) -> Option<()> {
        let facts = self.facts;
        let steps = 6 * self.last.len() + self.states.len() * (8 + self.states[0].len());
        // Many kinds make each node larger, and give it more ways on.
        let kinds = facts.book.mine_kinds.all().len();
        budget.spend(steps * if kinds > FEW_MINE_KINDS { 2 * kinds } else { 1 })?;
        let onward = self.onward_states(cell, readers);
        let (mut layer, mut numbers) = (std::mem::take(&mut self.last), FxHashMap::default());
        for node in &mut layer {
            for (filling, state) in onward[node.state].into_iter().enumerate() {
                let (Some(state), mut counts) = (state, node.counts) else { continue };
                if let Some(kind) = filling.checked_sub(1).filter(|_| facts.book.has_total) {
                    counts[kind] += 1;
                    if counts[kind] as isize > facts.kinds_left[kind] {
                        continue;
                    }
                }
                let number = *numbers.entry((state, counts)).or_insert_with(|| {
                    self.last.push(KindNode { state, counts, ways: 0.0, next: [None; FILLINGS] });
                    self.last.len() - 1
                });
                self.last[number].ways += node.ways;
                node.next[filling] = Some(number as u32);
            }
        }
        self.layers.push((cell, layer));
        (!self.last.is_empty() && self.layers.len() <= MOST_CELLS).then_some(())
    }

    /// Replaces the states by those after a cell, and tells where each filling leads from each.
    fn onward_states(
        &mut self,
        cell: Cell,
        readers: &[LaneReader],
    ) -> Vec<[Option<usize>; FILLINGS]> {
        let (facts, kinds) = (self.facts, &self.facts.book.mine_kinds);
        let mut states = Interner::default();
        let mut after = |state: &Vec<Link>, filling: usize| {
            let values: Vec<(Cell, bool)> = match filling.checked_sub(1) {
                None => vec![(cell, false)],
                Some(kind) if kind < kinds.all().len() => {
                    kinds.values_for(cell, kind as u8).collect()
                }
                Some(_) => return None,
            };
            if values.iter().any(|&(variable, value)| facts.known[variable] == Some(!value)) {
                return None;
            }
            let mut state = state.clone();
            for &LaneReader { residue, lane, begins } in readers {
                let link = if begins { residue.root } else { state[lane] };
                let read =
                    |link, &(variable, value)| residue.after(link, variable)[usize::from(value)];
                state[lane] =
                    Some(values.iter().fold(link, read)).filter(|&link| link != BROKEN)?;
            }
            Some(states.number(state) as usize)
        };
        let fillings = |state| std::array::from_fn(|filling| after(state, filling));
        let onward = self.states.iter().map(fillings).collect();
        self.states = states.items;
        onward
    }

    fn odds(&self, sea: &[Cell]) -> Option<Vec<f64>> {
        let known = &self.facts.known[..self.facts.book.size().area()];
        let mut odds: Vec<f64> = known.iter().map(|&cell| f64::from(cell == Some(true))).collect();
        let (mut futures, densities) = self.sea_weights(sea.len())?;
        let mut in_sea = [0.0; 2];
        for ((node, future), density) in self.last.iter().zip(&futures).zip(densities) {
            in_sea[0] += node.ways * future * (1.0 - density);
            in_sea[1] += node.ways * future * density;
        }
        set_each(&mut odds, sea, share_of_mines(in_sea));
        for (cell, layer) in self.layers.iter().rev() {
            let mut ways = [0.0; 2];
            let future_of = |node: &KindNode<FILLINGS>| {
                let onward = node.next.map(|next| next.map_or(0.0, |next| futures[next as usize]));
                let as_a_mine: f64 = onward[1..].iter().sum();
                ways = [ways[0] + node.ways * onward[0], ways[1] + node.ways * as_a_mine];
                onward[0] + as_a_mine
            };
            futures = layer.iter().map(future_of).collect();
            odds[*cell] = share_of_mines(ways);
        }
        Some(odds)
    }

    /// For each last node, in proportion, the ways for the sea to hold the mines that are left, and the
    /// part of the sea that they fill. It gives `None` if there are no such ways at all.
    fn sea_weights(&self, cells: usize) -> Option<(Vec<f64>, Vec<f64>)> {
        let mut log_factorials = vec![0.0];
        for n in 1..=cells {
            log_factorials.push(log_factorials[n - 1] + (n as f64).ln());
        }
        let weigh = |node: &KindNode<FILLINGS>| {
            if !self.facts.book.has_total {
                let kinds = f64::from(self.facts.book.mine_kinds.count());
                return Some((0.0, kinds / (kinds + 1.0)));
            }
            let (mut safe, mut log_ways) = (cells, 0.0);
            for (left, taken) in self.facts.kinds_left.into_iter().zip(node.counts) {
                let left = usize::try_from(left - taken as isize).ok()?;
                safe = safe.checked_sub(left)?;
                log_ways -= log_factorials[left];
            }
            Some((log_ways - log_factorials[safe], (cells - safe) as f64 / cells.max(1) as f64))
        };
        let weighed: Vec<Option<(f64, f64)>> = self.last.iter().map(weigh).collect();
        let most = weighed.iter().flatten().map(|weighed| weighed.0).reduce(f64::max)?;
        let scaled =
            |(log_ways, density): (f64, f64)| ((log_ways - most).exp().max(LEAST_WEIGHT), density);
        Some(weighed.into_iter().map(|weighed| weighed.map_or((0.0, 0.0), scaled)).unzip())
    }
}
