use super::*;
use crate::logic::dealer::FixedBoard;
use crate::logic::grid::Offset;
use crate::logic::rules::tests::counting;
use crate::logic::rules::{Compiler, Label, Probe, Shape};

fn classic(text: &str) -> (Rulebook, Deal) {
    let board = FixedBoard::parse(text).unwrap();
    let book = counting(board.size, board.mine_count());
    let deal = board.deal(&book, 0).unwrap();
    (book, deal)
}

fn under(text: &str, shape: Shape, labels: fn(u32) -> Vec<u32>) -> (Rulebook, Deal) {
    let (book, deal) = classic(text);
    let mut clue = |probe: &Probe| Ok(labels(probe.mines()).iter().map(Label::new).collect());
    let book = Compiler::new(book.board, book.mines).unwrap().finish(&shape, &mut clue).unwrap();
    let deal = Deal::of_layout(&book, deal.mines, 0);
    (book, deal)
}

fn summary((book, deal): &(Rulebook, Deal)) -> [Option<usize>; 4] {
    let measures = Measures::of(book, deal);
    [Some(measures.bbbv()), measures.openings(), measures.islands(), measures.zini()]
}

#[test]
fn a_ring_around_one_mine_is_an_island_that_chords_shorten() {
    assert_eq!(summary(&classic("...\n.*.\n...")), [8, 0, 1, 5].map(Some));
}

#[test]
fn openings_and_lone_cells_are_solved_one_by_one() {
    let scene = classic("..*..\n.....");
    assert_eq!(summary(&scene), [3, 2, 1, 3].map(Some));
    let measures = Measures::of(&scene.0, &scene.1);
    assert_eq!(measures.bbbv_solved(|cell| cell.0 % 5 < 2), 1);
    assert_eq!(measures.bbbv_solved(|cell| cell.0 % 5 < 3), 2);
    assert_eq!(measures.bbbv_solved(|cell| cell.0 < 2), 0, "half an opening is not solved");
}

#[test]
fn with_one_way_sight_an_opening_counts_from_where_it_begins() {
    for dx in [-1, 1] {
        let scene = under("....\n.**.", Shape::Offsets(vec![Offset::new(dx, 0)]), |n| vec![n]);
        assert_eq!(summary(&scene), [Some(3), Some(2), Some(1), None]);
    }
}

#[test]
fn a_rule_that_lies_has_only_3bv() {
    let scene = under("..*..\n.....", Shape::Touching, |n| vec![n + 1, n.abs_diff(1)]);
    assert_eq!(summary(&scene), [Some(9), None, None, None]);
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn measures_match_the_samples() {
    let folder = std::env::var("PENNANT_SAMPLES").unwrap();
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    for line in read("boards.jsonl").lines() {
        let sample: serde_json::Value = serde_json::from_str(line).unwrap();
        let expected = ["bbbv", "openings", "islands", "zini"]
            .map(|key| sample[key].as_u64().map(|value| value as usize));
        assert_eq!(summary(&classic(sample["tatham_id"].as_str().unwrap())), expected);
    }
    for line in read("games/expected.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let scene = classic(&read(&format!("games/{}.board", fields[0])));
        assert_eq!(summary(&scene)[0], Some(fields[3].parse().unwrap()), "{line}");
    }
}
