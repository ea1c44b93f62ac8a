//! A layout together with how far a player can get in it, reasoning from one clue or two.
//!
//! Each cell tallies the undecided safe cells and the undecided mines that it sees. A clue settles
//! its cells when either tally is zero. Two clues settle all that they do not share when the shared
//! cells are just enough for the safe cells of one and the mines of the other. A player can tell
//! both cases from the labels alone.

use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{Layout, Rulebook};

bitflags::bitflags! {
    /// What is known of a cell, and which lists it is on.
    #[derive(Clone, Copy, Default)]
    struct CellFlags: u8 {
        const DECIDED = 1;
        const OPEN = 2;
        /// Open, and not in `changed`.
        const RESTING = 4;
        const IN_UNPAIRED = 8;
        const IN_STUCK = 16;
        const LEFT_POOL = 32;
    }
}

#[derive(Clone, Copy, Default)]
struct SightTally {
    /// The undecided cells in sight: safe ones, then mines.
    undecided: [u8; 2],
    /// While a clue looks for a partner, how many undecided cells this one shares with it.
    shared: u8,
    state: CellFlags,
}

impl SightTally {
    /// Sets a flag if `condition` holds, without a branch, and says whether that changed it.
    fn raise_if(&mut self, condition: bool, flag: CellFlags) -> bool {
        let is_new = condition & !self.state.contains(flag);
        self.state |= if is_new { flag } else { CellFlags::empty() };
        is_new
    }

    fn is_stuck(self) -> bool {
        self.state.contains(CellFlags::OPEN) && self.undecided != [0, 0]
    }
}

/// A stack with room for every cell, pushed to without a branch: the processor would mispredict it.
struct Stack {
    /// Plain numbers, because zeroed memory costs nothing until it is touched, and most never is.
    cells: Vec<u32>,
    len: usize,
}

impl Stack {
    fn new(capacity: usize) -> Self {
        Self { cells: vec![0; capacity + 1], len: 0 }
    }

    fn push_if(&mut self, condition: bool, cell: Cell) {
        self.cells[self.len] = cell.0;
        self.len += usize::from(condition);
    }

    fn pop(&mut self) -> Option<Cell> {
        self.len = self.len.checked_sub(1)?;
        Some(Cell(self.cells[self.len]))
    }
}

pub struct Knowledge<'a> {
    book: &'a Rulebook,
    mines: Layout,
    tallies: Vec<SightTally>,
    /// The decided cells, in order.
    trail: Vec<Cell>,
    /// The undecided cells, and some decided ones: weeding them out in bulk is kinder to the cache.
    pool: Vec<Cell>,
    /// How many cells were decided before each deduction.
    deductions: Vec<u32>,
    undecided_mines: usize,
    /// Clues to try alone, clues to try in pairs, and clues for which both have failed.
    changed: Stack,
    unpaired: Stack,
    stuck: Vec<Cell>,
    scratch: Stack,
    /// Whether `deduce` reasons from two clues too.
    pub uses_pairs: bool,
    /// A step is a tally that is looked at.
    pub budget: Budget<'a>,
}

impl<'a> Knowledge<'a> {
    /// The most cells that a clue may see.
    pub const SIGHT_LIMIT: usize = 120;

    pub fn new(book: &'a Rulebook, mines: Layout, start: Cell, budget: Budget<'a>) -> Self {
        let area = book.size().area();
        let mut tallies = vec![SightTally::default(); area];
        for mine in mines.mines() {
            for clue in book.seen_by(mine) {
                tallies[clue].undecided[1] += 1;
            }
        }
        let mut knowledge = Self {
            book,
            mines,
            tallies,
            trail: Vec::with_capacity(area),
            pool: Vec::with_capacity(area),
            deductions: Vec::with_capacity(area),
            undecided_mines: book.mines as usize,
            changed: Stack::new(area),
            unpaired: Stack::new(area),
            stuck: Vec::new(),
            scratch: Stack::new(area + Self::SIGHT_LIMIT),
            uses_pairs: true,
            budget,
        };
        knowledge.spread_opening(start);
        let Self { pool, tallies, .. } = &mut knowledge;
        pool.extend(
            book.board.cells().filter(|&cell| !tallies[cell].state.contains(CellFlags::DECIDED)),
        );
        knowledge.tally_safe_cells();
        knowledge
    }

