//! Finds a step of three clues: the cells that a third settles together with two that overlap it.
//!
//! Add the labels of two clues and subtract that of a third. The result counts the mines in the
//! cells that the two see more often than the third, less those in the cells that only the third
//! sees. If it is as high as it can be, the first cells are all mines and the others all safe, and
//! if it is as low as it can be, the reverse. The dealer knows the layout, so it need not compute
//! the sum: it looks for cells that lie just so. A rare step of three clues has another form, and
//! is missed, which only costs another try.

use itertools::Itertools;

use super::knowledge::Knowledge;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::sorted;

/// A bit for each undecided cell that the third clue sees.
type Mask = u128;

/// An open clue that overlaps the third.
struct Overlap {
    clue: Cell,
    shared: Mask,
    /// Its undecided safe cells and mines that the third does not see.
    outside: [usize; 2],
}

/// Its lists are kept from one clue to the next only for their memory.
#[derive(Default)]
pub struct Triples {
    seen: Vec<Cell>,
    overlaps: Vec<Overlap>,
}

impl Triples {
    pub fn settled_with(
        &mut self,
        book: &Rulebook,
        known: &Knowledge,
        third: Cell,
    ) -> Option<Vec<Cell>> {
        let undecided =
            |clue| book.neighbors(clue).cells().filter(|&cell| known.is_undecided(cell));
        let Self { seen, overlaps } = self;
        seen.clear();
        overlaps.clear();
        seen.extend(undecided(third));
        let mut lying: [Mask; 2] = [0; 2];
        for (place, &cell) in seen.iter().enumerate() {
            let state = usize::from(known.is_mine(cell));
            lying[state] |= 1 << place;
            for clue in book.seen_by(cell).filter(|&clue| clue != third && known.is_open(clue)) {
                let overlap = match overlaps.iter().position(|overlap| overlap.clue == clue) {
                    Some(at) => &mut overlaps[at],
                    None => {
                        overlaps.push_mut(Overlap { clue, shared: 0, outside: known.tally(clue) })
                    }
                };
                overlap.shared |= 1 << place;
                overlap.outside[state] -= 1;
            }
        }
        overlaps.sort_unstable_by_key(|overlap| overlap.clue);
        [0, 1].into_iter().find_map(|added| {
            let suiting = overlaps.iter().filter(|overlap| overlap.outside[1 - added] == 0);
            suiting.tuple_combinations().find_map(|(one, other)| {
                let both = one.shared & other.shared;
                let neither = (lying[0] | lying[1]) & !(one.shared | other.shared);
                if both & !lying[added] != 0 || neither & lying[added] != 0 {
                    return None;
                }
                let is_left = |cell: &Cell| {
                    let place = seen.iter().position(|other| other == cell);
                    place.is_some_and(|place| (both | neither) >> place & 1 == 0)
                };
                let has_any = both | neither != 0 || one.outside[added] + other.outside[added] > 0;
                let cells = [third, one.clue, other.clue].into_iter().flat_map(undecided);
                has_any.then(|| sorted(cells.filter(|cell| !is_left(cell))))
            })
        })
    }
}
