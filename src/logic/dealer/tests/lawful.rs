use super::*;
use crate::logic::solver::tests::obeys;

fn random(rule: &Rule, size: Size, mines: u32) -> Result<Deal> {
    let (book, live) = prepare(rule, size, mines);
    dealt(&book, &live, request(&book, DealKind::Random, 1))
}

fn mines_of(picture: &str) -> Layout {
    picture.split_whitespace().flat_map(str::chars).map(|cell| cell == '*').collect()
}

#[test]
fn each_level_of_each_rule_deals_lawfully() {
    for rule in all_shipped() {
        for level in rule.levels(DealKind::Random) {
            let (book, live) = prepare(&rule, level.size, level.mines);
            for seed in 0..5 {
                let deal = dealt(&book, &live, request(&book, DealKind::Random, seed)).unwrap();
                assert_lawful(&book, &deal, &rule.id);
            }
        }
    }
}

#[test]
fn a_mine_count_is_refused_only_if_no_layout_exists() {
    let size = Size::of(4, 4);
    for rule in ["classic", "quad", "triplet", "dual", "balance", "connected", "outside", "snake"]
        .map(shipped)
    {
        for book in (1..16).filter_map(|mines| rule.compile(size, mines).ok()) {
            let name = format!("{} with {}", rule.id, book.mines);
            let request = request(&book, DealKind::NoGuess, 0);
            match dealt(&book, &rule.live(&book).unwrap(), request) {
                Ok(deal) => assert_lawful(&book, &deal, &name),
                Err(problem) => {
                    assert!(
                        book.laws.iter().any(|law| problem.cause.to_string().contains(&law.says)),
                        "{problem}"
                    );
                    let spares_start = |bits: &u32| bits >> request.start.0 & 1 == 0;
                    for bits in (0..1u32 << 16)
                        .filter(|bits| bits.count_ones() == book.mines)
                        .filter(spares_start)
                    {
                        let mines: Layout = (0..16).map(|bit| bits >> bit & 1 == 1).collect();
                        assert!(
                            !(0..book.laws.len()).all(|law| obeys(&book, law, &mines)),
                            "{name}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn the_first_click_is_an_opening_where_it_can_be_and_safe_otherwise() {
    for (id, mines, opens) in
        [("classic", 55, true), ("classic", 56, false), ("dual", 14, true), ("quad", 24, false)]
    {
        let (book, live) = prepare(&shipped(id), Size::of(8, 8), mines);
        let request = request(&book, DealKind::Random, 3);
        let deal = dealt(&book, &live, request).unwrap();
        assert!(!deal.mines[request.start]);
        assert_eq!(
            book.neighbors(request.start).cells().all(|cell| !deal.mines[cell]),
            opens,
            "{id}"
        );
    }
}

#[test]
fn a_first_click_that_may_be_a_mine_gets_a_random_deal() {
    let (book, live) = prepare(&shipped("classic"), Size::of(4, 4), 8);
    let any =
        |seed| Request { first_click: FirstClick::Any, ..request(&book, DealKind::NoGuess, seed) };
    let deals: Vec<Deal> = (0..20).map(|seed| dealt(&book, &live, any(seed)).unwrap()).collect();
    assert!(deals.iter().any(|deal| deal.mines[any(0).start]));
    assert!(deals.iter().all(|deal| !deal.no_guess));
}

#[test]
fn corners_and_edges_are_kept_safe_or_the_deal_is_refused() {
    for id in ["classic", "liar", "wall", "triplet", "connected"] {
        let (book, live) = prepare(&shipped(id), Size::of(9, 9), 12);
        for (safe_corners, safe_edges) in [(true, false), (false, true), (true, true)] {
            let request =
                Request { safe_corners, safe_edges, ..request(&book, DealKind::NoGuess, 5) };
            let deal = dealt(&book, &live, request).unwrap();
            for mine in
                book.board.cells().filter(|&cell| deal.mines[cell] && book.board.is_on_rim(cell))
            {
                assert!(
                    !if book.board.is_corner(mine) { safe_corners } else { safe_edges },
                    "{id}"
                );
            }
        }
    }
    let (book, live) = prepare(&shipped("classic"), Size::of(4, 4), 8);
    let request = Request { safe_edges: true, ..request(&book, DealKind::Random, 0) };
    let problem = dealt(&book, &live, request).unwrap_err();
    assert_eq!(problem.cause.to_string(), "8 mines cannot fit in the 7 cells left for mines");
}

#[test]
fn a_board_law_is_obeyed_or_named() {
    let law = |test| {
        scripted(&format!("laws = {{ {{ says = 'so', board = function(b) return {test} end }} }}"))
    };
    let (book, live) = prepare(&law("b:mine(0, 0) and b:mine(7, 7)"), Size::of(8, 8), 12);
    for seed in 0..5 {
        let deal = dealt(&book, &live, request(&book, DealKind::NoGuess, seed)).unwrap();
        assert!(deal.no_guess && deal.mines[Cell(0)] && deal.mines[Cell(63)]);
    }
    let problem = random(&law("false"), Size::of(5, 5), 5).unwrap_err();
    assert_eq!(
        problem.cause.to_string(),
        "found no layout of 5 mines on 5x5 that obeys the law \"so\""
    );
}

#[test]
fn what_place_returns_is_checked() {
    let placing = |mines| {
        let law =
            "{ says = 'no pairs', every = lines(2), holds = function(g) return g.mines < 2 end }";
        let rule = scripted(&format!("laws = {{ {law} }}, place = function() return {mines} end"));
        random(&rule, Size::of(3, 3), 2)
            .map(|deal| deal.mines)
            .map_err(|problem| problem.cause.to_string())
    };
    assert_eq!(placing("{ {0, 0}, {2, 0} }"), Ok(mines_of("*.* ... ...")));
    assert!(placing("{ {0, 0}, {1, 0} }").unwrap_err().contains("no pairs"));
    assert!(placing("{ {0, 0} }").is_err());
    assert!(placing("{ {0, 0}, {1, 1} }").unwrap_err().contains("1,1"));
}

#[test]
fn a_fixed_board_is_told_which_law_it_breaks() {
    let (book, live) = prepare(&shipped("snake"), Size::of(3, 3), 4);
    let cause = |picture| {
        check_layout(&book, &live, &mines_of(picture)).map_err(|problem| problem.cause.to_string())
    };
    assert_eq!(cause("*** ..* ..."), Ok(()));
    assert!(cause("**. **. ...").unwrap_err().contains("no loop"));
    assert!(cause("**. ... .**").unwrap_err().contains("one path"));
    assert!(cause("*** .*. ...").unwrap_err().contains("branch"));
}

#[test]
fn a_deal_that_is_called_off_stops() {
    let (book, live) = prepare(&shipped("triplet"), Size::of(30, 16), 120);
    let progress = Progress::default();
    progress.cancel();
    let problem = deal(&book, &live, &request(&book, DealKind::NoGuess, 0), &progress).unwrap_err();
    assert!(problem.cause.to_string().contains("called off"));
}

#[test]
fn a_hopeless_search_on_a_large_board_is_given_up_in_its_first_round() {
    let (book, live) = prepare(&shipped("quad"), Size::of(100, 100), 1000);
    let request = Request { first_click: FirstClick::Safe, ..request(&book, DealKind::Random, 0) };
    let progress = Progress::default();
    let problem = deal(&book, &live, &request, &progress).unwrap_err();
    assert!(problem.cause.to_string().contains(&book.laws[0].says), "{problem}");
    assert_eq!(progress.percent(), 0);
}

#[test]
fn laws_that_allow_no_layout_are_told_before_any_click() {
    let checked = |id, mines| {
        let (book, live) = prepare(&shipped(id), Size::of(4, 4), mines);
        check_laws(&book, &live, Progress::unwatched()).map_err(|problem| problem.cause.to_string())
    };
    assert_eq!(checked("quad", 4), Ok(()));
    assert!(checked("quad", 3).unwrap_err().contains("every 2x2 block holds a mine"));
}

#[test]
fn an_opening_that_would_take_most_of_the_board_shrinks_to_the_clicked_cell() {
    let wide = scripted("neighbors = radius(3)");
    for (rule, side, has_opening) in
        [(&wide, 9, false), (&wide, 10, true), (&shipped("classic"), 4, true)]
    {
        let (book, live) = prepare(rule, Size::of(side, side), 6);
        let is_open = |seed| {
            let asked = request(&book, DealKind::Random, seed);
            let deal = dealt(&book, &live, asked).unwrap();
            assert!(!deal.mines[asked.start]);
            book.neighbors(asked.start).cells().all(|cell| !deal.mines[cell])
        };
        assert_eq!((0..10).filter(|&seed| is_open(seed)).count(), if has_opening { 10 } else { 0 });
    }
}
