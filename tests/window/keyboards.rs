//! Keys under other layouts, with modifiers and on the keypad.

use crate::desktop::{VirtualDesktop, wait_until};
use crate::game::{LEFT, SMALL_OPENED};

#[test]
#[ignore = "needs Xvfb"]
fn a_name_with_accents_greek_and_cyrillic_is_typed() {
    let desktop = VirtualDesktop::managed();
    desktop.run("setxkbmap", "de,gr,ru");
    let game = desktop.open("--size 5x5 --mines 24", (5, 5));
    game.click(LEFT, [(2, 2)]);
    desktop.wait_for_moves("replays/best");

    // Wine looks a key up a moment after its press, and by then the next must not have come.
    game.xdotool("key --delay 200 J udiaeresis dead_acute e dead_acute c space");
    game.xdotool("key --delay 200 Greek_NU dead_acute Greek_iota Greek_kappa space");
    game.xdotool("key --delay 200 Cyrillic_YA Cyrillic_en Cyrillic_a Return");
    wait_until("the name to be saved", || desktop.read("settings.toml").contains("player"));
    let settings: toml::Table = desktop.read("settings.toml").parse().unwrap();
    assert_eq!(settings["player"].as_str(), Some("Jüéć Νίκ Яна"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_french_layout_has_its_own_letters_and_the_level_keys() {
    let desktop = VirtualDesktop::managed();
    desktop.run("setxkbmap", "fr");
    let mut game = desktop.open("", (9, 9));
    wait_until("the board", || game.board().is_some());
    // A is where Q is elsewhere, and é where 2 is.
    game.press("ctrl+a eacute");
    game.size = (16, 16);
    wait_until("the second level", || game.board().is_some());
    game.press("ctrl+q");
    game.wait_for_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn altgr_is_not_ctrl_and_alt_is_not_nothing() {
    let desktop = VirtualDesktop::managed();
    desktop.run("setxkbmap", "de");
    let game = desktop.open_mid_game("");
    // The sign is on Q. Had a key ended, paused or restarted the game, the flag would not show so.
    game.press("at alt+p alt+F3 Home Down Down Down Down Return");
    game.wait_for_board(&["0001..", "0002..", "1212..", "......", "F....."]);
}

#[test]
#[ignore = "needs Xvfb"]
fn alt_and_f4_close_the_window_and_keep_the_game() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open_mid_game("");
    game.wait_for_board(&SMALL_OPENED);
    game.press("alt+F4");
    game.wait_for_exit();
    desktop.wait_for_moves("unfinished");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_moves_the_cursor() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open_mid_game("");
    game.press("KP_Home KP_Next KP_Right KP_Right KP_Left KP_Up KP_Enter");
    game.wait_for_board(&["0001..", "0002..", "1212..", ".F....", "......"]);
}

/// Wine does not recognize the Russian layout, and makes up the scan codes that tell a key's place.
mod linux {
    use super::*;

    #[test]
    #[ignore = "needs Xvfb"]
    fn keys_fall_back_to_their_place_under_a_russian_layout() {
        for layouts in ["ru", "us,ru"] {
            let desktop = VirtualDesktop::managed();
            desktop.run("setxkbmap", layouts);
            let game = desktop.open_mid_game("");
            // On the key that is P elsewhere.
            game.press("Cyrillic_ze");
            wait_until("the pause", || game.board().is_none());
            // On Z and Q. There is nothing to undo.
            game.press("ctrl+Cyrillic_ya ctrl+Cyrillic_ya ctrl+Cyrillic_shorti");
            game.wait_for_exit();
        }
    }
}
