//! The scale of the desktop, the full screen, and the window's size from run to run.

use super::scene::Scene;
use crate::engine::input::{Input, Key, ScreenMetrics};
use crate::engine::program::{Effect, Program};

/// The scale of menus and text, and the board's zoom.
fn scale_and_zoom(scene: &Scene) -> (i32, i32) {
    let geometry = scene.geometry();
    (geometry.regions.scale, geometry.zoom)
}

fn on_screen(size: (i32, i32), scale: i32, arguments: &str) -> Scene {
    let mut scene = Scene::new(arguments);
    scene.input(Input::Screen(ScreenMetrics { size, scale }));
    scene
}

#[test]
fn everything_grows_with_the_desktop_unless_the_setting_says_otherwise() {
    let sharp = |scale, arguments| scale_and_zoom(&on_screen((3840, 2160), scale, arguments));
    assert_eq!([sharp(1, ""), sharp(2, ""), sharp(3, "")], [(1, 2), (2, 4), (3, 6)]);
    assert_eq!([sharp(2, "--set ui_scale=1"), sharp(1, "--set ui_scale=4")], [(1, 2), (4, 8)]);
}

#[test]
fn a_scale_gives_way_on_a_screen_that_has_no_room_for_it() {
    let scene = on_screen((1366, 768), 1, "--set ui_scale=4");
    let board = scene.geometry().board;
    assert_eq!((scale_and_zoom(&scene).0, board.visible), (2, board.whole));
}

#[test]
fn a_level_chosen_on_the_full_screen_gets_its_window_afterward() {
    let (mut scene, expert) = (Scene::new(""), Scene::new("--level expert").app.window_size());
    let (width, height) = scene.app.window_size();
    assert!(matches!(
        scene.withhold(&[Input::Key(Key::Function(11))])[..],
        [Effect::ToggleFullScreen]
    ));
    scene.input(Input::Resized(1920, 1080));
    scene.keys(&[Key::Char('3')]);
    assert_eq!(scene.app.window_size(), (1920, 1080));
    scene.input(Input::Resized(width, height));
    assert_eq!(scene.app.window_size(), expert);
}

#[test]
fn a_size_given_by_hand_lasts_until_the_board_needs_another() {
    let (mut scene, expert) = (Scene::new(""), Scene::new("--level expert").app.window_size());
    scene.input(Input::Resized(450, 700));
    let mut scene = scene.restart("");
    assert_eq!(scene.app.window_size(), (450, 700));

    scene.input(Input::Resized(1920, 1080));
    let mut scene = scene.restart("");
    assert_eq!(scene.app.window_size(), (450, 700), "the full screen is no size");

    scene.input(Input::Resized(450, 700));
    scene.keys(&[Key::Char('3')]);
    let scene = scene.restart("");
    assert_eq!((scene.app.window_size(), scene.cx().settings().window_size), (expert, None));
    assert_eq!(Scene::new("--level expert --set window_size=450x700").app.window_size(), expert);
}
