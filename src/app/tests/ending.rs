//! The card of a win.

use super::*;

fn win(scene: &mut Scene, millis: u64) {
    scene.win_after(millis);
    assert!(!scene.has_dialog(), "the theme celebrates first");
    scene.wait(1000);
}

#[test]
fn the_card_asks_for_the_name_and_enter_plays_on() {
    let mut scene = Scene::new("");
    scene.win_after(2500);
    scene.sees("2.5");
    scene.type_text("Kim");
    scene.keys(&[Key::Enter]);
    assert_eq!((scene.status(), scene.best_times()[0].name.as_str()), (Status::Ready, "Kim"));
}

#[test]
fn the_card_tells_by_how_much_the_best_time_was_beaten() {
    let mut scene = Scene::new("--set player=Kim");
    win(&mut scene, 5000);
    scene.keys(&[Key::Enter]);
    win(&mut scene, 3500);
    scene.sees("1.5");
}

#[test]
fn a_key_of_the_game_goes_past_the_card_and_keeps_the_name() {
    let mut scene = Scene::new("");
    scene.win_after(1000);
    scene.type_text("Kim");
    scene.keys(&[F2]);
    assert_eq!((scene.status(), scene.best_times()[0].name.as_str()), (Status::Ready, "Kim"));
}

#[test]
fn a_restart_during_the_celebration_gets_no_card() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(1000);
    scene.keys(&[F2]);
    scene.wait(2000);
    assert!(!scene.has_dialog() && scene.best_times().len() == 1);
}
