use super::*;
use crate::logic::solver::Grade;

const GRADES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Hardest];

fn asking(book: &Rulebook, kind: DealKind, difficulty: Difficulty, seed: u64) -> Request {
    Request { difficulty, ..request(book, kind, seed) }
}

fn rated(book: &Rulebook, deal: &Deal) -> Option<Grade> {
    grade(book, deal, Progress::unwatched())?.grade()
}

#[test]
fn a_board_built_for_a_grade_has_it_by_the_solvers_own_count() {
    for (id, side, mines) in
        [("classic", 9, 10), ("classic", 16, 56), ("hex", 12, 36), ("knight", 10, 24)]
    {
        let (book, live) = prepare(&shipped(id), Size::of(side, side), mines);
        for (seed, &difficulty) in (0..24).zip(GRADES[..3].iter().cycle()) {
            let asked = asking(&book, DealKind::NoGuess, difficulty, seed);
            let deal = dealt(&book, &live, asked).unwrap();
            assert_lawful(&book, &deal, id);
            assert!(deal.no_guess && deal.givens.is_empty(), "{id} {seed}");
            assert_eq!(deal.difficulty, difficulty, "{id} {seed}");
            assert_eq!(rated(&book, &deal), difficulty.grade(), "{id} {seed}");
        }
    }
}

#[test]
fn other_rules_and_the_hardest_grade_are_reached_by_the_walk() {
    for id in ["classic", "wall", "triplet"] {
        let (book, live) = prepare(&shipped(id), Size::of(7, 7), 14);
        for difficulty in GRADES {
            let deal = dealt(&book, &live, asking(&book, DealKind::Random, difficulty, 1)).unwrap();
            assert_lawful(&book, &deal, id);
            assert_eq!(
                (deal.difficulty, rated(&book, &deal)),
                (difficulty, difficulty.grade()),
                "{id}"
            );
        }
    }
}

#[test]
fn a_grade_that_a_board_cannot_have_gives_the_nearest_and_says_which() {
    let (book, live) = prepare(&shipped("classic"), Size::of(3, 3), 1);
    for kind in [DealKind::NoGuess, DealKind::Puzzle] {
        let request = Request { start: Cell(0), ..asking(&book, kind, Difficulty::Hardest, 0) };
        let deal = dealt(&book, &live, request).unwrap();
        assert!(deal.no_guess && GRADES[..3].contains(&deal.difficulty), "{deal:?}");
        assert_eq!(rated(&book, &deal), deal.difficulty.grade());
    }
}

#[test]
fn each_rule_has_puzzles_of_the_grade_asked_for_on_its_first_level() {
    let grades = GRADES[..3].iter().cycle();
    for (rule, &difficulty) in all_shipped().iter().zip(grades) {
        let level = &rule.levels(DealKind::Puzzle)[0];
        let (book, live) = prepare(rule, level.size, level.mines);
        let deal = dealt(&book, &live, asking(&book, DealKind::Puzzle, difficulty, 0)).unwrap();
        assert_lawful(&book, &deal, &rule.id);
        assert!(
            deal.is_puzzle(&book) && deal.clueless.len() + deal.hidden_totals.len() > 0,
            "{}",
            rule.id
        );
        assert_eq!(deal.givens, deal.opened_by_givens(&book), "{}", rule.id);
        assert_eq!(rated(&book, &deal), difficulty.grade(), "{}", rule.id);
        let status = no_guess::status_by_hints(&std::sync::Arc::new(book), &deal);
        assert_eq!(status, crate::logic::game::Status::Won, "{}", rule.id);
    }
}

#[test]
fn the_dealer_holds_out_for_stalls_where_they_are_rare() {
    let (book, live) = prepare(&shipped("hex"), Size::of(8, 8), 26);
    for seed in 0..3 {
        let asked = asking(&book, DealKind::Puzzle, Difficulty::Hard, seed);
        let rating =
            grade(&book, &dealt(&book, &live, asked).unwrap(), Progress::unwatched()).unwrap();
        assert!(rating.grade() == Some(Grade::Hard) && rating.stalls >= 4, "{seed} {rating:?}");
    }
}

#[test]
fn a_puzzle_has_just_one_layout_that_fits_its_clues() {
    let (book, live) = prepare(&shipped("liar"), Size::of(4, 4), 6);
    for (seed, difficulty) in (0..).zip(Difficulty::ALL) {
        let deal = dealt(&book, &live, asking(&book, DealKind::Puzzle, difficulty, seed)).unwrap();
        let shown = |cell| deal.label(cell).filter(|_| !deal.mines[cell]);
        let fits = |mines: &Layout| {
            let shows = |cell, label| !mines[cell] && book.labels_for(cell, mines).contains(&label);
            !deal.givens.iter().any(|&given| mines[given])
                && book.board.cells().all(|cell| shown(cell).is_none_or(|label| shows(cell, label)))
        };
        let counted = (0..1u32 << 16).filter(|bits| bits.count_ones() == 6);
        let layouts = counted.map(|bits| (0..16).map(|bit| bits >> bit & 1 == 1).collect());
        assert_eq!(layouts.filter(fits).collect::<Vec<_>>(), std::slice::from_ref(&deal.mines));
    }
}

#[test]
fn a_puzzle_is_refused_where_there_can_be_none() {
    let refusal = |rule: &Rule, size, mines| {
        let (book, live) = prepare(rule, size, mines);
        dealt(&book, &live, request(&book, DealKind::Puzzle, 0)).unwrap_err().cause.to_string()
    };
    let mute = scripted("clue = function() return 'A' end");
    assert!(refusal(&mute, Size::of(3, 3), 3).contains("found no puzzle"));
    assert!(refusal(&shipped("classic"), Size::of(101, 100), 10).contains("10000 cells"));
}

#[test]
fn a_cancelled_job_stops_rating_and_touching_up() {
    let book = crate::logic::rules::tests::counting(Size::of(7, 7), 12);
    let rule =
        crate::plugins::script::testing::from_text("return { api = 1, name = 'T' }").unwrap();
    let request =
        Request { difficulty: Difficulty::Hard, ..Request::new(DealKind::Puzzle, Cell(0), 1) };
    let puzzle = dealt(&book, &rule.live(&book).unwrap(), request).unwrap();
    let progress = Progress::default();
    assert!(matches!(fairness(&book, &puzzle, &progress), Fairness::Fair(_)));

    progress.cancel();
    assert!(matches!(fairness(&book, &puzzle, &progress), Fairness::Unproved(_)));
    assert_eq!(grade(&book, &puzzle, &progress).unwrap().depth, None);
    assert!(make_fair(&book, &puzzle, &progress).is_err());
    assert!(make_harder(&book, &puzzle, &progress).is_err());
}
