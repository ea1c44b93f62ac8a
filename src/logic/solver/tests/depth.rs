//! On small boards, depths and stalls must be those that trying every set of premises gives.

use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::dealer::{self, Deal, DealKind, FirstClick, Request};
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{Position, Seen};
use crate::logic::rules::{Layout, Outcome, Rulebook};
use crate::logic::solver::tests::obeys;
use crate::logic::solver::{DEEPEST, DepthRater, PlayResult};
use crate::plugins::script::Rule;
use crate::plugins::script::testing::{random_rule, shipped_with_one_kind};
use crate::plugins::script::variety::varied_rules;

/// For each covered cell that follows, the size of its step. `mines` is a layout that fits.
///
/// Each layout in which a cell is otherwise breaks some premises, and a proof needs one from each.
pub fn sizes(book: &Rulebook, position: &[Seen], mines: &Layout, most: u8) -> Vec<(Cell, u8)> {
    let covered: Vec<Cell> =
        book.board.cells().filter(|&cell| position[cell].is_mine().is_none()).collect();
    let mut refuters = vec![Vec::new(); covered.len()];
    for bits in 1..1u32 << covered.len() {
        let mut other = mines.clone();
        let flipped = || (0..covered.len()).filter(|at| bits >> at & 1 == 1);
        for at in flipped() {
            other.set(covered[at], !mines[covered[at]]);
        }
        let broken = broken_premises(book, position, &other);
        for at in flipped() {
            refuters[at].push(broken);
        }
    }
    let size = |sets: &Vec<u128>| (1..most).find(|&size| can_hit(sets, 0, size)).unwrap_or(most);
    let follow = covered.into_iter().zip(refuters).filter(|(_, sets)| !sets.contains(&0));
    follow
        .map(|(cell, mut sets)| {
            sets.sort_by_key(|set| (set.count_ones(), *set));
            sets.dedup();
            (cell, size(&sets))
        })
        .collect()
}

/// Gives a bit for each premise.
fn broken_premises(book: &Rulebook, position: &[Seen], mines: &Layout) -> u128 {
    let clues = book.board.cells().filter_map(|cell| match position[cell] {
        Seen::Clue(label) => Some(book.labels_for(cell, mines).contains(&label)),
        _ => None,
    });
    let groups = (0..book.law_groups.all.len() as u32)
        .map(|group| book.law_group(group).outcome(mines) == Outcome::HOLDS);
    let connected = book.connected_laws().map(|(law, _)| obeys(book, law, mines));
    let total = mines.mines().count() == book.mines as usize;
    let all = clues.chain(groups).chain(connected).chain([total]);
    all.enumerate().map(|(bit, holds)| u128::from(!holds) << bit).sum()
}

pub fn can_hit(sets: &[u128], chosen: u128, more: u8) -> bool {
    let Some(missed) = sets.iter().find(|&set| set & chosen == 0) else { return true };
    let mut bits = (0..u128::BITS).map(|bit| 1 << bit).filter(|bit| missed & bit != 0);
    more > 0 && bits.any(|bit| can_hit(sets, chosen | bit, more - 1))
}

/// A small board with ten cells covered, and some safe cells that have no clue.
pub struct PartlyOpen {
    pub book: Rulebook,
    pub deal: Deal,
    pub position: Position,
    is_clueless: Vec<bool>,
}

impl PartlyOpen {
    pub fn random(rule: &Rule, seed: u64) -> Option<Self> {
        let mut rng = Rng::new(seed);
        let size = [Size::of(4, 4), Size::of(5, 4)][rng.below(2)];
        let book = rule.compile(size, [4, 6, 8][rng.below(3)]).ok()?;
        let request = Request {
            kind: DealKind::Random,
            difficulty: Default::default(),
            start: book.board.center()?,
            first_click: FirstClick::Any,
            safe_corners: false,
            safe_edges: false,
            seed,
        };
        let deal =
            dealer::deal(&book, &rule.live(&book).ok()?, &request, &Progress::default()).ok()?;
        let is_clueless: Vec<bool> = size.cells().map(|_| rng.one_in(6)).collect();
        let covered = |cell| if book.board.has(cell) { Seen::Covered } else { Seen::Absent };
        let position: Position = size.cells().map(covered).collect();
        let mut cells: Vec<Cell> = book.board.cells().filter(|&cell| !deal.mines[cell]).collect();
        let open = book.board.cell_count().saturating_sub(10).min(cells.len());
        rng.shuffle_front(&mut cells, open);
        let mut board = Self { book, deal, position, is_clueless };
        for &cell in &cells[..open] {
            board.reveal(cell);
        }
        Some(board)
    }

