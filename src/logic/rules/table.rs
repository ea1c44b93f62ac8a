//! A compiled `clue` or `holds` function: the outcome for each way that mines can lie in a group.

use rustc_hash::FxHashSet;

use super::{Diagram, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClueTable {
    /// Indexed by the number of mines among the members.
    ByCount(Vec<Outcome>),
    Diagram(Diagram),
}

impl ClueTable {
    /// Gives the outcome when `is_mine` tells for each member, by its number.
    pub fn outcome(&self, is_mine: impl Fn(usize) -> bool) -> Outcome {
        match self {
            ClueTable::ByCount(outcomes) => {
                outcomes[(0..outcomes.len() - 1).filter(|&member| is_mine(member)).count()]
            }
            ClueTable::Diagram(diagram) => diagram.outcome(is_mine),
        }
    }

    /// Fills in each member of `known` (`Some(true)` is a mine) that has only one value left if the
    /// outcome must be an accepted one. Returns false, changing nothing, if none can be reached.
    pub fn settle(&self, known: &mut [Option<bool>], accepts: impl Fn(Outcome) -> bool) -> bool {
        let outcomes = match self {
            ClueTable::ByCount(outcomes) => outcomes,
            ClueTable::Diagram(diagram) => return diagram.settle(known, accepts),
        };
        let fewest = known.iter().filter(|&&member| member == Some(true)).count();
        let most = fewest + known.iter().filter(|member| member.is_none()).count();
        let mut counts = (fewest..=most).filter(|&count| accepts(outcomes[count]));
        let Some(least) = counts.next() else { return false };
        let greatest = counts.next_back().unwrap_or(least);
        if greatest == fewest || least == most {
            for member in known {
                member.get_or_insert(least == most);
            }
        }
        true
    }

    /// Tells whether each count has an outcome of its own.
    pub(super) fn tells_count(&self) -> bool {
        let ClueTable::ByCount(outcomes) = self else { return false };
        outcomes.iter().collect::<FxHashSet<_>>().len() == outcomes.len()
    }
}
