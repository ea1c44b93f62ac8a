//! What a desktop does to a window: resizing, minimizing, covering and moving the focus.

use assert_cmd::cargo::cargo_bin_cmd;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, MapState, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, connection::Connection};

use crate::desktop::{VirtualDesktop, wait_until};
use crate::game::{Game, RIGHT, SMALL_OPENED};
use crate::saved_games::save_at_rest;

const TOO_NARROW_FOR_EXPERT: &str = "--set ui_scale=1 --set zoom=2";

/// Shows that the board is drawn where clicks land.
#[track_caller]
fn flag_the_last_cell(game: &Game) {
    let last = (game.size.0 - 1, game.size.1 - 1);
    game.click(RIGHT, [last]);
    wait_until("a flag", || game.board().is_some_and(|rows| rows[last.1].ends_with('F')));
}

#[track_caller]
fn maximize(desktop: &VirtualDesktop, game: &Game) {
    const ADD: u32 = 1;
    let [state, tall, wide] = ["", "_MAXIMIZED_VERT", "_MAXIMIZED_HORZ"]
        .map(|end| desktop.atom(&format!("_NET_WM_STATE{end}")));
    let request = ClientMessageEvent::new(32, game.window, state, [ADD, tall, wide, 0, 0]);
    desktop.x.send_event(false, desktop.root(), EventMask::SUBSTRUCTURE_REDIRECT, request).unwrap();
    wait_until("the window to fill the screen", || game.area().width == 1600);
}

/// Opens a blank window in the screen's corner.
fn open_other_window(desktop: &VirtualDesktop, width: u16, height: u16) -> u32 {
    let (window, looks) =
        (desktop.x.generate_id().unwrap(), CreateWindowAux::new().background_pixel(0));
    let (depth, class) = (COPY_DEPTH_FROM_PARENT, WindowClass::INPUT_OUTPUT);
    desktop
        .x
        .create_window(
            depth,
            window,
            desktop.root(),
            0,
            0,
            width,
            height,
            0,
            class,
            COPY_FROM_PARENT,
            &looks,
        )
        .unwrap();
    desktop.x.map_window(window).unwrap().check().unwrap();
    window
}

#[test]
fn with_no_display_the_error_says_what_to_do() {
    let home = tempfile::TempDir::new().unwrap();
    let mut pennant = cargo_bin_cmd!("pennant");
    let outcome = pennant.env_clear().env("PENNANT_HOME", home.path()).assert().code(1);
    let error = String::from_utf8_lossy(&outcome.get_output().stderr);
    assert!(error.contains("no display") && error.contains("pennant play"), "{error}");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_board_follows_the_size_of_the_window() {
    for desktop in [VirtualDesktop::bare(), VirtualDesktop::managed()] {
        let game = desktop.open_mid_game("");
        let before = game.aims();
        game.xdotool("windowmove WINDOW 50 50 windowsize WINDOW 1 1 windowsize WINDOW 1300 850");
        wait_until("a larger board", || {
            let frame = game.frame();
            frame.width == 1300 && frame.cells(game.size).is_some_and(|cells| cells[0][5].0 > 800)
        });
        assert_ne!(game.aims(), before);
        flag_the_last_cell(&game);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_larger_level_grows_the_window_within_the_screen() {
    for desktop in [VirtualDesktop::bare(), VirtualDesktop::managed()] {
        let mut game = desktop.open(TOO_NARROW_FOR_EXPERT, (9, 9));
        // Until it is drawn, Wine may still put it back where it was made.
        wait_until("the board", || game.board().is_some());
        game.xdotool("windowmove WINDOW 630 300");
        wait_until("the window to move", || game.area().x >= 630);
        game.xdotool("mousemove 1300 600 key 3");
        game.size = (30, 16);
        flag_the_last_cell(&game);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_new_level_resizes_the_window_where_it_is() {
    let desktop = VirtualDesktop::managed();
    let mut game = desktop.open(TOO_NARROW_FOR_EXPERT, (9, 9));
    wait_until("the board", || game.board().is_some());
    game.xdotool("windowmove WINDOW 200 100");
    wait_until("the window to move", || (200..220).contains(&game.area().x));
    let before = game.area();
    game.press("3");
    game.size = (30, 16);
    flag_the_last_cell(&game);
    assert_eq!((game.area().x, game.area().y), (before.x, before.y));
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_fills_the_screen_and_goes_back() {
    for desktop in [VirtualDesktop::bare(), VirtualDesktop::managed()] {
        let game = desktop.open_mid_game("");
        let size = || (game.area().width, game.area().height);
        let before = size();
        game.press("F11");
        wait_until("a larger board", || {
            let cells = game.frame().cells(game.size);
            size() == (1600, 1000) && cells.is_some_and(|cells| cells[0][5].0 > 800)
        });
        game.press("F11");
        wait_until("the old size", || size() == before);
        game.wait_for_board(&SMALL_OPENED);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_fills_the_screen_from_a_maximized_window_and_goes_back() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open_mid_game("");
    maximize(&desktop, &game);
    let size = || (game.area().width, game.area().height);
    let maximized = size();
    game.press("F11");
    wait_until("the whole screen", || size() == (1600, 1000));
    game.press("F11");
    wait_until("the maximized size", || size() == maximized);
    game.wait_for_board(&SMALL_OPENED);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_maximized_window_stays_filled_when_the_level_changes() {
    let desktop = VirtualDesktop::managed();
    let mut game = desktop.open("", (9, 9));
    maximize(&desktop, &game);

    // The last frame of a square board could be read as another square one.
    game.press("3");
    game.size = (30, 16);
    wait_until("the board in the middle", || {
        let cells = game.frame().cells(game.size);
        cells.is_some_and(|cells| (cells[0][14].0..cells[0][15].0).contains(&800))
    });
    flag_the_last_cell(&game);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_board_is_hidden_while_another_window_has_the_focus() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open_mid_game("");
    // The focus goes in mid-press, and the release with it.
    game.xdotool(&format!("{} mousedown 1", game.aims()[4][0]));
    wait_until("a sunken cell", || game.count('i') == Some(1));
    let other = open_other_window(&desktop, 50, 50);
    game.xdotool(&format!("windowactivate {other}"));
    wait_until("the board to be hidden", || game.board().is_none());

    game.xdotool("mouseup 1 windowactivate WINDOW");
    game.wait_for_board(&SMALL_OPENED);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_clock_stops_while_the_window_is_minimized() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open_mid_game("");
    game.xdotool("windowminimize WINDOW");
    wait_until("the window to be minimized", || {
        let attributes = desktop.x.get_window_attributes(game.window).unwrap().reply().unwrap();
        attributes.map_state != MapState::VIEWABLE
    });
    let saved = save_at_rest(&desktop);

    game.xdotool("windowactivate WINDOW");
    game.wait_for_board(&SMALL_OPENED);
    wait_until("the clock to go on", || {
        desktop.read(&desktop.wait_for_moves("unfinished")) != saved
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_window_is_painted_again_when_uncovered() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open("", (9, 9));
    wait_until("the board", || game.board().is_some());
    desktop.x.destroy_window(open_other_window(&desktop, 1600, 1000)).unwrap();
    desktop.x.sync().unwrap();
    wait_until("the board", || game.board().is_some());
}
