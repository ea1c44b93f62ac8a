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

use super::diagram::Builder;
use super::probe::Question;
use super::view::Role;
use super::{Outcome, Probe, Table};
use crate::problem::{Problem, Result};

pub(super) type Function<'a> = &'a mut dyn FnMut(&Probe) -> Result<Outcome>;

/// What one rulebook has cost to compile so far, and the limits on that.
#[derive(Default)]
pub(super) struct Cost {
    calls: usize,
    nodes: usize,
}

impl Cost {
    const CALLS: usize = 250_000;
    const NODES: usize = 5_000_000;
    /// The most members in a group whose table is a diagram.
    const MEMBERS: usize = 128;

    fn add(&mut self, calls: usize, nodes: usize) -> Result<()> {
        self.calls += calls;
        self.nodes += nodes;
        if self.calls > Self::CALLS {
            return Err(too_complex(format!("{} calls", Self::CALLS)));
        }
        if self.nodes > Self::NODES {
            return Err(too_complex(format!("{} decisions", Self::NODES)));
        }
        Ok(())
    }
}

fn too_complex(limit: String) -> Problem {
    Problem::new(format!("the function is too complex to compile: it needs over {limit}")).remedy(
        "read fewer cells one by one, or choose a smaller board if it reads rays, `.x` or `.y`",
    )
}

enum Tree {
    Leaf(Outcome),
    /// A child for each answer from `least` up.
    Ask {
        question: Question,
        least: u32,
        children: Vec<Tree>,
    },
}

/// The table of `function` for the probe's view, and the view's members in the table's order.
pub(super) fn explore(
    probe: &Probe,
    function: Function,
    cost: &mut Cost,
) -> Result<(Table, Vec<usize>)> {
    probe.0.borrow_mut().reads.clear();
    let mut explorer = Explorer { probe, function, cost, asked: Vec::new() };
    let outcome = explorer.call()?;
    let tree = explorer.grow(0, outcome)?;
    let asked = explorer.asked;
    let roles = probe.0.borrow().view.roles.clone();

    if asked.iter().all(|&question| question == Question::Count)
        && !roles.contains(&Role::Uncounted)
    {
        let outcomes = (0..=roles.len() as u32).map(|count| match tree.under(count, 0) {
            Tree::Leaf(outcome) => *outcome,
            Tree::Ask { .. } => unreachable!("only the count was asked for"),
        });
        return Ok((Table::ByCount(outcomes.collect()), (0..roles.len()).collect()));
    }
    if roles.len() > Cost::MEMBERS {
        return Err(too_complex(format!("{} cells in one group", Cost::MEMBERS)));
    }

    // Members in the order of their first reading keep the diagram as small as the function's loop.
    let mut order: Vec<usize> = (0..roles.len()).collect();
    order.sort_by_key(|&member| {
        asked
            .iter()
            .position(|&question| question == Question::Member(member))
            .unwrap_or(usize::MAX)
    });
    let counted_as = |member: &usize| match roles[*member] {
        Role::Dyed if asked.contains(&Question::DyedCount) => Role::Dyed,
        Role::Dyed | Role::Plain if asked.contains(&Question::Count) => Role::Plain,
        _ => Role::Uncounted,
    };
    let mut builder = Builder::default();
    let root =
        weave(&mut builder, &tree, &order, &order.iter().map(counted_as).collect::<Vec<_>>())?;
    cost.add(0, builder.work())?;
    Ok((Table::Diagram(builder.finish(root)), order))
}

struct Explorer<'a, 'f> {
    probe: &'a Probe,
    function: Function<'f>,
    cost: &'a mut Cost,
    /// Each question, in the order first asked.
    asked: Vec<Question>,
}

impl Explorer<'_, '_> {
    fn call(&mut self) -> Result<Outcome> {
        self.cost.add(1, 0)?;
        self.probe.0.borrow_mut().begin_call();
        let outcome = (self.function)(self.probe)?;
        if !self.probe.0.borrow().call_was_pure() {
            return Err(Problem::new(
                "the function acts differently when called again on the same cells",
            )
            .remedy("keep no state between calls, and draw no random numbers"));
        }
        Ok(outcome)
    }

