//! A puzz.link position as a puzzle. Its mines are found by solving it, with no total.

use super::{CLASSIC, FixedBoard};
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::logic::dealer::Deal;
use crate::logic::grid::Cell;
use crate::logic::position::{Seen, WrittenPosition};
use crate::logic::rules::{Board, Compiler, Ground, Label, Probe, Shape, Tiling, Wrap};
use crate::logic::solver;

/// As on puzz.link, no cell but the clues ever shows a number.
pub(super) fn parse(rows: &str) -> Result<FixedBoard> {
    let written = WrittenPosition::all(rows).next().expect("an address has rows")?;
    let size = written.size();
    let board =
        Board::new(size, Tiling::Square, Wrap::default(), vec![Ground::Plain; size.area()])?;
    let count = &mut |probe: &Probe| Ok(vec![Label::new(probe.mines())]);
    let book = Compiler::new(board, 1)?.finish(&Shape::Touching, count)?.without_total();
    let position = written.read(&book).map_err(|problem| Problem { line: None, ..problem })?;
    let deductions = solver::deductions(&book, &position, &Progress::default())
        .map_err(|contradiction| contradiction.problem(&book))?;

    let mut known: Vec<Option<bool>> = position.iter().map(|seen| seen.is_mine()).collect();
    for found in &deductions.found {
        known[found.cell] = Some(found.is_mine);
    }
    let undecided: Vec<Cell> = size.cells().filter(|&cell| known[cell].is_none()).collect();
    if let Some(&first) = undecided.first() {
        let (cells, first) = (undecided.len(), size.point(first));
        return Err(match deductions.complete {
            true => problem!("several-answers", cells, first),
            false => problem!("maybe-several-answers", cells, first),
        });
    }
    let safe = size.cells().filter(|&cell| known[cell] == Some(false));
    let mines = known.iter().map(|&is_mine| is_mine == Some(true)).collect();
    let givens = safe.clone().filter(|&cell| position[cell] != Seen::Covered).collect();
    let clueless = safe.filter(|&cell| !matches!(position[cell], Seen::Clue(_))).collect();
    let cells = Deal { mines, givens, clueless, ..Deal::default() };
    let meant_for = Some(CLASSIC.to_owned());
    Ok(FixedBoard { meant_for, ..FixedBoard::bare(size, written.exists(), cells) })
}
