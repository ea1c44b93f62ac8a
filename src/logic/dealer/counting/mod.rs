//! The tuned no-guess dealer, for rules without laws whose labels are plain counts.
//!
//! It solves the board from the first click, and repairs the layout whenever it is stuck. A repair
//! takes a stuck clue and makes all its undecided cells mines, or all of them safe, so that the
//! clue alone settles them. The mine count is made up among undecided cells elsewhere.
//!
//! A repair changes labels that are already open, yet it spoils no earlier deduction, because only
//! undecided cells change. A clue that settled cells alone has no undecided cell left, so its label
//! stays. Two clues that settled cells together have only shared cells left, so a change moves both
//! labels alike, and their difference, which is what the deduction used, stays. The mine total is
//! used as the very last step, if at all. So solving goes on from where it was, and one pass over
//! the board both deals it and proves it.
//!
//! When no clue can be repaired, mines have walled in the rest of the board. The dealer then takes
//! back its latest deductions, now and then many, and shuffles the cells that this frees. It gives
//! up when its steps are spent, or if much of the board is out of every clue's reach, and the
//! general dealer in `no_guess` takes over.

mod knowledge;
#[cfg(test)]
mod tests;
mod triples;

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Difficulty;
use super::lawful::{Placed, Placer};
use crate::base::rng::Rng;
use crate::logic::budget::Budget;
use crate::logic::grid::{Cell, set_each};
use crate::logic::rules::{Layout, Rulebook};
use knowledge::Knowledge;
use triples::Triples;

/// The stuck clues that are weighed for each repair.
const SAMPLES: usize = 8;
/// A walled-in pocket is filled with mines only if this many times its cells can make up for it.
/// The demand eases as the budget is spent.
const POCKET_DILUTION: usize = 48;
/// The setbacks after which an even spread of mines begins to matter less than finishing.
const SETBACKS_BEFORE_DRIVING: usize = 96;

/// Tells whether this dealer can work on mines that were placed so.
pub fn suits(book: &Rulebook, placed: &Placed) -> bool {
    !placed.is_scripted
        && book.laws.is_empty()
        && !book.mine_kinds.are_several()
        && book.labels_tell_counts()
        && book.widest_sight() <= Knowledge::SIGHT_LIMIT
}

/// An `Easy` board needs one clue at a time, and `Any` board one or two. A `Medium` one needs two at
/// least once and never more, and a `Hard` one three.
///
/// Moves mines until the board needs no guess from `start`, which must be safe. `None` if the rule
/// does not suit this dealer, if it gives up or misses its aim, or if it is cancelled.
pub fn without_guesses(
    placer: &mut Placer,
    placed: &Placed,
    start: Cell,
    aim: Difficulty,
) -> Option<Layout> {
    let &mut Placer { book, progress, ref mut rng, .. } = placer;
    if !suits(book, placed) {
        return None;
    }
    let cells = book.board.cell_count();
    let steps = (40 * cells + 400_000) * book.widest_sight().max(1);
    let mut known =
        Knowledge::new(book, placed.mines.clone(), start, Budget::new(steps + 1, progress));
    known.uses_pairs = aim != Difficulty::Easy;
    // The hard step comes at a random point of the game, so that a player cannot expect it.
    let hard_step_from =
        if aim == Difficulty::Hard { rng.below(cells * 4 / 5) } else { usize::MAX };
    let pinned = Cow::from(&placed.keep_safe);
    let mut dealer = Dealer {
        book,
        pinned,
        rng,
        known,
        surplus: 0,
        setbacks: 0,
        first_pocket: None,
        hard_step: None,
    };
    while !dealer.known.budget.is_spent() {
        dealer.known.deduce();
        if dealer.is_solved() {
            return dealer.finish(start, aim);
        }
        progress.report(dealer.known.decided(), cells);
        let wants_hard_step =
            dealer.known.decided() >= hard_step_from && dealer.hard_step.is_none();
        if !(wants_hard_step && dealer.take_hard_step()) && dealer.repair().is_none() {
            dealer.step_back(dealer.known.budget.spent() / (steps / 100))?;
        }
    }
    None
}