    /// The first opening can be most of a board, so it is spread before there are tallies to keep.
    fn spread_opening(&mut self, start: Cell) {
        let opened = CellFlags::DECIDED | CellFlags::OPEN | CellFlags::LEFT_POOL;
        let (book, tallies, trail) = (self.book, &mut self.tallies[..], &mut self.trail);
        tallies[start].state = opened;
        trail.push(start);
        let mut next = 0;
        while let Some(&clue) = trail.get(next) {
            next += 1;
            if tallies[clue].undecided[1] > 0 {
                self.changed.push_if(true, clue);
                continue;
            }
            tallies[clue].state |= CellFlags::RESTING;
            let before = trail.len();
            for cell in book.neighbors(clue).cells() {
                if !tallies[cell].state.contains(CellFlags::OPEN) {
                    tallies[cell].state = opened;
                    trail.push(cell);
                }
            }
            if trail.len() > before {
                self.deductions.push(before as u32);
            }
        }
    }

    /// Works from the open cells or from the others, whichever are fewer.
    fn tally_safe_cells(&mut self) {
        let Self { book, mines, tallies, trail, pool, .. } = self;
        if trail.len() > pool.len() {
            for &cell in pool.iter().filter(|&&cell| !mines[cell]) {
                for clue in book.seen_by(cell) {
                    tallies[clue].undecided[0] += 1;
                }
            }
            return;
        }
        for cell in book.board.cells() {
            let [safe, mines] = &mut tallies[cell].undecided;
            *safe = book.neighbors(cell).steps.len() as u8 - *mines;
        }
        for &cell in trail.iter() {
            for clue in book.seen_by(cell) {
                tallies[clue].undecided[0] -= 1;
            }
        }
    }

    pub fn into_mines(self) -> Layout {
        self.mines
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.tallies[cell].state.contains(CellFlags::OPEN)
    }

    pub fn is_undecided(&self, cell: Cell) -> bool {
        !self.tallies[cell].state.contains(CellFlags::DECIDED)
    }

    pub fn decided(&self) -> usize {
        self.trail.len()
    }

    pub fn undecided(&self) -> usize {
        self.book.board.cell_count() - self.trail.len()
    }

    /// Gives all the undecided cells, among the decided ones that `weed_pool` has yet to remove.
    pub fn pool(&self) -> &[Cell] {
        &self.pool
    }

    pub fn weed_pool(&mut self) {
        self.pool.retain(|&cell| {
            let tally = &mut self.tallies[cell];
            tally.raise_if(tally.state.contains(CellFlags::DECIDED), CellFlags::LEFT_POOL);
            !tally.state.contains(CellFlags::DECIDED)
        });
    }

    /// Gives the undecided safe cells and mines of the whole board.
    pub fn totals(&self) -> [usize; 2] {
        [self.undecided() - self.undecided_mines, self.undecided_mines]
    }

    /// Gives the undecided safe cells and mines that a clue sees.
    pub fn tally(&self, clue: Cell) -> [usize; 2] {
        self.tallies[clue].undecided.map(usize::from)
    }

    /// An open clue with undecided cells, if any is left. `pick` chooses a number below its argument.
    pub fn stuck_clue(&mut self, mut pick: impl FnMut(usize) -> usize) -> Option<Cell> {
        while !self.stuck.is_empty() {
            let index = pick(self.stuck.len());
            let clue = self.stuck[index];
            if self.tallies[clue].is_stuck() {
                return Some(clue);
            }
            self.tallies[clue].state.remove(CellFlags::IN_STUCK);
            self.stuck.swap_remove(index);
        }
        None
    }

    /// All the open clues with undecided cells, once `deduce` has run.
    pub fn stuck_clues(&self) -> impl Iterator<Item = Cell> {
        self.stuck.iter().copied().filter(|&clue| self.tallies[clue].is_stuck())
    }

    /// Makes every deduction that it can, turning to pairs only when no single clue helps.
    pub fn deduce(&mut self) {
        loop {
            while let Some(clue) = self.changed.pop() {
                self.try_alone(clue);
            }
            let Some(clue) = self.unpaired.pop() else { return };
            self.tallies[clue].state.remove(CellFlags::IN_UNPAIRED);
            if self.tallies[clue].is_stuck() {
                self.try_in_pairs(clue);
            }
        }
    }

    /// Turns an undecided mine into a safe cell, or the reverse.
    pub fn flip(&mut self, cell: Cell) {
        let was_mine = self.mines[cell];
        self.mines.set(cell, !was_mine);
        self.undecided_mines =
            self.undecided_mines + usize::from(!was_mine) - usize::from(was_mine);
        self.tell_clues(cell, |undecided| {
            undecided[usize::from(was_mine)] -= 1;
            undecided[usize::from(!was_mine)] += 1;
        });
    }

    /// Takes cells as decided, on grounds that are the caller's.
    pub fn set_aside(&mut self, cells: &[Cell]) {
        self.deductions.push(self.trail.len() as u32);
        for &cell in cells {
            self.decide(cell);
        }
    }

