//! An argument that supposes the opposite of what it proves.
//!
//! It draws what follows from one premise at a time, or else from a count or from odd and even, until
//! some premises cannot be met. Where nothing follows, it tries a second supposition that fails quickly,
//! and goes on with the opposite of that. Only then does it state what two premises show together, and
//! if even that is not enough, that they cannot all be met. Last, it drops each line that the end does
//! not rest on.

use itertools::Itertools;

use super::miscount::miscount;
use super::{ArgumentLine, Basis, Method, Part, Turn, Value, line, parity};
use crate::logic::budget::Budget;
use crate::logic::rules::Layout;
use crate::logic::solver::counting::{Count, Known, Measures};
use crate::logic::solver::facts::{Facts, Premise};
use crate::logic::solver::local_search::{Effort, Feasibility, LocalSearch};
use crate::logic::sorted;

/// Nobody would follow an argument from more premises.
const MOST_PREMISES: usize = 16;
/// So many of a step's cells are tried, for the one with the shortest argument.
const MOST_TRIED: usize = 4;

/// Some demands of the search, and why they settle or forbid something. The reason for one demand alone
/// is found once it is known which lines stay.
struct Grounds {
    demands: Vec<usize>,
    basis: Basis,
}

/// Each value that it concludes comes with those that it rests on.
struct Inference {
    concluded: Vec<(Value, Vec<Value>)>,
    cause: Cause,
}

enum Cause {
    Grounds(Grounds),
    /// The lines that refute the opposite, as a second supposition.
    Case(Refutation),
}

struct Refutation {
    inferences: Vec<Inference>,
    failing: Grounds,
    /// The values from before its first line that it rests on.
    needs: Vec<Value>,
}

enum Next {
    Follows(Inference),
    Fails(Grounds),
}

/// How far a refutation may go when nothing follows from a premise or a count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Resort {
    GiveUp,
    /// The same, but it keeps to counts of two premises. Second suppositions are many, and try this first.
    GiveUpEarly,
    /// A second supposition that may state what two premises show.
    StatePairs,
    Anything,
}

struct Refuter<'a> {
    facts: &'a Facts<'a>,
    search: LocalSearch<'a>,
}

pub(super) fn find(
    facts: &Facts,
    premises: &[Premise],
    wanted: &[Value],
    budget: &mut Budget,
) -> Option<Part> {
    if premises.len() > MOST_PREMISES {
        return None;
    }
    let empty = Layout::of(facts.book.size(), &[]);
    let mut refuter =
        Refuter { facts, search: LocalSearch::exactly(facts, &empty, premises, budget.rest())? };
    let part = refuter.argue(wanted);
    budget.charge(refuter.search.budget.spent());
    part
}

