//! What each part of the rule API means.

use super::*;
use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::grid::Cell;
use crate::logic::rules::{Outcome, Scope};
use crate::plugins::script::RuleLevel;
use crate::plugins::script::testing::{prepare, shipped, shipped_source};

/// The labels that each cell may show, with `|` between choices.
fn labels(rule: &Rule, board: &str) -> String {
    let (size, mines) = layout(board);
    let book = rule.compile(size, board.matches('*').count() as u32).unwrap();
    let cells = size.cells().map(|cell| match (book.board.has(cell), mines[cell]) {
        (false, _) => "_".to_owned(),
        (_, true) => "*".to_owned(),
        _ => {
            let choices = book.labels_for(cell, &mines);
            let mut choices: Vec<_> = choices.iter().map(|&id| book.label(id).as_str()).collect();
            choices.sort();
            choices.join("|")
        }
    });
    let cells: Vec<String> = cells.collect();
    cells.chunks(size.width() as usize).map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

fn clue(expression: &str) -> Rule {
    rule(&format!("clue = function(around) return {expression} end"))
}

fn obeys(law: &str, board: &str) -> bool {
    let (size, mines) = layout(board);
    let rule = rule(&format!("laws = {{ {{ says = 'so', {law} }} }}"));
    let (book, live) = prepare(&rule, size, board.matches('*').count() as u32);
    match &book.laws[0].scope {
        Scope::Groups(groups) => {
            groups.iter().all(|&group| book.group(group).outcome(&mines) == Outcome::HOLDS)
        }
        _ => live.holds(0, &mines).unwrap(),
    }
}

#[test]
fn a_label_is_a_number_a_string_a_list_or_a_choice() {
    assert_eq!(labels(&clue("around.mines - 2"), "*.. ..."), "* -1 -2 / -1 -1 -2");
    assert_eq!(labels(&clue("around.mines * 4 / 2"), "*.. ..."), "* 2 0 / 2 2 0");
    assert_eq!(
        labels(&clue("around.mines > 0 and 'äöü' or '-'"), "*.. ..."),
        "* äöü - / äöü äöü -"
    );
    assert_eq!(labels(&clue("around:runs()"), "*.*.. ....."), "* 1,1 * 1 0 / 1 1,1 1 1 0");
    assert_eq!(labels(&clue("one_of('a', { 1, 2 }, 3)"), "** *."), "* * / * 1,2|3|a");
}

#[test]
fn around_knows_its_place_its_size_and_its_board() {
    assert_eq!(
        labels(&clue("{ around.x, around.y, around.size }"), "*.* **."),
        "* 1,0,5 * / * * 2,1,3"
    );
    let board = "{ around.board.width, around.board.height, around.board.mines }";
    assert_eq!(labels(&clue(board), "*** **."), "* * * / * * 3,2,5");
    assert_eq!(labels(&clue("around.board:has(around.x + 1, 0) and 1 or 0"), "*. .."), "* 0 / 1 0");
}

#[test]
fn a_shape_need_not_be_symmetric() {
    assert_eq!(labels(&rule("neighbors = shape '@ # #'"), "...* ...."), "0 1 1 * / 0 0 0 0");
    assert_eq!(labels(&rule("neighbors = radius(2)"), "*... ...."), "* 1 1 0 / 1 1 1 0");
    assert_eq!(labels(&rule("neighbors = rays()"), "*... ...."), "* 1 1 1 / 1 0 0 0");
}

#[test]
fn under_wrap_a_cell_reached_twice_counts_once() {
    assert_eq!(labels(&shipped("torus"), "*. .."), "* 1 / 1 1");
    assert_eq!(labels(&shipped("eyesight+torus"), "*.. ..."), "* 4 4 / 5 7 7");
    assert!(
        shipped("hex+torus")
            .compile(Size::of(4, 5), 2)
            .unwrap_err()
            .cause
            .to_string()
            .contains("wrap")
    );
}

#[test]
fn a_board_file_may_leave_out_more_cells_than_the_mask() {
    let masked = rule("mask = function(x) return x > 0 end");
    let book = masked
        .compile_on(
            Size::of(3, 2),
            1,
            &[true, true, false, true, true, true],
            Progress::unwatched(),
        )
        .unwrap();
    assert_eq!(book.board.cells().collect::<Vec<_>>(), [Cell(1), Cell(4), Cell(5)]);
}

#[test]
fn a_group_is_read_from_its_first_member() {
    let law =
        "every = shape '.#\\n#.', holds = function(g) return not g:mine(0, 0) or g:mine(-1, 1) end";
    assert!(obeys(law, ".*. *.."));
    assert!(obeys(law, "*.. ..."));
    assert!(!obeys(law, ".*. ..."));
}

#[test]
fn a_board_law_sees_the_whole_layout() {
    let law = "board = function(b) return b:mine(0, 0) == b:mine(b.width - 1, 1) and not b:mine(9, 9) end";
    assert!(obeys(law, "*.. ..*"));
    assert!(!obeys(law, "*.. .*."));
}

#[test]
fn place_is_told_what_to_keep_safe() {
    let first_free = rule(
        "place = function(board)
           for x = 0, 2 do if not board:keep_safe(x, 0) then return { { x, 0 } } end end
           return false
         end",
    );
    let (_, live) = prepare(&first_free, Size::of(3, 2), 1);
    let place = |keep_safe: [bool; 6]| live.place(&keep_safe, &mut Rng::new(0)).unwrap();
    assert_eq!(place([true, true, false, false, false, false]), Some(vec![Cell(2)]));
    assert_eq!(place([true; 6]), None);
}

#[test]
fn levels_are_written_with_keys_or_without() {
    let named =
        rule("levels = { { 'a', 4, 5, 6 }, { name = 'a', width = 4, height = 5, mines = 6 } }");
    let levels = named.levels(DealKind::NoGuess);
    assert_eq!(levels, vec![RuleLevel { name: "a".into(), size: Size::of(4, 5), mines: 6 }; 2]);
    assert_eq!(rule("").levels(DealKind::NoGuess), RuleLevel::usual());
}

#[test]
fn fits_gives_its_reason() {
    assert_eq!(shipped("dual").fits(Size::of(8, 8), 10), Ok(()));
    assert_eq!(
        shipped("liar+dual").compile(Size::of(8, 8), 9).unwrap_err().cause.to_string(),
        "Dual cannot be played on 8x8 with 9 mines: pairs need an even number of mines"
    );
}

#[test]
fn rules_combine() {
    let [knight, liar] = ["knight", "liar"].map(shipped);
    let both = shipped("classic+knight+liar");
    assert_eq!((&*both.id, both.name.as_str()), ("classic+knight+liar", "Classic + Knight + Liar"));
    assert!(both.about.ends_with(&format!("{} {}", knight.about, liar.about)));
    assert_eq!(both.levels(DealKind::NoGuess), knight.levels(DealKind::NoGuess));
    assert_eq!(labels(&both, "*.. ..."), "* 1 1 / 1 1 0|2");
    assert_eq!(shipped("quad+outside").compile(Size::of(5, 5), 9).unwrap().laws.len(), 3);
}

#[test]
fn the_search_takes_over_where_a_place_does_not_suit_the_combination() {
    let (book, live) = prepare(&shipped("snake+hex"), Size::of(6, 6), 11);
    for seed in 0..5 {
        let mines = deal(&book, &live, seed).unwrap().mines;
        assert_eq!(dealer::check_layout(&book, &live, &mines), Ok(()));
    }
}

#[test]
fn two_rules_that_set_one_key_are_refused_by_name() {
    let problem = Rule::load(&["knight", "liar", "cross"].map(shipped_source)).unwrap_err();
    assert_eq!(
        problem.to_string(),
        "cross.lua:5: `knight` and `cross` cannot be combined: both set `neighbors`; \
         mix them with a comma, as in `knight,cross`"
    );
}

#[test]
fn a_clue_that_needs_its_own_shape_is_mixed_with_kinds_of_clue_and_never_lent_to_them() {
    let problem = Rule::load(&["eyesight", "medley"].map(shipped_source)).unwrap_err();
    assert!(problem.to_string().ends_with("as in `eyesight,medley`"), "{problem}");
    for id in ["eyesight,medley", "eyesight,knight", "classic,liar+eyesight", "medley+knight"] {
        assert!(shipped(id).compile(Size::of(4, 4), 3).is_ok(), "{id}");
    }
}

#[test]
fn each_size_and_each_board_file_gets_its_own_cells() {
    let rule = rule("mask = function(x, _, width) return x < width - 1 end");
    let (small, large) = (Size::of(3, 2), Size::of(4, 4));
    let holed = rule
        .compile_on(small, 1, &[false, true, true, true, true, true], Progress::unwatched())
        .unwrap();
    assert_eq!(holed.board.cell_count(), 3);
    for (size, cells) in [(small, 4), (large, 12), (small, 4)] {
        assert_eq!(rule.cell_count(size), Ok(cells));
        assert_eq!(rule.compile(size, 1).unwrap().board.cell_count(), cells);
    }
}
