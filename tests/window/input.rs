//! No click or key is ever lost.

use crate::desktop::{VirtualDesktop, wait_until};
use crate::game::{EXPERT, LEFT, MIDDLE, RIGHT};

#[test]
#[ignore = "needs Xvfb"]
fn an_expert_game_is_won() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open("--level expert --seed 7", EXPERT);
    let safe = desktop.safe_cells("--level expert --seed 7 --start 4,4");
    // The rest come while the first is still being dealt.
    game.click(LEFT, [(4, 4)].into_iter().chain(safe));

    let ending =
        desktop.ask_pennant(&format!("play --moves {}", desktop.wait_for_moves("replays/recent")));
    assert_eq!(ending["status"], "won");
    wait_until("every mine to be flagged", || game.count('F') == Some(99));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_under_a_window_manager() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open_mid_game("");
    for (x, y) in desktop.safe_cells("--board small.txt") {
        game.click(LEFT, [(x, y)]);
        wait_until("the cell to open", || {
            game.board().is_some_and(|rows| rows[y].as_bytes()[x].is_ascii_digit())
        });
    }
    let ending =
        desktop.ask_pennant(&format!("play --moves {}", desktop.wait_for_moves("replays/recent")));
    assert_eq!(ending["status"], "won");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_instant_clicks_all_register() {
    let desktop = VirtualDesktop::bare();
    desktop.write("striped.txt", format!("{}\n{}\n", ".".repeat(30), "*".repeat(30)).repeat(8));
    let game = desktop.open("--board striped.txt", EXPERT);
    let cells = |first_row| (0..200).map(move |n| (n % 30, first_row + n / 30 * 2));

    game.click(LEFT, cells(0));
    wait_until("200 open cells", || game.count('.') == Some(480 - 200));
    game.click(RIGHT, cells(1));
    wait_until("200 flags", || game.count('F') == Some(200));
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_typed_at_once_all_register() {
    for desktop in [VirtualDesktop::bare(), VirtualDesktop::managed()] {
        let game = desktop.open("--level expert", EXPERT);
        wait_until("the board", || game.board().is_some());
        let row = format!("Home {} Down ", "Return Right ".repeat(30));
        game.press(&format!("{} {}", "Up ".repeat(16), row.repeat(3)));
        wait_until("90 flags", || game.count('F') == Some(90));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_and_clicks_keep_their_order() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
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
fn double_middle_and_ctrl_clicks_arrive() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    // The second of each pair takes the flag back, or chords.
    game.click(RIGHT, [(5, 4), (5, 4), (0, 3)]);
    game.click(MIDDLE, [(0, 2)]);
    game.xdotool(&format!("{} keydown ctrl click 1 keyup ctrl", game.aims()[3][2]));
    game.click(LEFT, [(1, 4), (1, 4)]);
    game.wait_for_board(&["0001..", "0002..", "1212..", "F2F...", "121..."]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_button_released_outside_the_window_opens_nothing() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    let aims = game.aims();
    game.xdotool(&format!("{} mousedown 1", aims[4][0]));
    wait_until("a sunken cell", || game.count('i') == Some(1));
    game.xdotool(&format!("mousemove 1599 999 mouseup 1 {} {} click 3", aims[4][1], aims[4][5]));
    game.wait_for_board(&["0001..", "0002..", "1212..", "......", ".....F"]);
}