    /// Takes back whole deductions until this many cells are undecided, or all but the first click.
    pub fn undo_until(&mut self, undecided: usize) {
        while self.undecided() < undecided {
            let Some(before) = self.deductions.pop() else { break };
            for cell in self.trail.split_off(before as usize) {
                if self.tallies[cell].state.contains(CellFlags::LEFT_POOL) {
                    self.pool.push(cell);
                }
                let kind = usize::from(self.mines[cell]);
                self.undecided_mines += kind;
                self.tallies[cell].state &= CellFlags::IN_STUCK;
                self.tell_clues(cell, |undecided| undecided[kind] += 1);
            }
        }
        // Clues were woken on the way that have since been covered again.
        for index in 0..std::mem::take(&mut self.changed.len) {
            let clue = Cell(self.changed.cells[index]);
            self.changed.push_if(self.is_open(clue), clue);
        }
    }

    fn try_alone(&mut self, clue: Cell) {
        let tally = &mut self.tallies[clue];
        let [safe, mines] = tally.undecided;
        if (safe == 0) != (mines == 0) {
            self.deductions.push(self.trail.len() as u32);
            self.gather_undecided(clue);
            while let Some(cell) = self.scratch.pop() {
                self.decide(cell);
            }
        } else {
            self.unpaired.push_if(tally.raise_if(safe != 0, CellFlags::IN_UNPAIRED), clue);
        }
        self.tallies[clue].state |= CellFlags::RESTING;
    }

    fn gather_undecided(&mut self, clue: Cell) {
        for cell in self.book.neighbors(clue).cells() {
            self.scratch.push_if(self.is_undecided(cell), cell);
        }
    }

    fn try_in_pairs(&mut self, clue: Cell) {
        let Some(partner) = self.uses_pairs.then(|| self.partner_of(clue)).flatten() else {
            if self.tallies[clue].raise_if(true, CellFlags::IN_STUCK) {
                self.stuck.push(clue);
            }
            return;
        };
        self.deductions.push(self.trail.len() as u32);
        for (one, other) in [(clue, partner), (partner, clue)] {
            self.gather_undecided(one);
            while let Some(cell) = self.scratch.pop() {
                if self.book.neighbors(other).cells().all(|seen| seen != cell) {
                    self.decide(cell);
                }
            }
        }
        // It may have other partners.
        self.unpaired.push_if(self.tallies[clue].raise_if(true, CellFlags::IN_UNPAIRED), clue);
    }

    /// Gives a clue that settles some cell together with this one.
    fn partner_of(&mut self, clue: Cell) -> Option<Cell> {
        self.gather_undecided(clue);
        let members = self.scratch.len;
        for member in 0..members {
            let others = self.book.seen_by(Cell(self.scratch.cells[member]));
            self.budget.charge(others.len());
            for other in others {
                let tally = &mut self.tallies[other];
                tally.shared += u8::from(tally.state.contains(CellFlags::OPEN));
                self.scratch.push_if(tally.shared == 1, other);
            }
        }
        let [safe, mines] = self.tallies[clue].undecided;
        let mut partner = None;
        for other in self.scratch.cells[members..self.scratch.len].iter().copied().map(Cell) {
            let shared = std::mem::take(&mut self.tallies[other].shared);
            let [other_safe, other_mines] = self.tallies[other].undecided;
            // When both sums fit, the two clues see the same cells and there is nothing to settle.
            if (shared == safe + other_mines) != (shared == other_safe + mines) {
                partner = Some(other);
            }
        }
        self.scratch.len = 0;
        partner
    }

    fn decide(&mut self, cell: Cell) {
        self.trail.push(cell);
        let is_mine = self.mines[cell];
        self.undecided_mines -= usize::from(is_mine);
        self.tallies[cell].state |=
            CellFlags::DECIDED | if is_mine { CellFlags::empty() } else { CellFlags::OPEN };
        self.changed.push_if(!is_mine, cell);
        self.tell_clues(cell, |undecided| undecided[usize::from(is_mine)] -= 1);
    }

    /// Changes the tally of each cell that sees this one, and wakes those that are open.
    fn tell_clues(&mut self, cell: Cell, change: impl Fn(&mut [u8; 2])) {
        let clues = self.book.seen_by(cell);
        self.budget.charge(clues.len());
        let (tallies, changed, mut len) =
            (&mut self.tallies[..], &mut self.changed.cells[..], self.changed.len);
        for clue in clues {
            let tally = &mut tallies[clue];
            change(&mut tally.undecided);
            changed[len] = clue.0;
            len += usize::from(tally.state.contains(CellFlags::RESTING));
            tally.state.remove(CellFlags::RESTING);
        }
        self.changed.len = len;
    }
}
