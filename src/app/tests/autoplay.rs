//! The best guess in Explain, and *Watch it play*.

use super::*;
use crate::store::Standing;

fn watch(scene: &mut Scene) {
    scene.choose("Help", &["Watch it play"]);
    scene.input(Input::PointerLeft);
}

fn let_it_play(scene: &mut Scene, moves: usize) {
    for _ in 0..moves {
        scene.sleep(150);
    }
}

#[test]
fn explain_names_the_best_guess_and_enter_takes_it() {
    let mut scene = Scene::on_board("..*... ...... ...... .*..*.", "");
    scene.left(1, 1);
    scene.keys(&[Key::Char('e')]);
    scene.sees("The best guess is A, with a risk of");
    let book = scene.game().field().book().clone();
    let named = scene.coach().lesson().unwrap().stage().focus(&book.totals).unwrap();
    assert!(scene.game().field().cover(named).can_open());
    scene.keys(&[Key::Enter]);
    assert!(!scene.game().field().cover(named).can_open());
}

#[test]
fn it_wins_a_board_that_needs_no_guess_and_sets_no_time() {
    for rule in ["classic", "fog", "double --set win_needs_flags=true"] {
        let mut scene = Scene::new(&format!("--level beginner --rule {rule}"));
        watch(&mut scene);
        let_it_play(&mut scene, 200);
        assert_eq!((scene.status(), scene.session().standing()), (Status::Won, Standing::Assisted));
        assert!(!scene.screens().play().is_autoplaying() && scene.best_times().is_empty());
    }
}

#[test]
fn it_takes_off_a_wrong_flag_and_tells_of_a_guess_before_it_makes_it() {
    let mut scene = Scene::on_board("..*.. ..... ..*..", "");
    scene.left(0, 0);
    scene.right(2, 1);
    watch(&mut scene);
    let_it_play(&mut scene, 40);
    assert_eq!(scene.status(), Status::Won);

    let mut scene = Scene::on_board("..* ...", "");
    scene.left(0, 0);
    watch(&mut scene);
    let_it_play(&mut scene, 3);
    scene.sees("Pennant has to guess, with a risk of 50.0%.");
    assert_eq!(scene.status(), Status::Playing);
    let_it_play(&mut scene, 20);
    assert!(scene.status().is_over());
}

#[test]
fn it_waits_in_a_pause_and_a_click_takes_over_without_opening_anything() {
    let mut scene = Scene::new("--level expert --seed 1");
    watch(&mut scene);
    let_it_play(&mut scene, 5);
    scene.sees("Pennant is playing.");
    scene.keys(&[Key::Char('p')]);
    let before = scene.board();
    let_it_play(&mut scene, 5);
    assert_eq!(scene.board(), before);
    scene.keys(&[Key::Char('p')]);
    let_it_play(&mut scene, 5);
    assert_ne!(scene.board(), before);

    let mine = *scene.covered(true).last().unwrap();
    scene.left(mine.x, mine.y);
    let before = scene.board();
    let_it_play(&mut scene, 5);
    assert_eq!((scene.board(), scene.status()), (before, Status::Playing));
    scene.sees("It is your move.");
}