    /// The tree below the first `depth` reads of the latest call, which gave `outcome`.
    fn grow(&mut self, depth: usize, outcome: Outcome) -> Result<Tree> {
        let Some(read) = self.probe.0.borrow().reads.get(depth).copied() else {
            return Ok(Tree::Leaf(outcome));
        };
        if depth > Cost::MEMBERS + 2 {
            return Err(too_complex(format!("{} cells in one group", Cost::MEMBERS)));
        }
        if !self.asked.contains(&read.question) {
            self.asked.push(read.question);
        }
        let mut children = vec![self.grow(depth + 1, outcome)?];
        for answer in read.answer + 1..=read.last_answer {
            {
                let reads = &mut self.probe.0.borrow_mut().reads;
                reads.truncate(depth + 1);
                reads[depth].answer = answer;
            }
            let outcome = self.call()?;
            children.push(self.grow(depth + 1, outcome)?);
        }
        Ok(Tree::Ask { question: read.question, least: read.answer, children })
    }
}

impl Tree {
    /// Follows the questions about counts, down to a leaf or a question about a member.
    /// A count that the cells read so far rule out may lead anywhere: no layout takes that path.
    fn under(&self, count: u32, dyed_count: u32) -> &Tree {
        let (answer, least, children) = match self {
            Tree::Ask { question: Question::Count, least, children } => (count, least, children),
            Tree::Ask { question: Question::DyedCount, least, children } => {
                (dyed_count, least, children)
            }
            _ => return self,
        };
        children[(answer.saturating_sub(*least) as usize).min(children.len() - 1)]
            .under(count, dyed_count)
    }

    /// The node for this tree when the counts are these.
    fn node(&self, builder: &mut Builder, levels: &[u32], counts: (u32, u32)) -> Result<u32> {
        match self.under(counts.0, counts.1) {
            Tree::Leaf(outcome) => Ok(builder.leaf(*outcome)),
            Tree::Ask { question, children, .. } => match (question, &children[..]) {
                (&Question::Member(member), [safe, mine]) => {
                    let safe = safe.node(builder, levels, counts)?;
                    let mine = mine.node(builder, levels, counts)?;
                    builder.branch(levels[member], safe, mine)
                }
                _ => children[0].node(builder, levels, counts),
            },
        }
    }
}

/// Builds the diagram of a tree. There is a node for each pair of plain and dyed counts; each
/// member, from the last to the first, then chooses between the node for the counts so far and the
/// node for one mine more. `roles` says what each member in `order` counts toward.
fn weave(builder: &mut Builder, tree: &Tree, order: &[usize], roles: &[Role]) -> Result<u32> {
    let mut levels = vec![0; order.len()];
    for (level, &member) in order.iter().enumerate() {
        levels[member] = level as u32;
    }
    let total = |role| roles.iter().filter(|&&own| own == role).count() as u32;
    let mut by_counts = (0..=total(Role::Dyed))
        .map(|dyed| {
            let row = (0..=total(Role::Plain))
                .map(|plain| tree.node(builder, &levels, (plain + dyed, dyed)));
            row.collect::<Result<Vec<u32>>>()
        })
        .collect::<Result<Vec<_>>>()?;
    for (level, role) in roles.iter().enumerate().rev() {
        let mut choose = |safe: &[u32], mine: &[u32]| -> Result<Vec<u32>> {
            safe.iter()
                .zip(mine)
                .map(|(&safe, &mine)| builder.branch(level as u32, safe, mine))
                .collect()
        };
        by_counts = match role {
            Role::Plain => {
                by_counts.iter().map(|row| choose(row, &row[1..])).collect::<Result<_>>()?
            }
            Role::Dyed => by_counts
                .windows(2)
                .map(|rows| choose(&rows[0], &rows[1]))
                .collect::<Result<_>>()?,
            Role::Uncounted => continue,
        };
    }
    Ok(by_counts[0][0])
}
