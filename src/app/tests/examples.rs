//! The games of the tutorial and of `docs/examples`, each played to a win.

use super::*;

const TUTORIAL: &str = include_str!("../../../docs/games.md");

fn playing(script: &str) -> Scene {
    let mut scene = Scene::new("");
    scene.save("scripts/rules/example.lua", script);
    scene.restart("--rule example --seed 1 --set player=Kim")
}

/// Makes moves until the game is over, and makes sure that it is won.
#[track_caller]
fn win(scene: &mut Scene, mut make_move: impl FnMut(&mut Scene)) {
    for _ in 0..200 {
        if !scene.status().is_over() {
            make_move(scene);
        }
    }
    assert_eq!((scene.status(), scene.banner()), (Status::Won, String::new()));
}

fn open_safe(scene: &mut Scene) {
    let Point { x, y } = scene.covered(false)[0];
    scene.left(x, y);
}

#[test]
fn each_step_of_the_tutorial_can_be_won() {
    let steps: Vec<&str> =
        TUTORIAL.split("```lua\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(steps.len(), 3);
    for step in steps {
        win(&mut playing(step), |scene| {
            if scene.game().field().display().card.is_some() {
                return scene.click_text("Four rods");
            }
            let Point { x, y } = scene.covered(true).first().copied().unwrap_or(Point::new(4, 4));
            scene.left(x, y);
        });
    }
}

#[test]
fn the_mines_of_drift_move_and_keep_their_number() {
    let mut scene = playing(include_str!("../../../docs/examples/drift.lua"));
    open_safe(&mut scene);
    let dealt = scene.covered(true);
    open_safe(&mut scene);
    assert_eq!(scene.covered(true), dealt);
    open_safe(&mut scene);
    assert!(scene.covered(true) != dealt && scene.covered(true).len() == dealt.len());
    win(&mut scene, open_safe);
}

#[test]
fn flip_is_won_after_three_rounds() {
    let mut scene = playing(include_str!("../../../docs/examples/flip.lua"));
    win(&mut scene, open_safe);
    assert_eq!((scene.game().board_number(), scene.game().field().mines()), (2, 7));
}

#[test]
fn quickfire_is_won_by_right_answers_and_lost_by_waiting() {
    let mut scene = playing(include_str!("../../../docs/examples/quickfire.lua"));
    scene.wait(10_000);
    assert_eq!(scene.status(), Status::Lost);
    scene.keys(&[F2]);
    win(&mut scene, |scene| {
        let field = scene.game().field();
        let asked = *field.display().shown.keys().next().unwrap();
        scene.type_text(if field.is_mine(asked) { "m" } else { "s" });
    });
}
