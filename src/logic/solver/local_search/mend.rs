//! The search for a layout near the search's own that meets the enforced premises.
//!
//! While a premise is broken, one of its cells has to change. So the search picks the broken premise
//! with the fewest ways out, flips the cell of it that does the least harm to others, and goes on. If
//! that leads nowhere, the cell keeps its value for good and the next is tried. No cell is flipped
//! twice, so the search ends, and it misses no layout. Most questions take a few flips. One that
//! takes many is handed to the SAT solver, which is slower to start but learns from its dead ends.

use super::{Demand, LocalSearch, OUT_OF_REACH, Test};
use crate::logic::grid::Cell;
use crate::logic::solver::connect::Connectivity;
use crate::logic::solver::facts::Premise;
use crate::logic::solver::formula::{Formula, SatVerdict};
use crate::logic::solver::residue::{FIRST_FORK, Residue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feasibility {
    /// The search now holds such a layout, until `undo`.
    Possible,
    Impossible,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A few flips, for a question that only saves work.
    Glance,
    Full,
}

enum NextFlip {
    Done,
    DeadEnd,
    /// A spot to flip, and the demand that asks for it.
    Flip(usize, usize),
}

const FORMULA_STEP: usize = Formula::SEARCH_STEPS_FOR_A_STEP;
const FORMULA_STEPS_FOR_A_QUESTION: usize = 1_500_000;
/// In a demand with more cells, the first cell that does no harm is good enough.
const CELLS_COMPARED: usize = 16;

impl LocalSearch<'_> {
    /// Tells whether the enforced premises allow these spots to have these values (`true` is a mine).
    pub fn allows(&mut self, supposed: &[(usize, bool)], effort: Effort) -> Feasibility {
        if self.budget.is_spent() {
            return Feasibility::Unknown;
        }
        for &(spot, is_mine) in supposed {
            self.set(spot, is_mine);
        }
        let must_connect = self.connected.clone().any(|law| self.is_enforced(law));
        let mut tries = match effort {
            Effort::Glance => 40,
            Effort::Full if must_connect => 100,
            Effort::Full => 1000,
        };
        let answer = self.mend(&mut tries);
        if answer == Feasibility::Possible {
            return answer;
        }
        self.undo();
        // Without a `connected` law, going on without the answer costs less than the SAT solver.
        if answer == Feasibility::Unknown && (effort == Effort::Full || must_connect) {
            return self.ask_formula(supposed);
        }
        answer
    }

    /// Adds to `list` the demands that the layout breaks.
    pub fn list_broken(&mut self, list: &mut Vec<usize>) {
        list.extend(&self.broken);
        for law in self.connected.clone() {
            if !self.is_enforced(law) && !self.breaches(law).is_empty() {
                list.push(law);
            }
        }
        for clue in self.far.demands.clone() {
            if !self.is_enforced(clue) && !self.meets_far_clue(clue) {
                list.push(clue);
            }
        }
    }

    fn set(&mut self, spot: usize, is_mine: bool) {
        self.pin(spot, self.spots[spot].is_mine != is_mine);
    }

    /// Leaves its pins in place unless the answer is `Impossible`.
    pub(super) fn mend(&mut self, tries: &mut usize) -> Feasibility {
        let start = self.pins.len();
        loop {
            let (spot, demand) = match self.next() {
                NextFlip::Done => return Feasibility::Possible,
                NextFlip::Flip(..) if *tries == 0 => return Feasibility::Unknown,
                NextFlip::Flip(spot, demand) => (spot, demand),
                NextFlip::DeadEnd => {
                    self.unpin_to(start);
                    return Feasibility::Impossible;
                }
            };
            *tries -= 1;
            let before = self.pins.len();
            self.pin(spot, true);
            match self.mend(tries) {
                Feasibility::Impossible => self.unpin_to(before),
                answer => return answer,
            }
            self.pin(spot, false);
            self.pin_twins(spot, demand);
        }
    }

    fn next(&mut self) -> NextFlip {
        self.budget.charge(6 + self.broken.len());
        let (mut tightest, mut fewest) = (None, usize::MAX);
        for &number in &self.broken {
            let demand = &self.demands[number];
            let ways = match &demand.test {
                _ if !self.is_enforced(number) => continue,
                Test::Count(start) => {
                    let gaps = self.gaps[start + demand.mines];
                    (0..2).map(|value| (demand.loose[value] + 1).saturating_sub(gaps[value])).sum()
                }
                Test::Diagram(residue) => {
                    self.budget.charge(10 + residue.forks.len());
                    self.ways_out(demand, residue).len()
                }
                Test::Connected(_) | Test::Far(_) => continue,
                Test::Kind(_) => self.spots.len(),
            };
            if ways == 0 {
                return NextFlip::DeadEnd;
            }
            if ways < fewest {
                (tightest, fewest) = (Some(number), ways);
            }
        }
        // The total can be made up anywhere, so it waits for the laws.
        if tightest.is_none_or(|demand| self.premise(demand) == Premise::Total) {
            if let Some((clue, ways)) = self.tightest_far_clue() {
                return self.least_harmful(ways.into_iter(), clue, false);
            }
            for law in self.connected.clone() {
                if self.is_enforced(law)
                    && let Some(ways) = self.breaches(law).into_iter().min_by_key(Vec::len)
                {
                    return self.least_harmful(ways.into_iter(), law, false);
                }
            }
        }
        let Some(number) = tightest else { return NextFlip::Done };
        let demand = &self.demands[number];
        let is_large = demand.members.len() > CELLS_COMPARED;
        self.budget.charge(demand.members.len().min(4 * CELLS_COMPARED));
        match &demand.test {
            Test::Count(start) => {
                let gaps = self.gaps[start + demand.mines];
                let helps = [0, 1].map(|value| gaps[value] <= demand.loose[value]);
                let ways = self.members[demand.members.clone()].iter().copied().filter(|&spot| {
                    !self.spots[spot].is_pinned && helps[usize::from(self.spots[spot].is_mine)]
                });
                self.least_harmful(ways, number, is_large)
            }
            Test::Diagram(residue) => {
                self.least_harmful(self.ways_out(demand, residue).into_iter(), number, false)
            }
            Test::Connected(_) | Test::Far(_) => NextFlip::DeadEnd,
            &Test::Kind(kind) => {
                self.budget.charge(2 * demand.members.len());
                self.least_harmful(self.ways_to_kind(demand, kind).into_iter(), number, is_large)
            }
        }
    }

    /// Gives the spots at which a path that meets the diagram can leave the path that the layout takes.
    fn ways_out(&self, demand: &Demand, residue: &Residue) -> Vec<usize> {
        let members = &self.members[demand.members.clone()];
        let mut can_hold = Vec::with_capacity(FIRST_FORK + residue.forks.len());
        can_hold.extend([false, true]);
        for fork in &residue.forks {
            let spot = &self.spots[members[fork.cell]];
            let [kept, flipped] =
                [spot.is_mine, !spot.is_mine].map(|value| can_hold[fork.next[usize::from(value)]]);
            can_hold.push(kept || flipped && !spot.is_pinned);
        }
        let (mut ways, mut link) = (Vec::new(), residue.root);
        while let Some(fork) = link.checked_sub(FIRST_FORK).map(|at| residue.forks[at]) {
            let spot = &self.spots[members[fork.cell]];
            if !spot.is_pinned && can_hold[fork.next[usize::from(!spot.is_mine)]] {
                ways.push(members[fork.cell]);
            }
            link = fork.next[usize::from(spot.is_mine)];
        }
        ways
    }

    /// For each breach of a `connected` law, the spots that could still change to end it.
    pub(super) fn breaches(&mut self, demand: usize) -> Vec<Vec<usize>> {
        let Test::Connected(law) = self.demands[demand].test else { return Vec::new() };
        self.budget.charge(3 * self.board.len());
        let loose = |cell: Cell| self.spot(cell).filter(|&spot| !self.spots[spot].is_pinned);
        let connectivity = Connectivity { board: &self.facts.book.board, law, known: &self.board };
        let breaches = connectivity.breaches(|cell| loose(cell).is_none());
        breaches.into_iter().map(|cells| cells.into_iter().filter_map(loose).collect()).collect()
    }

    fn least_harmful(
        &self,
        ways: impl Iterator<Item = usize>,
        to: usize,
        is_large: bool,
    ) -> NextFlip {
        let (mut best, mut least) = (NextFlip::DeadEnd, isize::MAX);
        for spot in ways {
            let harm = self.harm(spot);
            if harm < least {
                (best, least) = (NextFlip::Flip(spot, to), harm);
            }
            if is_large && harm < -3 {
                break;
            }
        }
        best
    }

    /// Tells how much further from being met the demands on a spot would be if it were flipped.
    fn harm(&self, spot: usize) -> isize {
        let flipped = &self.spots[spot];
        let harm_to = |&number: &usize| {
            let demand = &self.demands[number];
            let change = match &demand.test {
                Test::Count(start) => {
                    let strain = |mines: usize| {
                        let [more, fewer] = self.gaps[start + mines];
                        more.min(fewer).min(OUT_OF_REACH) as isize
                    };
                    let after = if flipped.is_mine { demand.mines - 1 } else { demand.mines + 1 };
                    strain(after) - strain(demand.mines)
                }
                Test::Diagram(residue) => {
                    isize::from(demand.broken_at.is_none())
                        - isize::from(self.meets(demand, residue, Some(spot)))
                }
                Test::Connected(_) | Test::Far(_) => 0,
                &Test::Kind(kind) => {
                    let lack = self.lack(demand, kind);
                    (lack - self.gain_of_kind(kind, spot)).abs() - lack.abs()
                }
            };
            if self.is_enforced(number) { 4 * change } else { change }
        };
        self.demands_on[flipped.on.clone()].iter().map(harm_to).sum()
    }

    /// Counts cannot tell apart two cells that have the same value and lie in the same counts. So
    /// once it has led nowhere to flip the one, it is no use to flip the other.
    fn pin_twins(&mut self, spot: usize, demand: usize) {
        let only_counts =
            self.enforced_on(spot).all(|on| matches!(self.demands[on].test, Test::Count(_)));
        let mut unlisted = self.connected.clone().chain(self.far.demands.clone());
        if !only_counts || unlisted.any(|demand| self.is_enforced(demand)) {
            return;
        }
        self.budget.charge(self.demands[demand].members.len());
        for at in self.demands[demand].members.clone() {
            let other = self.members[at];
            if !self.spots[other].is_pinned
                && self.spots[other].is_mine == self.spots[spot].is_mine
                && self.enforced_on(other).eq(self.enforced_on(spot))
            {
                self.pin(other, false);
            }
        }
    }

    fn enforced_on(&self, spot: usize) -> impl Iterator<Item = usize> {
        let on = self.demands_on[self.spots[spot].on.clone()].iter().copied();
        on.filter(|&demand| self.is_enforced(demand))
    }

    pub(super) fn ask_formula(&mut self, supposed: &[(usize, bool)]) -> Feasibility {
        let mut formula = self.formula.take().unwrap_or_else(|| {
            let mut formula = Formula::new(self.facts.budget(0));
            for spot in &self.spots {
                formula.prefer(spot.cell, spot.is_mine);
            }
            if !self.connected.is_empty() {
                formula.add_connected_laws(self.facts);
            }
            formula
        });
        let before = formula.budget.spent();
        let cells: Vec<_> =
            supposed.iter().map(|&(spot, is_mine)| (self.spots[spot].cell, is_mine)).collect();
        let left = self.budget.left() / FORMULA_STEP;
        formula.budget.allow(left.min(FORMULA_STEPS_FOR_A_QUESTION));
        let premises = self.write_enforced(&mut formula);
        let answer = match premises.map(|premises| formula.solve(self.facts, &premises, &cells)) {
            Some(SatVerdict::Possible) => {
                for spot in self.spots() {
                    self.set(spot, formula.value(self.spots[spot].cell));
                }
                Feasibility::Possible
            }
            Some(SatVerdict::Impossible(_)) => Feasibility::Impossible,
            Some(SatVerdict::Unknown) | None => Feasibility::Unknown,
        };
        self.budget.charge(FORMULA_STEP * (formula.budget.spent() - before) + self.demands.len());
        self.formula = Some(formula);
        answer
    }

    /// Adds to the formula the enforced premises that it lacks, and lists them all.
    fn write_enforced(&mut self, formula: &mut Formula) -> Option<Vec<Premise>> {
        let enforced: Vec<usize> = self.demands().filter(|&at| self.is_enforced(at)).collect();
        for &number in &enforced {
            let demand = &self.demands[number];
            match &demand.test {
                _ if demand.is_in_formula => {}
                _ if formula.budget.is_spent() => return None,
                Test::Count(start) => {
                    let members = &self.members[demand.members.clone()];
                    let cells: Vec<_> = members.iter().map(|&spot| self.spots[spot].cell).collect();
                    let accepts = |count: usize| self.gaps[start + count][0] == 0;
                    formula.add(demand.premise, &Residue::of_count(&cells, accepts)?);
                }
                Test::Diagram(residue) => formula.add(demand.premise, residue),
                Test::Connected(_) => {}
                Test::Far(test) => formula.add_far_clue(test.clue),
                &Test::Kind(kind) => {
                    formula.add(demand.premise, &Residue::of_kind(self.facts, kind)?)
                }
            }
            self.demands[number].is_in_formula = true;
        }
        Some(enforced.into_iter().map(|demand| self.premise(demand)).collect())
    }
}
