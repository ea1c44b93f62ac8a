//! What a premise demands of its members, in a form that is quick to ask again and again.

use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Group, Node, Outcome};

/// A bit for each member of a premise.
pub type Mask = u128;

/// A count needs a bit for each number from none to all.
const MOST_MEMBERS: usize = Mask::BITS as usize - 1;
const MEMBERS_IN_A_TABLE: usize = 8;
/// For each of the first six members, the rows of a word in which it is a mine.
const ROWS_WITH: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];
/// For each set of those members, the rows in which no other is a mine.
const ROWS_WITHIN: [u64; 64] = {
    let (mut rows, mut set) = ([1; 64], 1usize);
    while set < 64 {
        let rest = rows[set & (set - 1)];
        rows[set] = rest | rest << (1 << set.trailing_zeros());
        set += 1;
    }
    rows
};
/// The first two forks of a diagram are its ends.
const BROKEN: u32 = 0;
const HOLDS: u32 = 1;

/// How the members of a premise lie, and which of them may still be supposed otherwise.
#[derive(Clone, Copy, Default)]
pub struct Members {
    pub mines: Mask,
    pub free: Mask,
    count: u8,
    /// The mines that are not free, and those together with all that are free.
    least: u8,
    most: u8,
}

impl Members {
    /// Adds a member that is free.
    pub fn add(&mut self, bit: Mask, is_mine: bool) {
        self.mines |= if is_mine { bit } else { 0 };
        self.free |= bit;
        self.count += u8::from(is_mine);
        self.most += 1;
    }

    #[inline]
    pub fn fix(&mut self, bit: Mask, is_mine: bool) {
        self.free &= !bit;
        self.least += u8::from(is_mine);
        self.most -= u8::from(!is_mine);
    }

    #[inline]
    pub fn release(&mut self, bit: Mask, is_mine: bool) {
        self.free |= bit;
        self.least -= u8::from(is_mine);
        self.most += u8::from(!is_mine);
    }

    /// The member must be free.
    #[inline]
    pub fn flip(&mut self, bit: Mask, to_mine: bool) {
        self.mines ^= bit;
        self.count = if to_mine { self.count + 1 } else { self.count - 1 };
    }

    fn free_among(&self, safe_cells: bool, mines: bool) -> Mask {
        self.free & (if safe_cells { !self.mines } else { 0 } | if mines { self.mines } else { 0 })
    }
}

pub struct Condition {
    /// From the premise's anchor to each member.
    pub steps: Vec<i32>,
    form: Form,
}

enum Form {
    /// A bit for each number of mines that is accepted.
    Counts(Mask),
    /// A bit for each way in which the members can lie.
    Table([u64; 4]),
    /// Each fork comes after those that it leads to, and the root is given beside them.
    Diagram(Vec<Fork>, u32),
}

#[derive(Clone, Copy, Default)]
struct Fork {
    member: u32,
    next: [u32; 2],
}

/// What a walk through a diagram has found at each fork.
#[derive(Default)]
pub struct Visits {
    walk: u64,
    found: Vec<(u64, Option<Mask>)>,
}

impl Visits {
    fn begin(&mut self, forks: usize) -> &mut Self {
        self.walk += 1;
        if self.found.len() < forks {
            self.found.resize(forks, (0, None));
        }
        self
    }

    /// Tells whether the free members can lie so that a path from this fork holds.
    fn can_hold(&mut self, forks: &[Fork], at: u32, members: &Members) -> bool {
        if at <= HOLDS || std::mem::replace(&mut self.found[at as usize].0, self.walk) == self.walk
        {
            return at == HOLDS;
        }
        let Fork { member, next } = forks[at as usize];
        let side = (members.mines >> member & 1) as usize;
        self.can_hold(forks, next[side], members)
            || members.free >> member & 1 == 1 && self.can_hold(forks, next[1 - side], members)
    }

    /// Gives the members that each such path takes as they lie.
    fn kept(&mut self, forks: &[Fork], at: u32, members: &Members) -> Option<Mask> {
        if at <= HOLDS {
            return (at == HOLDS).then_some(0);
        } else if self.found[at as usize].0 == self.walk {
            return self.found[at as usize].1;
        }
        let Fork { member, next } = forks[at as usize];
        let side = (members.mines >> member & 1) as usize;
        let mut kept = self.kept(forks, next[side], members).map(|kept| kept | 1 << member);
        if members.free >> member & 1 == 1
            && let Some(other) = self.kept(forks, next[1 - side], members)
        {
            kept = Some(kept.map_or(other, |kept| kept & other));
        }
        self.found[at as usize] = (self.walk, kept);
        kept
    }
}

impl Condition {
    /// It gives `None` if the group has too many members.
    pub fn of(group: Group, accepts: impl Fn(Outcome) -> bool) -> Option<Self> {
        let members = group.members().len();
        let form = match group.table {
            _ if members > MOST_MEMBERS => return None,
            ClueTable::ByCount(outcomes) => {
                let counts = (0..outcomes.len()).filter(|&count| accepts(outcomes[count]));
                Form::Counts(counts.fold(0, |counts, count| counts | 1 << count))
            }
            ClueTable::Diagram(diagram) if members <= MEMBERS_IN_A_TABLE => {
                Form::Table(table_of(&diagram.nodes, accepts))
            }
            ClueTable::Diagram(diagram) => diagram_of(&diagram.nodes, accepts),
        };
        let step_to = |member: Cell| member.0 as i32 - group.anchor.0 as i32;
        Some(Self { steps: group.members().map(step_to).collect(), form })
    }

    /// Demands so many mines among a few cells. Its anchor is the first cell of the board.
    pub fn of_count(cells: impl Iterator<Item = Cell>, mines: usize) -> Self {
        Self { steps: cells.map(|cell| cell.0 as i32).collect(), form: Form::Counts(1 << mines) }
    }

