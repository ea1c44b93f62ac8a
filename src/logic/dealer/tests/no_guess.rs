use std::sync::Arc;

use super::*;
use crate::logic::game::{Game, Move, Status};
use crate::logic::position::Seen;
use crate::logic::solver::{self, Explanation};
use crate::plugins::script::variety::{varied_rules, with_totals_or_kinds};

fn begin(book: &Arc<Rulebook>, deal: &Deal) -> Game {
    let mut game = Game::new(Arc::clone(book), None);
    game.set_deal(Arc::new(deal.clone()));
    if let Some(start) = deal.start {
        game.play(Move::Open(book.size().point(start)));
    }
    game
}

/// Plays the real game, doing only what the hints say.
pub fn status_by_hints(book: &Arc<Rulebook>, deal: &Deal) -> Status {
    let mut game = begin(book, deal);
    while !game.status().is_over()
        && let Explanation::Found(proved) =
            solver::explain(book, &game.position(), &Progress::default()).unwrap()
    {
        let point = book.size().point(proved.cell);
        assert_eq!(deal.mines[proved.cell], proved.is_mine);
        game.play(if proved.is_mine { Move::Flag(point) } else { Move::Open(point) });
    }
    game.status()
}

#[test]
fn each_level_of_each_rule_is_won_by_hints_alone() {
    for rule in all_shipped() {
        for (seed, level) in (0..).zip(rule.levels(DealKind::NoGuess)) {
            let name = format!("{} {}", rule.id, level.name);
            let (book, live) = prepare(&rule, level.size, level.mines);
            let deal = dealt(&book, &live, request(&book, DealKind::NoGuess, seed)).unwrap();
            assert_lawful(&book, &deal, &name);
            let safe_cells = book.board.cell_count() - book.mines as usize;
            assert!(deal.no_guess && 5 * deal.givens.len() <= safe_cells, "{name}");
            assert!(is_solvable(&book, &deal, Progress::unwatched()), "{name}");
            assert_eq!(status_by_hints(&Arc::new(book), &deal), Status::Won, "{name}");
        }
    }
}

#[test]
fn boards_of_random_rules_are_won_by_hints_alone() {
    let mut won = 0;
    for seed in 0..50 {
        let name = format!("rule {seed}");
        let (book, live) = prepare(&random_rule(seed), Size::of(6, 6), 8);
        if let Ok(deal) = dealt(&book, &live, request(&book, DealKind::NoGuess, seed)) {
            assert_lawful(&book, &deal, &name);
            assert_eq!(status_by_hints(&Arc::new(book), &deal), Status::Won, "{name}");
            won += 1;
        }
    }
    assert!(won >= 45, "{won}");
}

#[test]
fn boards_and_puzzles_of_any_tiling_and_kind_of_clue_are_won_by_hints_alone() {
    assert_won_by_hints((0..).zip(varied_rules()));
}

#[test]
fn so_are_those_with_totals_or_kinds_of_mine_beside_other_keys() {
    let has_many = |rule: &Rule| rule.id.scripts().any(|id| ["three", "four"].contains(&id));
    let (many, few): (Vec<_>, Vec<_>) = with_totals_or_kinds().into_iter().partition(has_many);
    assert_won_by_hints((0..).zip(few).step_by(4));
    // One of the four kinds weighs nothing, so that most clues cannot tell it from a safe cell.
    let failed = deals_that_fall_short((0..).zip(many).step_by(3));
    assert!(!failed.is_empty() && failed.iter().all(|id| id.starts_with("four")), "{failed:?}");
}

fn assert_won_by_hints(rules: impl Iterator<Item = (u64, Rule)>) {
    assert_eq!(deals_that_fall_short(rules), [""; 0]);
}

/// Names each deal that is refused. Every other deal must be won by hints.
fn deals_that_fall_short(rules: impl Iterator<Item = (u64, Rule)>) -> Vec<String> {
    let mut failed = Vec::new();
    for (seed, rule) in rules {
        let (book, live) = prepare(&rule, Size::of(6, 4), 6);
        let book = Arc::new(book);
        for kind in [DealKind::NoGuess, DealKind::Puzzle] {
            let deal = dealt(&book, &live, request(&book, kind, seed));
            if let Ok(deal) = &deal {
                assert_lawful(&book, deal, &rule.id);
            }
            match deal.ok() {
                Some(deal) => assert_eq!(status_by_hints(&book, &deal), Status::Won, "{}", rule.id),
                None => failed.push(format!("{} as {kind:?}", rule.id)),
            }
        }
    }
    failed
}

