//! What the builder deals must be won by one who lists every layout.

use itertools::Itertools;

use super::*;
use crate::base::rng::Rng;
use crate::logic::dealer::{DealKind, Progress, Request, grade, is_solvable};
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::Layout;
use crate::logic::solver::tests::obeys;
use crate::plugins::script::Rule;
use crate::plugins::script::testing::{prepare, random_rule, shipped};

/// Every lawful layout that has as many mines of each kind as this one.
fn layouts_like(book: &Rulebook, mines: &Layout) -> Vec<Layout> {
    let kinds: Vec<Option<u8>> = mines.mines().map(|mine| mines.kind(mine)).collect();
    let orders: Vec<_> = kinds.iter().copied().permutations(kinds.len()).unique().collect();
    let mut layouts = Vec::new();
    for cells in book.board.cells().collect::<Vec<_>>().into_iter().combinations(kinds.len()) {
        for order in &orders {
            let mut layout = Layout::of(book.size(), &[]);
            for (&cell, &kind) in cells.iter().zip(order) {
                layout.put(cell, kind);
            }
            let is_lawful = (0..book.laws.len()).all(|law| obeys(book, law, &layout));
            layouts.extend(is_lawful.then_some(layout));
        }
    }
    layouts
}

/// Opens only what is safe in every layout that fits, with no code in common with the reasoner.
fn assert_won_by_brute_force(book: &Rulebook, deal: &Deal, name: &str) {
    assert_eq!(deal.mines.mines().count(), book.mines as usize, "{name}");
    let mut fitting = layouts_like(book, &deal.mines);
    for number in book.totals.numbers().filter(|&number| deal.shows_total(number)) {
        let total = book.totals.get(number);
        fitting.retain(|layout| total.mines(layout) == total.mines(&deal.mines));
    }
    let mut covered: Vec<Cell> = book.board.cells().filter(|&cell| !deal.mines[cell]).collect();
    let mut opened = [deal.start.as_slice(), &deal.givens].concat();
    while !opened.is_empty() {
        covered.retain(|cell| !opened.contains(cell));
        for cell in opened {
            let fits = |layout: &Layout, label| book.labels_for(cell, layout).contains(&label);
            fitting.retain(|layout| {
                !layout[cell] && deal.label(cell).is_none_or(|label| fits(layout, label))
            });
        }
        assert!(fitting.contains(&deal.mines), "{name}");
        opened = covered.clone();
        opened.retain(|&cell| fitting.iter().all(|layout| !layout[cell]));
    }
    assert_eq!(covered, [], "{name}");
}

/// Calls `check` with a random deal under each of many rules, and tells how many it has checked.
fn for_each_small_deal(check: impl Fn(&mut Placer, &Placed, Deal, &str) -> bool) -> usize {
    let ids = "liar negation antimine double area distance ledger quad medley partition \
               ledger+liar area,liar antimine+ledger";
    let rules = ids.split(' ').flat_map(|id| std::iter::repeat_n(shipped(id), 2));
    let mut checked = 0;
    for (seed, rule) in (0..).zip(rules.chain((0..40).map(random_rule))) {
        let mines = if rule.mine_kinds().unwrap() > 1 { 3 } else { 4 };
        let (book, live) = prepare(&rule, Size::of(4, 4), mines);
        let (progress, rng) = (&Progress::default(), &mut Rng::new(seed));
        let placer = &mut Placer { book: &book, live: &live, progress, rng };
        let request = Request::new(DealKind::NoGuess, book.board.cells().next().unwrap(), seed);
        if let Ok((placed, deal)) = placer.deal(&request)
            && suits(&book, &placed)
        {
            checked += usize::from(check(placer, &placed, deal, &format!("{} {seed}", rule.name)));
        }
    }
    checked
}

fn assert_depth_within(book: &Rulebook, deal: &Deal, most: u8, name: &str) {
    let depth = grade(book, deal, Progress::unwatched()).unwrap().depth;
    assert!(depth.is_none_or(|depth| depth <= most), "{name}: {depth:?}");
}

#[test]
fn small_boards_are_won_by_brute_force_and_need_no_step_beyond_their_reach() {
    for (reach, most) in [(Reach::Single, 1), (Reach::Glance, 2), (Reach::Nearby, 5)] {
        let checked = for_each_small_deal(|placer, placed, deal, name| {
            let Some(deal) = without_guesses(placer, placed, deal, reach).unwrap() else {
                return false;
            };
            assert!(deal.mines.mines().all(|mine| !placed.keep_safe[mine]), "{name}");
            assert_won_by_brute_force(placer.book, &deal, name);
            assert_depth_within(placer.book, &deal, most, name);
            true
        });
        assert!(checked >= 40, "{checked}");
    }
}

#[test]
fn so_are_small_puzzles() {
    for most in [1, 3] {
        let checked = for_each_small_deal(|placer, _, deal, name| {
            let (book, budget) = (placer.book, &mut Budget::uncancellable(10_000_000));
            let puzzle = set_puzzle(book, Deal { start: None, ..deal }, most, budget).unwrap();
            assert_won_by_brute_force(book, &puzzle, name);
            assert_depth_within(book, &puzzle, most, name);
            !puzzle.clueless.is_empty()
        });
        assert!(checked >= 40, "{checked}");
    }
}

fn dealt(rule: &Rule, size: Size, mines: u32, kind: DealKind) -> (Rulebook, Deal) {
    let (book, live) = prepare(rule, size, mines);
    let request = Request::new(kind, book.board.center().unwrap(), 1);
    let deal = crate::logic::dealer::deal(&book, &live, &request, &Progress::default()).unwrap();
    for cell in book.board.cells().filter(|&cell| !deal.mines[cell]) {
        assert!(book.labels_for(cell, &deal.mines).contains(&deal.labels[cell]), "{}", rule.id);
    }
    assert!(is_solvable(&book, &deal, Progress::unwatched()), "{}", rule.id);
    (book, deal)
}

#[test]
fn a_board_so_large_that_cells_are_left_behind_has_few_givens_and_even_mines() {
    for id in ["liar", "negation"] {
        let (book, deal) = dealt(&shipped(id), Size::of(80, 80), 1152, DealKind::NoGuess);
        assert!(deal.givens.len() < 20, "{id} {}", deal.givens.len());
        let is_central = |&mine: &Cell| {
            let point = book.size().point(mine);
            (20..60).contains(&point.x) && (20..60).contains(&point.y)
        };
        let central = deal.mines.mines().filter(is_central).count();
        assert!((240..340).contains(&central), "{id} {central}");
    }
}

#[test]
fn a_large_puzzle_spares_many_of_its_clues() {
    let (_, puzzle) = dealt(&shipped("knight"), Size::of(42, 40), 500, DealKind::Puzzle);
    assert!(puzzle.clueless.len() > 300, "{}", puzzle.clueless.len());
}
