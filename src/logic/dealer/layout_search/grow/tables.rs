//! Repairs a group of a compiled law, by the cheapest flips that its table allows.

use super::{COST_OF_DISTURBING, COST_OF_UNDOING, Growth, OUT_OF_REACH};
use crate::logic::dealer::layout_search::LayoutSearch;
use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Diagram, Group, Node, Outcome};
use crate::logic::sorted;

/// A flip costs more if it cannot mend another group as well.
const COST_OF_SPREADING: u32 = 48;
const FEW_BROKEN_GROUPS: usize = 16;

impl Growth<'_, '_> {
    /// Makes the cheapest flips after which a group holds. It gives false if there are none.
    pub(super) fn repair(&mut self, number: u32) -> bool {
        let group = self.search.book.law_group(number);
        let blamed = self.blamed_by_others(number);
        let extra =
            |member| if blamed.binary_search(&member).is_ok() { 0 } else { COST_OF_SPREADING };
        let costs: Vec<u32> =
            group.members().map(|member| self.cost(member) + extra(member)).collect();
        self.search.budget.charge(4 + costs.len());
        let flips = match group.table {
            ClueTable::ByCount(outcomes) => self.flips_for_a_count(group, outcomes, &costs),
            ClueTable::Diagram(diagram) => self.flips_for_a_diagram(group, diagram, &costs),
        };
        let Some(flips) = flips else { return false };
        for cell in flips {
            self.flip(cell);
            self.surcharge(cell, COST_OF_UNDOING);
        }
        true
    }

    /// Gives the cells of the other broken groups in order, if those are few.
    fn blamed_by_others(&mut self, number: u32) -> Vec<Cell> {
        let LayoutSearch { book, broken_groups, budget, .. } = &mut *self.search;
        let others = broken_groups.items.iter().filter(|&&other| other != number);
        let others = others.filter(|_| broken_groups.items.len() <= FEW_BROKEN_GROUPS);
        let cells = sorted(others.flat_map(|&other| book.law_group(other).cells()));
        budget.charge(cells.len());
        cells
    }

    fn flips_for_a_count(
        &self,
        group: Group,
        outcomes: &[Outcome],
        costs: &[u32],
    ) -> Option<Vec<Cell>> {
        let mines = &self.search.mines;
        let count = group.cells().filter(|&cell| mines[cell]).count();
        let mut cheapest_first: Vec<(u32, Cell)> =
            costs.iter().copied().zip(group.cells()).collect();
        cheapest_first.retain(|&(cost, _)| cost < OUT_OF_REACH);
        cheapest_first.sort_unstable();
        let by_flipping = |is_mine: bool| {
            let count_after = |flips: usize| if is_mine { count - flips } else { count + flips };
            let mut flips = cheapest_first.clone();
            flips.retain(|&(_, cell)| mines[cell] == is_mine);
            flips.truncate(
                (1..=flips.len()).find(|&flips| outcomes[count_after(flips)] == Outcome::HOLDS)?,
            );
            Some(flips)
        };
        let cost = |flips: &Vec<(u32, Cell)>| flips.iter().map(|flip| flip.0).sum::<u32>();
        let flips = [false, true].into_iter().filter_map(by_flipping).min_by_key(cost)?;
        Some(flips.into_iter().map(|(_, cell)| cell).collect())
    }

    fn flips_for_a_diagram(
        &mut self,
        group: Group,
        diagram: &Diagram,
        costs: &[u32],
    ) -> Option<Vec<Cell>> {
        self.search.budget.charge(diagram.nodes.len() / 4);
        let members: Vec<(Cell, bool)> =
            group.members().map(|at| (at, self.search.mines[at])).collect();
        let onward = |member: u32, safe: u32, mine: u32| {
            if members[member as usize].1 { [mine, safe] } else { [safe, mine] }
                .map(|node| node as usize)
        };
        let mut least: Vec<u32> = Vec::with_capacity(diagram.nodes.len());
        for &node in &diagram.nodes {
            least.push(match node {
                Node::Leaf(Outcome::HOLDS) => 0,
                Node::Leaf(_) => OUT_OF_REACH,
                Node::Ask { member, safe, mine } => {
                    let [kept, flipped] = onward(member, safe, mine);
                    least[kept].min(least[flipped] + costs[member as usize])
                }
            });
        }
        let (mut at, mut flips) = (diagram.nodes.len() - 1, Vec::new());
        if least[at] >= OUT_OF_REACH {
            return None;
        }
        while let Node::Ask { member, safe, mine } = diagram.nodes[at] {
            let ([kept, flipped], cell) = (onward(member, safe, mine), members[member as usize].0);
            if least[kept] == least[at] {
                self.surcharge(cell, COST_OF_DISTURBING);
                at = kept;
            } else {
                flips.push(cell);
                at = flipped;
            }
        }
        Some(flips)
    }
}
