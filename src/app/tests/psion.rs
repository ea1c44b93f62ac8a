//! The features of Psion Minesweep.

use super::*;

/// With wins in these times on the first board.
fn after_wins(times: &[u64]) -> Scene {
    let mut scene = Scene::new("--like psion");
    for &time in times {
        scene.win_after(time);
        if scene.has_dialog() {
            scene.keys(&[Key::Enter]);
        }
    }
    scene
}

#[test]
fn it_starts_on_the_smallest_of_fifteen_levels_and_waits_for_enter() {
    let mut scene = Scene::new("--like psion");
    assert_eq!(
        (
            scene.level().as_str(),
            scene
                .cx()
                .plugins
                .profile()
                .levels(&scene.session().setup.rule, scene.cx().settings().deal)
                .len()
        ),
        ("8x8/8", 15)
    );
    scene.sees("Press Enter to start");
    scene.keys(&[Key::Enter, Key::Char(' ')]);
    assert_ne!(scene.status(), Status::Ready);
    scene.choose("Board", &["32x16 Hard"]);
    assert_eq!(scene.level(), "32x16/105");
    scene.keys(&[Key::Ctrl('l'), Key::Right, Key::Enter]);
    assert_eq!(scene.level(), "40x16/128");
}

#[test]
fn it_shows_its_grid_while_it_waits_and_speaks_of_keys() {
    let mut scene = Scene::new("--like psion --set reduce_motion=true");
    let waiting = [scene.tile(0, 0), scene.tile(4, 4)];
    scene.keys(&[Key::Enter]);
    assert!(waiting == [scene.tile(0, 0), scene.tile(4, 4)] && waiting[0] != waiting[1]);
    scene.sees("The arrows move the cursor. Space opens a cell, and Enter flags it.");
    assert!(!scene.text().contains("Click"));
}

#[test]
fn its_menu_bar_is_plain_and_home_is_in_a_menu() {
    let mut scene = Scene::new("--like psion");
    assert!(!scene.text().contains("Home"));
    scene.choose("Game", &["Home"]);
    scene.sees("Daily puzzle");
}

#[test]
fn the_time_to_beat_is_the_one_that_gets_onto_the_table() {
    let mut scene = after_wins(&[3000, 5000]);
    scene.begin();
    scene.heard.clear();
    scene.sees("To beat 5.0");
    scene.wait(3000);
    scene.sees("To beat 5.0");
    assert_eq!(scene.heard, ["hurry"]);
    scene.wait(4000);
    assert!(!scene.text().contains("To beat"));
    assert_eq!(scene.heard, ["hurry", "useless"]);
}

#[test]
fn in_other_profiles_the_time_to_beat_is_the_next_that_the_clock_will_pass() {
    let mut scene = Scene::new("--set time_to_beat=true --set player=Kim");
    for time in [3000, 5000] {
        scene.win_after(time);
    }
    scene.begin();
    scene.sees("To beat 3.0");
    scene.wait(3000);
    scene.sees("To beat 5.0");
}

#[test]
fn the_cursor_shows_from_the_start_and_outlasts_a_click() {
    let mut scene = Scene::new("--like psion");
    assert_eq!(cursor(&scene), Some(Point::new(4, 4)));
    scene.begin();
    assert!(cursor(&scene).is_some() && cursor(&Scene::new("")).is_none());
}

#[test]
fn the_best_two_are_shown_and_only_they_ask_for_a_name() {
    let mut scene = after_wins(&[3000, 5000, 1000]);
    assert_eq!(scene.heard.iter().filter(|&name| name == "name").count(), 3);
    scene.heard.clear();
    scene.win_after(4000);
    assert!(scene.heard.contains(&"win".into()) && !scene.heard.contains(&"name".into()));
    scene.keys(&[Key::Ctrl('h')]);
    scene.sees("1. 1.000 ada 2023-11-14 2. 3.000 ada 2023-11-14 Last game");
}

#[test]
fn custom_boards_have_no_scores() {
    let mut scene = Scene::new("--like psion --size 9x9 --mines 12");
    scene.win_after(1000);
    scene.keys(&[Key::Ctrl('h')]);
    scene.sees("keeps no best times");
    assert_eq!(scene.best_times(), []);
}

#[test]
fn its_keys_work_in_this_profile_only() {
    let mut scene = Scene::new("--like psion");
    for (letter, title) in
        [('h', "Best times"), ('v', "About Pennant"), ('l', "New game"), ('s', "Volume")]
    {
        scene.keys(&[Key::Ctrl(letter)]);
        scene.sees(title);
        scene.keys(&[Key::Escape]);
        assert!(!scene.has_quit && !scene.text().contains(title));
    }
    scene.begin();
    scene.keys(&[Key::Ctrl('r')]);
    assert_eq!(scene.status(), Status::Ready);
    for key in [Key::Ctrl('x'), Key::Escape] {
        for (options, quits) in [("--like psion", true), ("", false)] {
            let mut scene = Scene::new(options);
            scene.keys(&[key]);
            assert_eq!(scene.has_quit, quits);
        }
    }
}

#[test]
fn the_volume_is_adjustable_and_remembered() {
    let mut scene = Scene::new("--like psion");
    scene.keys(&[Key::Ctrl('s'), Key::Left, Key::Left, Key::Enter]);
    let mut scene = scene.restart("");
    scene.lose();
    assert_eq!(scene.heard.last().unwrap(), "bomb at 40");
}

#[test]
fn the_clock_counts_the_time_that_the_window_was_held() {
    let mut scene = Scene::new("");
    scene.begin();
    scene.wait(700);
    scene.sleep(60_000);
    assert_eq!(scene.clock(), Millis(60_700));
}

fn cursor(scene: &Scene) -> Option<Point> {
    scene.screens().pane().shown_cursor(scene.cx())
}
