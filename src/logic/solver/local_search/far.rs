//! The demands of far clues that have too many ways to be worked out.
//!
//! Such a demand has no table and no fixed members. The layout is held against the clue itself, and
//! the verdict stands until one of the spots that the clue has read is flipped.

use std::ops::Range;

use super::{LocalSearch, Test};
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueQuery, LabelId};
use crate::logic::solver::facts::{Local, Premise};

#[derive(Default)]
pub struct FarDemands {
    pub demands: Range<usize>,
    /// For each spot, the demands whose verdicts rest on it.
    readers: Vec<Vec<usize>>,
}

pub struct FarTest {
    pub clue: Cell,
    label: LabelId,
    verdict: Option<bool>,
}

impl LocalSearch<'_> {
    pub(super) fn add_far_clues(&mut self, clues: &[(Cell, LabelId)]) {
        self.far.demands = self.demands.len()..self.demands.len() + clues.len();
        for &(clue, label) in clues {
            let test = Test::Far(FarTest { clue, label, verdict: None });
            self.add(Premise::Local(Local::Clue(clue)), test, self.members.len());
            let added = self.demands.len() - 1;
            self.demands[added].most = [self.facts.undecided; 2];
        }
    }

    /// Tells whether the search has a far clue, which may read any undecided variable.
    pub(super) fn reads_far(&self) -> bool {
        !self.far.demands.is_empty()
    }

    pub(super) fn forget_verdicts_on(&mut self, spot: usize) {
        let Some(readers) = self.far.readers.get_mut(spot) else { return };
        for demand in readers.drain(..) {
            if let Test::Far(test) = &mut self.demands[demand].test {
                test.verdict = None;
            }
        }
    }

    pub(super) fn meets_far_clue(&mut self, demand: usize) -> bool {
        let Test::Far(FarTest { clue, label, verdict }) = self.demands[demand].test else {
            return true;
        };
        if let Some(verdict) = verdict {
            return verdict;
        }
        let way = self.facts.book.way(clue, label, &|variable| self.value(variable));
        self.budget.charge(way.cost());
        self.far.readers.resize(self.spots.len(), Vec::new());
        for &(variable, _) in &way.reads {
            if let Some(spot) = self.spot(variable)
                && !self.far.readers[spot].contains(&demand)
            {
                self.far.readers[spot].push(demand);
            }
        }
        let verdict = Some(way.miss.is_none());
        self.demands[demand].test = Test::Far(FarTest { clue, label, verdict });
        way.miss.is_none()
    }

    /// Of the enforced far clues that the layout misses, gives the one with the fewest spots that are
    /// likely to mend it, and those spots. It gives others only when none of these is left.
    pub(super) fn tightest_far_clue(&mut self) -> Option<(usize, Vec<usize>)> {
        let mut tightest: Option<(usize, Vec<usize>)> = None;
        for demand in self.far.demands.clone() {
            if !self.is_enforced(demand) || self.meets_far_clue(demand) {
                continue;
            }
            let ways = self.ways_to_far_clue(demand);
            if ways.is_empty() {
                return Some((demand, ways));
            }
            if tightest.as_ref().is_none_or(|tightest| ways.len() < tightest.1.len()) {
                tightest = Some((demand, ways));
            }
        }
        tightest
    }

    fn ways_to_far_clue(&mut self, demand: usize) -> Vec<usize> {
        let Test::Far(FarTest { clue, label, .. }) = self.demands[demand].test else {
            return Vec::new();
        };
        let loose = |variable| self.spot(variable).filter(|&spot| !self.spots[spot].is_pinned);
        let fixed = |variable| loose(variable).is_none().then(|| self.value(variable));
        let query = ClueQuery::full(clue, label, &fixed);
        let breach = self.facts.book.breach(query, &|variable| self.value(variable));
        let spots = |variables: &Vec<Cell>| variables.iter().filter_map(|&at| loose(at)).collect();
        let ways = breach.variables.iter().map(spots).find(|ways: &Vec<usize>| !ways.is_empty());
        self.budget.charge(breach.cost);
        ways.unwrap_or_default()
    }
}
