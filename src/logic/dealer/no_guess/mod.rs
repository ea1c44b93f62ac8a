//! Makes a lawful deal free of guesses, under any rule. The quicker dealers, `counting` and
//! `stepwise`, are tried first. What follows is for the boards that they leave.
//!
//! The solver plays the deal, with no more search than a person can do. Where it stalls, mines that
//! are still undecided are moved, or labels picked anew, until it can go on; failing that, a safe
//! cell becomes a given. A repair can change a clue that an earlier deduction used, so the deal is
//! played again from the start, and only a pass without a stall counts as proof.
//!
//! The steps left then go to having fewer givens: each is dropped if the deal can do without it, or
//! traded for a shake of the mines around it and more passes.

mod pass;

use pass::{Freedom, Pass};

use super::lawful::{Placed, Placer};
use super::layout_search::LayoutSearch;
use super::playthrough::Playthrough;
use super::{Deal, Difficulty, LiveRule, Request, counting, stepwise};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::solver::Reach;

/// Later passes only add givens, so that the passes come to an end.
const PASSES_WITH_REPAIRS: usize = 10;
const STEPS_FOR_FEWER_GIVENS: usize = 4_000_000;
/// The tuned dealer knows nothing of totals, so its boards never need them. On a larger board than
/// this, its speed matters more.
const MOST_CELLS_FOR_TOTALS: usize = 2500;
/// Tries in a row that may fail to spare a given.
const MOST_FAILURES_IN_A_ROW: usize = 12;
/// On a board with no more cells than this, a search fails quickly and often by chance.
const CELLS_FOR_MORE_TRIES: usize = 100;
const TRIES_ON_A_SMALL_BOARD: usize = 8;

/// Gives a deal that needs no guess and no reasoning beyond `reach`, or a random one if none is found.
pub fn deal(placer: &mut Placer, request: &Request, reach: Reach) -> Result<(Placed, Deal)> {
    // A search with a shorter reach is not the last, so its failure refuses no deal.
    let insists = reach == Reach::Nearby && placer.book.board.cell_count() <= CELLS_FOR_MORE_TRIES;
    let mut best = search(placer, request, reach)?;
    for _ in 1..TRIES_ON_A_SMALL_BOARD {
        if insists && !best.1.no_guess {
            best = search(placer, request, reach).unwrap_or(best);
        }
    }
    Ok(best)
}

fn search(placer: &mut Placer, request: &Request, reach: Reach) -> Result<(Placed, Deal)> {
    let placed = placer.place(request)?;
    let (book, start, label_seed) = (placer.book, request.start, placer.rng.next_u64());
    let progress = placer.progress;
    let deal_of = |mines| -> Result<Deal> {
        let deal = Deal::of_layout_in_job(book, mines, label_seed, progress)?;
        Ok(Deal { start: Some(start), ..deal })
    };
    let aim = if reach == Reach::Single { Difficulty::Easy } else { Difficulty::Any };
    let may_pass_over_totals =
        book.totals.is_empty() || book.board.cell_count() > MOST_CELLS_FOR_TOTALS;
    if may_pass_over_totals
        && let Some(mines) = counting::without_guesses(placer, &placed, start, aim)
    {
        return Ok((placed, Deal { no_guess: true, ..deal_of(mines)? }));
    }
    let deal = deal_of(placed.mines.clone())?;
    // Classic's seeds must keep their boards, even those that the tuned dealer gives up on. On a small
    // board, passes are cheap. And they change fewer labels, each of which may cost a large table.
    if !(may_pass_over_totals && counting::suits(book, &placed))
        && book.board.cell_count() > CELLS_FOR_MORE_TRIES
        && !book.has_large_tables()
        && stepwise::suits(book, &placed)
        && let Some(built) = stepwise::without_guesses(placer, &placed, deal.clone(), reach)?
    {
        return Ok((placed, built));
    }
    let refined = Refiner::new(placer, &placed, reach).refine(deal.clone())?;
    Ok((placed, refined.unwrap_or(deal)))
}

