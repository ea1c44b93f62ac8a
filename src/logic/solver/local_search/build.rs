//! Sets up a search: its spots, its demands, and which belongs to which.

use super::{Demand, DemandRole, FarDemands, LocalSearch, OUT_OF_REACH, SearchSpot, Test};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Layout};
use crate::logic::solver::facts::{Facts, Local, Premise};
use crate::logic::solver::residue::{HOLDS, Residue};

impl<'a> LocalSearch<'a> {
    /// Gives a search of these premises alone. It gives `None` if one of them is too large to reason
    /// from.
    pub fn of(
        facts: &'a Facts,
        mines: &Layout,
        locals: &[Local],
        budget: Budget<'a>,
    ) -> Option<Self> {
        Self::unlinked(facts, mines, locals, budget).map(|search| search.linked(mines))
    }

    /// Gives a search of `locals` and the `connected` laws, and of the total if it could be one of
    /// `size` premises that prove something.
    pub fn whole(
        facts: &'a Facts,
        mines: &Layout,
        locals: &[Local],
        size: usize,
        budget: Budget<'a>,
    ) -> Option<Self> {
        let mut search = Self::unlinked(facts, mines, locals, budget)?;
        search.add_connected_laws(|_| true);
        // As with the total, the other premises must be able to use up what is left of some kind.
        if facts.has_a_kind_down_to((size - 1).saturating_mul(facts.book.widest_premise())) {
            for kind in facts.counted_kinds() {
                search.add_kind_count(kind, mines);
            }
        }
        if facts.book.has_total && search.total_matters(size) {
            search.add_total(mines);
        }
        Some(search.linked(mines))
    }

    pub fn exactly(
        facts: &'a Facts,
        mines: &Layout,
        premises: &[Premise],
        budget: Budget<'a>,
    ) -> Option<Self> {
        let local = |premise: &Premise| match *premise {
            Premise::Local(local) => Some(local),
            _ => None,
        };
        let locals: Vec<Local> = premises.iter().filter_map(local).collect();
        let mut search = Self::unlinked(facts, mines, &locals, budget)?;
        search.add_connected_laws(|law| premises.contains(&Premise::Connected(law)));
        let is_wanted = |&kind: &u8| premises.contains(&Premise::KindCount(kind));
        for kind in facts.counted_kinds().filter(is_wanted) {
            search.add_kind_count(kind, mines);
        }
        if premises.contains(&Premise::Total) {
            search.add_total(mines);
        } else if !search.connected.is_empty() {
            for cell in facts.undecided_cells() {
                search.enlist(cell, mines);
            }
        }
        Some(search.linked(mines))
    }

    fn add_connected_laws(&mut self, is_wanted: impl Fn(usize) -> bool) {
        let first = self.demands.len();
        for (index, law) in self.facts.book.connected_laws().filter(|law| is_wanted(law.0)) {
            self.add(Premise::Connected(index), Test::Connected(law), self.members.len());
            self.board.clone_from(&self.facts.known);
        }
        self.connected = first..self.demands.len();
    }

    /// The members are the undecided variables of every cell, cell by cell.
    fn add_kind_count(&mut self, kind: u8, mines: &Layout) {
        let (facts, first) = (self.facts, self.members.len());
        let cells: Vec<Cell> =
            facts.book.board.cells().filter(|&cell| facts.is_in_doubt(cell)).collect();
        let variables = cells.iter().flat_map(|&cell| facts.book.mine_kinds.variables_of(cell));
        self.enlist_members(variables.filter(|&variable| facts.known[variable].is_none()), mines);
        self.add(Premise::KindCount(kind), Test::Kind(kind), first);
        let added = self.demands.len() - 1;
        self.demands[added].mines =
            cells.iter().filter(|&&cell| self.is_of_kind(cell, kind, None)).count();
        self.budget.charge(facts.known.len());
    }

    /// Cells that no other premise speaks of come first, as the easiest to change.
    fn add_total(&mut self, mines: &Layout) {
        let (facts, first, bound) = (self.facts, self.members.len(), self.spots.len());
        for cell in facts.undecided_cells() {
            self.enlist(cell, mines);
        }
        let is_cell = |&spot: &usize| facts.book.mine_kinds.is_cell(self.spots[spot].cell);
        self.members.extend((bound..self.spots.len()).chain(0..bound).filter(is_cell));
        self.add_count(Premise::Total, first, |count| count as isize == facts.mines_left);
    }

    /// Tells whether the total can be one of `size` premises that prove something. It cannot if,
    /// however the other premises are met, both mines and safe cells are left over for the rest of the
    /// board.
    pub fn total_matters(&self, size: usize) -> bool {
        let mines = self.facts.mines_left.max(0) as usize;
        let left = [self.facts.undecided.saturating_sub(mines), mines];
        let can_use_up = |value: usize| {
            let others = self.demands.iter().filter(|demand| demand.premise != Premise::Total);
            let mut most: Vec<usize> = others.map(|demand| demand.most[value]).collect();
            most.sort_unstable();
            most.iter().rev().take(size - 1).sum::<usize>() >= left[value]
        };
        size == usize::MAX || !self.connected.is_empty() || can_use_up(1) || can_use_up(0)
    }

