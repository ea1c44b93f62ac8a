//! Places the mines so that they obey the laws and spare the cells that must be safe.
//!
//! Without laws, that is an even draw from the cells that may hold a mine. A rule's own `place` is
//! asked first, and what it returns is checked. Otherwise the draw is the start of a local search
//! (`layout_search`) that swaps mines with safe cells until no law is broken. A swap keeps the mine count
//! and never touches a cell that must be safe, so a layout with no faults is a lawful layout.
//!
//! No one temper of search suits all laws: some need it greedy, and some need it to wander. So it
//! runs in rounds, each from a fresh draw and with another reluctance to go uphill. The opening
//! around the first click gets half of the rounds; if they fail, only the click itself is spared.
//!
//! Under some laws no swap leads toward a lawful layout. So after a round that fails, one is grown
//! instead, by changes that keep the laws and not the count (`layout_search/grow`).
//!
//! The search cannot prove that no layout exists. It stops when its rounds are spent, or early if
//! one group of a law is hopeless or the faults fall too slowly, and names a law still broken.

use super::layout_search::LayoutSearch;
use super::{Deal, DealKind, FirstClick, LiveRule, Progress, Request};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::base::rng::Rng;
use crate::logic::grid::{Cell, set_each};
use crate::logic::rules::{Layout, Outcome, Rulebook};

pub struct Placed {
    pub mines: Layout,
    /// The cells where the request allows no mine.
    pub keep_safe: Vec<bool>,
    /// Whether the rule's own `place` chose the mines.
    pub is_scripted: bool,
}

/// Checks a fixed layout against the laws.
pub fn check_layout(book: &Rulebook, live: &dyn LiveRule, mines: &Layout) -> Result<()> {
    if book.laws.is_empty() {
        return Ok(());
    }
    let mut search = LayoutSearch::new(book, mines.clone(), |_| true, Progress::unwatched());
    search.broken_law(live)?.map_or(Ok(()), |law| Err(problem!("breaks-law", law = book.laws[law])))
}

/// Fails, naming the law, if no lawful layout is found even with no cell kept safe. A large board
/// is let through, since the search there takes as long as the deal itself.
pub fn check_laws(book: &Rulebook, live: &dyn LiveRule, progress: &Progress) -> Result<()> {
    if book.laws.is_empty() || book.board.cell_count() > Placer::CELLS_ON_A_SMALL_BOARD {
        return Ok(());
    }
    let rng = &mut Rng::new(0);
    let keep_safe = vec![false; book.size().area()];
    Placer { book, live, progress, rng }.sparing(keep_safe, &Placer::ROUNDS, true)?.map(drop)
}

/// Tells whether lawful layouts are so easy to find that every deal can be expected to succeed.
pub fn has_layouts_to_spare(book: &Rulebook, live: &dyn LiveRule) -> bool {
    // The answer is kept with the rule, so it must not be cut short.
    let (progress, rng) = (Progress::unwatched(), &mut Rng::new(0));
    let mut placer = Placer { book, live, progress, rng };
    let mut clicks = book.board.center().into_iter().chain(book.board.cells().take(1));
    clicks.all(|click| {
        let keep_safe = book.size().cells().map(|cell| cell == click).collect();
        matches!(placer.sparing(keep_safe, &Placer::ROUNDS[..2], false), Ok(Ok(_)))
    })
}

/// Tells whether clues see so far that a safe opening would crowd the mines into what little is left.
fn opening_takes_most(book: &Rulebook, start: Cell) -> bool {
    /// Classic's opening is kept on any board, since its seeds must keep their boards.
    const USUAL_OPENING: usize = 9;
    let opening = book.neighbors(start).steps.len() + 1;
    opening > USUAL_OPENING && 2 * opening > book.board.cell_count()
}

pub struct Placer<'a> {
    pub book: &'a Rulebook,
    pub live: &'a dyn LiveRule,
    pub progress: &'a Progress,
    pub rng: &'a mut Rng,
}

/// Why one set of safe cells gave no layout. Unlike a script's failure, it leaves others to try.
type NoLayout = Problem;

/// The law that a round has left broken.
#[derive(Clone, Copy)]
struct Failure {
    law: usize,
    /// Whether no other round would do better.
    is_hopeless: bool,
}