#[test]
fn a_seed_always_gives_the_same_board() {
    for id in ["liar", "wall", "outside", "snake"] {
        let [first, again, other] = [7, 7, 8].map(|seed| {
            let (book, live) = prepare(&shipped(id), Size::of(7, 7), 12);
            dealt(&book, &live, request(&book, DealKind::NoGuess, seed)).unwrap()
        });
        assert_eq!(first, again);
        assert_ne!(first.mines, other.mines);
    }
}

#[test]
fn a_board_without_guesses_that_is_not_found_is_refused_with_any_difficulty() {
    let (book, live) = prepare(&scripted("clue = function() return 'A' end"), Size::of(6, 6), 6);
    for difficulty in [Difficulty::Any, Difficulty::Easy] {
        let asked = Request { difficulty, ..request(&book, DealKind::NoGuess, 0) };
        let remedy = dealt(&book, &live, asked)
            .unwrap_err()
            .remedy_in(&crate::base::english::English)
            .unwrap();
        assert!(remedy.contains("a random deal, a smaller board"), "{remedy}");
    }
    assert_lawful(
        &book,
        &dealt(&book, &live, request(&book, DealKind::Random, 0)).unwrap(),
        "mute",
    );
}

#[test]
fn a_large_board_that_would_use_up_the_budget_is_given_up_early_and_shows_progress() {
    for id in ["liar", "negation"] {
        let (book, live) = prepare(&shipped(id), Size::of(300, 300), 18_000);
        let (progress, rng) = (&Progress::default(), &mut Rng::new(0));
        let placer = &mut Placer { book: &book, live: &live, progress, rng };
        let (placed, deal) = placer.deal(&request(&book, DealKind::NoGuess, 0)).unwrap();
        let mut refiner =
            crate::logic::dealer::no_guess::Refiner::new(placer, &placed, Reach::Nearby);
        assert_eq!(refiner.refine(deal).unwrap(), None, "{id}");
        assert!(refiner.budget.spent() < 20_000_000, "{id} {}", refiner.budget.spent());
        assert!(progress.percent() > 0, "{id}");
    }
}

#[test]
fn a_layout_that_only_a_script_understands_is_not_rearranged() {
    let rule = scripted("place = function() return { {0, 0}, {0, 3}, {5, 0}, {5, 3} } end");
    let (book, live) = prepare(&rule, Size::of(6, 4), 4);
    let deal = dealt(&book, &live, request(&book, DealKind::NoGuess, 0)).unwrap();
    assert!(deal.no_guess && [0, 5, 18, 23].iter().all(|&cell| deal.mines[Cell(cell)]));
}

fn fixed(rows: &str, start: u32) -> (Arc<Rulebook>, Deal) {
    let board = FixedBoard::parse(&rows.replace(' ', "\n")).unwrap();
    let book = crate::logic::rules::tests::counting(board.size, board.mine_count());
    let deal = Deal { start: Some(Cell(start)), ..board.deal(&book, 0).unwrap() };
    (Arc::new(book), deal)
}

#[test]
fn a_rating_counts_the_premises_of_the_largest_step_and_the_stalls() {
    let rating_of = |rows| {
        let (book, deal) = fixed(rows, 0);
        grade(&book, &deal, Progress::unwatched())
            .map(|rating| (rating.depth.unwrap(), rating.stalls))
    };
    assert_eq!(rating_of("... ... ..*"), Some((1, 0)));
    assert_eq!(rating_of("... ... *.*"), Some((2, 1)));
    assert_eq!(rating_of("..*. ..*."), Some((1, 0)));
    assert_eq!(rating_of("..* ..."), None);
}

#[test]
fn two_layouts_with_one_position_get_the_same_hint() {
    let [one, other] = ["... ... *.* ... *..", "... ... *.* ..* ..."].map(|rows| {
        let (book, deal) = fixed(rows, 0);
        let position = begin(&book, &deal).position();
        assert_eq!(position[Cell(7)], Seen::Covered);
        solver::explain(&book, &position, &Progress::default()).unwrap()
    });
    assert!(matches!(&one, Explanation::Found(_)));
    assert_eq!(one, other);
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn each_board_in_the_samples_is_solved_without_a_guess() {
    let path = std::env::var("PENNANT_SAMPLES").unwrap() + "/boards.jsonl";
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let sample: serde_json::Value = serde_json::from_str(line).unwrap();
        let id = sample["tatham_id"].as_str().unwrap();
        let board = FixedBoard::parse(id).unwrap();
        let book = crate::logic::rules::tests::counting(board.size, board.mine_count());
        let deal = board.deal(&book, 0).unwrap();
        assert!(is_solvable(&book, &deal, Progress::unwatched()), "{id}");
        assert_eq!(status_by_hints(&Arc::new(book), &deal), Status::Won, "{id}");
    }
}
