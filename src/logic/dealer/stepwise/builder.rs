//! Changes a deal wherever its reasoner is stuck, until it is won.
//!
//! A cell at the frontier trades places with one that is undecided, or a clue gets another of its
//! labels. The reasoner takes back just the steps that this spoils, and goes on. Where many changes
//! do not help, a safe cell becomes a given.
//!
//! More and more comes to rest on a step as the play moves on, so a change grows costly with time. A
//! cell that the frontier has left behind is therefore seen to at once, even though steps are left
//! elsewhere. That keeps the cost of a cell the same on a board of any size.

use std::collections::VecDeque;

use itertools::Itertools;

use super::reasoner::Reasoner;
use crate::base::problem::Result;
use crate::logic::dealer::hints::Hint;
use crate::logic::dealer::layout_search::LayoutSearch;
use crate::logic::dealer::{Deal, LiveRule};
use crate::logic::grid::Cell;
use crate::logic::rules::{Layout, Rulebook};

/// The changes that may fail before a cell is given: at the outset, on a board that need only beat
/// another or whose far clues make each change costly, and on any other.
const FAILURES_AT_THE_OUTSET: usize = 40;
const FEWER_FAILURES: usize = 200;
const FAILURES_LATER: usize = 600;
/// After so many failures, one change in `RARITY_OF_BOLDNESS` may move a cell that was decided.
/// At the outset, where each step is dear, that is rarer still.
const FAILURES_BEFORE_BOLDNESS: usize = 20;
const RARITY_OF_BOLDNESS: usize = 10;
/// The variables that any other change may take back.
const MOST_SPOILED: usize = 4;
/// At this surplus, the frontier gets no more mines.
const MOST_SURPLUS: usize = 4;
/// One change in so many takes no heed of the surplus.
const RARITY_OF_ANY_CHANGE: usize = 8;
/// How much more crowded than the shuffle the mines may become. Half is kept for bold changes.
const PERCENT_MORE_CROWDED: usize = 35;
/// How far the play may get ahead of a cell, in cells: at least, and for each root of those decided.
const LEAST_LEAD: usize = 500;
const LEAD_FOR_A_ROOT: usize = 32;
const CANDIDATES_FOR_A_GIVEN: usize = 8;
/// How far the worth of a given is followed, in cells.
const ENOUGH_GAIN: usize = 30;
const STEPS_TO_MEND: usize = 1000;
/// The most variables that are taken back to see whether a given is needed.
const MOST_TO_SPARE_A_GIVEN: usize = 600;

/// Where the first given goes, if the first click leads nowhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outset {
    AtTheClick,
    /// A clue that sees few cells, as in a corner, tells the most about each.
    Narrow,
    Anywhere,
}

pub struct Builder<'a> {
    live: &'a dyn LiveRule,
    reasoner: Reasoner<'a>,
    outset: Outset,
    /// The same mines as the reasoner's. Only the undecided cells are loose in it.
    layout: LayoutSearch<'a>,
    is_pinned: Vec<bool>,
    /// Safe cells that a clue sees, oldest first, each with how many cells will be decided when it
    /// counts as left behind. Some are decided by now.
    frontier: VecDeque<(Cell, usize)>,
    is_listed: Vec<bool>,
    /// The mines that changes have brought to the frontier, less those that they have sent away.
    /// Keeping this near zero keeps the board even.
    surplus: isize,
    /// How many more pairs of mines may come to touch.
    room_to_crowd: isize,
    room_kept: isize,
}

impl<'a> Builder<'a> {
    pub fn new(
        reasoner: Reasoner<'a>,
        live: &'a dyn LiveRule,
        keep_safe: &[bool],
        outset: Outset,
    ) -> Self {
        let (book, mines) = (reasoner.book, &reasoner.deal.mines);
        let is_pinned = |cell: Cell| keep_safe[cell];
        let pairs = crowding(book, mines, mines.mines()) / 2;
        let room_to_crowd = 2 + pairs * PERCENT_MORE_CROWDED as isize / 100;
        Self {
            live,
            outset,
            layout: LayoutSearch::new(book, mines.clone(), is_pinned, reasoner.budget.progress()),
            is_pinned: keep_safe.to_vec(),
            frontier: VecDeque::new(),
            is_listed: vec![false; book.size().area()],
            surplus: 0,
            room_to_crowd,
            room_kept: room_to_crowd / 2,
            reasoner,
        }
    }

    pub fn steps(&self) -> usize {
        self.reasoner.budget.spent()
    }

    pub fn into_deal(self) -> Deal {
        self.reasoner.into_deal()
    }

    fn givens(&self) -> usize {
        self.reasoner.deal.givens.len()
    }

