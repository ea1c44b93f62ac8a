//! Touches up a puzzle that someone has drawn. Its mines and its labels never change.
//!
//! Knowing more never keeps the solver from a step, so what some givens lead to does not depend on
//! their order. *Making fair* first opens, at each stall, the cell that leads furthest, and drops
//! the givens that later ones made needless. Then it tries every smaller set, which ends either with
//! the fewest there are or with the budget. *Making harder* takes away each given, shown mine,
//! clue and total in turn if the puzzle can still be won. One round is enough: what is needed stays
//! needed.

use super::Deal;
use super::rating::at_the_start;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{Climb, DEEPEST, Ending};

/// Some seconds of the solver's work.
const WORK: usize = 300_000_000;
/// The work for one question. One that stays open counts as a no.
const WORK_FOR_A_TRIAL: usize = 4_000_000;
/// What a trial costs for each cell before the solver takes a step.
const WORK_FOR_A_CELL: usize = 20;

pub struct TouchedUp {
    pub deal: Deal,
    /// How many givens were added, or how many things were taken away.
    pub changes: usize,
    /// False if the budget ran out first, so that it might be done better.
    pub is_best: bool,
}

/// Adds the fewest givens with which a lawful puzzle needs no guess.
pub fn make_fair(book: &Rulebook, deal: &Deal, progress: &Progress) -> Result<TouchedUp> {
    let mut trials = Trials { book, deal, progress, work: 0 };
    let mut start = at_the_start(book, deal).watching(progress);
    let mut added = match trials.wins(&mut start, &[])? {
        true if deal.is_puzzle() => Vec::new(),
        _ => trials.enough_givens(&start)?,
    };
    for count in 1..added.len() {
        if let Some(fewer) = trials.exactly(count, &start, Cell(0))? {
            added = fewer;
            break;
        }
    }
    let mut fair = deal.clone();
    fair.givens.extend(&added);
    fair.givens.sort_unstable();
    Ok(TouchedUp {
        deal: fair,
        changes: added.len(),
        is_best: added.len() < 2 || !trials.is_spent(),
    })
}

/// Takes from a fair puzzle all that it can spare.
pub fn make_harder(book: &Rulebook, deal: &Deal, progress: &Progress) -> Result<TouchedUp> {
    let clues = book.board.cells().filter(|&cell| !deal.mines[cell] && deal.label(cell).is_some());
    let totals = book.totals.numbers().filter(|&number| deal.shows_total(number));
    let hints = (deal.givens.iter().copied().map(Hint::Given))
        .chain(deal.shown_mines.iter().copied().map(Hint::ShownMine))
        .chain(clues.map(Hint::Clue))
        .chain(totals.map(Hint::Total));

    let (mut best, mut work) = (TouchedUp { deal: deal.clone(), changes: 0, is_best: true }, 0);
    for hint in hints {
        let mut harder = best.deal.clone();
        hint.take_from(&mut harder);
        let mut trials = Trials { book, deal: &harder, progress, work };
        if trials.is_spent() {
            return Ok(TouchedUp { is_best: false, ..best });
        }
        let is_fair = harder.is_puzzle()
            && trials.wins(&mut at_the_start(book, &harder).watching(progress), &[])?;
        work = trials.work;
        if is_fair {
            (best.deal, best.changes) = (harder, best.changes + 1);
        }
    }
    Ok(best)
}

enum Hint {
    Given(Cell),
    ShownMine(Cell),
    Clue(Cell),
    Total(u32),
}

impl Hint {
    fn take_from(self, deal: &mut Deal) {
        match self {
            Self::Given(cell) => deal.givens.retain(|&own| own != cell),
            Self::ShownMine(cell) => deal.shown_mines.retain(|&own| own != cell),
            Self::Clue(cell) => deal.clueless.push(cell),
            Self::Total(number) => deal.hidden_totals.push(number),
        }
        deal.clueless.sort_unstable();
        deal.hidden_totals.sort_unstable();
    }
}

struct Trials<'a> {
    book: &'a Rulebook,
    deal: &'a Deal,
    progress: &'a Progress,
    work: usize,
}

impl Trials<'_> {
    fn is_spent(&self) -> bool {
        self.work >= WORK
    }

    /// Opens some more givens, and plays on as far as it can.
    fn wins(&mut self, climb: &mut Climb, givens: &[Cell]) -> Result<bool> {
        self.progress.check()?;
        let before = climb.work();
        givens.iter().for_each(|&given| climb.open(given, self.deal.label(given)));
        climb.allow(WORK_FOR_A_TRIAL);
        let most = if self.is_spent() { 2 } else { DEEPEST };
        let ending = climb.dash(most, |cell| self.deal.label(cell));
        self.work += climb.work() - before + WORK_FOR_A_CELL * self.book.size().area();
        Ok(ending == Ending::Won)
    }

    fn covered_safe_cells(&self, climb: &Climb) -> Vec<Cell> {
        let is_wanted = |&cell: &Cell| !self.deal.mines[cell] && climb.known()[cell].is_none();
        self.book.board.cells().filter(is_wanted).collect()
    }

    /// Givens that win from `start`, none of which can be spared. There is always at least one.
    fn enough_givens(&mut self, start: &Climb) -> Result<Vec<Cell>> {
        let (mut climb, mut givens) = (start.clone(), Vec::new());
        while let Some(given) = self.best_given(&climb)? {
            givens.push(given);
            self.wins(&mut climb, &[given])?;
        }
        if givens.is_empty() {
            givens.extend(self.book.board.cells().find(|&cell| !self.deal.mines[cell]));
        }
        for place in (0..givens.len()).rev() {
            let others = [&givens[..place], &givens[place + 1..]].concat();
            if !others.is_empty() && !self.is_spent() && self.wins(&mut start.clone(), &others)? {
                givens = others;
            }
        }
        Ok(givens)
    }

    /// The covered safe cell that leaves the fewest others covered. Half the budget is kept back.
    fn best_given(&mut self, climb: &Climb) -> Result<Option<Cell>> {
        let candidates = self.covered_safe_cells(climb);
        let mut best = candidates.first().map(|&cell| (usize::MAX, cell));
        for &cell in &candidates {
            if self.work > WORK / 2 || best.is_some_and(|(left, _)| left == 0) {
                break;
            }
            let mut further = climb.clone();
            self.wins(&mut further, &[cell])?;
            best = best.min(Some((self.covered_safe_cells(&further).len(), cell)));
        }
        Ok(best.map(|(_, cell)| cell))
    }

    /// So many givens that win, from the cell `first` on, if there are any.
    fn exactly(&mut self, count: usize, climb: &Climb, first: Cell) -> Result<Option<Vec<Cell>>> {
        for cell in self.covered_safe_cells(climb).into_iter().filter(|&cell| cell >= first) {
            if count == 0 || self.is_spent() {
                break;
            }
            let mut further = climb.clone();
            if self.wins(&mut further, &[cell])? {
                return Ok(Some(vec![cell]));
            }
            if let Some(rest) = self.exactly(count - 1, &further, cell)? {
                return Ok(Some([vec![cell], rest].concat()));
            }
        }
        Ok(None)
    }
}
