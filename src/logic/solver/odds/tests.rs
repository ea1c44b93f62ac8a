use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{Seen, WrittenPosition};
use crate::logic::rules::Rulebook;
use crate::logic::rules::tests::counting;
use crate::logic::solver::Prover;
use crate::logic::solver::facts::Facts;
use crate::logic::solver::tests::obeys;
use crate::plugins::script::testing::{random_rule, shipped, shipped_with_one_kind};
use crate::plugins::script::variety::varied_rules;

fn exact(book: &Rulebook, position: &[Seen]) -> Option<Vec<f64>> {
    let mut prover = Prover::new(book, position, Progress::unwatched());
    prover.by_singles().ok()?;
    Some(super::count(&prover.facts, &mut prover.facts.budget(super::STEPS))?.odds)
}

fn quickly(book: &Rulebook, position: &[Seen]) -> Option<Vec<f64>> {
    super::quickly(&Facts::new(book, position, Progress::unwatched()))
}

fn classic(text: &str, mines: u32) -> Option<Vec<f64>> {
    let written = WrittenPosition::all(text).next().unwrap().unwrap();
    let book = counting(written.size(), mines);
    quickly(&book, &written.read(&book).unwrap())
}

/// A random layout with about `percent` of its safe cells open.
fn scattered(book: &Rulebook, percent: usize, rng: &mut Rng) -> Vec<Seen> {
    let mut cells: Vec<Cell> = book.board.cells().collect();
    rng.shuffle_front(&mut cells, book.mines as usize);
    let mines = crate::logic::rules::Layout::of(book.size(), &cells[..book.mines as usize]);
    let deal = Deal::of_layout(book, mines, rng.next_u64());
    let seen = |cell| match (deal.mines[cell], rng.below(100) < percent, rng.below(12) == 0) {
        _ if !book.board.has(cell) => Seen::Absent,
        (false, true, false) => Seen::Clue(deal.labels[cell]),
        (false, true, true) => Seen::Veiled,
        (true, true, true) => Seen::Mine,
        (_, false, true) => Seen::Flagged,
        _ => Seen::Covered,
    };
    book.size().cells().map(seen).collect()
}

fn by_brute_force(book: &Rulebook, position: &[Seen]) -> Option<Vec<f64>> {
    let covered: Vec<Cell> =
        book.board.cells().filter(|&c| position[c].is_mine().is_none()).collect();
    let mut mines: crate::logic::rules::Layout =
        position.iter().map(|&seen| seen == Seen::Mine).collect();
    let shown = mines.mines().count() as u32;
    let (mut layouts, mut hits) = (0.0, vec![0.0; position.len()]);
    for bits in (0..1u32 << covered.len()).filter(|bits| bits.count_ones() + shown == book.mines) {
        for (bit, &cell) in covered.iter().enumerate() {
            mines.set(cell, bits >> bit & 1 == 1);
        }
        let fits = |cell| match position[cell] {
            Seen::Clue(label) => book.labels_for(cell, &mines).contains(&label),
            _ => true,
        };
        if book.board.cells().all(fits) && (0..book.laws.len()).all(|law| obeys(book, law, &mines))
        {
            layouts += 1.0;
            for mine in mines.mines() {
                hits[mine] += 1.0;
            }
        }
    }
    (layouts > 0.0).then(|| hits.iter().map(|hits| hits / layouts).collect())
}

