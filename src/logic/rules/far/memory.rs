//! The calls so far, as one decision tree for all cells that grows by one path with each call.

use crate::logic::grid::{Cell, Point};
use crate::logic::interner::Interner;
use crate::logic::rules::Layout;
use crate::logic::rules::candidate::{Border, Question};

/// About 40 MB.
const MOST_FORKS: usize = 2_000_000;
/// No fork leads to the first, which only holds the root.
const UNTRIED: u32 = 0;

#[derive(Clone, Copy)]
struct MemoryFork {
    /// At the end of a path there is none, and `next` starts with the index of the labels.
    question: Option<Question>,
    floor: i32,
    next: [u32; 2],
}

/// One way out of a fork.
#[derive(Clone, Copy)]
pub struct Branch(u32, bool);

pub enum NextRead<'a> {
    /// No call has come this way.
    Untried,
    /// The function has promised `floor`, and now reads a variable.
    Read {
        variable: Cell,
        floor: i64,
        branches: [Branch; 2],
    },
    Labels(&'a [u16]),
}

/// The cell of a clue, in both forms.
#[derive(Clone, Copy)]
pub struct Site {
    pub cell: Cell,
    pub place: Point,
}

pub struct Memory {
    forks: Vec<MemoryFork>,
    choices: Interner<Vec<u16>>,
}

impl Default for Memory {
    fn default() -> Self {
        let holder = MemoryFork { question: None, floor: 0, next: [UNTRIED; 2] };
        Self { forks: vec![holder], choices: Interner::default() }
    }
}

impl Memory {
    /// Forgets all if it has grown too large, so no earlier branch may be used after this.
    pub fn root(&mut self) -> Branch {
        if self.forks.len() > MOST_FORKS {
            *self = Self::default();
        }
        Branch(0, false)
    }

    /// Tells what the function does next at a site. `passing` hears of the borders that this depends on.
    #[inline]
    pub fn next(
        &self,
        Branch(mut from, mut side): Branch,
        site: Site,
        mut passing: impl FnMut(Border),
    ) -> NextRead<'_> {
        loop {
            let at = self.forks[from as usize].next[usize::from(side)];
            let MemoryFork { question, floor, next } = self.forks[at as usize];
            match question {
                Some(Question::Variable(step)) => {
                    let (variable, floor) = (site.cell.shifted(step), floor.into());
                    let branches = [Branch(at, false), Branch(at, true)];
                    return NextRead::Read { variable, floor, branches };
                }
                Some(Question::Past(border)) => {
                    passing(border);
                    (from, side) = (at, border.is_before(site.place));
                }
                None if at == UNTRIED => return NextRead::Untried,
                None => return NextRead::Labels(&self.choices.items[next[0] as usize]),
            }
        }
    }

    /// Takes in a call, which has no labels if it was cut off. It gives false if an earlier one went
    /// another way after the same answers.
    pub fn learn(
        &mut self,
        site: Site,
        mines: &Layout,
        reads: &[(Question, i64)],
        labels: Option<Vec<u16>>,
    ) -> bool {
        let forks = reads.iter().map(|&(question, floor)| {
            let floor = floor.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            let answer = match question {
                Question::Variable(step) => mines[site.cell.shifted(step)],
                Question::Past(border) => border.is_before(site.place),
            };
            (MemoryFork { question: Some(question), floor, next: [UNTRIED; 2] }, answer)
        });
        let end = labels.map(|labels| {
            let next = [self.choices.number(labels), UNTRIED];
            (MemoryFork { question: None, floor: 0, next }, false)
        });
        let (mut from, mut side) = (0, 0);
        for (fork, answer) in forks.chain(end) {
            if self.forks[from].next[side] == UNTRIED {
                self.forks[from].next[side] = self.forks.len() as u32;
                self.forks.push(fork);
            }
            (from, side) = (self.forks[from].next[side] as usize, usize::from(answer));
            // A floor that differed could leave a call cut off short of where it was needed.
            if (self.forks[from].question, self.forks[from].floor) != (fork.question, fork.floor) {
                return false;
            }
        }
        true
    }
}
