use super::*;
use crate::logic::dealer::{Deal, DealKind, Progress, Request, deal, is_solvable};
use crate::logic::grid::Size;
use crate::logic::rules::CalledGroup;
use crate::logic::rules::tests::counting;
use crate::plugins::script::testing::{from_text, prepare, shipped};

/// Plays from the labels alone, with no code in common with the dealer.
fn is_won_by_reason(book: &Rulebook, mines: &Layout, start: Cell) -> bool {
    let labels = Deal::of_layout(book, mines.clone(), 0).labels;
    let mut known: Vec<Option<bool>> = vec![None; book.size().area()];
    known[start] = Some(false);
    loop {
        let sum_over = |cells: Vec<Cell>, total: i32| -> (Vec<Cell>, i32) {
            let found = cells.iter().filter(|&&cell| known[cell] == Some(true)).count() as i32;
            (cells.into_iter().filter(|&cell| known[cell].is_none()).collect(), total - found)
        };
        let mut sums = vec![sum_over(book.board.cells().collect(), book.mines as i32)];
        if sums[0].0.is_empty() {
            return true;
        }
        for clue in book.board.cells().filter(|&cell| known[cell] == Some(false)) {
            let count = book.label(labels[clue]).as_str().parse().unwrap();
            sums.push(sum_over(book.neighbors(clue).cells().collect(), count));
        }
        sums.retain(|(cells, _)| !cells.is_empty());

        let mut proved = Vec::new();
        for (cells, count) in sums.iter().filter(|(c, n)| *n == 0 || *n == c.len() as i32) {
            proved.extend(cells.iter().map(|&cell| (cell, *count > 0)));
        }
        let clues = if proved.is_empty() { &sums[1..] } else { &[] };
        for (more, fewer) in clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
            let only_more = more.0.iter().filter(|cell| !fewer.0.contains(cell));
            if only_more.clone().count() as i32 == more.1 - fewer.1 {
                proved.extend(only_more.map(|&cell| (cell, true)));
                proved.extend(fewer.0.iter().filter(|c| !more.0.contains(c)).map(|&c| (c, false)));
            }
        }
        if proved.is_empty() {
            return false;
        }
        for (cell, is_mine) in proved {
            assert_eq!(mines[cell], is_mine);
            known[cell] = Some(is_mine);
        }
    }
}

fn reworked(
    book: &Rulebook,
    mines: Layout,
    keep_safe: Vec<bool>,
    start: Cell,
    rng: &mut Rng,
    progress: &Progress,
) -> Option<Layout> {
    struct NoScript;
    impl crate::logic::dealer::LiveRule for NoScript {
        fn place(
            &self,
            _: &[bool],
            _: &mut Rng,
        ) -> crate::base::problem::Result<Option<Vec<Cell>>> {
            Ok(None)
        }

        fn holds_in(
            &self,
            _: usize,
            _: &CalledGroup,
            _: &Layout,
        ) -> crate::base::problem::Result<(bool, Vec<Cell>)> {
            Ok((true, Vec::new()))
        }

        fn holds(&self, _: usize, _: &Layout) -> crate::base::problem::Result<bool> {
            Ok(true)
        }
    }
    let placed = Placed { mines, keep_safe, is_scripted: false };
    without_guesses(
        &mut Placer { book, live: &NoScript, progress, rng },
        &placed,
        start,
        Difficulty::Any,
    )
}

/// Deals with the start and `kept` safe, and checks whatever comes of it.
fn checked_deal(book: &Rulebook, start: Cell, kept: &[Cell], seed: u64) -> Option<Layout> {
    let rng = &mut Rng::new(seed);
    let keep_safe: Vec<bool> =
        book.size().cells().map(|c| c == start || kept.contains(&c)).collect();
    let mut room: Vec<Cell> = book.board.cells().filter(|&cell| !keep_safe[cell]).collect();
    rng.shuffle_front(&mut room, book.mines as usize);
    let mines = Layout::of(book.size(), &room[..book.mines as usize]);

    let mines = reworked(book, mines, keep_safe, start, rng, &Progress::default())?;
    assert_eq!(room.iter().filter(|&&cell| mines[cell]).count(), book.mines as usize);
    assert_eq!(mines.mines().count(), book.mines as usize);
    assert!(is_won_by_reason(book, &mines, start), "seed {seed}");
    let dealt = Deal { start: Some(start), ..Deal::of_layout(book, mines, 0) };
    assert!(is_solvable(book, &dealt, Progress::unwatched()), "seed {seed}");
    Some(dealt.mines)
}