    fn unlinked(
        facts: &'a Facts,
        mines: &Layout,
        locals: &[Local],
        budget: Budget<'a>,
    ) -> Option<Self> {
        let room = 6 * locals.len();
        let mut search = Self {
            facts,
            spots: Vec::with_capacity(room / 2),
            spot_numbers: vec![0; facts.known.len()],
            demands: Vec::with_capacity(locals.len() + 1),
            members: Vec::with_capacity(room),
            demands_on: Vec::new(),
            gaps: Vec::with_capacity(room),
            broken: Vec::new(),
            connected: 0..0,
            board: Vec::new(),
            far: FarDemands::default(),
            pins: Vec::new(),
            enforces_all: false,
            formula: None,
            budget,
        };
        search.budget.charge(50);
        let mut far_clues = Vec::new();
        for &local in locals {
            match facts.unread(local) {
                Some(clue) => far_clues.push(clue),
                None => search.add_local(local, mines)?,
            }
        }
        search.add_far_clues(&far_clues);
        Some(search)
    }

    /// Leaves out a premise that holds however its undecided cells lie.
    fn add_local(&mut self, local: Local, mines: &Layout) -> Option<()> {
        let (facts, first) = (self.facts, self.members.len());
        let group = facts.group(local);
        self.budget.charge(2 * group.cells().len());
        if let ClueTable::ByCount(outcomes) = group.table {
            let found = group.cells().filter(|&cell| facts.known[cell] == Some(true)).count();
            let accepts = |more: usize| facts.accepts(local, outcomes[found + more]);
            if !(0..=facts.undecided_in(local).count()).all(accepts) {
                self.enlist_members(facts.undecided_in(local), mines);
                self.add_count(Premise::Local(local), first, accepts);
            }
        } else {
            let residue = Residue::of(facts, local, |_| 0)?;
            self.budget.charge(50 + 10 * residue.forks.len());
            if residue.root != HOLDS {
                self.enlist_members(residue.cells.iter().copied(), mines);
                self.add(Premise::Local(local), Test::Diagram(residue), first);
            }
        }
        Some(())
    }

    fn enlist_members(&mut self, cells: impl Iterator<Item = Cell>, mines: &Layout) {
        for cell in cells {
            let spot = self.enlist(cell, mines);
            self.members.push(spot);
        }
    }

    fn enlist(&mut self, cell: Cell, mines: &Layout) -> usize {
        if self.spot_numbers[cell] == 0 {
            self.spots.push(SearchSpot { cell, is_mine: mines[cell], is_pinned: false, on: 0..0 });
            self.spot_numbers[cell] = self.spots.len() as u32;
        }
        self.spot_numbers[cell] as usize - 1
    }

    fn add_count(&mut self, premise: Premise, first: usize, accepts: impl Fn(usize) -> bool) {
        let (start, cells) = (self.gaps.len(), self.members.len() - first);
        let (mut fewer, mut more) = (OUT_OF_REACH, OUT_OF_REACH);
        self.gaps.extend((0..=cells).map(|count| {
            fewer = if accepts(count) { 0 } else { fewer + 1 };
            [0, fewer]
        }));
        for gap in self.gaps[start..].iter_mut().rev() {
            more = if gap[1] == 0 { 0 } else { more + 1 };
            gap[0] = more;
        }
        self.add(premise, Test::Count(start), first);
        let added = self.demands.len() - 1;
        self.demands[added].most = [cells.saturating_sub(more), cells.saturating_sub(fewer)];
    }

    /// Adds a demand on the members from `first` on.
    pub(super) fn add(&mut self, premise: Premise, test: Test<'a>, first: usize) {
        let members = first..self.members.len();
        let mines = self.members[first..].iter().filter(|&&spot| self.spots[spot].is_mine).count();
        self.demands.push(Demand {
            premise,
            test,
            mines,
            loose: [members.len() - mines, mines],
            most: [members.len(); 2],
            members,
            role: DemandRole::Watched,
            broken_at: None,
            is_in_formula: false,
        });
    }

    /// Lists for each spot the demands that it is a member of.
    fn linked(mut self, mines: &Layout) -> Self {
        if self.reads_far() {
            for (variable, known) in (0..).map(Cell).zip(&self.facts.known) {
                if known.is_none() {
                    self.enlist(variable, mines);
                }
            }
            self.budget.charge(self.facts.known.len());
        }
        for &spot in &self.members {
            self.spots[spot].on.end += 1;
        }
        let mut start = 0;
        for spot in &mut self.spots {
            let count = spot.on.end;
            spot.on = start..start;
            start += count;
            if let Some(value) = self.board.get_mut(spot.cell.index()) {
                *value = Some(spot.is_mine);
            }
        }
        self.demands_on.resize(start, 0);
        for (number, demand) in self.demands.iter().enumerate() {
            for &spot in &self.members[demand.members.clone()] {
                self.demands_on[self.spots[spot].on.end] = number;
                self.spots[spot].on.end += 1;
            }
        }
        self.budget.charge(2 * start);
        self
    }
}