impl Refuter<'_> {
    fn argue(&mut self, wanted: &[Value]) -> Option<Part> {
        if self.search.fit() != Feasibility::Possible {
            return None;
        }
        let opposites = wanted.iter().map(|&(variable, value)| (variable, !value));
        let tried =
            opposites.filter(|&value| self.can_be_told(value, &[])).take(MOST_TRIED).collect_vec();
        let (supposed, refutation) = match self.shortest(&tried, &[], Resort::GiveUp) {
            Some(found) => found,
            None => self.shortest(tried.get(..1)?, &[], Resort::Anything)?,
        };
        let mut writer = Writer { refuter: self, lines: Vec::new(), in_force: Vec::new() };
        writer.write(supposed, refutation, [Turn::Suppose, Turn::Fails]);
        let method_of = |line: &ArgumentLine| match (&line.basis, line.turn) {
            (Basis::Table | Basis::Miscount(_), _) if line.premises.len() > 1 => Method::Stated,
            (_, Turn::SupposeToo) => Method::Cases,
            _ => Method::Supposition,
        };
        let method = writer.lines.iter().map(method_of).max()?;
        Some(Part { method, lines: writer.lines, settled: vec![(supposed.0, !supposed.1)] })
    }

    /// Of some suppositions that could be added to `values`, gives the one that is easiest to refute.
    fn shortest(
        &mut self,
        tried: &[Value],
        values: &[Value],
        resort: Resort,
    ) -> Option<(Value, Refutation)> {
        let refuted = tried
            .iter()
            .filter_map(|&value| Some((value, self.refute([values, &[value]].concat(), resort)?)));
        refuted.min_by_key(|(_, refutation)| refutation.effort())
    }

    fn refute(&mut self, mut values: Vec<Value>, resort: Resort) -> Option<Refutation> {
        let mut singles = self.search.demands().map(|demand| vec![demand]).collect_vec();
        let mut inferences = Vec::new();
        let failing = loop {
            let next =
                self.by_trying(&mut singles, &values).or_else(|| self.by_counting(&values, resort));
            let next = next.or_else(|| match resort {
                Resort::GiveUp | Resort::GiveUpEarly => None,
                Resort::StatePairs => self.by_pairs(&values),
                Resort::Anything => Some(self.by_any_means(&values)),
            });
            match next? {
                Next::Fails(grounds) => break grounds,
                Next::Follows(inference) => {
                    values.extend(inference.concluded.iter().map(|(value, _)| *value));
                    inferences.push(inference);
                }
            }
        };
        let mut needs = match failing.basis {
            Basis::Table => self.needed(&failing.demands, values, None),
            _ => self.seen_by(&failing.demands, &values),
        };
        for inference in inferences.iter_mut().rev() {
            let is_needed = inference.concluded.iter().any(|(value, _)| needs.contains(value));
            // The words of a count conclude all that it settles.
            let is_whole = matches!(&inference.cause, Cause::Grounds(grounds) if grounds.basis != Basis::Table);
            inference.concluded.retain(|(value, _)| needs.contains(value) || is_needed && is_whole);
            needs.retain(|need| inference.concluded.iter().all(|(value, _)| value != need));
            needs.extend(inference.concluded.iter().flat_map(|(_, needed)| needed));
        }
        inferences.retain(|inference| !inference.concluded.is_empty());
        Some(Refutation { inferences, failing, needs })
    }

    /// The sets take turns, so that no one of them leads far before the others are looked at.
    fn by_trying(&mut self, sets: &mut [Vec<usize>], values: &[Value]) -> Option<Next> {
        if let Some(set) = sets.iter().find(|set| self.forbids(set, values)) {
            return Some(Next::Fails(Grounds { demands: set.clone(), basis: Basis::Table }));
        }
        let (place, inference) = (1..)
            .zip(&*sets)
            .find_map(|(place, set)| Some((place, self.conclude(set, values)?)))?;
        sets.rotate_left(place);
        Some(Next::Follows(inference))
    }

    fn by_pairs(&mut self, values: &[Value]) -> Option<Next> {
        self.by_trying(&mut self.search.demands().combinations(2).collect_vec(), values)
    }

    fn by_counting(&mut self, values: &[Value], resort: Resort) -> Option<Next> {
        let premises =
            self.search.demands().map(|demand| self.search.premise(demand)).collect_vec();
        let (known, budget) =
            (Known { facts: self.facts, supposed: values }, &mut self.search.budget);
        let measures = Measures::new(known, &premises, budget);
        let is_first = matches!(resort, Resort::GiveUp | Resort::Anything);
        let of_count = |count: Count| {
            (count.terms().map(|term| term.premise).collect_vec(), Basis::Count(count))
        };
        let by_size =
            (2..=2 + usize::from(is_first)).find_map(|size| match measures.failing(size, budget) {
                Some(count) => Some((of_count(count), Vec::new())),
                None => measures
                    .settling(size, |_| true, budget)
                    .map(|(count, settled)| (of_count(count), settled)),
            });
        let by_parity = || {
            let failing = parity::failing(measures.of_mines()).map(|parity| (parity, Vec::new()));
            let settling = || {
                parity::settling(measures.of_mines(), |_| true)
                    .map(|(parity, value)| (parity, vec![value]))
            };
            failing
                .or_else(settling)
                .map(|(parity, settled)| ((parity.premises(), Basis::Parity(parity)), settled))
        };
        let by_any_size = || {
            is_first
                .then(|| measures.failing_at_all(budget))?
                .map(|count| (of_count(count), Vec::new()))
        };
        let ((used, basis), settled) = by_size.or_else(by_any_size).or_else(by_parity)?;
        let demands =
            (0..premises.len()).filter(|&demand| used.contains(&premises[demand])).collect_vec();
        let (needs, grounds) = (self.seen_by(&demands, values), Grounds { demands, basis });
        if settled.is_empty() {
            return Some(Next::Fails(grounds));
        }
        let concluded = settled.into_iter().map(|value| (value, needs.clone())).collect();
        Some(Next::Follows(Inference { concluded, cause: Cause::Grounds(grounds) }))
    }

    fn by_any_means(&mut self, values: &[Value]) -> Next {
        let is_small = self.search.demands().len() <= MOST_PREMISES / 2;
        let next = self.by_case(values, Resort::GiveUpEarly);
        let next = next.or_else(|| is_small.then(|| self.by_case(values, Resort::GiveUp))?);
        let next = next.or_else(|| self.by_pairs(values));
        let all = Grounds { demands: self.search.demands().collect(), basis: Basis::Table };
        next.or_else(|| self.by_case(values, Resort::StatePairs)).unwrap_or(Next::Fails(all))
    }

    fn by_case(&mut self, values: &[Value], resort: Resort) -> Option<Next> {
        let mut open = self.open_values(&self.search.demands().collect_vec(), values);
        open.retain(|&value| self.can_be_told(value, values));
        let (tried, case) = self.shortest(&open, values, resort)?;
        let needs = case.needs.iter().copied().filter(|&need| need != tried).collect();
        let concluded = vec![((tried.0, !tried.1), needs)];
        Some(Next::Follows(Inference { concluded, cause: Cause::Case(case) }))
    }

    /// Tells what some demands force, if anything.
    fn conclude(&mut self, demands: &[usize], values: &[Value]) -> Option<Inference> {
        let mut concluded = Vec::new();
        for value in self.open_values(demands, values) {
            let opposite = (value.0, !value.1);
            if self.forbids(demands, &[values, &[opposite]].concat()) {
                concluded.push((value, self.needed(demands, values.to_vec(), Some(opposite))));
            }
        }
        let cause = Cause::Grounds(Grounds { demands: demands.to_vec(), basis: Basis::Table });
        (!concluded.is_empty()).then_some(Inference { concluded, cause })
    }

    /// Gives both values of each variable that the demands speak of and that has none yet.
    fn open_values(&self, demands: &[usize], values: &[Value]) -> Vec<Value> {
        let is_spent = self.search.budget.is_spent();
        let spots =
            demands.iter().filter(|_| !is_spent).flat_map(|&demand| self.search.spots_of(demand));
        let variables = sorted(spots).into_iter().map(|spot| self.search.cell(spot).0);
        let open = variables.filter(|&variable| values.iter().all(|value| value.0 != variable));
        open.flat_map(|variable| [(variable, false), (variable, true)]).collect()
    }

    /// Gives those of `values` that enter the numbers of a count of these demands.
    fn seen_by(&self, demands: &[usize], values: &[Value]) -> Vec<Value> {
        let is_seen = |&(variable, _): &Value| {
            let cell = self.facts.book.mine_kinds.cell_of(variable);
            demands.iter().any(|&demand| match self.search.premise(demand) {
                Premise::Local(local) => self.facts.group(local).cells().contains(&cell),
                _ => true,
            })
        };
        values.iter().copied().filter(is_seen).collect()
    }

    /// Drops each of `values` without which the demands still forbid the rest, the latest first.
    fn needed(
        &mut self,
        demands: &[usize],
        mut values: Vec<Value>,
        kept: Option<Value>,
    ) -> Vec<Value> {
        for at in (0..values.len()).rev() {
            let dropped = values.remove(at);
            if !self.forbids(demands, &[&values, kept.as_slice()].concat()) {
                values.insert(at, dropped);
            }
        }
        values
    }

    fn forbids(&mut self, demands: &[usize], values: &[Value]) -> bool {
        let (spots, search) = (self.on_spots(values), &mut self.search);
        search.budget.charge(20 + values.len());
        search.enforce_each(demands, true);
        let answer = search.allows(&spots, Effort::Full);
        search.undo();
        search.enforce_each(demands, false);
        answer == Feasibility::Impossible
    }

    fn can_be_told(&self, (variable, _): Value, values: &[Value]) -> bool {
        self.search
            .spot(variable)
            .is_some_and(|spot| self.search.can_be_told(spot, &self.on_spots(values)))
    }

    fn on_spots(&self, values: &[Value]) -> Vec<(usize, bool)> {
        values
            .iter()
            .filter_map(|&(variable, value)| Some((self.search.spot(variable)?, value)))
            .collect()
    }
}