struct Dealer<'a> {
    book: &'a Rulebook,
    /// The cells that must stay as they are.
    pinned: Cow<'a, [bool]>,
    rng: &'a mut Rng,
    known: Knowledge<'a>,
    /// The mines that repairs have brought in, less those they have sent away. Keeping this near
    /// zero keeps the board even; otherwise mines heap up in the part that is solved last.
    surplus: isize,
    setbacks: usize,
    /// How many cells were decided when a pocket was first set aside.
    first_pocket: Option<usize>,
    /// How many cells were decided once the step of three clues had been taken.
    hard_step: Option<usize>,
}

/// Gives all of a clue's undecided cells one value.
#[derive(Clone, Copy)]
struct Repair {
    clue: Cell,
    to_mines: bool,
    flips: usize,
}

impl Repair {
    fn mines_gained(self) -> isize {
        if self.to_mines { self.flips as isize } else { -(self.flips as isize) }
    }
}

impl Dealer<'_> {
    /// The total cannot clear the last cells while a player has yet to account for a pocket's mines.
    fn is_solved(&self) -> bool {
        let [safe, mines] = self.known.totals();
        safe == 0 || (mines == 0 && self.first_pocket.is_none())
    }

    /// Gives the solved layout, if it needs all the reasoning that was aimed for.
    fn finish(self, start: Cell, aim: Difficulty) -> Option<Layout> {
        let budget = self.known.budget.rest();
        let mines = self.known.into_mines();
        let is_met = match aim {
            Difficulty::Easy | Difficulty::Any => true,
            Difficulty::Medium => {
                let mut by_singles = Knowledge::new(self.book, mines.clone(), start, budget);
                by_singles.uses_pairs = false;
                by_singles.deduce();
                !by_singles.totals().contains(&0)
            }
            Difficulty::Hard => self.hard_step.is_some(),
            Difficulty::Hardest => false,
        };
        is_met.then_some(mines)
    }

    /// Takes a step of three clues in place of a repair, if there is one, and tells whether it did.
    ///
    /// No step of one or two clues is left here. Pinning every cell that an open clue sees keeps it
    /// so, because no label that is open now can change again. A player therefore comes to just
    /// this stall, whatever is repaired afterward, and needs three clues to get past it.
    fn take_hard_step(&mut self) -> bool {
        let Self { book, known, .. } = self;
        let stuck: Vec<Cell> = known.stuck_clues().collect();
        let yields_to_the_total =
            |&clue: &Cell| known.tally(clue).into_iter().zip(known.totals()).any(|(a, b)| a == b);
        if stuck.iter().any(yields_to_the_total) {
            return false;
        }
        known.budget.charge(8 * stuck.len() * book.widest_sight());
        let mut triples = Triples::default();
        let Some(settled) = stuck.iter().find_map(|&clue| triples.settled_with(book, known, clue))
        else {
            return false;
        };
        let pinned = self.pinned.to_mut();
        set_each(pinned, stuck.iter().flat_map(|&clue| book.neighbors(clue).cells()), true);
        known.set_aside(&settled);
        self.hard_step = Some(known.decided());
        true
    }

    fn repair(&mut self) -> Option<()> {
        let repair = self.cheapest_repair()?;
        let sight = self.book.neighbors(repair.clue).cells();
        for cell in sight.clone() {
            if self.known.is_undecided(cell) && self.known.is_mine(cell) != repair.to_mines {
                let other =
                    self.draw(repair.to_mines, |other| sight.clone().all(|c| c != other))?;
                self.known.flip(cell);
                self.known.flip(other);
            }
        }
        self.surplus += repair.mines_gained();
        Some(())
    }

    fn cheapest_repair(&mut self) -> Option<Repair> {
        let totals = self.known.totals();
        let mut best = (usize::MAX, None);
        for _ in 0..SAMPLES {
            let clue = self.known.stuck_clue(|bound| self.rng.below(bound))?;
            let tally = self.known.tally(clue);
            for to_mines in [false, true] {
                let (wanted, unwanted) = (usize::from(to_mines), usize::from(!to_mines));
                let repair = Repair { clue, to_mines, flips: tally[unwanted] };
                let imbalance = (self.surplus * repair.mines_gained().signum()).max(0) as usize;
                let cost = 3 * repair.flips + imbalance;
                if cost < best.0
                    && totals[wanted] - tally[wanted] >= repair.flips
                    && !self.moves_a_pinned_cell(repair)
                {
                    best = (cost, Some(repair));
                }
            }
        }
        best.1
    }

    fn moves_a_pinned_cell(&self, Repair { clue, to_mines, .. }: Repair) -> bool {
        let moves = |cell| self.known.is_undecided(cell) && self.known.is_mine(cell) != to_mines;
        // Before the hard step, only safe cells are pinned.
        (to_mines || self.hard_step.is_some())
            && self.book.neighbors(clue).cells().any(|cell| self.pinned[cell] && moves(cell))
    }

    /// Gives an undecided mine or safe cell that may be flipped: at random, unless such cells are
    /// scarce.
    fn draw(&mut self, is_mine: bool, allows: impl Fn(Cell) -> bool) -> Option<Cell> {
        if self.known.pool().len() > 3 * self.known.undecided() {
            self.known.weed_pool();
        }
        let pool = self.known.pool();
        let from = self.rng.below(pool.len());
        let at_random = (0..64).map(|_| &pool[self.rng.below(pool.len())]);
        at_random.chain(&pool[from..]).chain(&pool[..from]).copied().find(|&cell| {
            self.known.is_undecided(cell)
                && self.known.is_mine(cell) == is_mine
                && !self.pinned[cell]
                && allows(cell)
        })
    }

    /// Goes back far enough that what is walled in is either reached again or small enough to fill.
    fn step_back(&mut self, percent_spent: usize) -> Option<()> {
        self.setbacks += 1;
        // 8, 32, 8, 128, 8, 32, 8, 512...: most setbacks are mended by a short step.
        let distance = 8 << (2 * self.setbacks.trailing_zeros()).min(6);
        let mut undecided = self.known.undecided() + distance;
        let dilution = POCKET_DILUTION.saturating_sub(percent_spent).max(3);
        let pocket = loop {
            self.known.undo_until(undecided);
            self.known.weed_pool();
            let pocket = self.out_of_reach();
            self.known.budget.charge(8 * self.known.undecided());
            if pocket.len() * dilution <= self.known.undecided()
                && pocket.iter().all(|&cell| !self.pinned[cell])
            {
                break pocket;
            }
            if self.known.decided() == 1 {
                return None;
            }
            undecided *= 2;
        };
        if self.hard_step.is_some_and(|decided| decided > self.known.decided()) {
            return None;
        }
        self.first_pocket.take_if(|&mut decided| decided >= self.known.decided());
        self.shuffle();
        self.fill(&pocket)?;
        // A very dense board is only dealt by driving mines ahead, heaps or no heaps.
        let percent_to_drive = self.setbacks.saturating_sub(SETBACKS_BEFORE_DRIVING).min(100);
        self.surplus = (self.known.totals()[1] * percent_to_drive / 100) as isize;
        Some(())
    }

    /// Gives the undecided cells that no clue will ever see, whatever becomes of the others.
    fn out_of_reach(&self) -> Vec<Cell> {
        let Self { book, known, .. } = self;
        let undecided = known.pool().iter().copied();
        let is_seen = |&cell: &Cell| book.seen_by(cell).any(|clue| known.is_open(clue));
        let (mut reached, unseen): (Vec<Cell>, Vec<Cell>) = undecided.partition(is_seen);
        let mut unreached: FxHashSet<Cell> = unseen.iter().copied().collect();
        while let Some(cell) = reached.pop() {
            reached.extend(book.neighbors(cell).cells().filter(|other| unreached.remove(other)));
        }
        unseen.into_iter().filter(|cell| unreached.contains(cell)).collect()
    }

    fn shuffle(&mut self) {
        let mut cells = self.known.pool().to_vec();
        cells.retain(|&cell| !self.pinned[cell]);
        let mines = cells.iter().filter(|&&cell| self.known.is_mine(cell)).count();
        self.rng.shuffle_front(&mut cells, mines);
        for (place, cell) in cells.into_iter().enumerate() {
            if self.known.is_mine(cell) != (place < mines) {
                self.known.flip(cell);
            }
        }
    }

    /// A pocket of nothing but mines need never be proved. Where mines are too few, it stays.
    fn fill(&mut self, pocket: &[Cell]) -> Option<()> {
        if pocket.is_empty() || pocket.len() > self.known.totals()[1] {
            return Some(());
        }
        self.first_pocket.get_or_insert(self.known.decided());
        let safe: Vec<Cell> = pocket.iter().copied().filter(|&c| !self.known.is_mine(c)).collect();
        for &cell in &safe {
            self.known.flip(cell);
        }
        self.known.set_aside(pocket);
        for _ in safe {
            let mine = self.draw(true, |_| true)?;
            self.known.flip(mine);
        }
        Some(())
    }
}