impl Placer<'_> {
    /// Fresh starts of the search, each as reluctant to go uphill as its entry says.
    const ROUNDS: [usize; 8] = [200, 30, 1000, 80, 12, 400, 40, 3000];
    /// A larger board does better with a few long rounds than with many short ones.
    const CELLS_ON_A_SMALL_BOARD: usize = 1024;
    /// A round that would end with more faults than this is beyond the help of another round.
    const HOPELESS_FAULTS: usize = 100;
    /// A layout is grown after the first of each so many rounds.
    const ROUNDS_FOR_A_GROWTH: usize = 4;
    const CALLS_OF_PLACE: usize = 12;

    /// Gives a random deal, and how its mines were placed.
    pub fn deal(&mut self, request: &Request) -> Result<(Placed, Deal)> {
        let placed = self.place(request)?;
        let seed = self.rng.next_u64();
        let deal = Deal::of_layout_in_job(self.book, placed.mines.clone(), seed, self.progress)?;
        if request.kind == DealKind::Puzzle {
            // The next puzzle is set during a game, whose labels its many tries must not push out.
            self.book.forget_labels(&deal.mines);
        }
        Ok((placed, Deal { start: Some(request.start), ..deal }))
    }

    pub fn place(&mut self, request: &Request) -> Result<Placed> {
        let board = &self.book.board;
        let is_small = board.cell_count() <= Self::CELLS_ON_A_SMALL_BOARD;
        let rounds = if is_small { &Self::ROUNDS } else { &Self::ROUNDS[..2] };
        let mut keep_safe = vec![false; board.size.area()];
        let spares_rim = request.safe_corners || request.safe_edges;
        if spares_rim {
            for cell in board.cells().filter(|&cell| board.is_on_rim(cell)) {
                let is_corner = board.is_corner(cell);
                keep_safe[cell] = if is_corner { request.safe_corners } else { request.safe_edges };
            }
        }
        keep_safe[request.start] |= request.first_click != FirstClick::Any;
        if request.first_click == FirstClick::Opening
            && !opening_takes_most(self.book, request.start)
        {
            let mut opening = keep_safe.clone();
            set_each(&mut opening, self.book.neighbors(request.start).cells(), true);
            if let Ok(placed) = self.sparing(opening, &rounds[..rounds.len() / 2], true)? {
                return Ok(placed);
            }
        }
        match self.sparing(keep_safe, rounds, true)? {
            Err(refusal) if spares_rim => Err(refusal.remedy(phrase!("allow-edges"))),
            placed => placed,
        }
    }

    fn sparing(
        &mut self,
        keep_safe: Vec<bool>,
        rounds: &[usize],
        may_grow: bool,
    ) -> Result<std::result::Result<Placed, NoLayout>> {
        let (book, count) = (self.book, self.book.mines as usize);
        let mut room: Vec<Cell> = book.board.cells().filter(|&cell| !keep_safe[cell]).collect();
        if room.len() < count {
            return Ok(Err(problem!("mines-do-not-fit", mines = count, cells = room.len())));
        }
        if let Some(law) = law_ruled_out(book, &keep_safe) {
            return Ok(Err(self.no_layout(law)));
        }

        let mut refusal = None;
        for _ in 0..Self::CALLS_OF_PLACE {
            self.progress.check()?;
            let Some(mut cells) = self.live.place(&keep_safe, self.rng)? else { break };
            if book.mine_kinds.are_several() {
                self.rng.shuffle_front(&mut cells, count);
            }
            let mines = book.mine_kinds.layout(book.size(), &cells);
            let Some(fault) = self.fault_of_script(&mines, &keep_safe)? else {
                return Ok(Ok(Placed { mines, keep_safe, is_scripted: true }));
            };
            refusal = Some(problem!("place-at-fault", fault));
        }
        if let Some(refusal) = refusal.filter(|_| !self.live.place_is_borrowed()) {
            return Ok(Err(refusal));
        }

        self.rng.shuffle_front(&mut room, count);
        let mut mines = book.mine_kinds.layout(book.size(), &room[..count]);
        if book.laws.is_empty() {
            return Ok(Ok(Placed { mines, keep_safe, is_scripted: false }));
        }
        let mut broken = 0;
        for (round, &reluctance) in rounds.iter().enumerate() {
            self.progress.report(round, rounds.len());
            if round > 0 {
                self.rng.shuffle_front(&mut room, count);
                mines = book.mine_kinds.layout(book.size(), &room[..count]);
            }
            let mut outcome = self.make_lawful(mines.clone(), &keep_safe, reluctance)?;
            if let Err(failure) = &outcome
                && may_grow
                && round % Self::ROUNDS_FOR_A_GROWTH == 0
                && let Some(grown) = self.grow(&keep_safe)?
            {
                let failure = *failure;
                outcome = match check_layout(book, self.live, &grown) {
                    Ok(()) => Ok(grown),
                    Err(_) => self.make_lawful(grown, &keep_safe, reluctance)?.or(Err(failure)),
                };
            }
            match outcome {
                Ok(mines) => return Ok(Ok(Placed { mines, keep_safe, is_scripted: false })),
                Err(Failure { law, is_hopeless: true }) => return Err(self.no_layout(law)),
                Err(Failure { law, .. }) => broken = law,
            }
        }
        Ok(Err(self.no_layout(broken)))
    }

    /// Grows a layout from an empty board, and then deals out the kinds of mine.
    fn grow(&mut self, keep_safe: &[bool]) -> Result<Option<Layout>> {
        let (book, empty) = (self.book, Layout::of(self.book.size(), &[]));
        let mut search = LayoutSearch::new(book, empty, |cell| keep_safe[cell], self.progress);
        let cells = book.board.cell_count();
        let steps = (2000 * cells * cells).min(12_000_000) + 1000 * cells.min(100_000);
        let Some(grown) = search.grow(self.live, steps, self.rng)? else { return Ok(None) };
        let mut mines: Vec<Cell> = grown.mines().collect();
        self.rng.shuffle_front(&mut mines, book.mines as usize);
        Ok(Some(book.mine_kinds.layout(book.size(), &mines)))
    }

    /// Makes a layout lawful, or gives the law that it still breaks when the budget is spent.
    /// A `board` law offers no slope to follow, so layouts that obey the rest are tried in turn.
    ///
    /// Faults fall ever more slowly. So after each eighth of the budget, swaps are given up as
    /// hopeless if keeping up that eighth's pace would still leave a large board far from lawful.
    fn make_lawful(
        &mut self,
        mines: Layout,
        keep_safe: &[bool],
        reluctance: usize,
    ) -> Result<std::result::Result<Layout, Failure>> {
        let mut search = LayoutSearch::new(self.book, mines, |cell| keep_safe[cell], self.progress);
        let cells = self.book.board.cell_count();
        let budget = match cells {
            ..=Self::CELLS_ON_A_SMALL_BOARD => (500 * cells * cells).min(4_000_000),
            _ => 24_000_000 + 10 * cells,
        };
        let slice = budget.min(100_000 + 4 * cells);
        let limit = search.budget.spent() + budget;
        let (mut steps_before, mut faults_before) =
            (search.budget.spent(), search.faults() as usize);
        loop {
            self.progress.check()?;
            if search.mend(slice, reluctance, self.rng) {
                search.stir(4 * self.book.mines as usize, slice, self.rng);
            }
            search.trail.clear();
            let Some(law) = search.broken_law(self.live)? else {
                return Ok(Ok(search.mines().clone()));
            };
            let (steps, faults) = (search.budget.spent(), search.faults() as usize);
            if cells > Self::CELLS_ON_A_SMALL_BOARD && steps - steps_before >= budget / 8 {
                let stretches_left = limit.saturating_sub(steps).div_ceil(steps - steps_before);
                let to_be_mended = faults_before.saturating_sub(faults) * stretches_left;
                if faults > to_be_mended + Self::HOPELESS_FAULTS {
                    return Ok(Err(Failure { law, is_hopeless: true }));
                }
                (steps_before, faults_before) = (steps, faults);
            }
            if steps >= limit {
                return Ok(Err(Failure { law, is_hopeless: false }));
            }
        }
    }

    fn fault_of_script(&self, mines: &Layout, keep_safe: &[bool]) -> Result<Option<Phrase>> {
        let book = self.book;
        if let Some(cell) = mines.mines().find(|&cell| keep_safe[cell]) {
            return Ok(Some(phrase!("mine-on-safe-cell", point = book.size().point(cell))));
        }
        let mut search = LayoutSearch::new(book, mines.clone(), |_| true, self.progress);
        let broken = search.broken_law(self.live)?;
        Ok(broken.map(|law| phrase!("place-breaks-law", law = book.laws[law])))
    }

    fn no_layout(&self, law: usize) -> NoLayout {
        let Rulebook { mines, laws, board, .. } = self.book;
        problem!("no-lawful-layout", mines, size = board.size, law = laws[law])
    }
}

/// Gives a law that one of its groups cannot obey while these cells are safe.
fn law_ruled_out(book: &Rulebook, keep_safe: &[bool]) -> Option<usize> {
    let known = |member| keep_safe[book.mine_kinds.cell_of(member)].then_some(false);
    let can_hold = |group| book.group(group).can_give(known, |outcome| outcome == Outcome::HOLDS);
    let hopeless = book.law_groups.all.iter().find(|group| !can_hold(group.placement));
    hopeless.map(|group| group.law as usize)
}
