//! A layout to experiment on: change a cell, and mend the premises that the change breaks.
//!
//! A trial starts from a layout that fits its premises. To learn whether some of them allow a cell
//! to be otherwise, it flips that cell and looks for a layout nearby. What follows from premises
//! does not depend on the layout that a trial starts from; only the time taken does.

mod fit;
mod mend;

use std::ops::Range;

pub use mend::{Answer, Effort};

use super::facts::{Facts, Local, Premise};
use super::formula::Formula;
use super::residue::{FIRST_FORK, HOLDS, Residue};
use crate::grid::Cell;
use crate::rules::{Connected, Layout, Table};

/// An undecided cell. Spots and demands are known by their places in the trial's lists.
struct Spot {
    cell: Cell,
    is_mine: bool,
    /// A pinned spot has its last value: the search may not flip it.
    is_pinned: bool,
    /// Its stretch of `demands_on`.
    on: Range<usize>,
}

/// A premise, as far as it still speaks of undecided cells.
struct Demand<'a> {
    premise: Premise,
    test: Test<'a>,
    /// Its stretch of `members`. A `connected` law has none, and is judged on the whole board.
    members: Range<usize>,
    mines: usize,
    /// How many of its spots are not pinned: the safe ones, then the mines.
    loose: [usize; 2],
    /// The most safe cells, and the most mines, that it allows among its spots.
    most: [usize; 2],
    role: Role,
    /// Its place in `broken`.
    broken_at: Option<usize>,
    is_in_formula: bool,
}

enum Test<'a> {
    /// Where its entries in `gaps` begin.
    Count(usize),
    Diagram(Residue),
    Connected(&'a Connected),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Ignored,
    /// The search may break it, and reports if it did.
    Watched,
    Enforced,
}

pub struct Trial<'a> {
    facts: &'a Facts<'a>,
    spots: Vec<Spot>,
    /// For each cell, one more than the number of its spot; 0 if it has none.
    spot_numbers: Vec<u32>,
    demands: Vec<Demand<'a>>,
    members: Vec<usize>,
    demands_on: Vec<usize>,
    /// For each count of mines in a demand, how many more and how many fewer would meet it.
    gaps: Vec<[usize; 2]>,
    /// The demands that the layout breaks, apart from `connected` laws.
    broken: Vec<usize>,
    /// The demands that are `connected` laws, and the layout in the form that they read.
    connected: Range<usize>,
    board: Vec<Option<bool>>,
    /// The pinned spots in order, each with whether it was flipped.
    pins: Vec<(usize, bool)>,
    enforces_all: bool,
    formula: Option<Formula>,
    /// The work done, in steps of about ten nanoseconds, and where it must stop.
    pub steps: usize,
    pub limit: usize,
}

const OUT_OF_REACH: usize = usize::MAX / 4;

impl<'a> Trial<'a> {
    /// A trial of these premises alone. Nothing, if one of them is too large to reason from.
    pub fn of(facts: &'a Facts, mines: &Layout, locals: &[Local]) -> Option<Self> {
        let mut trial = Self::unlinked(facts, mines, locals)?;
        trial.link();
        Some(trial)
    }

    /// A trial of `locals` and the `connected` laws, and of the total if it could be one of `size`
    /// premises that prove something.
    pub fn whole(facts: &'a Facts, mines: &Layout, locals: &[Local], size: usize) -> Option<Self> {
        let mut trial = Self::unlinked(facts, mines, locals)?;
        let first = trial.demands.len();
        for (index, law) in facts.book.connected_laws() {
            trial.add(Premise::Connected(index), Test::Connected(law), trial.members.len());
            trial.board.clone_from(&facts.known);
        }
        trial.connected = first..trial.demands.len();
        if facts.book.has_total && trial.total_matters(size) {
            // Cells that no other premise speaks of come first, as the easiest to change.
            let (first, bound) = (trial.members.len(), trial.spots.len());
            facts.undecided_cells().for_each(|cell| _ = trial.enlist(cell, mines));
            trial.members.extend((bound..trial.spots.len()).chain(0..bound));
            trial.add_count(Premise::Total, first, |count| count as isize == facts.mines_left);
        }
        trial.link();
        Some(trial)
    }

    /// Whether the total can be one of `size` premises that prove something. It cannot if, however
    /// the other premises are met, both mines and safe cells are left over for the rest of the board.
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

    pub fn spots(&self) -> Range<usize> {
        0..self.spots.len()
    }

    pub fn spot(&self, cell: Cell) -> Option<usize> {
        (self.spot_numbers[cell] as usize).checked_sub(1)
    }

    /// A spot's cell, and whether that is a mine in the layout as it stands.
    pub fn cell(&self, spot: usize) -> (Cell, bool) {
        (self.spots[spot].cell, self.spots[spot].is_mine)
    }

    pub fn demands(&self) -> Range<usize> {
        0..self.demands.len()
    }

    pub fn premise(&self, demand: usize) -> Premise {
        self.demands[demand].premise
    }

    /// The spots that a demand speaks of.
    pub fn spots_of(&self, demand: usize) -> Vec<usize> {
        match self.demands[demand].test {
            Test::Connected(_) => self.spots().collect(),
            _ => self.members[self.demands[demand].members.clone()].to_vec(),
        }
    }

    pub fn is_enforced(&self, demand: usize) -> bool {
        self.enforces_all || self.demands[demand].role == Role::Enforced
    }

    pub fn enforce(&mut self, demand: usize, is_enforced: bool) {
        self.demands[demand].role = if is_enforced { Role::Enforced } else { Role::Watched };
    }

    pub fn enforce_all(&mut self, is_enforced: bool) {
        self.enforces_all = is_enforced;
    }