impl Refutation {
    /// A line of several premises is harder to follow than as many lines of one.
    fn effort(&self) -> usize {
        let of_grounds = |grounds: &Grounds| 2 * grounds.demands.len().max(1) - 1;
        let of_inference = |inference: &Inference| match &inference.cause {
            Cause::Grounds(grounds) => of_grounds(grounds),
            Cause::Case(case) => 1 + case.effort(),
        };
        of_grounds(&self.failing) + self.inferences.iter().map(of_inference).sum::<usize>()
    }
}

struct Writer<'a, 'b> {
    refuter: &'a mut Refuter<'b>,
    lines: Vec<ArgumentLine>,
    in_force: Vec<Value>,
}

impl Writer<'_, '_> {
    /// `turns` are those of the first line and of the last.
    fn write(&mut self, supposed: Value, refutation: Refutation, turns: [Turn; 2]) {
        let before = self.in_force.len();
        self.line(
            turns[0],
            Grounds { demands: Vec::new(), basis: Basis::Supposed },
            vec![supposed],
        );
        for Inference { concluded, cause } in refutation.inferences {
            let values = concluded.into_iter().map(|(value, _)| value).collect_vec();
            match cause {
                Cause::Grounds(grounds) => self.line(Turn::Follows, grounds, values),
                Cause::Case(case) => {
                    self.write(
                        (values[0].0, !values[0].1),
                        case,
                        [Turn::SupposeToo, Turn::RulesOut],
                    );
                }
            }
        }
        self.line(turns[1], refutation.failing, vec![(supposed.0, !supposed.1)]);
        self.in_force.drain(before..self.in_force.len() - 1);
    }

    fn line(&mut self, turn: Turn, Grounds { demands, mut basis }: Grounds, mut found: Vec<Value>) {
        let Refuter { facts, search } = &mut *self.refuter;
        let premises = demands.iter().map(|&demand| search.premise(demand)).collect_vec();
        let known = Known { facts, supposed: &self.in_force };
        match (&basis, turn, &premises[..]) {
            (Basis::Table, Turn::Follows, &[one]) => {
                (basis, found) = line::reading(known, one, &found, &mut search.budget);
            }
            (Basis::Table, _, &[one]) => basis = line::unmet(known, one),
            (Basis::Table, Turn::RulesOut | Turn::Fails, _)
                if premises.contains(&Premise::Total) =>
            {
                basis = miscount(facts, &premises, &self.in_force)
                    .map_or(Basis::Table, Basis::Miscount);
            }
            _ => {}
        }
        self.lines.push(ArgumentLine::new(known, turn, (basis, &premises), &found));
        self.in_force.extend(found);
    }
}