    /// Goes on until the deal is won or `goal` cells are decided, and tells whether that came about
    /// with no more than `most_givens`.
    pub fn build(&mut self, goal: usize, most_givens: usize) -> Result<bool> {
        let cells = self.reasoner.book.board.cell_count();
        let limit = match (goal, most_givens) {
            (usize::MAX, usize::MAX) if !self.reasoner.book.has_far_clues() => FAILURES_LATER,
            (usize::MAX, _) => FEWER_FAILURES,
            _ => FAILURES_AT_THE_OUTSET,
        };
        let (mut furthest, mut failures) = (0, 0);
        // A large board is much the same all over, so a small part tells whether it needs many givens.
        while !self.reasoner.budget.is_spent() && self.givens() <= 20 + self.reasoner.decided() / 5
        {
            let due = self.oldest().map_or(due_after(self.reasoner.decided()), |(_, due)| due);
            self.reasoner.run(due.min(goal));
            let decided = self.reasoner.decided();
            let is_stuck = decided < due;
            if decided >= goal || (is_stuck || decided == cells) && self.reasoner.wins() {
                for given in self.reasoner.deal.givens.clone().into_iter().rev() {
                    self.reasoner.spare(Hint::Given(given), MOST_TO_SPARE_A_GIVEN);
                }
                return Ok(self.givens() <= most_givens && !self.reasoner.budget.is_spent());
            }
            if decided > furthest {
                (furthest, failures) = (decided, 0);
                self.reasoner.budget.progress().report(decided, cells);
            }
            let has_fallen_back = decided + 2 < furthest;
            match self.oldest() {
                Some((cell, due)) if decided >= due => self.catch_up(cell)?,
                _ if !is_stuck => {}
                _ if failures < limit || has_fallen_back && failures < 2 * limit => {
                    failures += 1;
                    let Some(cell) = self.stuck_cell() else { break };
                    let may_be_bold = failures < limit && (goal == usize::MAX || failures % 4 == 0);
                    self.change_near(cell, if may_be_bold { failures } else { 0 })?;
                }
                _ if self.givens() >= most_givens => break,
                _ => {
                    let candidates = self.candidates_for_a_given();
                    self.give_one_of(candidates);
                    (furthest, failures) = (0, 0);
                }
            }
        }
        Ok(false)
    }

    /// Moves about half of the mines, so that a new try does not come to the last one's dead end.
    pub fn stir(&mut self) -> Result<()> {
        for mine in self.reasoner.deal.mines.mines().collect_vec() {
            if self.reasoner.rng.one_in(2) {
                self.swap(mine, 0, false)?;
            }
        }
        Ok(())
    }

    /// Gets a cell decided that the frontier has left behind.
    fn catch_up(&mut self, cell: Cell) -> Result<()> {
        let elsewhere = self.reasoner.narrow_to(cell);
        for failures in 1.. {
            let enough = self.reasoner.decided() + 4 * ENOUGH_GAIN;
            while self.reasoner.is_to_be_opened(cell)
                && self.reasoner.decided() < enough
                && self.reasoner.work()
            {}
            if !self.reasoner.is_to_be_opened(cell) {
                break;
            } else if failures <= FAILURES_LATER {
                self.change_near(cell, failures)?;
            } else {
                self.give_one_of(vec![cell]);
            }
        }
        self.reasoner.resume(elsewhere);
        Ok(())
    }

    /// Brings the frontier and the loose cells up to date.
    fn take_news(&mut self) {
        let mut touched = std::mem::take(&mut self.reasoner.touched);
        let (book, due) = (self.reasoner.book, due_after(self.reasoner.decided()));
        for cell in touched.drain(..).filter(|&cell| book.mine_kinds.is_cell(cell)) {
            self.layout.set_loose(cell, !self.is_pinned[cell] && !self.reasoner.is_decided(cell));
            if self.reasoner.is_to_be_opened(cell)
                && !self.is_listed[cell]
                && self.reasoner.clues_on(cell).next().is_some()
            {
                self.is_listed[cell] = true;
                self.frontier.push_back((cell, due));
            }
        }
        self.reasoner.touched = touched;
    }

    fn oldest(&mut self) -> Option<(Cell, usize)> {
        self.take_news();
        let is_done = |entry: &mut (Cell, usize)| !self.reasoner.is_to_be_opened(entry.0);
        while let Some((cell, _)) = self.frontier.pop_front_if(is_done) {
            self.is_listed[cell] = false;
        }
        self.frontier.front().copied()
    }

    fn covered_safe_cells(&self) -> Vec<Cell> {
        let cells = self.reasoner.book.board.cells();
        cells.filter(|&cell| self.reasoner.is_to_be_opened(cell)).collect()
    }

    /// Gives any safe cell of the frontier, or else any that mines have walled in.
    fn stuck_cell(&mut self) -> Option<Cell> {
        if self.oldest().is_none() {
            let due = due_after(self.reasoner.decided());
            for cell in self.covered_safe_cells() {
                self.is_listed[cell] = true;
                self.frontier.push_back((cell, due));
            }
            self.reasoner.budget.charge(self.is_listed.len() / 8);
        }
        for _ in 0..16 {
            let (cell, _) = *self.frontier.get(self.reasoner.rng.below(self.frontier.len()))?;
            if self.reasoner.is_to_be_opened(cell) {
                return Some(cell);
            }
        }
        self.frontier.retain(|&(cell, _)| {
            self.is_listed[cell] = self.reasoner.is_to_be_opened(cell);
            self.is_listed[cell]
        });
        self.frontier.front().map(|&(cell, _)| cell)
    }

