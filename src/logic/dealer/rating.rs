//! How hard a deal is: its depth and its stalls.

use serde::{Deserialize, Serialize};

use super::{Deal, Progress};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::{Rulebook, Shows};
use crate::logic::solver::{DEEPEST, DepthRater, Grade, PlayResult};
use crate::logic::sorted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// Exact up to 4, and 5 stands for more. It is `None` if the solver's budget left it unproved.
    pub depth: Option<u8>,
    /// Counts only where the depth is proved.
    pub stalls: u32,
}

impl Rating {
    pub fn grade(self) -> Option<Grade> {
        self.depth.map(Grade::of)
    }

    /// Of a play that has just ended in this way. It gives `None` if it is stuck.
    fn of(rater: &DepthRater, ending: PlayResult) -> Option<Self> {
        let depth = rater.depth().filter(|_| ending == PlayResult::Won);
        (ending != PlayResult::Stuck).then(|| Self { depth, stalls: rater.stalls() })
    }
}

/// Tells whether the solver can win a deal from its start and givens, without a guess.
pub fn is_solvable(book: &Rulebook, deal: &Deal, progress: &Progress) -> bool {
    if deal.starts_on_a_mine() {
        return false;
    }
    let (mut rater, label) = (at_the_start(book, deal, progress), |cell| deal.label(cell));
    match rater.dash(DEEPEST, label) {
        PlayResult::Unproved if book.has_far_clues() => {
            rater.run(DEEPEST, label) == PlayResult::Won
        }
        ending => ending == PlayResult::Won,
    }
}

/// Rates a deal from its start and givens. It gives `None` if it needs a guess.
pub fn grade(book: &Rulebook, deal: &Deal, progress: &Progress) -> Option<Rating> {
    (!deal.starts_on_a_mine()).then(|| rate(book, deal, DEEPEST, &mut Budget::new(0, progress)))?
}

/// Plays a deal with steps of up to `most` premises. The budget pays for it, but cannot cut it short.
pub(super) fn rate(book: &Rulebook, deal: &Deal, most: u8, budget: &mut Budget) -> Option<Rating> {
    let mut rater = at_the_start(book, deal, budget.progress());
    let ending = rater.run(most, |cell| deal.label(cell));
    budget.charge(rater.budget.spent());
    Rating::of(&rater, ending)
}

/// What the author of a level wants to know of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fairness {
    Fair(Rating),
    AllOpen,
    /// Its first click is a guess.
    NoStart,
    /// With the cells at which the reasoning stops.
    Stuck(Vec<Cell>),
    /// With the cells at which the solver's budget ran out.
    Unproved(Vec<Cell>),
}

impl Fairness {
    pub fn sticking_cells(&self) -> &[Cell] {
        if let Self::Stuck(cells) | Self::Unproved(cells) = self { cells } else { &[] }
    }
}

pub fn fairness(book: &Rulebook, deal: &Deal, progress: &Progress) -> Fairness {
    if deal.starts_on_a_mine() {
        return Fairness::NoStart;
    }
    if deal.opened_by_givens(book).len() + book.mines as usize == book.board.cell_count() {
        return Fairness::AllOpen;
    }
    let mut rater = at_the_start(book, deal, progress);
    let ending = rater.run(DEEPEST, |cell| deal.label(cell));
    match Rating::of(&rater, ending) {
        Some(rating) if ending == PlayResult::Won => Fairness::Fair(rating),
        _ if deal.start.is_none() && !deal.is_puzzle(book) => Fairness::NoStart,
        Some(_) => Fairness::Unproved(front_line(book, deal, &rater)),
        None => Fairness::Stuck(front_line(book, deal, &rater)),
    }
}

/// Gives the undecided cells that some clue in view sees, or all of them if no clue sees any.
fn front_line(book: &Rulebook, deal: &Deal, rater: &DepthRater) -> Vec<Cell> {
    let is_undecided = |&cell: &Cell| rater.known()[cell].is_none();
    let is_clue = |&cell: &Cell| rater.shows_a_label(cell);
    let seen = book.board.cells().filter(is_clue).flat_map(|clue| deal.sight(book, clue).cells());
    let seen = sorted(seen.filter(is_undecided));
    if seen.is_empty() { book.board.cells().filter(is_undecided).collect() } else { seen }
}

pub(super) fn at_the_start<'a>(
    book: &'a Rulebook,
    deal: &Deal,
    progress: &'a Progress,
) -> DepthRater<'a> {
    let mut rater = DepthRater::new(book, &deal.mines, progress);
    for number in book.totals.numbers().filter(|&number| deal.shows_total(number)) {
        rater.show_total(number, deal.total_label(book, number));
    }
    for (cell, label) in deal.clues(book, Shows::Start) {
        rater.show(cell, Some(label));
    }
    for &cell in &deal.shown_mines {
        rater.show_mine(cell, deal.label(cell));
    }
    rater.open_all(deal.start.as_slice(), |cell| deal.label(cell));
    rater.open_all(&deal.givens, |cell| deal.label(cell));
    rater
}

/// Tells how many grades lie between two.
pub(super) fn distance(one: Grade, other: Grade) -> u8 {
    (one as u8).abs_diff(other as u8)
}
