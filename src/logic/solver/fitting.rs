//! Whole layouts that fit a position: to show why a cell is not proved, and to settle a guess.
//!
//! Each starts from a layout that the caller gives. If that one fits, the result differs from it in
//! few cells. Give an empty one where the result must not give the real mines away.

use super::facts::{Facts, Local};
use super::local_search::{Effort, Feasibility, LocalSearch};
use super::prover::Prover;
use super::search::Reach;
use super::smallest::ProofFinder;
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::rules::Layout;

const STEPS: usize = 30_000_000;
/// A search of the whole board takes some steps for each cell to set up.
const STEPS_PER_CELL: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fitting {
    Found(Layout),
    Impossible,
    /// The budget ran out.
    Unknown,
}

impl Prover<'_> {
    /// Finds a layout that fits the position and all laws but `board` laws, and in which each of the `wanted`
    /// cells has its value (`true` is a mine). `rng` picks among layouts that are as near.
    pub fn layout_with(mut self, near: &Layout, wanted: &[(Cell, bool)], rng: &mut Rng) -> Fitting {
        let is_sound = self.by_singles().is_ok();
        let facts = &self.facts;
        if !is_sound || wanted.iter().any(|&(cell, is_mine)| facts.known[cell] == Some(!is_mine)) {
            return Fitting::Impossible;
        }
        fit(facts, near, wanted, rng)
    }

    /// Gives those of `cells` that are not proved safe by reading one premise at a time.
    pub fn not_plainly_safe(mut self, cells: &[Cell]) -> Vec<Cell> {
        let is_sound = self.by_singles().is_ok();
        let is_safe = |cell: Cell| is_sound && self.known()[cell] == Some(false);
        cells.iter().copied().filter(|&cell| !is_safe(cell)).collect()
    }

    /// Tells whether any covered cell is provably safe, given one layout that fits. Where flags are
    /// checked, a mine will do too. It gives `None` if the budget ends.
    pub fn has_safe_cell(mut self, mines: &Layout) -> Option<bool> {
        let book = self.facts.book;
        let mut looked_at = 0;
        while self.step(Reach::Glance).ok()? {
            let latest = &self.proved()[std::mem::replace(&mut looked_at, self.proved().len())..];
            let is_safe = |&cell: &Cell| {
                book.mine_kinds.is_cell(cell) && (book.checks_flags() || !mines[cell])
            };
            if latest.iter().any(is_safe) {
                return Some(true);
            }
        }
        let locals: Vec<Local> = self.facts.unsettled_locals().collect();
        let budget = self.facts.budget(STEPS + STEPS_PER_CELL * book.size().area());
        let search = LocalSearch::whole(&self.facts, mines, &locals, locals.len() + 1, budget)?;
        let mut finder = ProofFinder::new(search);
        let is_found = finder.search.spots().any(|spot| {
            let (cell, is_mine) = finder.search.cell(spot);
            book.mine_kinds.is_cell(cell)
                && (book.checks_flags() || !is_mine)
                && finder.follows(spot, Effort::Full) == Some(true)
        });
        (is_found || !finder.gave_up).then_some(is_found)
    }
}

fn fit(facts: &Facts, near: &Layout, wanted: &[(Cell, bool)], rng: &mut Rng) -> Fitting {
    let book = facts.book;
    let locals: Vec<Local> = facts.unsettled_locals().collect();
    let budget = facts.budget(STEPS + STEPS_PER_CELL * book.size().area());
    let Some(mut search) = LocalSearch::whole(facts, near, &locals, usize::MAX, budget) else {
        return Fitting::Unknown;
    };
    search.shuffle(rng);
    let mut answer = search.fit();
    if answer == Feasibility::Possible {
        let in_spots = |&(cell, is_mine): &(Cell, bool)| Some((search.spot(cell)?, is_mine));
        let wanted: Vec<_> = wanted.iter().filter_map(in_spots).collect();
        search.enforce_all(true);
        answer = search.allows(&wanted, Effort::Full);
    }
    match answer {
        Feasibility::Possible => {
            let mut mines = Layout::of(book.size(), &[]);
            mines.extend((0..).map(Cell).zip(facts.known.iter().map(|&known| known == Some(true))));
            search.write(&mut mines);
            Fitting::Found(mines)
        }
        Feasibility::Impossible => Fitting::Impossible,
        Feasibility::Unknown => Fitting::Unknown,
    }
}
