//! The search holds a layout, knows which laws that breaks, and can move its mines and move them back.

mod connectivity;
mod grow;
mod mend;

use connectivity::PieceCounter;

use super::{LiveRule, Progress};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Group, Layout, Outcome, Rulebook, Scope};

/// A script takes about this many of our steps to read a cell.
const SCRIPT_STEPS: usize = 8;

pub struct LayoutSearch<'a> {
    book: &'a Rulebook,
    mines: Layout,
    /// The safe cells and the mines that a swap may change.
    loose: [NumberPool; 2],
    /// How far each group of the laws is from holding.
    group_faults: Vec<u16>,
    group_fault_sum: u32,
    broken_groups: NumberPool,
    connected: Vec<PieceCounter<'a>>,
    /// The swaps that were kept, oldest first.
    pub trail: Vec<[Cell; 2]>,
    /// It counts all the work so far, and each search sets its limit anew.
    pub budget: Budget<'a>,
}

impl<'a> LayoutSearch<'a> {
    /// No swap will change a cell that `is_pinned`.
    pub fn new(
        book: &'a Rulebook,
        mines: Layout,
        is_pinned: impl Fn(Cell) -> bool,
        progress: &'a Progress,
    ) -> Self {
        let groups = book.law_groups.all.len();
        let pieces = |(index, law)| PieceCounter::new(&book.board, index, law, &mines);
        let mut search = Self {
            book,
            loose: [(); 2].map(|()| NumberPool::new(book.size().area())),
            group_faults: vec![0; groups],
            group_fault_sum: 0,
            broken_groups: NumberPool::new(groups),
            connected: book.connected_laws().map(pieces).collect(),
            trail: Vec::new(),
            budget: Budget::new(0, progress),
            mines,
        };
        search.budget.charge(book.size().area());
        for cell in book.board.cells() {
            search.set_loose(cell, !is_pinned(cell));
        }
        for number in 0..groups as u32 {
            search.judge_group(number);
        }
        search
    }

    pub fn mines(&self) -> &Layout {
        &self.mines
    }

    pub fn is_loose(&self, cell: Cell) -> bool {
        self.loose[usize::from(self.mines[cell])].contains(cell.0)
    }

    pub fn set_loose(&mut self, cell: Cell, is_loose: bool) {
        self.loose[usize::from(self.mines[cell])].set(cell.0, is_loose);
    }

    /// Gives any loose mine, or any loose safe cell.
    pub fn draw(&self, is_mine: bool, rng: &mut Rng) -> Option<Cell> {
        rng.pick(&self.loose[usize::from(is_mine)].items).map(Cell)
    }

    /// Gives the index of a law that the layout breaks. The script is asked only if all else holds.
    pub fn broken_law(&mut self, live: &dyn LiveRule) -> Result<Option<usize>> {
        let law_of = |&number: &u32| self.book.law_groups.all[number as usize].law as usize;
        let by_group = self.broken_groups.items.iter().map(law_of);
        let by_connection = self.connected.iter().filter(|pieces| pieces.faults() > 0);
        if let Some(law) = by_group.chain(by_connection.map(|pieces| pieces.index)).min() {
            return Ok(Some(law));
        }
        for (index, law) in self.book.laws.iter().enumerate() {
            if matches!(law.scope, Scope::Board) {
                self.budget.charge(SCRIPT_STEPS * self.book.size().area());
                if !live.holds(index, &self.mines)? {
                    return Ok(Some(index));
                }
            }
        }
        Ok(None)
    }

    /// Zero exactly when every law but the `board` laws holds.
    pub fn faults(&self) -> u32 {
        self.group_fault_sum + self.connected.iter().map(PieceCounter::faults).sum::<u32>()
    }

    /// Exchanges what two cells hold, and keeps that if `accepts` the number of faults it adds.
    fn try_swap(&mut self, pair: [Cell; 2], accepts: impl FnOnce(u32) -> bool) {
        let before = self.faults();
        self.exchange(pair);
        if accepts(self.faults().saturating_sub(before)) {
            self.trail.push(pair);
        } else {
            self.exchange(pair);
        }
    }

    /// Takes back every swap on the trail.
    pub fn undo(&mut self) {
        while let Some(pair) = self.trail.pop() {
            self.exchange(pair);
        }
    }

    fn exchange(&mut self, [one, other]: [Cell; 2]) {
        let kinds = [one, other].map(|cell| self.mines.kind(cell));
        self.put(one, kinds[1]);
        self.put(other, kinds[0]);
    }

    fn put(&mut self, cell: Cell, kind: Option<u8>) {
        let (was_loose, has_flipped) = (self.is_loose(cell), self.mines[cell] != kind.is_some());
        self.set_loose(cell, false);
        self.mines.put(cell, kind);
        self.set_loose(cell, was_loose);
        for &number in self.book.law_groups.with(cell) {
            self.judge_group(number);
        }
        for pieces in self.connected.iter_mut().filter(|_| has_flipped) {
            self.budget.charge(1 + 2 * pieces.update(cell, &self.mines));
        }
    }

    fn judge_group(&mut self, number: u32) {
        let group = self.book.law_group(number);
        let faults = faults_of(group, &self.mines);
        let before = std::mem::replace(&mut self.group_faults[number as usize], faults);
        self.group_fault_sum = self.group_fault_sum + u32::from(faults) - u32::from(before);
        self.broken_groups.set(number, faults > 0);
        self.budget.charge(1 + group.steps.len() / 8);
    }
}

/// For a law on the count, the mines too many or too few; for any other, one if it is broken.
fn faults_of(group: Group, mines: &Layout) -> u16 {
    let ClueTable::ByCount(outcomes) = group.table else {
        return u16::from(group.outcome(mines) != Outcome::HOLDS);
    };
    let count = group.cells().filter(|&cell| mines[cell]).count();
    let holds = |count: usize| outcomes.get(count) == Some(&Outcome::HOLDS);
    let is_near = |&off: &usize| holds(count + off) || holds(count.wrapping_sub(off));
    (0..outcomes.len()).find(is_near).unwrap_or(1) as u16
}

/// A set of small numbers that adds, removes and draws in constant time.
struct NumberPool {
    items: Vec<u32>,
    /// Where each number stands in `items`, if it is in the set.
    places: Vec<u32>,
}

impl NumberPool {
    const NOWHERE: u32 = u32::MAX;

    /// Gives an empty set for the numbers below `bound`.
    fn new(bound: usize) -> Self {
        Self { items: Vec::new(), places: vec![Self::NOWHERE; bound] }
    }

    fn contains(&self, item: u32) -> bool {
        self.places[item as usize] != Self::NOWHERE
    }

    #[inline]
    fn set(&mut self, item: u32, is_in: bool) {
        match (self.contains(item), is_in) {
            (false, true) => {
                self.places[item as usize] = self.items.len() as u32;
                self.items.push(item);
            }
            (true, false) => {
                let place = std::mem::replace(&mut self.places[item as usize], Self::NOWHERE);
                self.items.swap_remove(place as usize);
                if let Some(&moved) = self.items.get(place as usize) {
                    self.places[moved as usize] = place;
                }
            }
            _ => {}
        }
    }
}