    /// Demands nothing of some cells.
    pub fn of_anything(anchor: Cell, cells: impl Iterator<Item = Cell>) -> Self {
        let steps = cells.take(MOST_MEMBERS).map(|cell| cell.0 as i32 - anchor.0 as i32);
        Self { steps: steps.collect(), form: Form::Counts(Mask::MAX) }
    }

    #[inline]
    pub fn holds(&self, members: &Members) -> bool {
        match &self.form {
            Form::Counts(counts) => counts >> members.count & 1 == 1,
            Form::Table(words) => {
                words[(members.mines >> 6 & 3) as usize] >> (members.mines & 63) & 1 == 1
            }
            Form::Diagram(forks, root) => path(forks, *root, members).1 == HOLDS,
        }
    }

    /// Of members that meet the condition, gives the free ones that cannot be otherwise.
    pub fn settled(&self, members: &Members, visits: &mut Visits) -> Mask {
        match &self.form {
            Form::Counts(counts) => {
                let (least, most) = (members.least, members.most);
                let allows_more = has_any(*counts, least + 1, most + 1);
                members.free_among(!allows_more, !has_any(*counts, least, most))
            }
            Form::Table(words) => members.free & !changeable(words, members),
            Form::Diagram(forks, root) => {
                members.free & visits.begin(forks.len()).kept(forks, *root, members).unwrap_or(0)
            }
        }
    }

    /// Of members that break the condition, gives free ones of which some must change to mend it.
    #[inline]
    pub fn remedies(&self, members: &Members, visits: &mut Visits) -> Mask {
        match &self.form {
            Form::Counts(counts) => {
                let by_more = has_any(*counts, members.count, members.most + 1);
                members.free_among(by_more, has_any(*counts, members.least, members.count))
            }
            Form::Table(words) => changeable(words, members),
            Form::Diagram(forks, root)
                if visits.begin(forks.len()).can_hold(forks, *root, members) =>
            {
                members.free & path(forks, *root, members).0
            }
            Form::Diagram(..) => 0,
        }
    }

    /// Of some remedies, gives those that are enough by themselves, where that is quick to tell.
    #[inline]
    pub fn cures(&self, members: &Members, remedies: Mask) -> Mask {
        let is_cure = |&place: &u32| {
            let mut changed = *members;
            changed.flip(1 << place, members.mines >> place & 1 == 0);
            self.holds(&changed)
        };
        places(remedies).filter(is_cure).fold(0, |cures, place| cures | 1 << place)
    }
}

/// Gives the places of a mask's members.
#[inline]
pub fn places(mut mask: Mask) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(place)
    })
}

/// Tells whether a count from `from` up to, but not including, `to` is accepted.
#[inline]
fn has_any(counts: Mask, from: u8, to: u8) -> bool {
    from < to && (counts >> from).trailing_zeros() < u32::from(to - from)
}

/// Gives the free members that some accepted row has otherwise than they lie.
#[inline]
fn changeable(words: &[u64; 4], members: &Members) -> Mask {
    let (mines, free) = (members.mines as usize, members.free as usize);
    let rows = ROWS_WITHIN[free & 63] << (mines & !free & 63);
    let (mut reached, mut changeable) = (0, 0);
    for (high, word) in words.iter().enumerate() {
        let differing = (high << 6 ^ mines) & !63;
        let word = if differing & !free == 0 { word & rows } else { 0 };
        reached |= word;
        changeable |= if word != 0 { differing } else { 0 };
    }
    for (member, with) in ROWS_WITH.into_iter().enumerate() {
        let otherwise = if mines >> member & 1 == 1 { !with } else { with };
        changeable |= usize::from(reached & otherwise != 0) << member;
    }
    changeable as Mask
}

/// Gives the members that the diagram asks for as they lie, and the end that this leads to.
fn path(forks: &[Fork], mut at: u32, members: &Members) -> (Mask, u32) {
    let mut asked = 0;
    while at > HOLDS {
        let Fork { member, next } = forks[at as usize];
        asked |= 1 << member;
        at = next[(members.mines >> member & 1) as usize];
    }
    (asked, at)
}

fn table_of(nodes: &[Node], accepts: impl Fn(Outcome) -> bool) -> [u64; 4] {
    let mut tables: Vec<[u64; 4]> = Vec::with_capacity(nodes.len());
    for &node in nodes {
        tables.push(std::array::from_fn(|word| match node {
            Node::Leaf(outcome) => u64::MAX * u64::from(accepts(outcome)),
            Node::Ask { member, safe, mine } => {
                let whole_word = || u64::MAX * (word as u64 >> (member - 6) & 1);
                let with = ROWS_WITH.get(member as usize).copied().unwrap_or_else(whole_word);
                tables[mine as usize][word] & with | tables[safe as usize][word] & !with
            }
        }));
    }
    tables[nodes.len() - 1]
}

fn diagram_of(nodes: &[Node], accepts: impl Fn(Outcome) -> bool) -> Form {
    let (mut forks, mut copies) = (vec![Fork::default(); 2], Vec::with_capacity(nodes.len()));
    for &node in nodes {
        copies.push(match node {
            Node::Leaf(outcome) => [BROKEN, HOLDS][usize::from(accepts(outcome))],
            Node::Ask { member, safe, mine } => {
                match [copies[safe as usize], copies[mine as usize]] {
                    [safe, mine] if safe == mine => safe,
                    next => {
                        forks.push(Fork { member, next });
                        forks.len() as u32 - 1
                    }
                }
            }
        });
    }
    Form::Diagram(forks, copies[nodes.len() - 1])
}
