//! For each cell, some other cells, kept once for all cells that have them at the same steps.

use super::Board;
use super::stencil::{Form, Stencils, WORK_LIMIT, too_large};
use super::view::{Anchor, classify};
use crate::base::problem::Result;
use crate::logic::grid::{Cell, Offset};
use crate::logic::interner::Interner;
use crate::logic::sorted;

#[derive(Clone, Debug)]
pub struct Links {
    steps: Vec<Vec<i32>>,
    class_of: Vec<u32>,
}

/// Which way along a stencil's offsets a link goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Back,
    Both,
}

impl Links {
    /// Links each cell to those whose `stencils` reach it.
    pub(super) fn new(board: &Board, stencils: &[Stencils], direction: Direction) -> Result<Self> {
        let uniform: Option<Vec<&[Offset]>> = stencils.iter().map(Stencils::everywhere).collect();
        let Some(ahead) = uniform.map(|offsets| offsets.concat()) else {
            return Self::cell_by_cell(board, stencils, direction);
        };
        let mut offsets: Vec<Offset> = ahead.iter().map(|to| to.times(-1)).collect();
        if direction == Direction::Both {
            offsets.extend(ahead);
        }
        let (classes, class_of) =
            classify(board, &Stencils::uniform(&sorted(offsets), Form::Around), Anchor::Outside)?;
        Ok(Self { steps: classes.into_iter().map(|class| class.steps).collect(), class_of })
    }

    fn cell_by_cell(board: &Board, stencils: &[Stencils], direction: Direction) -> Result<Self> {
        let offsets = |cell| stencils.iter().flat_map(move |stencils| &stencils.at(cell).offsets);
        let members: usize = board.cells().map(|cell| offsets(cell).count()).sum();
        if members > 4 * WORK_LIMIT {
            return Err(too_large(members / board.cell_count(), board));
        }
        let mut lists = vec![Vec::new(); board.size.area()];
        for from in board.cells() {
            let reach =
                |&by: &Offset| board.step(from, by).filter(|&to| to != from || by == Offset::ZERO);
            for to in offsets(from).filter_map(reach) {
                let step = to.0 as i32 - from.0 as i32;
                lists[to].push(-step);
                if direction == Direction::Both {
                    lists[from].push(step);
                }
            }
        }
        let mut steps = Interner::default();
        let class_of = lists.into_iter().map(|list| steps.number(sorted(list))).collect();
        Ok(Self { steps: steps.items, class_of })
    }

    /// `cell` must exist.
    pub fn of(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone + '_ {
        self.steps[self.class_of[cell] as usize].iter().map(move |&step| cell.shifted(step))
    }
}
