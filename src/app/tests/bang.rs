//! The features of Bang!

use super::*;

#[test]
fn its_levels_come_with_the_profile_and_leave_with_it() {
    let mut scene = Scene::new("");
    scene.play_like("Bang!");
    scene.sees("Which name");
    scene.type_text("Kim");
    scene.keys(&[Key::Enter, Key::Enter]);
    let mut scene = scene.restart("");
    scene.open_menu("Board");
    scene.sees("Easy 1 Hard 2 Evil 3");
    scene.keys(&[Key::Escape, Key::Char('3')]);
    assert_eq!(scene.level(), "30x16/110");
    scene.play_like("Pennant");
    let plain = crate::store::Settings { player: "Kim".into(), ..Default::default() };
    assert_eq!(scene.cx().settings().clone(), plain);
}

#[test]
fn the_name_is_asked_once_and_remembered_with_the_set_and_the_size() {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Char('2')]);
    scene.choose_set("Small");
    scene.win_after(1000);
    scene.wait(1000);
    scene.type_text("Zoë Ωμέγα Жук");
    scene.sees("Zoë Ωμέγα Жук");
    scene.keys(&[Key::Enter]);
    let mut scene = scene.restart("");
    assert_eq!(
        (scene.level().as_str(), scene.cx().plugins.looks().skin.tile_size()),
        ("16x16/40", (10, 10))
    );
    scene.win_after(2000);
    assert!(!scene.app.has_overlay());
    assert_eq!(
        scene.best_times().iter().map(|entry| &entry.name).collect::<Vec<_>>(),
        ["Zoë Ωμέγα Жук"; 2]
    );
}

#[test]
fn ten_times_are_kept_and_shown_to_the_millisecond() {
    let mut scene = Scene::new("--like bang --set player=Kim");
    assert_eq!(scene.stored_times(), Default::default());
    for game in 0..12 {
        scene.win_after(2270 - 100 * game);
    }
    scene.keys(&[Key::Ctrl('t')]);
    scene.sees("1. 1.170 Kim");
    scene.sees("10. 2.070 Kim");
    assert_eq!(scene.best_times().len(), 10);
}

#[test]
fn it_asks_for_the_name_at_the_start_and_then_for_the_board() {
    let mut scene = Scene::new("--like bang");
    scene.sees("Which name");
    scene.keys(&[Key::Enter]);
    scene.sees("Level Easy");
    scene.keys(&[Key::Right, Key::Enter]);
    assert!(scene.level() == "16x16/45" && !scene.has_dialog());
    assert!(!Scene::new("--like bang --set player=Kim").has_dialog());
}

#[test]
fn the_counter_goes_negative() {
    let mut scene = Scene::on_board(WALL, "--like bang --set player=Kim");
    for x in 0..5 {
        scene.right(x, 0);
    }
    assert_eq!(scene.screens().play().shown_panel(scene.cx()).mines_left, Some(-2));
}

#[test]
fn an_opening_spreads_while_input_and_the_clock_go_on() {
    let mut scene = Scene::on_board(&["..........*."; 3].join(" "), "--set fill_rate=1");
    let covered = scene.tile(9, 2);
    scene.left(0, 0);
    scene.wait(100);
    scene.right(10, 0);
    assert!(
        scene.tile(1, 0) != covered && scene.tile(9, 2) == covered && scene.tile(10, 0) != covered
    );
    scene.wait(500);
    assert!(scene.tile(9, 2) != covered && scene.clock() == Millis(600));
}

#[test]
fn there_are_five_families_of_tiles() {
    let mut scene = Scene::new("--like bang --set player=Kim");
    let mut side = |family| {
        scene.choose_set(family);
        scene.cell_area(0, 0).width
    };
    assert_eq!(
        ["Small", "Classic", "Large", "Jumbo", "Monochrome"].map(&mut side),
        [20, 32, 48, 64, 32]
    );
    assert!(scene.tile(0, 0).colors().all(|color| [0, 255].contains(&color.luma())));
}

#[test]
fn a_right_click_after_the_end_starts_a_game_of_the_same_size() {
    let mut scene = Scene::new("--like bang --level hard --set player=Kim");
    scene.lose();
    scene.right(0, 0);
    assert_eq!(
        (scene.status(), scene.level().as_str(), scene.game().mines_left()),
        (Status::Ready, "16x16/45", 45)
    );
}
