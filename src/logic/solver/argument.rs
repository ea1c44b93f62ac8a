//! A large step, walked through in lines that a player can check on the board.
//!
//! The argument supposes the opposite of what it proves. It draws what follows from one premise at a
//! time, or from two, until some cannot be met. Where nothing follows, it tries a second supposition
//! that fails quickly, and goes on with the opposite of that. Last, it drops each line that the end
//! does not rest on. If two suppositions at once are not enough, the last line can only say that the
//! premises cannot all be met.

use itertools::Itertools;

use serde::{Deserialize, Serialize};

use super::facts::{Facts, Premise};
use super::local_search::{Effort, Feasibility, LocalSearch};
use super::prover::Tier;
use super::reason::Reason;
use crate::logic::grid::Cell;
use crate::logic::rules::{KindFact, Layout};
use crate::logic::sorted;

const STEPS: usize = 20_000_000;
/// Nobody would follow an argument from more premises.
const MOST_PREMISES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Suppose,
    SupposeToo,
    Follows,
    /// The second supposition fails, so its cell is otherwise.
    RulesOut,
    /// The first supposition fails, which proves the step.
    Fails,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArgumentLine {
    pub turn: Turn,
    /// The premises that it reads. A supposition reads none.
    pub reason: Reason,
    /// What this line supposes or concludes: cells, each with whether it is a mine.
    pub cells: Vec<(Cell, bool)>,
    /// These come from the lines before it that are still in force.
    pub earlier: Vec<(Cell, bool)>,
    /// What this line says of the kinds of those of its cells that are mines.
    pub kinds: Vec<(Cell, KindFact)>,
    pub earlier_kinds: Vec<(Cell, KindFact)>,
    /// Where the total cannot be met, what the other premises allow in its place.
    pub miscount: Option<Miscount>,
}

/// A spot of the search, and whether it is a mine.
type SpotValue = (usize, bool);

/// Whether some cells are mines, and what is known of their kinds.
type Meaning = (Vec<(Cell, bool)>, Vec<(Cell, KindFact)>);

/// A line in the search's terms. Each value that it concludes comes with those that it rests on.
struct Inference {
    demands: Vec<usize>,
    concluded: Vec<(SpotValue, Vec<SpotValue>)>,
    /// For a conclusion that comes from a second supposition, the lines that refute that.
    detour: Option<Refutation>,
}

struct Refutation {
    inferences: Vec<Inference>,
    /// The demands that cannot be met in the end.
    failing: Vec<usize>,
    /// The values from before its first line that it rests on.
    needs: Vec<SpotValue>,
}

/// `premises` must prove `proved` from the facts.
pub fn walk_through(
    facts: &Facts,
    premises: &[Premise],
    proved: (Cell, bool),
) -> Option<Vec<ArgumentLine>> {
    if premises.len() > MOST_PREMISES {
        return None;
    }
    let empty = Layout::of(facts.book.size(), &[]);
    let mut search = LocalSearch::exactly(facts, &empty, premises, facts.budget(STEPS))?;
    if search.fit() != Feasibility::Possible {
        return None;
    }
    let supposed = (search.spot(proved.0)?, !proved.1);
    let refutation = search.refute(vec![supposed], Depth::First)?;
    let mut writer = LineWriter { facts, search: &search, lines: Vec::new(), in_force: Vec::new() };
    writer.write(supposed, &refutation, [Turn::Suppose, Turn::Fails]);
    Some(writer.lines)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    First,
    Second,
}

impl LocalSearch<'_> {
    /// Under the first supposition this always succeeds.
    fn refute(&mut self, mut values: Vec<SpotValue>, depth: Depth) -> Option<Refutation> {
        let all = self.demands();
        let singles: Vec<Vec<usize>> = all.clone().map(|one| vec![one]).collect();
        let pairs = all.clone().flat_map(|other| (0..other).map(move |one| vec![one, other]));
        let pairs: Vec<Vec<usize>> = pairs.collect();
        let mut inferences = Vec::new();
        let failing = 'lines: loop {
            for sets in [&singles, &pairs] {
                if let Some(set) = sets.iter().find(|set| self.forbids(set, &values)) {
                    break 'lines set.clone();
                }
                if let Some(inference) = sets.iter().find_map(|set| self.conclude(set, &values)) {
                    values.extend(inference.concluded.iter().map(|(value, _)| *value));
                    inferences.push(inference);
                    continue 'lines;
                }
            }
            if depth == Depth::Second {
                return None;
            }
            let Some(inference) = self.detour(&values) else { break all.collect() };
            values.push(inference.concluded[0].0);
            inferences.push(inference);
        };
        let mut needs = self.needed(&failing, values, None);
        for inference in inferences.iter_mut().rev() {
            inference.concluded.retain(|(value, _)| needs.contains(value));
            needs.retain(|need| inference.concluded.iter().all(|(value, _)| value != need));
            needs.extend(inference.concluded.iter().flat_map(|(_, needed)| needed));
        }
        inferences.retain(|inference| !inference.concluded.is_empty());
        Some(Refutation { inferences, failing, needs })
    }

    /// Tells what some demands force, if anything.
    fn conclude(&mut self, demands: &[usize], values: &[SpotValue]) -> Option<Inference> {
        let mut concluded = Vec::new();
        for value in self.open_values(demands, values) {
            let opposite = (value.0, !value.1);
            if self.forbids(demands, &[values, &[opposite]].concat()) {
                concluded.push((value, self.needed(demands, values.to_vec(), Some(opposite))));
            }
        }
        let inference =
            |concluded| Inference { demands: demands.to_vec(), concluded, detour: None };
        (!concluded.is_empty()).then(|| inference(concluded))
    }

    /// Gives the second supposition that fails in the fewest lines.
    fn detour(&mut self, values: &[SpotValue]) -> Option<Inference> {
        let all: Vec<usize> = self.demands().collect();
        let mut open = self.open_values(&all, values);
        open.retain(|&(spot, _)| self.can_be_told(spot, values));
        let tried = open.into_iter().filter_map(|value| {
            Some((value, self.refute([values, &[value]].concat(), Depth::Second)?))
        });
        let (tried, detour) = tried.min_by_key(|(_, refutation)| refutation.inferences.len())?;
        let needs = detour.needs.iter().copied().filter(|&need| need != tried).collect();
        let concluded = vec![((tried.0, !tried.1), needs)];
        Some(Inference { demands: Vec::new(), concluded, detour: Some(detour) })
    }

    /// Gives both values of each spot that the demands speak of and that has none yet.
    fn open_values(&self, demands: &[usize], values: &[SpotValue]) -> Vec<SpotValue> {
        let is_spent = self.budget.is_spent();
        let spots = demands.iter().filter(|_| !is_spent).flat_map(|&demand| self.spots_of(demand));
        let mut spots = sorted(spots);
        spots.retain(|&spot| values.iter().all(|value| value.0 != spot));
        spots.into_iter().flat_map(|spot| [(spot, false), (spot, true)]).collect()
    }

    /// Drops each of `values` without which the demands still forbid the rest, the latest first.
    fn needed(
        &mut self,
        demands: &[usize],
        mut values: Vec<SpotValue>,
        kept: Option<SpotValue>,
    ) -> Vec<SpotValue> {
        for at in (0..values.len()).rev() {
            let dropped = values.remove(at);
            if !self.forbids(demands, &[&values, kept.as_slice()].concat()) {
                values.insert(at, dropped);
            }
        }
        values
    }

    fn forbids(&mut self, demands: &[usize], values: &[SpotValue]) -> bool {
        self.budget.charge(20 + values.len());
        self.enforce_each(demands, true);
        let answer = self.allows(values, Effort::Full);
        self.undo();
        self.enforce_each(demands, false);
        answer == Feasibility::Impossible
    }
}

