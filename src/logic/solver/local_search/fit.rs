//! Makes any layout into one that fits, for a search that has none to start from.
//!
//! The premises are taken in one at a time, and the layout is mended after each. The total comes
//! last, since cells that nothing else speaks of can usually make it up.

use super::mend::Feasibility;
use super::{DemandRole, LocalSearch, Test};
use crate::base::rng::Rng;
use crate::logic::rules::Layout;
use crate::logic::solver::facts::Premise;

const TRIES: usize = 400;

impl LocalSearch<'_> {
    /// If the answer is `Possible`, the search starts from a layout that fits from now on.
    pub fn fit(&mut self) -> Feasibility {
        for demand in &mut self.demands {
            demand.role = DemandRole::Ignored;
        }
        let total = self.demands().last().filter(|&last| self.premise(last) == Premise::Total);
        let others = 0..total.unwrap_or(self.demands.len());
        let mut answer = self.take_in(others.clone());
        if let (Feasibility::Possible, Some(total)) = (answer, total) {
            self.approach(total);
            answer = self.take_in(total..total + 1);
        }
        // The formula prefers the values of the layout that it was made for.
        self.formula = None;
        for demand in &mut self.demands {
            (demand.role, demand.is_in_formula) = (DemandRole::Watched, false);
        }
        answer
    }

    /// Changes the order in which counts try their cells.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        for demand in self.demands.iter().filter(|demand| matches!(demand.test, Test::Count(_))) {
            rng.shuffle_front(&mut self.members[demand.members.clone()], demand.members.len());
        }
    }

    /// Writes the layout as it stands over another.
    pub fn write(&self, mines: &mut Layout) {
        mines.extend(self.spots.iter().map(|spot| (spot.cell, spot.is_mine)));
    }

    fn take_in(&mut self, demands: std::ops::Range<usize>) -> Feasibility {
        let mut is_stuck = false;
        for demand in demands {
            self.demands[demand].role = DemandRole::Enforced;
            self.judge(demand);
            if self.budget.is_spent() {
                return Feasibility::Unknown;
            }
            match if is_stuck { Feasibility::Unknown } else { self.mend(&mut { TRIES }) } {
                Feasibility::Possible => self.keep(),
                Feasibility::Impossible => return Feasibility::Impossible,
                Feasibility::Unknown => is_stuck = true,
            }
            self.undo();
        }
        let answer = if is_stuck { self.ask_formula(&[]) } else { Feasibility::Possible };
        self.keep();
        answer
    }

    /// Flips each spot that brings the total nearer and breaks nothing.
    fn approach(&mut self, total: usize) {
        let wanted = self.facts.mines_left.max(0) as usize;
        let order = self.spots_of(total);
        // Under a `connected` law each flip makes room for others, so it pays to go round again.
        for _ in 0..if self.connected.is_empty() { 1 } else { 8 } {
            for &spot in &order {
                let mines = self.demands[total].mines;
                if mines == wanted || self.budget.is_spent() {
                    return;
                }
                if self.spots[spot].is_mine == (mines > wanted) {
                    self.pin(spot, true);
                    if self.mend(&mut 0) == Feasibility::Possible {
                        self.keep();
                    }
                    self.undo();
                }
            }
        }
    }

    /// Makes the layout as it stands the one that `undo` goes back to.
    fn keep(&mut self) {
        while let Some((spot, _)) = self.pins.pop() {
            self.count_loose(spot, true);
        }
    }
}
