//! Reads the premises of a position as demands on counts, after all that each settles alone.

use super::graph::{MOST_DEMANDS, MOST_MEMBERS, Member, Numbers, Role, up_to};
use crate::logic::grid::Cell;
use crate::logic::rules::ClueTable;
use crate::logic::solver::facts::Facts;

/// The numbers of mines that some cells may hold.
struct Demand {
    cells: [Cell; MOST_MEMBERS],
    length: usize,
    accepted: Numbers,
}

pub struct Demanded {
    pub known: Vec<Option<bool>>,
    pub accepted: Vec<Numbers>,
    /// The undecided cells that lie in some demand.
    pub members: Vec<Member>,
    /// The other undecided cells, in order.
    pub sea: Vec<Cell>,
}

impl Demanded {
    /// It gives `None` if a premise is no small count or cannot hold, or if there are too many.
    pub fn by(facts: &Facts) -> Option<Self> {
        let mut known = facts.known.clone();
        let mut demands = Vec::with_capacity(MOST_DEMANDS);
        for local in facts.locals() {
            let group = facts.group(local);
            let ClueTable::ByCount(outcomes) = group.table else { return None };
            let mut demand = Demand { cells: [Cell(0); MOST_MEMBERS], length: 0, accepted: 0 };
            let mut mines = 0;
            for cell in group.cells() {
                // A branch on each cell would often be mispredicted.
                *demand.cells.get_mut(demand.length)? = cell;
                demand.length += usize::from(known[cell].is_none());
                mines += usize::from(known[cell] == Some(true));
            }
            for (more, &outcome) in outcomes[mines..=mines + demand.length].iter().enumerate() {
                demand.accepted |= Numbers::from(facts.accepts(local, outcome)) << more;
            }
            if !demand.settle(&mut known)? {
                demands.push(demand);
            }
        }
        loop {
            let (before, mut can_hold) = (demands.len(), true);
            demands.retain_mut(|demand| {
                demand.take_in(&known);
                let is_settled = demand.settle(&mut known);
                can_hold &= is_settled.is_some();
                is_settled == Some(false)
            });
            if !can_hold {
                return None;
            } else if demands.len() == before {
                return (before <= MOST_DEMANDS).then(|| Self::of(known, &demands));
            }
        }
    }

    fn of(known: Vec<Option<bool>>, demands: &[Demand]) -> Self {
        let mut members: Vec<Member> = Vec::with_capacity(2 * demands.len());
        // For each cell, one more than its place among the members.
        let mut places = vec![0u16; known.len()];
        for (number, demand) in demands.iter().enumerate() {
            for &cell in &demand.cells[..demand.length] {
                if places[cell] == 0 {
                    members.push(Member { cell, demands: 0, role: Role::Plain });
                    places[cell] = members.len() as u16;
                }
                members[usize::from(places[cell]) - 1].demands |= 1 << number;
            }
        }
        let mut sea = Vec::with_capacity(known.len().min(super::MOST_CELLS));
        let cells = (0..known.len() as u32).map(Cell);
        sea.extend(cells.filter(|&cell| known[cell].is_none() && places[cell] == 0));
        Self {
            known,
            accepted: demands.iter().map(|demand| demand.accepted).collect(),
            members,
            sea,
        }
    }
}

impl Demand {
    /// Drops the cells that have been decided.
    fn take_in(&mut self, known: &[Option<bool>]) {
        for at in 0..std::mem::take(&mut self.length) {
            let cell = self.cells[at];
            self.cells[self.length] = cell;
            self.length += usize::from(known[cell].is_none());
            self.accepted >>= u32::from(known[cell] == Some(true));
        }
        self.accepted &= up_to(self.length);
    }

    /// Decides its cells if it leaves them no choice, and tells whether it then demands nothing more.
    /// It gives `None` if it cannot hold.
    fn settle(&self, known: &mut [Option<bool>]) -> Option<bool> {
        let is_forced = self.accepted == 1 || self.accepted == 1 << self.length;
        if is_forced {
            for &cell in &self.cells[..self.length] {
                known[cell] = Some(self.accepted > 1);
            }
        }
        (self.accepted != 0).then_some(is_forced || self.accepted == up_to(self.length))
    }
}
