//! The scale of the desktop, the full screen, and the window's size from run to run.

use super::scene::Scene;
use crate::engine::input::{Input, Key, ScreenMetrics};
use crate::engine::program::{Effect, Program};

const FULL_HD: (i32, i32) = (1920, 1080);
const ULTRA_HD: (i32, i32) = (3840, 2160);

fn scale(scene: &Scene) -> f32 {
    scene.app.regions().scale.factor()
}

fn shows_the_board(scene: &Scene) -> bool {
    scene.geometry().board.visible == scene.geometry().board.whole
}

/// `desktop` is the scale that the desktop asks for.
fn on_screen(size: (i32, i32), desktop: f64, arguments: &str) -> Scene {
    let mut scene = Scene::new(arguments);
    scene.open_on(ScreenMetrics::new(size, desktop));
    scene
}

#[test]
fn text_grows_with_the_screen_and_the_desktop_unless_the_setting_says_otherwise() {
    let of = |size, desktop, arguments| scale(&on_screen(size, desktop, arguments));
    let screens =
        [(1280, 720), (1366, 768), (1920, 1032), FULL_HD, (1080, 1920), (2560, 1440), ULTRA_HD];
    assert_eq!(screens.map(|size| of(size, 1.0, "")), [1.0, 1.25, 1.5, 1.5, 1.5, 2.0, 3.0]);
    assert_eq!(
        [1.25, 1.75, 2.0, f64::NAN].map(|desktop| of(FULL_HD, desktop, "")),
        [1.5, 1.75, 2.0, 1.5]
    );
    assert_eq!(of(ULTRA_HD, 2.0, ""), 3.0);
    assert_eq!(
        [of(ULTRA_HD, 2.0, "--set ui_scale=1"), of(FULL_HD, 1.0, "--set ui_scale=2")],
        [1.0, 2.0]
    );
    assert_eq!(of(FULL_HD, 1.0, "--set colors=2"), 2.0);
}

#[test]
fn a_scale_gives_way_on_a_screen_that_has_no_room_for_it() {
    let scene = on_screen((1366, 768), 1.0, "--set ui_scale=4");
    assert_eq!((scale(&scene), shows_the_board(&scene)), (2.0, true));
}

#[test]
fn the_first_window_takes_two_thirds_of_the_screen_and_holds_every_classic_level() {
    // A laptop's screen gives more of its height, for the sake of its text.
    for (screen, most) in [((1366, 768), 82), (FULL_HD, 70), ((2560, 1440), 70), (ULTRA_HD, 70)] {
        let mut scene = on_screen(screen, 1.0, "");
        let first = scene.app.window_size();
        assert!((66..=most).contains(&(100 * first.1 / screen.1)), "{first:?}");
        for level in "123".chars() {
            scene.keys(&[Key::Char(level)]);
            assert_eq!((scene.app.window_size(), shows_the_board(&scene)), (first, true));
        }
        scene.set("theme=lantern");
        assert_eq!((scene.app.window_size(), shows_the_board(&scene)), (first, true));
    }
}

#[test]
fn the_window_grows_for_a_board_that_does_not_fit_and_stays_so() {
    let mut scene = on_screen(FULL_HD, 1.0, "--graphics classic");
    let first = scene.app.window_size();
    scene.keys(&[Key::Ctrl('n')]);
    scene.fill_in("width", "50");
    scene.keys(&[Key::Enter]);
    let grown = scene.app.window_size();
    assert!(grown.0 > first.0 && grown.1 == first.1 && shows_the_board(&scene), "{grown:?}");
    scene.keys(&[Key::Char('1')]);
    assert_eq!(scene.app.window_size(), grown);
}

#[test]
fn a_size_given_by_hand_is_kept_while_the_board_fits() {
    let mut scene = on_screen(FULL_HD, 1.0, "--graphics classic");
    scene.input(Input::Resized(640, 600));
    scene.keys(&[Key::Char('3')]);
    assert_eq!((scene.app.window_size(), shows_the_board(&scene)), ((640, 600), true));
    let mut scene = scene.restart("");
    scene.open_on(ScreenMetrics::new(FULL_HD, 1.0));
    assert_eq!(scene.app.window_size(), (640, 600));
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
