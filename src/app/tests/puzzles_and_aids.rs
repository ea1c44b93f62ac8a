//! Puzzles in the window, the thinking aids, and getting around a big board.

use super::scene::Scene;
use crate::app::screens::testing::Spot;
use crate::engine::input::{Button, Input, Key};
use crate::engine::program::Effect;
use crate::logic::dealer::Difficulty;
use crate::logic::game::{Pencil, Status};
use crate::logic::grid::Cell;
use crate::store::Standing;

#[test]
fn a_puzzle_shows_at_once_and_the_next_one_needs_no_wait() {
    let mut scene = Scene::new("");
    scene.choose("Board", &["Puzzles"]);
    scene.click_text("Medium");
    scene.click_card("Classic");
    let first = scene.session().setup.deal.clone().expect("a puzzle needs no click");
    assert!(scene.session().is_puzzle() && first.difficulty == Difficulty::Medium);
    scene.input(Input::PointerLeft);
    scene.sees("Start from the open cells.");
    scene.wait(2000);
    assert_eq!((scene.status(), scene.clock().0), (Status::Ready, 0));

    let effects = scene.withhold(&[Input::Key(Key::Function(2))]);
    let second = scene.session().setup.deal.clone().expect("it was made ahead");
    assert!(scene.session().is_puzzle() && second != first);
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Work(job) if job.lane() == crate::engine::jobs::Lane::Click)));
    scene.win_after(3000);
    assert_eq!(scene.best_times().len(), 1);
}

#[test]
fn clicks_made_before_a_puzzle_shows_are_dropped() {
    let mut scene = Scene::new("--deal puzzle");
    let mut effects = scene.withhold(&[Input::Key(Key::Function(2)); 2]);
    assert!(scene.session().setup.deal.is_none());
    effects.extend(scene.withhold(&[Input::Key(Key::Char(' '))]));
    scene.carry_out(effects);
    assert!(scene.session().setup.deal.is_some());
    assert_eq!(scene.status(), Status::Ready);
}

#[test]
fn a_grade_that_cannot_be_had_is_told() {
    let mut scene = Scene::new("--size 3x3 --mines 1 --deal puzzle --difficulty hardest");
    scene.sees("No board of that difficulty was found.");
}

#[test]
fn notes_are_saved_and_neither_they_nor_trial_marks_assist() {
    let mut scene = Scene::new("--set dim_finished=true");
    scene.begin();
    let (at, board) = (scene.covered(true)[0], scene.board());
    let plain = scene.tile(at.x, at.y);
    for _ in 0..2 {
        scene.type_text("c");
        scene.left(at.x, at.y);
    }
    scene.sees("You hold the blue pencil.");
    assert_ne!(scene.tile(at.x, at.y), plain);
    scene.type_text("w");
    scene.left(at.x, at.y);
    assert_eq!((scene.board(), scene.game().performance().clicks()), (board, 1));

    let scene = scene.restart("");
    let cell = scene.game().field().book().size().cell(at).unwrap();
    assert_eq!(scene.game().notes(cell).collect::<Vec<_>>(), [Pencil::Orange, Pencil::Blue]);
    assert_eq!(scene.session().standing(), Standing::Ranked);
}

#[test]
fn trial_marks_turn_a_broken_clue_red_until_they_are_dropped() {
    let mut scene = Scene::on_board(".*. ... ..*", "");
    scene.left(0, 0);
    let (clue, covered) = (scene.tile(0, 0), scene.tile(1, 1));
    scene.type_text("w");
    scene.right(1, 1);
    assert_eq!(scene.tile(0, 0), clue);
    assert_ne!(scene.tile(1, 1), covered);
    scene.right(0, 1);
    assert_ne!(scene.tile(0, 0), clue);
    scene.type_text("w");
    assert_eq!((scene.tile(0, 0), scene.tile(1, 1)), (clue, covered));
    assert_eq!(scene.board(), "1.. ... ...");
}

#[test]
fn a_clue_dims_when_it_is_finished_and_can_show_what_is_missing() {
    let mut scene = Scene::on_board(".*. ... ..*", "--set dim_finished=true");
    for (x, y) in [(0, 0), (0, 1), (1, 1)] {
        scene.left(x, y);
    }
    let one = scene.tile(0, 0);
    scene.right(1, 0);
    assert_ne!(scene.tile(0, 0), one);
    assert_eq!(scene.tile(0, 1), one);
    assert_eq!(scene.game().mines_missing(crate::logic::rules::Site::Cell(Cell(4))), Some(1));
    scene.toggle("mines_missing");
    assert_eq!(scene.tile(1, 1), one);
}

#[test]
fn mines_missing_assists_only_where_the_rule_allows_it() {
    for (rule, standing) in [("classic", Standing::Assisted), ("liar", Standing::Ranked)] {
        let mut scene = Scene::new(&format!("--rule {rule} --set mines_missing=true"));
        scene.begin();
        assert_eq!(scene.session().standing(), standing, "{rule}");
    }
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let mut scene = Scene::new("--size 200x200 --mines 4000 --set zoom=2");
    scene.point_at_cell(30, 12);
    let under = scene.spot();
    for down in [-1, -1, 1] {
        scene.input(Input::Wheel { across: 0, down, ctrl: true });
        assert_eq!(scene.spot(), under);
    }
    assert_eq!(scene.geometry().zoom, 3);
}

#[test]
fn a_big_board_is_dragged_and_its_map_never_hides_a_cell_for_good() {
    let mut scene = Scene::new("--size 200x200 --mines 4000 --deal random --set zoom=2");
    scene.left(30, 12);
    let (under, clicks) = (scene.spot(), scene.game().performance().clicks());
    scene.press(Button::Left);
    scene.point_at_cell(20, 8);
    scene.input(Input::Release(Button::Left));
    assert_eq!((scene.spot(), scene.game().performance().clicks()), (under, clicks));
    assert_ne!(scene.geometry().board.scroll(), (0, 0));

    scene.point_at(Spot::Map(scene.geometry().board.map(Default::default()).unwrap()));
    scene.press(Button::Left);
    scene.input(Input::Pointer(5000, 5000));
    scene.input(Input::Release(Button::Left));
    scene.point_at_cell(198, 198);
    assert_eq!(scene.spot().cell().map(|at| (at.x, at.y)), Some((198, 198)));
}
