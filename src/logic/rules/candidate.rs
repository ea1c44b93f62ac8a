//! A layout that a clue is run on, and the note of what it reads there.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::stencil::Stencils;
use super::{Board, Layout};
use crate::logic::grid::{Cell, Offset, set_each};

/// The cells that a clue may read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    Neighbors,
    Anywhere,
}

/// The board as one kind of clue sees it.
pub(super) struct ClueTerrain {
    pub board: Board,
    pub stencils: Stencils,
    pub range: Range,
    /// Of each kind of mine.
    pub weights: Vec<i32>,
}

pub(super) struct LaidLayout {
    pub terrain: Arc<ClueTerrain>,
    pub cell: Cell,
    /// From the cell to each of its neighbors.
    pub steps: Vec<i32>,
    pub mines: Layout,
    /// The variables read, each once, with the floor that was promised before it.
    pub reads: Vec<(Cell, i64)>,
    was_read: Vec<bool>,
}

impl LaidLayout {
    pub fn new(terrain: Arc<ClueTerrain>) -> Self {
        let size = terrain.board.size;
        let was_read = vec![false; size.area() * terrain.weights.len()];
        let (steps, reads) = (Vec::new(), Vec::new());
        Self { terrain, cell: Cell(u32::MAX), steps, mines: Layout::of(size, &[]), reads, was_read }
    }

    pub fn forget_reads(&mut self) {
        set_each(&mut self.was_read, self.reads.drain(..).map(|(variable, _)| variable), false);
    }

    /// Gives the cell at any offset, if there is one.
    pub fn cell_at(&self, offset: Offset) -> Option<Cell> {
        let is_sane = offset.dx.unsigned_abs().max(offset.dy.unsigned_abs()) < 1 << 24;
        is_sane.then(|| self.terrain.board.step(self.cell, offset))?
    }

    /// Layer 0 tells whether the cell is a mine, and each further one whether it is of that kind.
    /// The clue's own cell is safe without being read.
    pub fn read(&mut self, cell: Cell, layer: usize, floor: i64) -> bool {
        let size = self.terrain.board.size;
        let variable = cell.shifted((layer * size.area()) as i32);
        if cell != self.cell && !std::mem::replace(&mut self.was_read[variable], true) {
            self.reads.push((variable, floor));
        }
        cell != self.cell && self.mines[variable]
    }

    /// Gives the kind of a cell's mine, counted from 0.
    pub fn read_kind(&mut self, cell: Cell, floor: i64) -> Option<usize> {
        let mut further = 1..self.terrain.weights.len();
        self.read(cell, 0, floor)
            .then(|| further.find(|&layer| self.read(cell, layer, floor)).unwrap_or(0))
    }
}

impl ClueTerrain {
    /// Visits the neighbors of `start`, then those of each cell for which `visit` gave true, and so
    /// on. It meets each cell once, and gives it with its offset and the steps that led there.
    pub fn spread<E>(
        &self,
        start: Cell,
        mut visit: impl FnMut(Offset, u32) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut met = FxHashSet::with_capacity_and_hasher(48, Default::default());
        met.insert(start);
        let mut queue = VecDeque::from([(start, Offset::ZERO, 0)]);
        while let Some((cell, from, steps)) = queue.pop_front() {
            for &step in &self.stencils.at(cell).offsets {
                let offset = Offset::new(from.dx + step.dx, from.dy + step.dy);
                if let Some(next) = self.board.step(cell, step).filter(|&next| met.insert(next))
                    && visit(offset, steps + 1)?
                {
                    queue.push_back((next, offset, steps + 1));
                }
            }
        }
        Ok(())
    }
}
