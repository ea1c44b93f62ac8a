//! Hiding the clock, and removing best times.

use super::*;

const TIMES: Key = Key::Function(4);

fn after_two_wins(arguments: &str) -> Scene {
    let mut scene = Scene::new(&format!("--set player=Kim --set win_card=false {arguments}"));
    scene.win_after(1000);
    scene.win_after(2000);
    scene.keys(&[TIMES]);
    scene.click_text("Remove...");
    scene
}

fn stored(scene: &Scene) -> Vec<u64> {
    scene.best_times().iter().map(|entry| entry.millis.0).collect()
}

#[test]
fn a_time_is_removed_after_a_question_and_its_replay_is_kept() {
    let mut scene = after_two_wins("");
    let replay = scene.best_times()[0].replay.clone();
    scene.click_text("1.000");
    scene.sees("Remove the time of 1.000 s by Kim?");
    scene.keys(&[Key::Enter]);
    assert_eq!(stored(&scene), [1000, 2000]);
    for text in ["Remove...", "1.000", "Remove"] {
        scene.click_text(text);
    }
    scene.sees("1. 2.000 Kim");
    assert_eq!(stored(&scene), [2000]);
    assert!(scene.path(&format!("replays/recent/{replay}.moves")).exists());
}

#[test]
fn a_table_is_cleared_with_its_unsaved_times_and_the_log_stays() {
    for arguments in ["", "--set autosave_times=false"] {
        let mut scene = after_two_wins(arguments);
        scene.click_text("Clear the table");
        scene.click_text("Remove");
        scene.sees("Played 0, won 0");
        assert!(scene.stored_times().boards.is_empty() && !scene.cx().results.has_unsaved_times());
        scene.keys(&[Key::Escape, Key::Function(7)]);
        scene.sees("Played 2, won 2");
    }
}

#[test]
fn a_hidden_clock_shows_nothing_of_the_time_until_the_end() {
    let mut scene = Scene::new("--set player=Kim --set top_strip=true --set reduce_motion=true");
    scene.begin();
    scene.point_at_control("spot-clock-to-hide");
    scene.click(Button::Left);
    let before = scene.frame().to_image();
    scene.heard.clear();
    scene.wait(3000);
    assert!(scene.frame().to_image() == before && scene.heard.is_empty());
    scene.win_after(0);
    assert!(scene.screens().play().shown_panel(scene.cx()).has_clock);
    assert_eq!(stored(&scene), [3000]);

    let mut scene = scene.restart("");
    assert!(!scene.screens().play().shown_panel(scene.cx()).has_clock);
    scene.type_text("t");
    assert!(scene.screens().play().shown_panel(scene.cx()).has_clock);
}