#[test]
fn odds_equal_brute_force_under_any_clue_and_any_laws_over_groups() {
    let rules = shipped_with_one_kind().into_iter().chain((0..120).map(random_rule));
    let (mut compared, mut impossible, mut lawful, mut quick) = (0, 0, 0, 0);
    for (seed, rule) in (0..).zip(rules.chain([shipped("knight+liar+torus")]).chain(varied_rules()))
    {
        let rng = &mut Rng::new(seed);
        let Ok(book) = rule.compile(Size::of(5, 4), 3 + rng.below(5) as u32) else { continue };
        for round in (0..12).filter(|_| book.connected_laws().next().is_none()) {
            let mut position = scattered(&book, 30 + 4 * round, rng);
            if round % 4 == 0 {
                let (first, second) = (rng.below(20), rng.below(20));
                if ![position[first], position[second]].contains(&Seen::Absent) {
                    position.swap(first, second);
                }
            }
            let (found, expected) = (exact(&book, &position), by_brute_force(&book, &position));
            assert_eq!(found.is_some(), expected.is_some(), "seed {seed}");
            let found_quickly = quickly(&book, &position);
            assert!(found_quickly.is_none() || expected.is_some(), "seed {seed}");
            quick += usize::from(found_quickly.is_some());
            let both = found.iter().chain(&found_quickly).flatten();
            for (found, expected) in both.zip(expected.iter().flatten().cycle()) {
                let slack = if expected.fract() == 0.0 { 0.0 } else { 1e-12 };
                assert!((found - expected).abs() <= slack, "seed {seed}: {found} for {expected}");
            }
            compared += 1;
            lawful += usize::from(found.is_some() && !book.laws.is_empty());
            impossible += usize::from(found.is_none());
        }
    }
    assert!(compared > 400 && impossible > 20, "{compared} compared, {impossible} impossible");
    assert!(lawful > 100, "only {lawful} possible positions had laws");
    assert!(quick > 200, "only {quick} positions were counted quickly");
}

#[test]
fn both_counts_agree_on_boards_too_large_for_brute_force() {
    let mut compared = 0;
    for (seed, (size, mines)) in
        (0..24).zip([((30, 16), 99), ((31, 32), 480), ((12, 12), 30)].iter().cycle())
    {
        let book = counting(Size::of(size.0, size.1), *mines);
        let position = scattered(&book, [8, 90, 20, 75][seed as usize % 4], &mut Rng::new(seed));
        let (Some(quick), Some(general)) = (quickly(&book, &position), exact(&book, &position))
        else {
            continue;
        };
        for (quick, general) in quick.into_iter().zip(general) {
            assert!(
                (quick - general).abs() < 1e-9
                    && (quick.fract() == 0.0) == (general.fract() == 0.0)
            );
        }
        compared += 1;
    }
    assert!(compared >= 10, "{compared}");
}

#[test]
fn the_total_weighs_the_frontier_against_the_sea() {
    let odds = classic("1...\n....", 2).unwrap();
    let expected = [0.0, 1.0 / 3.0, 0.25, 0.25, 1.0 / 3.0, 1.0 / 3.0, 0.25, 0.25];
    assert!(odds.iter().zip(expected).all(|(odds, expected)| (odds - expected).abs() < 1e-12));
    assert_eq!(classic("1...\n....", 6), None);
}

#[test]
fn a_large_board_does_not_overflow() {
    for mines in [18_000, 70_000] {
        let book = counting(Size::of(300, 300), mines);
        let odds = exact(&book, &scattered(&book, 4, &mut Rng::new(1))).unwrap();
        let expected_mines: f64 = odds.iter().sum();
        assert!((expected_mines - f64::from(mines)).abs() < 1e-5, "{expected_mines}");
    }
}

#[test]
fn a_tangle_too_wide_to_count_runs_out_of_budget() {
    let book = shipped("liar").compile(Size::of(60, 60), 900).unwrap();
    assert_eq!(exact(&book, &scattered(&book, 50, &mut Rng::new(1))), None);
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn odds_match_the_samples() {
    #[derive(serde::Deserialize)]
    struct OddsSample {
        mines: u32,
        position: Vec<String>,
        odds: Vec<Vec<Option<f64>>>,
    }
    let path = std::env::var("PENNANT_SAMPLES").unwrap() + "/positions.jsonl";
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let sample: OddsSample = serde_json::from_str(line).unwrap();
        let odds = classic(&sample.position.join("\n"), sample.mines).unwrap();
        for (found, expected) in odds.into_iter().zip(sample.odds.concat()) {
            assert!((found - expected.unwrap_or(0.0)).abs() < 1e-6, "{found} for {expected:?}");
        }
    }
}