    /// Changes something that a clue on this cell speaks of. Once many changes have failed, one may
    /// spoil as many steps, and move a mine that was proved.
    fn change_near(&mut self, cell: Cell, failures: usize) -> Result<()> {
        self.take_news();
        let (book, reasoner) = (self.reasoner.book, &mut self.reasoner);
        reasoner.budget.charge(30);
        let is_bold =
            failures > FAILURES_BEFORE_BOLDNESS && reasoner.rng.one_in(RARITY_OF_BOLDNESS);
        let most = MOST_SPOILED + if is_bold { failures } else { 0 };
        let clues: Vec<Cell> = reasoner.clues_on(cell).collect();
        let clue = reasoner.rng.pick(&clues);
        if let Some(clue) = clue
            && book.has_choices()
            && reasoner.rng.one_in(2)
            && reasoner.pick_anew(clue, most)
        {
            return Ok(());
        }
        let mut near: Vec<Cell> = match clue {
            Some(clue) if !is_bold => reasoner.premises[clue].free_members().collect(),
            _ => book.seen_by(cell).chain([cell]).collect(),
        };
        near.retain(|&cell| book.mine_kinds.is_cell(cell) && !self.is_pinned[cell]);
        if !reasoner.rng.one_in(RARITY_OF_ANY_CHANGE) {
            let bearable = reasoner.rng.below(2 * MOST_SURPLUS) as isize - MOST_SURPLUS as isize;
            near.retain(|&cell| reasoner.is_mine(cell) == (self.surplus > bearable));
        }
        reasoner.rng.pick(&near).map_or(Ok(()), |cell| self.swap(cell, most, is_bold))
    }

    /// Has a cell trade places with an undecided one, unless that spoils more than `most` variables.
    fn swap(&mut self, cell: Cell, most: usize, is_bold: bool) -> Result<()> {
        let (book, reasoner) = (self.reasoner.book, &mut self.reasoner);
        self.layout.set_loose(cell, true);
        if self.layout.change(cell, STEPS_TO_MEND, &mut reasoner.rng) {
            let (moved, was_mine) = (self.layout.trail.concat(), reasoner.is_mine(cell));
            let crowding_in = |mines| crowding(book, mines, moved.iter().copied());
            let added = crowding_in(self.layout.mines()) - crowding_in(&reasoner.deal.mines);
            let room = self.room_to_crowd - if is_bold { 0 } else { self.room_kept };
            if added <= room.max(0)
                && self.layout.broken_law(self.live)?.is_none()
                && reasoner.move_mines(self.layout.mines(), &moved, most)
            {
                self.room_to_crowd -= added;
                self.surplus += isize::from(reasoner.is_mine(cell)) - isize::from(was_mine);
            } else {
                self.layout.undo();
            }
        }
        reasoner.touched.push(cell);
        reasoner.budget.absorb(&mut self.layout.budget);
        Ok(())
    }

    fn candidates_for_a_given(&mut self) -> Vec<Cell> {
        if self.reasoner.decided() > 1 || self.outset == Outset::AtTheClick {
            return (0..CANDIDATES_FOR_A_GIVEN).filter_map(|_| self.stuck_cell()).collect();
        }
        // The cells around the first click wait until the play comes to them.
        for (cell, _) in self.frontier.drain(..) {
            self.is_listed[cell] = false;
        }
        let (book, mut cells) = (self.reasoner.book, self.covered_safe_cells());
        if self.outset == Outset::Narrow {
            cells = cells.into_iter().min_set_by_key(|&cell| book.neighbors(cell).steps.len());
        }
        self.reasoner.rng.pick(&cells).into_iter().collect()
    }

    /// Opens the cell that leads furthest.
    fn give_one_of(&mut self, mut candidates: Vec<Cell>) {
        if candidates.len() > 1 {
            candidates.sort_by_cached_key(|&cell| self.reasoner.worth_of_given(cell, ENOUGH_GAIN));
        }
        if let Some(given) =
            candidates.into_iter().rfind(|&cell| self.reasoner.is_to_be_opened(cell))
        {
            self.is_pinned[given] = true;
            self.reasoner.give(given);
        }
    }
}

/// Tells how many mines lie beside or diagonally beside the mines among some cells.
fn crowding(book: &Rulebook, mines: &Layout, cells: impl Iterator<Item = Cell>) -> isize {
    let width = book.size().width() as i32;
    // These lead around the sides of the board, which makes little difference to the sum.
    let steps = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
    let around =
        cells.filter(|&cell| mines[cell]).flat_map(|cell| steps.map(|by| cell.shifted(by)));
    around.filter(|cell| mines.cells().get(cell.index()) == Some(&true)).count() as isize
}

/// Tells how many cells will be decided when one that is listed now counts as left behind. By then a
/// frontier around so many cells has moved on by some rows.
fn due_after(decided: usize) -> usize {
    decided + LEAST_LEAD + LEAD_FOR_A_ROOT * decided.isqrt()
}
