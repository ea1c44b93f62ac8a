//! Odd and even. Some premises tell at least whether their mines are odd or even in number. If each cell
//! but one lies in an even number of them, that one makes their sum odd or even.

use serde::{Deserialize, Serialize};

use super::Value;
use crate::logic::grid::Cell;
use crate::logic::solver::counting::Sums;
use crate::logic::solver::facts::Premise;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parity {
    /// Each premise, with whether it needs an odd number of mines.
    pub terms: Vec<(Premise, bool)>,
}

impl Parity {
    pub fn is_odd(&self) -> bool {
        self.terms.iter().fold(false, |sum, term| sum != term.1)
    }

    pub(super) fn premises(&self) -> Vec<Premise> {
        self.terms.iter().map(|term| term.0).collect()
    }

    fn of(sums: &Sums, used: u64) -> Self {
        let bounds = sums.bounds.iter().enumerate().filter(|(place, _)| used >> place & 1 == 1);
        Self {
            terms: bounds
                .map(|(_, bound)| (bound.premise, bound.span.is_odd == Some(true)))
                .collect(),
        }
    }
}

/// Some bounds taken together, with a bit for each. `odd` has one for each class that lies in an odd
/// number of them.
#[derive(Clone, Copy)]
struct Combination {
    used: u64,
    odd: u128,
}

impl Combination {
    /// Cancels all that it can with these, each of which has a highest bit that no later one has.
    fn reduced(self, basis: &[Self]) -> Self {
        basis.iter().fold(self, |sum, other| match sum.odd ^ other.odd {
            odd if odd < sum.odd => Self { used: sum.used ^ other.used, odd },
            _ => sum,
        })
    }
}

/// Gives the combinations that leave some class, and those that leave none.
fn eliminated(sums: &Sums) -> [Vec<Combination>; 2] {
    let [mut basis, mut empty] = [const { Vec::new() }; 2];
    let is_small = sums.classes.len() <= u128::BITS as usize;
    for place in
        (0..sums.bounds.len()).filter(|&place| is_small && sums.bounds[place].span.is_odd.is_some())
    {
        let bits = sums
            .classes
            .iter()
            .enumerate()
            .map(|(bit, class)| u128::from(class.bounds >> place & 1) << bit);
        let sum = Combination { used: 1 << place, odd: bits.sum() }.reduced(&basis);
        if sum.odd == 0 { empty.push(sum) } else { basis.push(sum) }
    }
    [basis, empty]
}

/// Gives the sum of fewest premises that settles a cell which `is_wanted`.
pub(super) fn settling(sums: &Sums, is_wanted: impl Fn(Cell) -> bool) -> Option<(Parity, Value)> {
    let [basis, _] = eliminated(sums);
    let found =
        sums.classes.iter().enumerate().take(u128::BITS as usize).filter_map(|(bit, class)| {
            let &[cell] = &class.cells[..] else { return None };
            let sum = Combination { used: 0, odd: 1 << bit }.reduced(&basis);
            (sum.odd == 0 && is_wanted(cell)).then(|| (Parity::of(sums, sum.used), cell))
        });
    let (parity, cell) = found.min_by_key(|(parity, _)| parity.terms.len())?;
    let is_mine = parity.is_odd();
    Some((parity, (cell, is_mine)))
}

/// Gives premises whose sum is odd, though each cell lies in an even number of them.
pub(super) fn failing(sums: &Sums) -> Option<Parity> {
    let [_, empty] = eliminated(sums);
    let odd = empty.into_iter().map(|sum| Parity::of(sums, sum.used)).filter(Parity::is_odd);
    odd.min_by_key(|parity| parity.terms.len())
}