pub struct Refiner<'a> {
    book: &'a Rulebook,
    live: &'a dyn LiveRule,
    rng: &'a mut Rng,
    keep_safe: &'a [bool],
    freedom: Freedom,
    reach: Reach,
    pub budget: Budget<'a>,
}

impl<'a> Refiner<'a> {
    pub fn new(placer: &'a mut Placer, placed: &'a Placed, reach: Reach) -> Self {
        let &mut Placer { book, live, progress, ref mut rng } = placer;
        // With no law to say what a script's own layouts have in common, a swap would spoil it.
        let is_fixed = placed.is_scripted && book.laws.is_empty();
        let freedom = if is_fixed { Freedom::Labels } else { Freedom::Mines };
        let budget = Budget::new(100_000_000 + 100 * book.board.cell_count(), progress);
        Self { book, live, rng, keep_safe: &placed.keep_safe, freedom, reach, budget }
    }

    /// It gives `None` if the steps run out or most of the safe cells would have to be givens.
    pub fn refine(&mut self, deal: Deal) -> Result<Option<Deal>> {
        let Some(mut best) = self.settle(deal)? else { return Ok(None) };
        self.budget
            .allow(STEPS_FOR_FEWER_GIVENS + self.budget.spent().min(self.budget.limit() / 4));
        self.drop_needless_givens(&mut best)?;
        let mut failures = 0;
        while failures < MOST_FAILURES_IN_A_ROW
            && !best.givens.is_empty()
            && !self.budget.is_spent()
        {
            failures += 1;
            let mut rival = best.clone();
            let given = rival.givens.swap_remove(self.rng.below(rival.givens.len()));
            self.shake(&mut rival, given)?;
            let Some(mut rival) = self.settle(rival)? else { continue };
            if rival.givens.len() <= best.givens.len() + 1 {
                self.drop_needless_givens(&mut rival)?;
            }
            if rival.givens.len() < best.givens.len() {
                failures = 0;
            }
            if rival.givens.len() <= best.givens.len() {
                best = rival;
            }
        }
        best.givens.sort_unstable();
        let safe_cells = self.book.board.cell_count() - self.book.mines as usize;
        Ok((2 * best.givens.len() <= safe_cells).then_some(Deal { no_guess: true, ..best }))
    }

    /// Repairs the deal until a pass has no stall. It gives `None` if the steps run out first.
    fn settle(&mut self, mut deal: Deal) -> Result<Option<Deal>> {
        let (mut passes, mut last_cost) = (0, 0);
        while !self.budget.is_spent() {
            // The last steps are kept for a pass that only adds givens, and the one that proves it.
            let may_repair = passes < PASSES_WITH_REPAIRS && 4 * last_cost < self.budget.left();
            let freedom = if may_repair { self.freedom } else { Freedom::Givens };
            let before = self.budget.spent();
            if Pass::new(self, &mut deal).runs_clean(freedom)? {
                return Ok(Some(deal));
            }
            (passes, last_cost) = (passes + 1, self.budget.spent() - before);
        }
        Ok(None)
    }

    fn drop_needless_givens(&mut self, deal: &mut Deal) -> Result<()> {
        for at in (0..deal.givens.len()).rev() {
            if self.budget.is_spent() {
                break;
            }
            let given = deal.givens.remove(at);
            let mut play = Playthrough::new(self.book, deal, self.budget.progress());
            self.play_on(&mut play, deal)?;
            self.budget.charge(play.prover.steps());
            if !play.is_won() {
                deal.givens.insert(at, given);
            }
        }
        Ok(())
    }