    /// The spots in which the layout differs from the one that the trial started from.
    pub fn flipped(&self) -> impl Iterator<Item = usize> {
        self.pins.iter().filter_map(|&(spot, is_flipped)| is_flipped.then_some(spot))
    }

    /// Goes back to the layout that the trial started from.
    pub fn undo(&mut self) {
        self.unpin_to(0);
    }

    fn unlinked(facts: &'a Facts, mines: &Layout, locals: &[Local]) -> Option<Self> {
        let room = 6 * locals.len();
        let mut trial = Self {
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
            pins: Vec::new(),
            enforces_all: false,
            formula: None,
            steps: 50,
            limit: usize::MAX,
        };
        locals.iter().try_for_each(|&local| trial.add_local(local, mines))?;
        Some(trial)
    }

    /// Leaves out a premise that holds however its undecided cells lie.
    fn add_local(&mut self, local: Local, mines: &Layout) -> Option<()> {
        let (facts, first) = (self.facts, self.members.len());
        let group = facts.group(local);
        self.steps += 2 * group.cells().len();
        if let Table::ByCount(outcomes) = group.table {
            let found = group.cells().filter(|&cell| facts.known[cell] == Some(true)).count();
            let accepts = |more: usize| facts.accepts(local, outcomes[found + more]);
            if !(0..=facts.undecided_in(local).count()).all(accepts) {
                self.enlist_members(facts.undecided_in(local), mines);
                self.add_count(Premise::Local(local), first, accepts);
            }
        } else {
            let residue = Residue::of(facts, local, |_| 0)?;
            self.steps += 50 + 10 * residue.forks.len();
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
            self.spots.push(Spot { cell, is_mine: mines[cell], is_pinned: false, on: 0..0 });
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
    fn add(&mut self, premise: Premise, test: Test<'a>, first: usize) {
        let members = first..self.members.len();
        let mines = self.members[first..].iter().filter(|&&spot| self.spots[spot].is_mine).count();
        self.demands.push(Demand {
            premise,
            test,
            mines,
            loose: [members.len() - mines, mines],
            most: [members.len(); 2],
            members,
            role: Role::Watched,
            broken_at: None,
            is_in_formula: false,
        });
    }

    /// Lists for each spot the demands that it is a member of.
    fn link(&mut self) {
        self.members.iter().for_each(|&spot| self.spots[spot].on.end += 1);
        let mut start = 0;
        for spot in &mut self.spots {
            let count = spot.on.end;
            spot.on = start..start;
            start += count;
            if let Some(own) = self.board.get_mut(spot.cell.index()) {
                *own = Some(spot.is_mine);
            }
        }
        self.demands_on.resize(start, 0);
        for (number, demand) in self.demands.iter().enumerate() {
            for &spot in &self.members[demand.members.clone()] {
                self.demands_on[self.spots[spot].on.end] = number;
                self.spots[spot].on.end += 1;
            }
        }
        self.steps += 2 * start;
    }

    /// Whether the layout meets a diagram, if the spot `flipped` were otherwise.
    fn meets(&self, demand: &Demand, residue: &Residue, flipped: Option<usize>) -> bool {
        let mut link = residue.root;
        while let Some(fork) = link.checked_sub(FIRST_FORK).map(|at| residue.forks[at]) {
            let spot = self.members[demand.members.start + fork.cell];
            link = fork.next[usize::from(self.spots[spot].is_mine != (flipped == Some(spot)))];
        }
        link == HOLDS
    }

    /// Brings a demand's place in `broken` up to date.
    fn judge(&mut self, number: usize) {
        let demand = &self.demands[number];
        let holds = match &demand.test {
            Test::Count(start) => self.gaps[start + demand.mines][0] == 0,
            Test::Diagram(residue) => self.meets(demand, residue, None),
            Test::Connected(_) => true,
        };
        match (holds || demand.role == Role::Ignored, demand.broken_at) {
            (false, None) => {
                self.demands[number].broken_at = Some(self.broken.len());
                self.broken.push(number);
            }
            (true, Some(at)) => {
                self.demands[self.broken[self.broken.len() - 1]].broken_at = Some(at);
                self.demands[number].broken_at = None;
                self.broken.swap_remove(at);
            }
            _ => {}
        }
    }

    fn pin(&mut self, spot: usize, is_flipped: bool) {
        self.pins.push((spot, is_flipped));
        self.count_loose(spot, false);
        if is_flipped {
            self.flip(spot);
        }
    }

    fn unpin_to(&mut self, length: usize) {
        while self.pins.len() > length
            && let Some((spot, is_flipped)) = self.pins.pop()
        {
            if is_flipped {
                self.flip(spot);
            }
            self.count_loose(spot, true);
        }
    }

    fn count_loose(&mut self, spot: usize, is_loose: bool) {
        let spot = &mut self.spots[spot];
        spot.is_pinned = !is_loose;
        for &demand in &self.demands_on[spot.on.clone()] {
            let loose = &mut self.demands[demand].loose[usize::from(spot.is_mine)];
            *loose = if is_loose { *loose + 1 } else { *loose - 1 };
        }
    }

    /// The spot must be pinned.
    fn flip(&mut self, spot: usize) {
        let spot = &mut self.spots[spot];
        spot.is_mine = !spot.is_mine;
        let (is_mine, on) = (spot.is_mine, spot.on.clone());
        if let Some(own) = self.board.get_mut(spot.cell.index()) {
            *own = Some(is_mine);
        }
        self.steps += 1 + on.len();
        for at in on {
            let number = self.demands_on[at];
            let mines = &mut self.demands[number].mines;
            *mines = if is_mine { *mines + 1 } else { *mines - 1 };
            self.judge(number);
        }
    }
}
