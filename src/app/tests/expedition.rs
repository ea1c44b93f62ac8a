//! The shipped game `expedition`.

use super::*;
use crate::app::Setup;
use crate::base::progress::Progress;

const OPTIONS: &str = "--rule expedition --set player=Kim";

fn set_out() -> Scene {
    let mut scene = Scene::new(OPTIONS);
    scene.click_text("Scout: 3 hearts and 2 probes");
    scene
}

fn dig_all(scene: &mut Scene) {
    scene.wait(200);
    while let Some(&Point { x, y }) = scene.covered(false).first() {
        scene.left(x, y);
    }
}

/// Digs up the whole hall, buys the wares whose texts are given, and goes on.
fn pass_hall(scene: &mut Scene, wares: &[&str]) {
    dig_all(scene);
    scene.keys(&[Key::Char('g')]);
    for ware in wares {
        scene.click_text(ware);
        scene.sees("A fine choice.");
    }
    scene.click_text("Enter the next hall");
}

fn hearts(scene: &Scene) -> serde_json::Value {
    serde_json::json!(scene.game().field().display().hud().next())["times"].clone()
}

#[test]
fn a_run_ends_with_the_idol_and_its_unlocks_last() {
    let mut scene = set_out();
    scene.keys(&[Key::Char('g')]);
    scene.sees("You have to dig some more first.");
    (0..6).for_each(|_| pass_hall(&mut scene, &[]));
    assert_eq!(scene.level(), "16x8/30");
    dig_all(&mut scene);
    scene.click_text("Go on (G)");
    assert_eq!((scene.status(), scene.banner()), (Status::Won, String::new()));
    assert!(scene.best_times()[0].score > Some(175));

    let mut scene = scene.restart(OPTIONS);
    scene.click_text("Daredevil: 1 heart and double gold");
    assert_eq!(hearts(&scene), 1);
    scene.lose();
    assert_eq!(scene.status(), Status::Lost);
}

#[test]
fn a_trap_costs_a_heart_unless_a_tool_finds_it() {
    let mut scene = set_out();
    let traps = scene.covered(true);
    scene.left(traps[0].x, traps[0].y);
    scene.keys(&[Key::Char('1')]);
    scene.left(traps[1].x, traps[1].y);
    assert_eq!((hearts(&scene), scene.covered(true).len()), (2.into(), traps.len() - 2));
    scene.keys(&[Key::Char('2')]);
    scene.sees("The trader sells it.");
}

#[test]
fn sentences_with_a_number_are_translated() {
    let mut scene = Scene::new("--rule expedition --set language=de");
    scene.sees("Schaffe Halle 2, um");
    scene.keys(&[Key::Enter]);
    scene.sees("Halle 1 von sieben.");
}

#[test]
fn a_run_resumes_after_a_kill_and_replays_alike() {
    let mut scene = set_out();
    pass_hall(&mut scene, &["Dynamite: blasts 3×3 stones and traps. 9 coins"]);
    let (traps, Point { x, y }) = (scene.game().field().mines(), scene.covered(true)[0]);
    scene.keys(&[Key::Char('2')]);
    scene.left(x, y);
    assert!(scene.session().is_open(Point::new(x, y)) && scene.game().field().mines() < traps);
    pass_hall(&mut scene, &[]);
    scene.wait(4100);
    let state = |scene: &Scene| (scene.board(), scene.game().field().display().clone());
    let before = state(&scene);

    let mut scene = scene.restart_after_a_kill("--set player=Kim");
    assert_eq!((state(&scene), scene.game().board_number()), (before, 2));
    scene.keys(&[Key::Char('p')]);
    pass_hall(&mut scene, &["Bandage: gives one more heart. 7 coins"]);
    (0..4).for_each(|_| scene.lose());
    assert_eq!(scene.status(), Status::Lost);

    let last = scene.cx().results.last_game().unwrap().game.to_string();
    let replay = crate::store::parse_replay(&last).unwrap();
    let again = Setup::recorded(&replay, Progress::unwatched()).unwrap().game_after(&replay.moves);
    assert!(again.looks_like(scene.game()) && again.board_number() == 3);
    assert_eq!(again.field().display(), scene.game().field().display());
}