    /// Plays until the deal is won, the solver stalls or the steps run out.
    fn play_on(&self, play: &mut Playthrough, deal: &Deal) -> Result<()> {
        // The number of passes is not known ahead, so the bar slows as it fills.
        let halfway = STEPS_FOR_FEWER_GIVENS + 200 * self.book.board.cell_count();
        while !play.is_won() && self.has_steps_for(play) && play.step(deal, self.reach) {
            let steps = self.budget.spent() + play.prover.steps();
            self.budget.progress().report(steps, steps + halfway);
            self.budget.progress().check()?;
        }
        self.budget.progress().check()
    }

    fn has_steps_for(&self, play: &Playthrough) -> bool {
        play.prover.steps() < self.budget.left()
    }

    /// Moves a few mines lawfully, anywhere on the board, or picks a label anew.
    pub fn vary(&mut self, deal: &mut Deal) -> Result<()> {
        let mut search = self.layout_search(deal);
        let Some(cell) = search.draw(self.rng.one_in(2), self.rng) else { return Ok(()) };
        let choices = self.book.labels_for(cell, &deal.mines);
        if !deal.mines[cell] && choices.len() > 1 {
            deal.labels[cell] = choices[self.rng.below(choices.len())];
        } else if self.freedom == Freedom::Mines {
            self.change(&mut search, deal, cell)?;
        }
        self.budget.absorb(&mut search.budget);
        Ok(())
    }

    /// Moves some mines around a cell. Unlike a repair it may move those that the solver had
    /// decided, which is the only cure for a pocket that mines have walled in.
    fn shake(&mut self, deal: &mut Deal, center: Cell) -> Result<()> {
        if self.freedom != Freedom::Mines {
            return Ok(());
        }
        let mut search = self.layout_search(deal);
        let mut around: Vec<Cell> = self.book.seen_by(center).chain([center]).collect();
        around.retain(|&cell| deal.mines[cell] || cell == center);
        for _ in 0..2 {
            if let Some(cell) = self.rng.pick(&around).filter(|&cell| search.is_loose(cell)) {
                self.change(&mut search, deal, cell)?;
            }
        }
        self.budget.absorb(&mut search.budget);
        Ok(())
    }

    fn layout_search(&self, deal: &Deal) -> LayoutSearch<'a> {
        let progress = self.budget.progress();
        let is_pinned = |cell: Cell| self.keep_safe[cell];
        let mut search = LayoutSearch::new(self.book, deal.mines.clone(), is_pinned, progress);
        for &given in &deal.givens {
            search.set_loose(given, false);
        }
        search
    }

    /// Tries to change a cell lawfully, in the layout and the deal alike. Returns the cells whose
    /// labels that changed.
    fn change(
        &mut self,
        search: &mut LayoutSearch,
        deal: &mut Deal,
        cell: Cell,
    ) -> Result<Vec<Cell>> {
        const STEPS_TO_MEND: usize = 3000;
        const STEPS_FOR_A_FAR_LABEL: usize = 8;
        if search.change(cell, STEPS_TO_MEND, self.rng) && search.broken_law(self.live)?.is_some() {
            search.undo();
        }
        let mut moved = search.trail.concat();
        moved.retain(|&cell| {
            let has_moved = deal.mines.kind(cell) != search.mines().kind(cell);
            deal.mines.put(cell, search.mines().kind(cell));
            has_moved
        });
        let mut relabeled = Vec::new();
        let near = moved.iter().flat_map(|&cell| self.book.seen_by(cell).chain([cell]));
        let far =
            (self.book.reads_anywhere() && !moved.is_empty()).then(|| self.book.board.cells());
        for clue in near.chain(far.into_iter().flatten()) {
            self.budget.progress().check()?;
            self.budget.charge(if self.book.has_far_clues() { STEPS_FOR_A_FAR_LABEL } else { 1 });
            if deal.mines[clue] {
                deal.labels[clue] = Default::default();
                continue;
            }
            let choices = self.book.labels_for(clue, &deal.mines);
            if moved.contains(&clue) || !choices.contains(&deal.labels[clue]) {
                deal.labels[clue] = choices[self.rng.below(choices.len())];
                relabeled.push(clue);
            }
        }
        Ok(relabeled)
    }
}
