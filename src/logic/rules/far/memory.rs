//! The calls so far, as a decision tree for each cell that grows by one path with each call.

use std::sync::Arc;

use super::{ClueQuery, FarReading};
use crate::logic::grid::Cell;
use crate::logic::interner::Interner;
use crate::logic::rules::{LabelId, Layout};

/// About 64 MB.
const MOST_FORKS: usize = 4_000_000;
const READINGS_FOR_A_CELL: usize = 6;
/// No fork leads to the first, which only holds a root.
const UNTRIED: u32 = 0;
const NO_VARIABLE: Cell = Cell(u32::MAX);

#[derive(Clone, Copy)]
struct MemoryFork {
    /// At the end of a path there is none, and `next` starts with the index of the labels.
    variable: Cell,
    floor: i32,
    next: [u32; 2],
}

/// One way out of a fork.
#[derive(Clone, Copy)]
pub struct Branch(u32, bool);

pub enum NextRead<'a> {
    /// No call has come this way.
    Untried,
    /// The function has promised `floor`, and now reads a variable.
    Read {
        variable: Cell,
        floor: i64,
        branches: [Branch; 2],
    },
    Labels(&'a [u16]),
}

pub struct Memory {
    /// The first ones hold the root for each cell.
    forks: Vec<MemoryFork>,
    choices: Interner<Vec<u16>>,
    /// For each cell the latest readings, with their labels.
    readings: Vec<Vec<(LabelId, Arc<FarReading>)>>,
}

impl Memory {
    pub fn new(cells: usize) -> Self {
        let holder = MemoryFork { variable: NO_VARIABLE, floor: 0, next: [UNTRIED; 2] };
        let choices = Interner::default();
        Self { forks: vec![holder; cells], choices, readings: vec![vec![]; cells] }
    }

    /// Forgets all if it has grown too large, so no earlier branch may be used after this.
    pub fn root(&mut self, cell: Cell) -> Branch {
        if self.forks.len() > MOST_FORKS {
            *self = Self::new(self.readings.len());
        }
        Branch(cell.0, false)
    }

    pub fn next(&self, Branch(from, side): Branch) -> NextRead<'_> {
        let at = self.forks[from as usize].next[usize::from(side)];
        match self.forks[at as usize] {
            _ if at == UNTRIED => NextRead::Untried,
            MemoryFork { variable: NO_VARIABLE, next, .. } => {
                NextRead::Labels(&self.choices.items[next[0] as usize])
            }
            MemoryFork { variable, floor, .. } => {
                let branches = [Branch(at, false), Branch(at, true)];
                NextRead::Read { variable, floor: floor.into(), branches }
            }
        }
    }

    /// Takes in a call. It gives false if an earlier one went another way after the same answers.
    pub fn learn(
        &mut self,
        cell: Cell,
        mines: &Layout,
        reads: &[(Cell, i64)],
        labels: Vec<u16>,
    ) -> bool {
        let choice = self.choices.number(labels);
        let forks = reads.iter().map(|&(variable, floor)| {
            let floor = floor.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            (MemoryFork { variable, floor, next: [UNTRIED; 2] }, mines[variable])
        });
        let end = MemoryFork { variable: NO_VARIABLE, floor: 0, next: [choice, UNTRIED] };
        let (mut from, mut side) = (cell.index(), 0);
        for (fork, value) in forks.chain([(end, false)]) {
            if self.forks[from].next[side] == UNTRIED {
                self.forks[from].next[side] = self.forks.len() as u32;
                self.forks.push(fork);
            }
            (from, side) = (self.forks[from].next[side] as usize, usize::from(value));
            if self.forks[from].variable != fork.variable {
                return false;
            }
        }
        true
    }

    /// Gives a reading that would come to the same if it were worked out again.
    pub fn current_reading(&self, query: ClueQuery) -> Option<Arc<FarReading>> {
        let ClueQuery { cell, label, known, search_limit } = query;
        let (_, reading) = self.readings[cell].iter().rfind(|(shown, reading)| {
            *shown == label && reading.search_limit == search_limit && reading.is_current(known)
        })?;
        Some(Arc::clone(reading))
    }

    pub fn keep(&mut self, query: ClueQuery, reading: Arc<FarReading>) {
        let kept = &mut self.readings[query.cell];
        if kept.len() == READINGS_FOR_A_CELL {
            kept.remove(0);
        }
        kept.push((query.label, reading));
    }
}
