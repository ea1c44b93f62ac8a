//! Other keyboards and mice: layouts, the player's own keys, and one button.

use super::scene::Scene;
use crate::app::context::Command;
use crate::engine::input::{Button, Input, Key};
use crate::logic::game::Cover;
use crate::logic::grid::Point;

const BOARD: &str = "....*. ...... ....*. *.*... ......";

fn cover(scene: &Scene, x: i32, y: i32) -> Cover {
    scene.game().field().cover(scene.session().setup.book.board.cell(Point::new(x, y)).unwrap())
}

fn mid_game(arguments: &str) -> Scene {
    let mut scene = Scene::on_board(BOARD, arguments);
    scene.point_at_cell(0, 0);
    scene.keys(&[Key::Char(' ')]);
    scene
}

fn settings_file(scene: &Scene) -> String {
    std::fs::read_to_string(scene.home.path().join("settings.toml")).unwrap()
}

fn with_settings(text: &str) -> Scene {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.toml"), text).unwrap();
    Scene::in_home(home, &[], "en-US")
}

#[test]
fn a_character_with_no_meaning_counts_as_the_key_in_its_place() {
    let mut scene = mid_game("");
    scene.input(Input::Typed { character: 'з', place: 'p' });
    assert!(scene.session().is_paused());
    // A French keyboard has the minus sign where the 6 is, and é where the 2 is.
    let zoom = scene.geometry().zoom;
    scene.input(Input::Typed { character: '-', place: '6' });
    assert_eq!(scene.geometry().zoom, zoom - 1);
    scene.input(Input::Typed { character: 'é', place: '2' });
    assert_eq!(scene.cx().settings().level, "intermediate");
    scene.keys(&[Key::Char('9')]);
    scene.sees("There is no level");
}

#[test]
fn keys_from_the_file_move_the_cursor_and_show_in_the_menus() {
    let mut scene =
        with_settings("[keys]\nh = 'left'\nJ = 'down'\nf = 'flag'\np = 'none'\n'ctrl+p' = 'pause'");
    scene.type_text("hhjf");
    assert_eq!(cover(&scene, 2, 5), Cover::Flag);
    scene.type_text("j ");
    scene.keys(&[Key::Function(10)]);
    scene.sees("Pause Ctrl+P");
    scene.keys(&[Key::Escape, Key::Function(1)]);
    scene.sees("F, Enter");
}

#[test]
fn a_wrong_key_in_the_file_spoils_only_its_line() {
    let mut scene = with_settings("zoom = 3\n[keys]\nf = 'flagg'\ng = 'flag'\n");
    let problem = scene.cx().problems().next().unwrap().to_string();
    assert!(
        problem.ends_with("settings.toml:3: `flagg` is not a command; did you mean `flag`?"),
        "{problem}"
    );
    scene.type_text("g");
    assert_eq!(cover(&scene, 4, 4), Cover::Flag);
}

#[test]
fn a_key_is_bound_in_the_dialog_and_saved_beside_the_players_own_lines() {
    let mut scene = with_settings("[keys]\n# mine\nF7 = 'Pause' # handy\nq = 'oops'\n");
    scene.give(Command::Act("change-keys"));
    scene.click_text("Cursor left");
    scene.sees("Press a key");
    scene.keys(&[Key::Char('h')]);
    scene.sees("H no longer means: Hint");
    scene.click_text("Flag");
    scene.keys(&[Key::Backspace, Key::Enter, Key::Escape, Key::Enter, Key::Tab]);
    scene.click_text("OK");
    scene.keys(&[Key::Char('+')]);
    let keys = "[keys]\n# mine\nF7 = 'Pause' # handy\nq = 'oops'\nenter = \"none\"\ntab = \"flag\"\nh = \"left\"\n";
    assert!(settings_file(&scene).ends_with(keys), "{}", settings_file(&scene));

    let mut scene = scene.restart("--like bang");
    let Point { x, y } = scene.screens().pane().cursor();
    scene.keys(&[Key::Escape, Key::Escape, Key::Enter, Key::Char('h'), Key::Tab]);
    assert_eq!([cover(&scene, x, y), cover(&scene, x - 1, y)], [Cover::Plain, Cover::Flag]);
}

#[test]
fn every_command_has_a_name_and_help_for_the_dialog() {
    let scene = Scene::new("");
    let (words, none) = (scene.cx().words(), crate::engine::input::Bindings::default());
    let keymap =
        crate::engine::input::Keymap { chosen: &none, profile: &none, ..scene.cx().keymap() };
    for &(action, keys) in keymap.usual {
        // Each usual key is a key, and has one meaning.
        assert_eq!(keymap.keys(action).into_iter().map(Key::name).collect::<Vec<_>>(), keys);
        let control =
            format!("control-{}", action.trim_end_matches(char::is_numeric).trim_end_matches('-'));
        let key =
            if words.help(&control).is_empty() { format!("action-{action}") } else { control };
        assert!(
            words.with(&key, &[("hints", 1.into()), ("number", 1.into())]) != key
                && !words.help(&key).is_empty(),
            "{key}"
        );
    }
}

