//! Why some premises cannot meet the total of mines, where no count shows it.

use serde::{Deserialize, Serialize};

use crate::logic::grid::Cell;
use crate::logic::rules::Layout;
use crate::logic::solver::facts::{Facts, Premise};
use crate::logic::solver::local_search::{Feasibility, LocalSearch};

const STEPS: usize = 10_000_000;
/// Each number of mines takes a search of its own.
const MOST_CELLS: usize = 150;

/// A bound on the mines that are not yet proved. Those that are only supposed count toward it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miscount {
    AtMost(usize),
    AtLeast(usize),
}

/// Tells why premises cannot meet the total: they leave room for too few mines, or need too many.
/// `premises` hold the total, and cannot all be met with the `supposed` values. It gives `None` if no
/// bound tells why, or none is found within the budget.
pub(super) fn miscount(
    facts: &Facts,
    premises: &[Premise],
    supposed: &[(Cell, bool)],
) -> Option<Miscount> {
    if facts.undecided > MOST_CELLS || facts.book.mine_kinds.are_several() {
        return None;
    }
    let left = usize::try_from(facts.mines_left).ok()?;
    let (empty, mut budget) = (Layout::of(facts.book.size(), &[]), facts.budget(STEPS));
    let mut first_possible = |counts: &mut dyn Iterator<Item = usize>| {
        for count in counts {
            let mut facts = facts.supposing(supposed);
            facts.mines_left += count as isize - left as isize;
            if !(0..=facts.undecided as isize).contains(&facts.mines_left) {
                continue;
            }
            let mut search = LocalSearch::exactly(&facts, &empty, premises, budget.rest())?;
            let answer = search.fit();
            budget.charge(search.budget.spent());
            match answer {
                Feasibility::Possible => return Some(Some(count)),
                Feasibility::Impossible => {}
                Feasibility::Unknown => return None,
            }
        }
        Some(None)
    };
    let below = first_possible(&mut (0..left).rev())?;
    let above = first_possible(&mut (left + 1..=facts.undecided))?;
    below.map(Miscount::AtMost).xor(above.map(Miscount::AtLeast))
}
