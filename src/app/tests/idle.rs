//! What a theme moves while nothing happens in the game.

use super::*;
use crate::engine::sprite::{Color, Image};

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

fn with_theme(keys: &str, arguments: &str) -> Scene {
    let mut scene = Scene::on_board(WALL, arguments);
    scene.save("scripts/themes/classic.lua", format!("return {{ api = 1, name = 'T', {keys} }}"));
    assert_eq!(scene.banner(), "");
    scene
}

/// Its color tells whether it is in the first or the second half of its round.
fn blinking(more: &str) -> String {
    let paint = "screen:rect(0, 0, screen.width, screen.height, t < 0.5 and '#f00' or '#00f')";
    format!(
        "effects = {{ idle = {{ seconds = 2, {more} draw = function(screen, t) {paint} end }} }}"
    )
}

fn color(scene: &mut Scene) -> Color {
    scene.tile(2, 1).pixel(3, 3)
}

#[test]
fn the_idle_effect_plays_over_and_over() {
    let mut scene = with_theme(&blinking(""), "");
    scene.input(Input::PointerLeft);
    for expected in [RED, BLUE, RED, BLUE] {
        assert_eq!(color(&mut scene), expected);
        scene.wait(1000);
    }
}

#[test]
fn it_rests_without_input_or_focus_and_goes_on_from_there() {
    let mut scene = with_theme(&blinking(""), "");
    scene.input(Input::Pointer(5, 100));
    assert_eq!(scene.app.next_change(), None);
    scene.input(Input::PointerLeft);
    assert!(scene.app.next_change().is_some());
    scene.wait(31_000);
    assert_eq!((color(&mut scene), scene.app.next_change()), (RED, None));
    scene.input(Input::PointerLeft);
    scene.wait(1000);
    scene.input(Input::Focus(false));
    scene.wait(1000);
    assert_eq!((color(&mut scene), scene.app.next_change()), (BLUE, None));
}

#[test]
fn reduce_motion_leaves_it_out() {
    let mut scene = with_theme(&blinking(""), "--set reduce_motion=true");
    scene.input(Input::PointerLeft);
    assert!(color(&mut scene) != RED && scene.app.next_change().is_none());
}

#[test]
fn an_effect_covers_the_window_only_if_it_asks_to() {
    for (more, covers) in [("", false), ("window = true,", true)] {
        let mut scene = with_theme(&blinking(more), "");
        let beside_the_counter = scene.frame().to_image().pixel(1, 40);
        assert_eq!((color(&mut scene), beside_the_counter == RED), (RED, covers));
    }
}

#[test]
fn a_picture_that_loops_starts_again() {
    let mut scene = Scene::on_board(WALL, "");
    let set = scene.services.library.set("small").unwrap();
    let (width, height) = set.images().find(|(name, _)| *name == "b").unwrap().1.size();
    for (name, image) in set.images() {
        write(&scene.path(&format!("graphics/own/{name}.png")), image.to_png().unwrap());
    }
    for (frame, color) in [(1, RED), (2, BLUE)] {
        let picture = Image::from_fn(width, height, |_, _| color).to_png().unwrap();
        write(&scene.path(&format!("graphics/own/b.{frame}.png")), picture);
    }
    let theme = "return { api = 1, name = 'T', graphics = 'own', loops = { 'B' } }";
    scene.save("scripts/themes/classic.lua", theme);
    scene.input(Input::PointerLeft);
    for expected in [RED, BLUE, RED] {
        assert_eq!(color(&mut scene), expected);
        scene.wait(80);
    }
}