    pub fn reveal(&mut self, cell: Cell) {
        self.position[cell] = match self.deal.mines[cell] {
            true => Seen::Mine,
            false if self.is_clueless[cell] => Seen::Veiled,
            false => Seen::Clue(self.deal.labels[cell]),
        };
    }

    pub fn rater(&self, most: u8, is_hurried: bool) -> (PlayResult, Option<u8>, u32) {
        let label = |cell: Cell| (!self.is_clueless[cell]).then_some(self.deal.labels[cell]);
        let mut rater = DepthRater::new(&self.book, &self.deal.mines, Progress::unwatched());
        let open = self.book.board.cells().filter(|&cell| self.position[cell] != Seen::Covered);
        for cell in open {
            rater.open(cell, label(cell));
        }
        let ending = if is_hurried { rater.dash(most, label) } else { rater.run(most, label) };
        (ending, rater.depth(), rater.stalls())
    }

    pub fn by_brute_force(mut self) -> (PlayResult, Option<u8>, u32) {
        let (mut depth, mut stalls) = (1, 0);
        let cells: Vec<Cell> = self.book.board.cells().collect();
        while cells.iter().any(|&at| self.position[at] == Seen::Covered && !self.deal.mines[at]) {
            let sizes = sizes(&self.book, &self.position, &self.deal.mines, DEEPEST);
            let Some(least) = sizes.iter().map(|&(_, size)| size).min() else {
                return (PlayResult::Stuck, Some(depth), stalls);
            };
            (depth, stalls) = (depth.max(least), stalls + u32::from(least > 1));
            for &(cell, _) in sizes.iter().filter(|sized| sized.1 == least) {
                self.reveal(cell);
            }
        }
        (PlayResult::Won, Some(depth), stalls)
    }
}

#[test]
fn depths_and_stalls_equal_brute_force() {
    let rules = shipped_with_one_kind()
        .into_iter()
        .chain((0..50).map(random_rule))
        .chain(varied_rules().step_by(4));
    let mut by_depth = [0; DEEPEST as usize + 1];
    for (number, rule) in (0..).zip(rules) {
        for board in (0..10).filter_map(|seed| PartlyOpen::random(&rule, 100 * number + seed)) {
            let found = board.rater(DEEPEST, false);
            for most in 1..=DEEPEST {
                let wins = found.0 == PlayResult::Won && found.1 <= Some(most);
                let ending = if wins { PlayResult::Won } else { PlayResult::Stuck };
                assert_eq!(board.rater(most, true).0, ending, "{} by size {most}", rule.id);
            }
            assert_eq!(found, board.by_brute_force(), "rule {number}, {}", rule.id);
            by_depth[usize::from(found.1.unwrap())] += 1;
        }
    }
    assert!(by_depth[1..].iter().all(|&boards| boards >= 5), "{by_depth:?}");
}

#[test]
fn a_depth_is_not_stated_when_the_budget_runs_out() {
    let book = crate::logic::rules::tests::counting(Size::of(3, 2), 2);
    let deal = Deal::of_layout(&book, Layout::of(book.size(), &[Cell(3), Cell(5)]), 0);
    let label = |cell: Cell| Some(deal.labels[cell]);
    let mut rater = DepthRater::new(&book, &deal.mines, Progress::unwatched());
    for cell in (0..3).map(Cell) {
        rater.open(cell, label(cell));
    }
    rater.budget.allow(0);
    assert_eq!(rater.run(DEEPEST, label), PlayResult::Unproved);
    rater.budget.allow(100_000);
    assert_eq!(rater.run(DEEPEST, label), PlayResult::Won);
    assert_eq!((rater.depth(), rater.stalls()), (Some(2), 1));
}
