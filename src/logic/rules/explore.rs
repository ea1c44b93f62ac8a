//! Compiling by probing: turns a function into a table by calling it with every run of answers
//! that it can tell apart.
//!
//! The function is called with nothing decided. Whatever it reads (a count, or one cell) gets the
//! least answer that fits the answers before it, and is noted. The function is then called again
//! with the last answer raised by one, and when that answer has run out, with the one before it
//! raised, like an odometer. `return around.mines` thus takes nine calls, not 256.
//!
//! This works because the function is pure: what it reads next depends only on the answers so far.
//! So the calls form a decision tree, and every layout follows exactly one path of it. A call that
//! reads something else after the same answers has kept state, and is refused. A tree that asks
//! only for the count becomes a table by count, and any other becomes a decision diagram.
//!
//! The calls double with each cell that is read one by one, so probing stops, with an error, at the
//! limits in `Cost`.

use super::probe::ProbeRead;
use super::stencil::Form;
use super::view::MemberRole;
use super::weave::{MineTally, Tree, weave};
use super::{ClueTable, Outcome, Probe};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::logic::budget::Budget;

pub(super) type Function<'a> = &'a mut dyn FnMut(&Probe) -> Result<Outcome>;

/// What compiling one rulebook may still cost.
#[derive(Clone)]
pub(super) struct Cost {
    calls: Budget<'static>,
    nodes: Budget<'static>,
}

impl Cost {
    pub const CALLS: usize = 250_000;
    const NODES: usize = 5_000_000;
    /// The most members in a group whose table is a diagram.
    const MEMBERS: usize = 128;

    pub fn with_calls(calls: usize) -> Self {
        let [calls, nodes] = [calls, Self::NODES].map(Budget::uncancellable);
        Self { calls, nodes }
    }
}

fn too_complex(limit: Phrase) -> Problem {
    problem!("too-complex", limit)
}

pub(super) fn too_many_calls() -> Problem {
    too_complex(phrase!("calls", most = Cost::CALLS))
}

/// Tells whether the function works, and only costs too much.
pub(super) fn is_too_complex(problem: &Problem) -> bool {
    problem.cause.holds(&["too-complex", "too-many-decisions", "too-many-calls"])
}

pub(super) fn impure() -> Problem {
    problem!("unsteady-function")
}