#[test]
fn the_usual_keys_come_back_and_cancel_changes_nothing() {
    for (button, is_kept) in [("Cancel", true), ("OK", false)] {
        let mut scene = with_settings("[keys]\nh = 'left'\n");
        scene.give(Command::Act("change-keys"));
        scene.click_text("Usual keys");
        scene.click_text(button);
        assert_eq!(settings_file(&scene).contains("left"), is_kept);
    }
}

#[test]
fn a_click_with_ctrl_flags() {
    for arguments in ["", "--set swap_buttons=true"] {
        let mut scene = mid_game(arguments);
        scene.point_at_cell(4, 0);
        scene.input(Input::Press { button: Button::Left, shift: false, ctrl: true });
        scene.input(Input::Release(Button::Left));
        assert_eq!(cover(&scene, 4, 0), Cover::Flag);
    }
}

#[test]
fn swapped_buttons_change_places_on_the_board_alone() {
    let mut scene = mid_game("--set swap_buttons=true");
    scene.point_at_cell(4, 0);
    scene.click(Button::Left);
    scene.point_at_cell(5, 0);
    scene.click(Button::Right);
    assert_eq!([cover(&scene, 4, 0), cover(&scene, 5, 0)], [Cover::Flag, Cover::Open]);
    scene.click_text("Game");
    assert!(scene.app.has_overlay());
}

#[test]
fn a_long_press_flags_if_it_is_turned_on_and_stays_on_its_cell() {
    let after = |arguments: &str, millis, path: &[i32]| {
        let mut scene = mid_game(arguments);
        scene.point_at_cell(5, 4);
        scene.input(Input::Press { button: Button::Left, shift: false, ctrl: false });
        for &x in path.iter() {
            scene.point_at_cell(x, 4);
        }
        scene.wait(millis);
        scene.input(Input::Release(Button::Left));
        cover(&scene, 5, 4)
    };
    let on = "--set long_press=true";
    assert_eq!(after(on, 400, &[]), Cover::Flag);
    assert_eq!(
        [after(on, 399, &[]), after(on, 900, &[4, 5]), after("", 900, &[])],
        [Cover::Open; 3]
    );
}

#[test]
fn a_long_press_has_its_length_and_does_what_the_tap_does_not() {
    let (swapped, modes) = ("--set swap_buttons=true", "--set mode_buttons=true");
    let both = &format!("{swapped} {modes}")[..];
    let (opens, flags) = ([Cover::Open, Cover::Flag], [Cover::Flag, Cover::Open]);
    for (arguments, keys, button, expected) in [
        ("", "", Button::Left, opens),
        ("", "", Button::Right, [Cover::Flag; 2]),
        (swapped, "", Button::Left, flags),
        (swapped, "", Button::Right, opens),
        (modes, "", Button::Left, opens),
        (modes, "m", Button::Left, flags),
        (both, "m", Button::Right, flags),
        (both, "", Button::Left, [Cover::Plain, Cover::Open]),
    ] {
        let after = |millis| {
            let mut scene =
                mid_game(&format!("--set long_press=true --set long_press_ms=250 {arguments}"));
            scene.type_text(keys);
            scene.point_at_cell(5, 4);
            scene.press(button);
            scene.wait(millis);
            scene.input(Input::Release(button));
            cover(&scene, 5, 4)
        };
        assert_eq!([249, 250].map(after), expected, "{arguments} {keys} {button:?}");
    }
}

#[test]
fn a_flag_that_waits_for_a_long_press_is_set_when_a_chord_follows() {
    let mut scene = mid_game("--set long_press=true --set swap_buttons=true");
    scene.point_at_cell(4, 0);
    scene.press(Button::Left);
    scene.point_at_cell(3, 0);
    scene.wait(900);
    scene.click(Button::Right);
    assert_eq!([cover(&scene, 4, 0), cover(&scene, 4, 1)], [Cover::Flag, Cover::Open]);
}

#[test]
fn space_and_enter_follow_whichever_was_used_last_of_mouse_and_cursor() {
    let mut scene = mid_game("");
    scene.point_at_cell(4, 0);
    scene.keys(&[Key::Enter, Key::Down, Key::Down, Key::Enter]);
    assert_eq!([cover(&scene, 4, 0), cover(&scene, 4, 2)], [Cover::Flag; 2]);
    // A nudge of the mouse within its cell is no use of it.
    let area = scene.cell_area(4, 0);
    scene.input(Input::Pointer(area.x, area.y));
    scene.keys(&[Key::Enter]);
    assert_eq!(cover(&scene, 4, 2), Cover::Plain);
    scene.point_at_cell(5, 0);
    scene.keys(&[Key::Char(' ')]);
    assert_eq!(cover(&scene, 5, 0), Cover::Open);
}