struct LineWriter<'a> {
    facts: &'a Facts<'a>,
    search: &'a LocalSearch<'a>,
    lines: Vec<ArgumentLine>,
    in_force: Vec<(Cell, bool)>,
}

impl LineWriter<'_> {
    /// `turns` are those of the first line and of the last.
    fn write(&mut self, supposed: SpotValue, refutation: &Refutation, turns: [Turn; 2]) {
        let before = self.in_force.len();
        self.line(turns[0], &[], &[supposed]);
        for Inference { demands, concluded, detour } in &refutation.inferences {
            let values: Vec<SpotValue> = concluded.iter().map(|(value, _)| *value).collect();
            match detour {
                Some(detour) => {
                    let tried = (values[0].0, !values[0].1);
                    self.write(tried, detour, [Turn::SupposeToo, Turn::RulesOut]);
                }
                None => self.line(Turn::Follows, demands, &values),
            }
        }
        self.line(turns[1], &refutation.failing, &[(supposed.0, !supposed.1)]);
        self.in_force.drain(before..self.in_force.len() - 1);
    }

    fn line(&mut self, turn: Turn, demands: &[usize], values: &[SpotValue]) {
        let premises: Vec<Premise> =
            demands.iter().map(|&demand| self.search.premise(demand)).collect();
        let reason = Reason::new(self.facts, Tier::Search, &premises, |_| false);
        let cells: Vec<_> =
            values.iter().map(|&(spot, is_mine)| (self.search.cell(spot).0, is_mine)).collect();
        let (earlier, earlier_kinds) = self.meaning(&self.in_force);
        let fails = matches!(turn, Turn::RulesOut | Turn::Fails);
        let is_count = fails && premises.len() > 1 && premises.contains(&Premise::Total);
        let miscount = is_count.then(|| miscount(self.facts, &premises, &self.in_force)).flatten();
        self.in_force.extend(&cells);
        let (cells, kinds) = self.meaning(&cells);
        let line = ArgumentLine { turn, reason, cells, earlier, kinds, earlier_kinds, miscount };
        self.lines.push(line);
    }

    /// Tells what some variables' values say of cells, and of their kinds.
    fn meaning(&self, values: &[(Cell, bool)]) -> Meaning {
        let meanings = values.iter().map(|&value| self.facts.book.mine_kinds.meaning(value));
        let cells = meanings.clone().map(|(cell, is_mine, _)| (cell, is_mine)).unique().collect();
        (cells, meanings.filter_map(|(cell, _, kind)| Some((cell, kind?))).collect())
    }
}

const STEPS_FOR_A_MISCOUNT: usize = 10_000_000;
/// Each number of mines takes a search of its own.
const MOST_CELLS_IN_A_MISCOUNT: usize = 150;

/// A bound on the mines that are not yet proved. Those that are only supposed count toward it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miscount {
    AtMost(usize),
    AtLeast(usize),
}

/// Tells why premises cannot meet the total: they leave room for too few mines, or need too many.
/// `premises` hold the total, and cannot all be met with the `supposed` values. It gives `None` if no
/// bound tells why, or none is found within the budget.
fn miscount(facts: &Facts, premises: &[Premise], supposed: &[(Cell, bool)]) -> Option<Miscount> {
    if facts.undecided > MOST_CELLS_IN_A_MISCOUNT || facts.book.mine_kinds.are_several() {
        return None;
    }
    let left = usize::try_from(facts.mines_left).ok()?;
    let (empty, mut budget) =
        (Layout::of(facts.book.size(), &[]), facts.budget(STEPS_FOR_A_MISCOUNT));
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