/// Gives the table of `function` for the probe's view, and the view's members in the table's order.
pub(super) fn explore(
    probe: &Probe,
    function: Function,
    cost: &mut Cost,
) -> Result<(ClueTable, Vec<usize>)> {
    probe.0.borrow_mut().reads.clear();
    let mut explorer = Explorer { probe, function, cost, asked: Vec::new() };
    let outcome = explorer.call()?;
    let tree = explorer.grow(0, outcome);
    let asked = explorer.asked;
    let tree = tree.map_err(|problem| with_reads(problem, &asked))?;
    let roles = probe.0.borrow().view.roles.clone();

    if asked.iter().all(|&question| question == ProbeRead::Count)
        && !roles.contains(&MemberRole::Uncounted)
    {
        let outcomes =
            (0..=roles.len() as u32).map(|count| match tree.under(MineTally::plain(count), &[]) {
                Tree::Leaf(outcome) => *outcome,
                Tree::Ask { .. } => unreachable!("only the count was asked for"),
            });
        return Ok((ClueTable::ByCount(outcomes.collect()), (0..roles.len()).collect()));
    }
    if roles.len() > Cost::MEMBERS {
        return Err(too_complex(phrase!("group-members", most = Cost::MEMBERS)));
    }

    // Members in the order of their first reading keep the diagram as small as the function's loop.
    // Those of a line or a region keep their own order, in which runs are counted.
    let mut order: Vec<usize> = (0..roles.len()).collect();
    let first_read = |member| asked.iter().position(|&read| read == ProbeRead::Member(member));
    if probe.0.borrow().view.form == Form::Around {
        order.sort_by_key(|&member| first_read(member).unwrap_or(usize::MAX));
    }
    let counted_as = |member: &usize| match roles[*member] {
        MemberRole::Dyed if asked.contains(&ProbeRead::DyedCount) => MemberRole::Dyed,
        MemberRole::Dyed | MemberRole::Plain if asked.contains(&ProbeRead::Count) => {
            MemberRole::Plain
        }
        _ => MemberRole::Uncounted,
    };
    let cells = roles.len();
    let counts_kinds = asked
        .iter()
        .any(|question| matches!(question, ProbeRead::KindCount(_) | ProbeRead::Weight));
    let reads_a_kind =
        |question: &ProbeRead| matches!(*question, ProbeRead::Member(member) if member >= cells);
    let reads_kinds = counts_kinds || asked.iter().any(reads_a_kind);
    let layers = if reads_kinds { probe.0.borrow().weights.len() } else { 1 };
    let roles: Vec<MemberRole> = order.iter().map(counted_as).collect();
    let with_kinds = |&member: &usize| (0..layers).map(move |layer| layer * cells + member);
    let order: Vec<usize> = order.iter().flat_map(with_kinds).collect();
    let state = probe.0.borrow();
    let weights = &state.weights[..if counts_kinds { layers } else { 1 }];
    let counts_runs = asked.contains(&ProbeRead::RunCount);
    let (diagram, work) = weave(&tree, &order, &roles, weights, &state.sums, counts_runs)?;
    cost.nodes.spend(work).ok_or_else(|| too_complex(phrase!("decisions", most = Cost::NODES)))?;
    Ok((ClueTable::Diagram(diagram), order))
}

/// Adds to a problem of cost what the function was reading.
fn with_reads(mut problem: Problem, asked: &[ProbeRead]) -> Problem {
    let cells = asked.iter().filter(|question| matches!(question, ProbeRead::Member(_))).count();
    if is_too_complex(&problem) && cells > 0 {
        problem.cause = phrase!("with-reads", cause = problem.cause, cells);
    }
    problem
}

struct Explorer<'a, 'f> {
    probe: &'a Probe,
    function: Function<'f>,
    cost: &'a mut Cost,
    /// Each question, in the order first asked.
    asked: Vec<ProbeRead>,
}

impl Explorer<'_, '_> {
    fn call(&mut self) -> Result<Outcome> {
        self.cost.calls.spend(1).ok_or_else(too_many_calls)?;
        self.probe.0.borrow_mut().begin_call();
        let outcome = (self.function)(self.probe)?;
        if self.probe.0.borrow().call_was_pure() { Ok(outcome) } else { Err(impure()) }
    }

    /// Gives the tree below the first `depth` reads of the latest call, which gave `outcome`.
    fn grow(&mut self, depth: usize, outcome: Outcome) -> Result<Tree> {
        let Some(read) = self.probe.0.borrow().reads.get(depth).copied() else {
            return Ok(Tree::Leaf(outcome));
        };
        let is_long_line = read.question == ProbeRead::RunCount
            && self.probe.0.borrow().view.roles.len() >= Cost::MEMBERS;
        if is_long_line || depth > (Cost::MEMBERS + 3) * self.probe.0.borrow().weights.len() {
            return Err(too_complex(phrase!("group-members", most = Cost::MEMBERS)));
        }
        if !self.asked.contains(&read.question) {
            self.asked.push(read.question);
        }
        let mut children = vec![self.grow(depth + 1, outcome)?];
        for answer in read.answer + 1..=read.last_answer {
            self.probe.0.borrow_mut().reads.truncate(depth + 1);
            self.probe.0.borrow_mut().reads[depth].answer = answer;
            let outcome = self.call()?;
            children.push(self.grow(depth + 1, outcome)?);
        }
        Ok(Tree::Ask { question: read.question, least: read.answer, children })
    }
}