fn dealt_from_an_opening(book: &Rulebook, seed: u64) -> Layout {
    let start = book.board.center().unwrap();
    checked_deal(book, start, &book.neighbors(start).cells().collect::<Vec<_>>(), seed).unwrap()
}

#[test]
fn the_checker_knows_a_guess_when_it_sees_one() {
    let book = counting(Size::of(3, 2), 1);
    assert!(!is_won_by_reason(&book, &Layout::of(book.size(), &[Cell(2)]), Cell(0)));
}

#[test]
fn the_usual_levels_are_always_dealt() {
    for (width, height, mines) in [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 16, 130)] {
        let book = counting(Size::of(width, height), mines);
        for seed in 0..25 {
            dealt_from_an_opening(&book, seed);
        }
    }
}

#[test]
fn dense_boards_have_no_heaps_of_mines() {
    let book = counting(Size::of(30, 16), 170);
    let buried = (0..50).map(|seed| {
        let mines = dealt_from_an_opening(&book, seed);
        book.board
            .cells()
            .filter(|&c| mines[c] && book.neighbors(c).cells().all(|o| mines[o]))
            .count()
    });
    let buried: usize = buried.sum();
    assert!(buried <= 2 * 50, "{buried} mines in 50 boards have no safe neighbor");
}

#[test]
fn other_shapes_edges_and_tilings_are_dealt() {
    let lopsided =
        "return { api = 1, name = 'L', neighbors = shape '# # # .\\n# @ # #\\n. # . .' }";
    let wide = "return { api = 1, name = 'Wide', neighbors = radius(2) }";
    let names = ["knight", "torus", "hex", "diamond", "cross", "hex+torus"];
    for rule in
        names.map(shipped).into_iter().chain([lopsided, wide].map(|lua| from_text(lua).unwrap()))
    {
        let book = rule.compile(Size::of(18, 12), 26).unwrap();
        for seed in 0..10 {
            dealt_from_an_opening(&book, seed);
        }
    }
}

#[test]
fn any_count_on_a_small_board_is_dealt_soundly_or_given_up() {
    let mut dealt = 0;
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let size = Size::of(3 + rng.below(8) as u32, 2 + rng.below(7) as u32);
        let book = counting(size, 1 + rng.below(size.area() - 3) as u32);
        let [start, kept @ ..] = [(); 3].map(|()| Cell(rng.below(size.area()) as u32));
        dealt += usize::from(checked_deal(&book, start, &kept, seed).is_some());
    }
    assert!(dealt > 180, "only {dealt} were dealt");
}

#[test]
fn pockets_walled_in_long_before_the_end_are_dealt_with() {
    let book = counting(Size::of(200, 6), 330);
    for seed in 0..8 {
        dealt_from_an_opening(&book, seed);
    }
}

#[test]
fn a_request_for_safe_edges_and_corners_is_met_without_givens() {
    let (book, live) = prepare(&shipped("classic"), Size::of(16, 16), 50);
    for seed in 0..20 {
        let opening = Request::new(DealKind::NoGuess, Cell(40), seed);
        let request = Request { safe_corners: true, safe_edges: true, ..opening };
        let dealt = deal(&book, &live, &request, &Progress::default()).unwrap();
        assert!(dealt.no_guess && dealt.givens.is_empty());
        assert!(is_won_by_reason(&book, &dealt.mines, request.start));
        let rim = book.board.cells().filter(|&cell| book.board.is_on_rim(cell));
        assert!(rim.chain(book.neighbors(request.start).cells()).all(|cell| !dealt.mines[cell]));
    }
}

#[test]
fn a_cancelled_deal_stops() {
    let progress = Progress::default();
    let (book, rng) = (counting(Size::of(3, 3), 1), &mut Rng::new(0));
    let mines: Layout = (0..9).map(|cell| cell == 8).collect();
    assert!(reworked(&book, mines.clone(), vec![false; 9], Cell(0), rng, &progress).is_some());
    progress.cancel();
    assert!(reworked(&book, mines.clone(), vec![false; 9], Cell(0), rng, &progress).is_none());
}
