//! Plugins that are saved while a game is under way. `benches/window.py` measures how soon they show.

use std::fs;

use crate::desktop::{VirtualDesktop, wait_until};
use crate::frame::{self, Rgb, Shade};
use crate::game::{Game, LEFT, SMALL_OPENED};

const THEME: &str = "scripts/themes/draft.lua";
const BANNER: Rgb = [0xee, 0x01, 0x02];
const NEW_SHADE: Shade = Shade(1);
const SETS_IN_THE_GALLERY: &str = "ctrl+g 2";

fn backdrop(version: u8) -> Rgb {
    [0x12, 0x34, version]
}

fn theme(version: u8) -> String {
    let colors = format!("window = '#1234{version:02x}', warning = '#ee0102'");
    format!("return {{ api = 1, name = 'Draft', about = 'Plain.', colors = {{ {colors} }} }}")
}

fn open_with_theme(desktop: &VirtualDesktop) -> Game<'_> {
    desktop.write(THEME, theme(0));
    desktop.open_mid_game("--theme draft")
}

#[track_caller]
fn wait_for_color(game: &Game, color: Rgb) {
    wait_until(&format!("the color {color:?}"), || game.frame().has(color));
}

/// Saves a new set, and waits until the open gallery has its picture.
#[track_caller]
fn add_set(desktop: &VirtualDesktop, game: &Game) {
    frame::paint_set(&desktop.path("graphics/q-set"), NEW_SHADE);
    wait_for_color(game, NEW_SHADE.of_covered_cell());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_theme_saved_in_place_shows() {
    let desktop = VirtualDesktop::bare();
    let game = open_with_theme(&desktop);
    desktop.write(THEME, theme(1));
    wait_for_color(&game, backdrop(1));
    game.wait_for_board(&SMALL_OPENED);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_theme_saved_by_renaming_shows_every_time() {
    let desktop = VirtualDesktop::bare();
    let game = open_with_theme(&desktop);
    for version in 1..=3 {
        desktop.write("scripts/themes/.draft.tmp", theme(version));
        fs::rename(desktop.path("scripts/themes/.draft.tmp"), desktop.path(THEME)).unwrap();
        wait_for_color(&game, backdrop(version));
    }
    game.wait_for_board(&SMALL_OPENED);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_broken_theme_has_a_banner_until_it_is_mended() {
    let desktop = VirtualDesktop::bare();
    let game = open_with_theme(&desktop);
    for version in 1..=2 {
        desktop.write(THEME, "return { api = 1,");
        wait_for_color(&game, BANNER);
        assert!(game.frame().has(backdrop(version - 1)), "the last good theme stays");
        desktop.write(THEME, theme(version));
        wait_for_color(&game, backdrop(version));
        wait_until("the banner to go", || !game.frame().has(BANNER));
    }
    game.wait_for_board(&SMALL_OPENED);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_repainted_tile_shows() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    let color = NEW_SHADE.of_covered_cell();
    frame::paint_tile(&desktop.path("graphics/flat/b.png"), color);
    wait_for_color(&game, color);
    game.wait_for_board(&SMALL_OPENED);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_new_folder_is_offered_in_the_gallery() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    game.press(SETS_IN_THE_GALLERY);
    add_set(&desktop, &game);

    game.press("Right Right Right Return Escape");
    game.wait_for_board(&SMALL_OPENED);
    wait_until("the old tiles to go", || !game.frame().has(Shade::USUAL.of_covered_cell()));
    wait_for_color(&game, NEW_SHADE.of_covered_cell());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_new_rule_is_offered_in_the_menu_and_played() {
    let desktop = VirtualDesktop::bare();
    let mut game = desktop.open_mid_game("--seed 5");
    desktop.write(
        "scripts/rules/yonder.lua",
        "return {
          api = 1, name = 'Yonder', about = 'A number counts the mines two steps away.',
          neighbors = shape '. . # . .\\n. . . . .\\n# . @ . #\\n. . . . .\\n. . # . .',
          levels = { { name = 'beginner', width = 8, height = 6, mines = 7 } },
        }",
    );
    // All plugins are listed at once, so when a later set is on offer the rule must be too.
    game.press(SETS_IN_THE_GALLERY);
    add_set(&desktop, &game);
    // The second Return abandons the game that is under way.
    game.press("Escape r y o n Return Return");

    game.size = (8, 6);
    let safe = desktop.safe_cells("--rule yonder --seed 5 --start 3,3");
    game.click(LEFT, [(3, 3)].into_iter().chain(safe));
    let replay = desktop.wait_for_moves("replays/recent");
    assert_eq!(desktop.ask_pennant(&format!("play --moves {replay}"))["status"], "won");
    assert!(desktop.read(&replay).contains("Yonder"));
}
