use crate::base::progress::Progress;
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{Position, Seen, WrittenPosition};
use crate::logic::rules::tests::counting;
use crate::logic::rules::{LabelId, Rulebook};
use crate::logic::solver::{Explanation, analyze, deductions, explain};
use crate::plugins::script::testing::shipped;

/// Rows are separated by spaces.
fn scene(rule: &str, mines: u32, rows: &str) -> (Rulebook, Position) {
    let text = rows.replace(' ', "\n");
    let written = WrittenPosition::all(&text).next().unwrap().unwrap();
    let book = shipped(rule).compile(written.size(), mines).unwrap();
    let position = written.read(&book).unwrap();
    (book, position)
}

fn explained(rule: &str, mines: u32, rows: &str) -> String {
    let (book, position) = scene(rule, mines, rows);
    let deduction = match explain(&book, &position, &Progress::default()).unwrap() {
        Explanation::Found(deduction) => deduction,
        other => return format!("{other:?}"),
    };
    let point = |&cell: &Cell| book.size().point(cell).to_string();
    let reason = &deduction.reason;
    let mut words =
        vec![point(&deduction.cell), if deduction.is_mine { "mine" } else { "safe" }.into()];
    words.push(format!("by {:?}:", reason.tier));
    words.extend(reason.clues.iter().map(point));
    words.extend(reason.laws.iter().map(|law| format!("law {law}")));
    words.extend(reason.total.then(|| "total".into()));
    words.extend(reason.leans_on.iter().map(|mine| format!("given {}", point(mine))));
    words.join(" ")
}

#[test]
fn an_obvious_mine_is_a_step_unless_the_player_leaves_many_without_a_flag() {
    assert_eq!(explained("classic", 2, "1.... 11..."), "1,0 mine by Single: 0,0");
    assert_eq!(explained("classic", 2, "1F... 11..."), "2,0 safe by Single: 1,1 given 1,0");
    assert_eq!(
        explained("classic", 10, "...~1.... .8.~11... ...~~~..."),
        "6,0 safe by Single: 5,1 given 5,0"
    );
    assert_eq!(explained("classic", 4, "11. ... ... ..."), "2,0 safe by Pair: 0,0 1,0");
}

#[test]
fn a_hard_mine_is_a_step_of_its_own_until_it_is_flagged() {
    assert_eq!(explained("classic", 6, "13.2.. ...... ......"), "2,0 mine by Pair: 0,0 1,0");
    assert_eq!(
        explained("classic", 6, "13F2.. ..F... ......"),
        "4,0 safe by Single: 3,0 given 2,0 given 2,1"
    );
}

#[test]
fn flags_are_no_evidence_and_a_wrong_one_comes_first() {
    assert_eq!(explained("classic", 1, "01F 01."), "Guess");
    assert_eq!(explained("classic", 1, "0... .F.."), "1,1 safe by Single: 0,0");
}

#[test]
fn an_explanation_quotes_the_total_or_the_law_that_it_needs() {
    assert_eq!(explained("classic", 1, "01.. 01.."), "3,0 safe by Total: 1,1 total");
    assert_eq!(
        explained("triplet", 4, "3F... FF... ....."),
        "2,1 safe by Single: law 0 given 0,1 given 1,1"
    );
}

#[test]
fn an_impossible_position_names_the_clues_at_odds() {
    let cause = |mines, rows| {
        let (book, position) = scene("classic", mines, rows);
        deductions(&book, &position, &Progress::default())
            .unwrap_err()
            .problem(&book)
            .cause
            .to_string()
    };
    assert_eq!(
        cause(4, "3.0..1 ......"),
        "the position is impossible: no layout fits the clues at 0,0 2,0"
    );
    assert!(cause(1, "1...1 .....").ends_with("the clues at 0,0 4,0 and a mine total of 1"));
}

#[test]
fn estimated_odds_follow_the_clues_and_add_up_to_the_mines() {
    let (book, position) = scene("connected", 6, "1.... ..... ..... ..... ....2");
    let analysis = analyze(&book, &position, &Progress::default()).unwrap();
    let sum = |cells: &[usize]| cells.iter().map(|&cell| analysis.odds[cell]).sum::<f64>();
    assert!(!analysis.exact);
    assert!((sum(&[1, 5, 6]) - 1.0).abs() < 0.02 && (sum(&[18, 19, 23]) - 2.0).abs() < 0.02);
    assert!((analysis.odds.iter().sum::<f64>() - 6.0).abs() < 0.02);
}

#[test]
fn a_position_too_large_to_search_is_unknown_and_not_a_guess() {
    let book = counting(Size::of(300, 300), 22_500);
    let two = LabelId(book.labels().position(|label| label.as_str() == "2").unwrap() as u16);
    let seen = |cell| {
        let point = book.size().point(cell);
        if point.x % 2 == 1 && point.y % 2 == 1 { Seen::Clue(two) } else { Seen::Covered }
    };
    let position: Position = book.size().cells().map(seen).collect();
    assert_eq!(explain(&book, &position, &Progress::default()), Ok(Explanation::Unknown));
    assert!(!deductions(&book, &position, &Progress::default()).unwrap().complete);
}
