//! Verdicts under a rule whose hooks hide clues.

use super::*;
use crate::logic::game::timeline;
use crate::store::replay::{MarkKind, review};

/// A click at the left opens five columns. Their last has the only numbers, and is out of the lamp's
/// reach. They prove that 5,0 and 5,3 are mines, and that the cells between them are safe.
fn in_fog(arguments: &str) -> Scene {
    let mut scene =
        Scene::on_board(".....*. ....... ....... .....*.", &format!("--rule fog {arguments}"));
    scene.left(0, 0);
    assert_eq!(scene.board(), "0000~.. 0000~.. 0000~.. 0000~..");
    scene
}

fn marks(scene: &Scene) -> Vec<MarkKind> {
    let game = scene.session().setup_in_play().game_after(&[]);
    let marks = review(game, &timeline(scene.game().record()), &Default::default());
    marks.into_iter().map(|mark| mark.kind).collect()
}

#[test]
fn explain_and_the_odds_do_not_say_that_there_is_no_proof() {
    let mut scene = in_fog("");
    scene.keys(&[Key::Char('e')]);
    scene.sees("the rule hides others");
    scene.keys(&[Key::Escape, Key::Char('o')]);
    scene.input(Input::PointerLeft);
    scene.sees("leaving out the clues that the rule hides");
    scene.give(Command::Act("ask"));
    scene.left(5, 1);
    scene.sees("but a hidden one might");
    scene.left(5, 0);
    scene.keys(&[Key::Char('e')]);
    scene.sees("but a hidden one might have");
}

#[test]
fn the_review_calls_no_guess_forced_that_a_hidden_clue_might_have_spared() {
    let mut scene = in_fog("");
    scene.left(5, 0);
    assert!(matches!(marks(&scene)[..], [MarkKind::UnjudgedGuess { .. }]));
}

#[test]
fn the_review_counts_a_clue_that_has_shown_and_the_flag_that_showed_it() {
    let mut scene = Scene::on_board(".....*... ......... ......... .....*.*.", "--rule fog");
    scene.left(0, 0);
    scene.right(6, 1);
    scene.right(8, 0);
    assert_eq!(scene.board(), "~~~~~...F ~~~~~.F.. ~~~~~.... ~~~~~....");
    scene.left(5, 1);
    assert!(matches!(marks(&scene)[..], [MarkKind::WastedClick(_)]), "{:?}", marks(&scene));
}

#[test]
fn a_guess_is_forgiven_only_if_no_flag_would_have_shown_a_safe_cell() {
    // By all the numbers, either 5,0 or 5,1 is a mine, and 5,2 is safe.
    let rows = ".....*. ....... ....... .....*. .......";
    let mut scene = Scene::on_board(rows, "--rule fog --set guesses=kind");
    scene.left(0, 0);
    scene.left(5, 0);
    assert_eq!(scene.status(), Status::Lost);

    let veil = "for y = 0, 4 do game:veil(4, y) end";
    let rule = format!(
        "return {{ api = 1, name = 'Dark', on = {{ start = function(game) {veil} end }} }}"
    );
    scene.save("scripts/rules/dark.lua", rule);
    let board = scene.path("scene.board");
    let arguments = ["--rule", "dark", "--set", "guesses=kind", "--board", board.to_str().unwrap()];
    let mut scene = Scene::in_home(scene.home, &arguments, "en-US");
    scene.left(0, 0);
    scene.left(5, 0);
    assert_eq!(scene.status(), Status::Playing);
}

#[test]
fn the_show_moves_the_lamp_and_does_not_guess() {
    let mut scene = in_fog("");
    scene.choose("Help", &["Watch it play"]);
    for _ in 0..60 {
        scene.sleep(150);
        assert!(!scene.text().contains("guess"), "{}", scene.text());
    }
    assert_eq!(scene.status(), Status::Won);
}
