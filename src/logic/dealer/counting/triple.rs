//! Finds a step of three clues that count mines.
//!
//! Add the labels of two clues and subtract that of a third. The result counts the mines in the
//! cells that the two see more often than the third, less those in the cells that only the third
//! sees. If it is as high as it can be, the first cells are all mines and the others all safe, and
//! if it is as low as it can be, the reverse. The dealer knows the layout, so it need not compute
//! the sum: it looks for cells that lie just so. A rare step of three clues has another form, and
//! is missed, which only costs another try.

use super::knowledge::Knowledge;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::sorted;

/// Gives the cells that `third` settles together with two clues that overlap it, if there are any.
pub fn around(book: &Rulebook, known: &Knowledge, third: Cell) -> Option<Vec<Cell>> {
    let undecided = |clue| book.neighbors(clue).cells().filter(|&cell| known.is_undecided(cell));
    let seen: Vec<Cell> = undecided(third).collect();
    let outside = |clue| undecided(clue).filter(|cell| !seen.contains(cell));
    let clues = seen.iter().flat_map(|&cell| book.seen_by(cell));
    let overlapping = sorted(clues.filter(|&clue| clue != third && known.is_open(clue)));

    [false, true].into_iter().find_map(|adds_mines| {
        let suits = |&clue: &Cell| outside(clue).all(|cell| known.is_mine(cell) == adds_mines);
        let added: Vec<Cell> = overlapping.iter().copied().filter(suits).collect();
        let mut pairs = added.iter().flat_map(|&one| added.iter().map(move |&other| [one, other]));
        pairs.find_map(|pair| {
            let sightings =
                |cell| pair.iter().filter(|&&clue| undecided(clue).any(|c| c == cell)).count();
            let mut settled: Vec<Cell> =
                seen.iter().copied().filter(|&c| sightings(c) != 1).collect();
            let lies_so =
                |&cell: &Cell| (known.is_mine(cell) == adds_mines) == (sightings(cell) == 2);
            if pair[0] >= pair[1] || !settled.iter().all(lies_so) {
                return None;
            }
            settled.extend(pair.into_iter().flat_map(outside));
            (!settled.is_empty()).then(|| sorted(settled))
        })
    })
}
