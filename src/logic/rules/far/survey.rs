//! Tries a far clue out before it is taken on: whether it works, is pure and can be reasoned from.

use super::clue::FarClue;
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::rules::explore::impure;
use crate::logic::rules::{Board, Layout, Range};

/// Each cell needs calls of its own.
const MOST_CELLS: usize = 10_000;
/// A function with no more ways than this in all may take as many for any label.
pub const ALL_WAYS: usize = 20_000;
/// For one label of any other function, which only its floors can keep within bounds.
const WAYS_UNDER_A_CEILING: usize = 400;
/// So few clues can each afford `ALL_WAYS` in any case.
const CELLS_ON_A_TINY_BOARD: usize = 24;
/// A function that reads so many cells on every layout tried has far more than `ALL_WAYS`.
const HOPELESS_READS: usize = 18;
/// One cell in so many is a mine, in the layouts that are tried.
const SPARSENESS: [usize; 12] = [2, 2, 3, 3, 4, 4, 6, 6, 8, 8, 16, 32];

/// Also sets the clue's limit of ways, and its blank labels.
pub fn survey(clue: &mut FarClue) -> Result<()> {
    let terrain = clue.runner.terrain.clone();
    let board = &terrain.board;
    let cells: Vec<Cell> = board.cells().collect();
    let center = board.center().unwrap_or(cells[0]);
    let (rng, mut extent, mut has_floor) = (&mut Rng::new(0), ReadExtent::default(), false);
    let (mut fewest_reads, rng_for_changes) = (usize::MAX, &mut Rng::new(1));
    for sparseness in [None].into_iter().chain(SPARSENESS.map(Some)) {
        let mut mines = Layout::of(board.size, &[]);
        for &cell in &cells {
            let is_mine = sparseness.is_some_and(|sparseness| rng.one_in(sparseness));
            mines.put(cell, is_mine.then(|| rng.below(terrain.weights.len()) as u8));
        }
        for cell in [center, cells[0], cells[cells.len() / 3], cells[cells.len() - 1]] {
            let call = clue.runner.call(cell, &mines, i64::MAX)?;
            // A spread over a board without mines may be long, so it is made twice only once.
            let is_repeated = sparseness.is_some() || cell == center;
            if is_repeated && call != clue.runner.call(cell, &mines, i64::MAX)? {
                return Err(impure());
            }
            let reads: Vec<Cell> = call.variables(cell).collect();
            extent.note(board, cell, reads.iter().copied());
            if cell == center {
                fewest_reads = fewest_reads.min(reads.len());
            }
            has_floor |= call.floor.is_some();
            let labels = clue.numbers(call)?.unwrap_or_default();
            if let Some(variable) = rng_for_changes.pick(&reads).filter(|_| sparseness.is_some()) {
                check_rise(clue, cell, &mines, &labels, variable)?;
            }
            clue.blank_labels.extend(labels.into_iter().filter(|_| sparseness.is_none()));
        }
        if cells.len() > MOST_CELLS {
            let limit = phrase!("too-many-cells", most = MOST_CELLS);
            return Err(extent.too_costly(limit).remedy(phrase!("smaller-board")));
        }
    }
    clue.ways = ALL_WAYS;
    // A function that promises floors and may read anywhere has ways without end, as a rule.
    let is_hopeless =
        fewest_reads >= HOPELESS_READS || has_floor && terrain.range == Range::Anywhere;
    let all = (!is_hopeless).then(|| clue.read_all(center));
    clue.fault.get().cloned().map_or(Ok(()), Err)?;
    if all.as_ref().is_some_and(|all| all.is_whole) {
        return Ok(());
    }
    if !has_floor {
        if let Some(all) = all {
            extent.note(board, center, all.group().cells());
        }
        let limit = phrase!("too-many-ways", most = ALL_WAYS);
        return Err(extent.too_costly(limit).remedy(phrase!("read-less")));
    }
    if cells.len() > CELLS_ON_A_TINY_BOARD {
        clue.ways = WAYS_UNDER_A_CEILING;
    }
    Ok(())
}

/// Holds the function to its promise of what its number rises with, for one change of a layout.
fn check_rise(
    clue: &FarClue,
    cell: Cell,
    mines: &Layout,
    labels: &[u16],
    changed: Cell,
) -> Result<()> {
    let Some(rising) = clue.rises_with else { return Ok(()) };
    let mut other = mines.clone();
    other.set(changed, !mines[changed]);
    let others = clue.numbers(clue.runner.call(cell, &other, i64::MAX)?)?.unwrap_or_default();
    let (lower, higher) =
        if other[changed] == rising { (labels, &others[..]) } else { (&others[..], labels) };
    let least = lower.iter().map(|&label| clue.span(label)[0]).min();
    let greatest = higher.iter().map(|&label| clue.span(label)[1]).max();
    if greatest < least { Err(problem!("does-not-rise")) } else { Ok(()) }
}

/// The most that the function was seen to read.
#[derive(Default)]
struct ReadExtent {
    cells: usize,
    distance: u32,
}

impl ReadExtent {
    fn note(&mut self, board: &Board, from: Cell, reads: impl Iterator<Item = Cell>) {
        let (from, mut cells) = (board.size.point(from), 0);
        for cell in reads.filter(|variable| variable.index() < board.size.area()) {
            let to = board.size.point(cell);
            self.distance = self.distance.max(to.x.abs_diff(from.x)).max(to.y.abs_diff(from.y));
            cells += 1;
        }
        self.cells = self.cells.max(cells);
    }

    fn too_costly(&self, limit: Phrase) -> Problem {
        problem!("too-costly", cells = self.cells, distance = self.distance, limit)
    }
}
