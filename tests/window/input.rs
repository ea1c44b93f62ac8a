//! No click or key is ever lost.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ChangeWindowAttributesAux, ConnectionExt, EventMask};
use x11rb::protocol::xtest::ConnectionExt as _;

use crate::desk::{Desk, Process, wait_until};
use crate::game::{LEFT, RIGHT};

const EXPERT: (usize, usize) = (30, 16);

#[test]
#[ignore = "needs Xvfb"]
fn an_expert_game_is_won() {
    let desk = Desk::bare();
    let game = desk.open("--level expert --seed 7", EXPERT);
    let safe = desk.safe_cells("--level expert --seed 7 --start 4,4");
    // The rest come while the first is still being dealt.
    game.click(LEFT, [(4, 4)].into_iter().chain(safe));

    let ending =
        desk.ask_pennant(&format!("play --moves {}", desk.wait_for_moves("replays/recent")));
    assert_eq!(ending["status"], "won");
    wait_until("every mine to be flagged", || game.count('F') == Some(99));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_under_a_window_manager() {
    let desk = Desk::managed();
    let game = desk.open_mid_game("");
    for (x, y) in desk.safe_cells("--board small.txt") {
        game.click(LEFT, [(x, y)]);
        wait_until("the cell to open", || {
            game.board().is_some_and(|rows| rows[y].as_bytes()[x].is_ascii_digit())
        });
    }
    let ending =
        desk.ask_pennant(&format!("play --moves {}", desk.wait_for_moves("replays/recent")));
    assert_eq!(ending["status"], "won");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_instant_clicks_all_register() {
    let desk = Desk::bare();
    desk.write("striped.txt", format!("{}\n{}\n", ".".repeat(30), "*".repeat(30)).repeat(8));
    let game = desk.open("--board striped.txt", EXPERT);
    let cells = |first_row| (0..200).map(move |n| (n % 30, first_row + n / 30 * 2));

    game.click(LEFT, cells(0));
    wait_until("200 open cells", || game.count('.') == Some(480 - 200));
    game.click(RIGHT, cells(1));
    wait_until("200 flags", || game.count('F') == Some(200));
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_typed_at_once_all_register() {
    for desk in [Desk::bare(), Desk::managed()] {
        let game = desk.open("--level expert", EXPERT);
        wait_until("the board", || game.board().is_some());
        let row = format!("Home {} Down ", "Return Right ".repeat(30));
        game.press(&format!("{} {}", "Up ".repeat(16), row.repeat(3)));
        wait_until("90 flags", || game.count('F') == Some(90));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_and_clicks_keep_their_order() {
    let desk = Desk::bare();
    let game = desk.open_mid_game("");
    let aims = game.aims();
    // A click on a paused game only resumes it, so any two events swapped would show.
    let step = |aim: &String| {
        format!("{aim} key --delay 0 p mousedown 1 mouseup 1 mousedown 3 mouseup 3 ")
    };
    game.xdotool(&aims[3..].concat().iter().map(step).collect::<String>());
    game.wait_for_board(&["0001..", "0002..", "1212..", "FFFFFF", "FFFFFF"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_and_a_key_the_moment_the_window_appears_register() {
    const HOME_KEY: u8 = 110;
    const ENTER_KEY: u8 = 36;
    let desk = Desk::bare();
    let children = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    desk.x.change_window_attributes(desk.root(), &children).unwrap().check().unwrap();
    for _ in 0..5 {
        let process = Process::start(&mut desk.pennant("--level expert"));
        while !matches!(desk.x.wait_for_event().unwrap(), Event::MapNotify(_)) {}
        // The pointer starts in the middle of the screen, where the board will be.
        let (button, key) = (xproto::BUTTON_PRESS_EVENT, xproto::KEY_PRESS_EVENT);
        for (press, detail) in [(button, RIGHT), (key, HOME_KEY), (key, ENTER_KEY)] {
            for kind in [press, press + 1] {
                desk.x.xtest_fake_input(kind, detail, 0, x11rb::NONE, 0, 0, 0).unwrap();
            }
        }
        desk.x.flush().unwrap();

        let game = desk.join(process, EXPERT);
        wait_until("two flags", || game.count('F') == Some(2));
        game.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_name_with_accents_greek_and_cyrillic_is_typed() {
    let desk = Desk::managed();
    desk.run("setxkbmap", "de,gr,ru");
    let game = desk.open("--size 5x5 --mines 24", (5, 5));
    game.click(LEFT, [(2, 2)]);
    desk.wait_for_moves("replays/best");

    game.press("J udiaeresis dead_acute e dead_acute c space");
    game.press("Greek_NU dead_acute Greek_iota Greek_kappa space");
    game.press("Cyrillic_YA Cyrillic_en Cyrillic_a Return");
    wait_until("the name to be saved", || desk.read("settings.toml").contains("player"));
    let settings: toml::Table = desk.read("settings.toml").parse().unwrap();
    assert_eq!(settings["player"].as_str(), Some("Jüéć Νίκ Яна"));
}

#[test]
#[ignore = "needs Xvfb"]
fn shortcuts_work_under_a_russian_layout() {
    for layouts in ["ru", "us,ru"] {
        let desk = Desk::bare();
        desk.run("setxkbmap", layouts);
        let game = desk.open_mid_game("");
        // On the keys that are Z and Q elsewhere. There is nothing to undo.
        game.press("ctrl+Cyrillic_ya ctrl+Cyrillic_ya ctrl+Cyrillic_shorti");
        game.wait_for_exit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_work_though_the_input_method_is_not_running() {
    let desk = Desk::bare();
    let process = Process::start(desk.pennant("").env("XMODIFIERS", "@im=ibus"));
    let game = desk.join(process, (9, 9));
    game.press("Return");
    wait_until("a flag", || game.count('F') == Some(1));
}
