//! Fingers on the board.

use super::{Event, Input, Key, Program, Scene, Status, WALL};
use crate::engine::input::{ScreenMetrics, Touch};
use crate::store::Zoom;

fn put(scene: &mut Scene, finger: i32, (x, y): (i32, i32)) {
    scene.send(Event::Touch(Touch::At { finger, x, y }));
}

fn lift(scene: &mut Scene, finger: i32) {
    scene.send(Event::Touch(Touch::Lifted { finger }));
}

fn middle(scene: &Scene, x: i32, y: i32) -> (i32, i32) {
    let middle = scene.cell_area(x, y).centered(0, 0);
    (middle.x, middle.y)
}

fn touch(scene: &mut Scene, x: i32, y: i32, millis: u32) {
    put(scene, 1, middle(scene, x, y));
    scene.send(Event::Touch(Touch::Held { millis }));
    lift(scene, 1);
}

fn on_a_large_board() -> Scene {
    let mut scene = Scene::new("--size 100x100 --mines 900 --deal random --set zoom=2");
    scene.input(Input::Screen(ScreenMetrics::new((720, 1280), 1.0)));
    scene.input(Input::Resized(720, 1280));
    scene
}

#[test]
fn a_tap_opens_and_a_long_press_flags_however_the_mouse_is_set() {
    for settings in ["", "--set swap_buttons=true", "--set long_press=true"] {
        let mut scene = Scene::on_board(WALL, settings);
        touch(&mut scene, 1, 1, 350);
        touch(&mut scene, 2, 0, 400);
        assert_eq!(scene.board(), "..F.. .3... .....", "{settings}");
    }
}

#[test]
fn the_button_swaps_the_two_and_a_tap_still_chords() {
    let mut scene = Scene::on_board(WALL, "");
    touch(&mut scene, 1, 0, 0);
    scene.click_text("Open");
    scene.sees("Flag");
    touch(&mut scene, 2, 0, 0);
    touch(&mut scene, 2, 1, 0);
    touch(&mut scene, 3, 0, 400);
    assert_eq!(scene.board(), ".2F2. ..F.. .....");
    touch(&mut scene, 1, 0, 0);
    assert_eq!(scene.covered(false).iter().filter(|at| at.x < 2).count(), 0);
}

#[test]
fn a_drag_pans_and_opens_nothing() {
    let mut scene = on_a_large_board();
    let before = scene.geometry().board.scroll();
    put(&mut scene, 1, (400, 700));
    put(&mut scene, 1, (350, 620));
    scene.send(Event::Touch(Touch::Held { millis: 1000 }));
    lift(&mut scene, 1);
    assert_eq!(scene.geometry().board.scroll(), (before.0 + 50, before.1 + 80));
    assert_eq!((scene.status(), scene.game().mines_left()), (Status::Ready, 900));
}

#[test]
fn two_fingers_pan_and_zoom_and_neither_is_a_tap() {
    let mut scene = on_a_large_board();
    let before = scene.geometry().board.scroll();
    for (finger, place) in [(1, (200, 700)), (2, (500, 700)), (1, (200, 660)), (2, (500, 660))] {
        put(&mut scene, finger, place);
    }
    assert_eq!(scene.geometry().board.scroll(), (before.0, before.1 + 40));
    put(&mut scene, 2, (650, 660));
    assert_eq!(scene.cx().settings().zoom, Zoom::Times(3));
    put(&mut scene, 2, (500, 660));
    assert_eq!(scene.cx().settings().zoom, Zoom::Times(2));
    lift(&mut scene, 2);
    lift(&mut scene, 1);
    assert_eq!((scene.status(), scene.app.window_size()), (Status::Ready, (720, 1280)));
}

#[test]
fn a_finger_that_the_system_takes_plays_no_move() {
    let mut scene = Scene::on_board(WALL, "");
    let place = middle(&scene, 2, 0);
    put(&mut scene, 1, place);
    scene.send(Event::Touch(Touch::Lost { finger: 1 }));
    assert_eq!(scene.status(), Status::Ready);
}

#[test]
fn in_the_editor_a_drag_paints_and_a_long_press_erases() {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Ctrl('e')]);
    let mines =
        |scene: &Scene| scene.screens().game().setup.deal.as_ref().unwrap().mines.mines().count();
    let (before, from, to) = (mines(&scene), middle(&scene, 0, 0), middle(&scene, 2, 0));
    put(&mut scene, 1, from);
    put(&mut scene, 1, to);
    lift(&mut scene, 1);
    assert_eq!(mines(&scene), before + 3);
    touch(&mut scene, 1, 0, 400);
    assert_eq!(mines(&scene), before + 2);
}
