//! A small screen that is worked by fingers. `tidy` finds text that does not fit it, and targets that are too small.

use super::*;
use crate::engine::input::ScreenMetrics;
use crate::engine::sprite::Rect;

/// Of 360 by 640, with so many pixels to each of those.
fn phone(density: i32, arguments: &str) -> Scene {
    let (mut scene, size) = (Scene::new(arguments), (360 * density, 640 * density));
    scene.input(Input::Screen(ScreenMetrics::touched(size, density.into())));
    scene.input(Input::Resized(size.0, size.1));
    scene
}

fn swipe_up(scene: &mut Scene) {
    scene.input(Input::Pointer(60, 420));
    scene.press(Button::Left);
    for y in (0..420).rev().step_by(20) {
        scene.input(Input::Pointer(60, y));
    }
    scene.input(Input::Release(Button::Left));
}

#[test]
fn text_is_as_large_as_the_width_allows_and_a_large_board_scrolls_sooner_than_have_tiny_cells() {
    for (density, width) in [(1, 360), (2, 320), (3, 333)] {
        let mut scene = phone(density, "");
        assert_eq!(scene.app.regions().window.width, width);
        assert!(!scene.geometry().board.can_scroll());
        scene.type_text("3");
        assert_eq!(scene.app.window_size(), (360 * density, 640 * density));
        assert!(
            scene.geometry().board.can_scroll() && scene.geometry().board.cell.0 >= 24 * density
        );
    }
}

#[test]
fn a_swipe_scrolls_a_dialog_and_works_no_control() {
    let mut scene = phone(1, "");
    scene.give(Command::Act("side-panel"));
    let (first, place_of_ok) = (scene.text(), |scene: &Scene| -> Rect {
        scene.app.dialog_controls().iter().rev().nth(1).unwrap().area
    });
    let before = place_of_ok(&scene);
    swipe_up(&mut scene);
    assert!(scene.text() != first && place_of_ok(&scene) == before);
    scene.click_text("OK");
    assert!(scene.cx().settings().side_panel.0.is_empty());
}

#[test]
fn a_swipe_scrolls_the_cards_and_chooses_none() {
    let mut scene = phone(1, "--home");
    assert!(!scene.text().contains("Play like"));
    swipe_up(&mut scene);
    scene.sees("Play like");
}

#[test]
fn one_tap_goes_from_a_menu_to_the_next_and_no_key_is_named() {
    let mut scene = phone(1, "");
    scene.sees("Tap a cell to open it.");
    scene.click_text("Game");
    assert!(!scene.text().contains("F2"));
    scene.click_text("Help");
    scene.click_text("How to play...");
    scene.sees("Two fingers");
}

#[test]
fn a_tap_on_an_explanation_goes_on_with_it() {
    let mut scene = phone(1, "--campaign first-steps --level 2");
    scene.keys(&[Key::Escape]);
    scene.give(Command::Act("explain"));
    let (first, line) = (scene.help_text(), scene.app.regions().help.centered(0, 0));
    scene.input(Input::Pointer(line.x, line.y));
    scene.click(Button::Left);
    assert!(scene.coach().lesson().is_some() && scene.help_text() != first);
}

#[test]
fn the_help_line_names_no_key_in_any_language() {
    for (language, at_home) in
        [("en", "Choose what to play."), ("de", "Wähle, was du spielen willst.")]
    {
        let scene = phone(1, &format!("--home --set language={language}"));
        assert_eq!(scene.help_text(), at_home);
    }
    let mut scene = phone(1, "");
    scene.begin();
    scene.give(Command::Act("pause"));
    scene.sees("Tap here to go on.");
    assert!(Scene::new("--home").help_text().contains("Esc"));
}

#[test]
fn a_tap_on_cancel_calls_off_a_slow_deal() {
    let mut scene = phone(1, "");
    let slow = scene.withhold(&[Input::Key(Key::Char(' '))]);
    scene.wait(500);
    scene.sees("Dealing...");
    scene.click_text("Cancel");
    scene.carry_out(slow);
    assert!(scene.session().setup.deal.is_none() && !scene.text().contains("Dealing..."));
}

#[test]
fn a_tap_calls_off_the_daily_puzzle_while_it_is_slow() {
    let mut scene = phone(1, "");
    let slow = scene.withhold(&[Input::Key(Key::Ctrl('d'))]);
    scene.wait(1000);
    scene.sees("A tap cancels.");
    scene.left(4, 4);
    scene.carry_out(slow);
    assert_eq!((scene.session().level.is_none(), scene.status()), (true, Status::Ready));
}
