//! Games that outlive a run: the unfinished game, codes and replays.

use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::ConnectionExt;

use crate::desktop::{Process, VirtualDesktop, printed_by, wait_for, wait_until};
use crate::game::{LEFT, RIGHT, SMALL, SMALL_OPENED};

const FLAGGED: [&str; 5] = ["0001F.", "0002..", "1212..", "......", "......"];

pub fn saved_seconds(desktop: &VirtualDesktop) -> f64 {
    desktop.ask_pennant(&format!("play --moves {}", desktop.wait_for_moves("unfinished")))["seconds"]
        .as_f64()
        .unwrap()
}

/// The unfinished game, once it has stood for longer than a running clock would let it.
#[track_caller]
pub fn save_at_rest(desktop: &VirtualDesktop) -> String {
    let path = desktop.wait_for_moves("unfinished");
    wait_for("the clock to stop", || {
        let saved = desktop.read(&path);
        sleep(Duration::from_secs(3));
        (desktop.read(&path) == saved).then_some(saved)
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn a_closed_game_continues_at_the_same_position_and_time() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open_mid_game("");
    let began = Instant::now();
    game.click(RIGHT, [(4, 0)]);
    game.wait_for_board(&FLAGGED);
    sleep(Duration::from_millis(700));
    let played = began.elapsed().as_secs_f64();
    game.close();
    let at_close = saved_seconds(&desktop);
    assert!(at_close >= played - 0.01, "{at_close} s were saved of {played} s");

    let game = desktop.open("", SMALL);
    save_at_rest(&desktop);
    assert_eq!((saved_seconds(&desktop), game.board()), (at_close, None), "it waits, hidden");
    let resumed = Instant::now();
    game.press("space");
    game.wait_for_board(&FLAGGED);
    game.close();
    let more = saved_seconds(&desktop) - at_close;
    assert!(more > 0.0 && more <= resumed.elapsed().as_secs_f64(), "{more} s were added");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_at_the_size_it_was_left() {
    let desktop = VirtualDesktop::managed();
    let game = desktop.open("", (9, 9));
    let before = game.aims();
    game.xdotool("windowmove WINDOW 50 50 windowsize WINDOW 1000 800");
    wait_until("the board to follow", || game.frame().width == 1000 && game.aims() != before);
    game.close();

    let game = desktop.open("", (9, 9));
    wait_until("the same size", || (game.area().width, game.area().height) == (1000, 800));
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_can_be_called_off_while_a_time_is_unsaved() {
    let desktop = VirtualDesktop::managed();
    let options = "--size 5x5 --mines 24 --set player=Kim --set autosave_times=false";
    let game = desktop.open(options, (5, 5));
    game.click(LEFT, [(2, 2)]);
    wait_until("the win", || game.count('F') == Some(24));
    game.ask_to_close();
    wait_until("the question", || game.count('F') != Some(24));
    game.press("Escape F2");
    wait_until("a new game", || game.count('.') == Some(25));

    game.ask_to_close();
    wait_until("the question", || game.count('.') != Some(25));
    game.press("Return");
    game.wait_for_exit();
    assert!(desktop.read("times.toml").contains("Kim"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_saved_as_it_runs_and_continues_after_a_kill() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    game.click(RIGHT, [(4, 0)]);
    game.wait_for_board(&FLAGGED);
    let later = saved_seconds(&desktop) + 3.0;
    wait_until("a save with no move before it", || saved_seconds(&desktop) >= later);
    game.kill();
    assert!(saved_seconds(&desktop) >= later);

    let game = desktop.open("", SMALL);
    game.press("space");
    game.wait_for_board(&FLAGGED);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_code_is_copied_to_the_clipboard() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    game.press("ctrl+c");
    let code = wait_for("a code", || {
        let pasted =
            desktop.command("xclip").args(["-selection", "clipboard", "-o"]).output().unwrap();
        pasted.status.success().then(|| String::from_utf8(pasted.stdout).unwrap())
    });
    assert_eq!(
        desktop.safe_cells(&format!("--board {code}")),
        desktop.safe_cells("--board small.txt")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_code_is_pasted_from_the_clipboard() {
    // Without a window manager, keys go to whatever is under the pointer.
    let desktop = VirtualDesktop::managed();
    let board = desktop.ask_pennant("generate --size 12x7 --mines 15 --seed 3");
    let code = board["code"].as_str().unwrap();
    desktop.write("code.txt", format!("{code}\n"));
    let serve = ["-quiet", "-selection", "clipboard", "code.txt"];
    let _owner = Process::start(desktop.command("xclip").args(serve).stderr(Stdio::null()));
    wait_until("the clipboard", || {
        let owner = desktop.x.get_selection_owner(desktop.atom("CLIPBOARD"));
        owner.unwrap().reply().unwrap().owner != x11rb::NONE
    });

    let mut game = desktop.open("", (9, 9));
    game.press("ctrl+v");
    game.size = (12, 7);
    let opened = printed_by(&mut desktop.program(&format!("play --board {code}")));
    game.wait_for_board(&opened.lines().take(7).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recorded_game_is_watched() {
    let desktop = VirtualDesktop::bare();
    let game = desktop.open_mid_game("");
    game.click(LEFT, [(4, 0)]);
    let replay = desktop.wait_for_moves("replays/recent");
    game.close();

    let game = desktop.open(&format!("replay {replay}"), SMALL);
    game.wait_for_board(&["0001!.", "0002..", "1212*.", "*.*...", "......"]);
    game.press("Home");
    game.wait_for_board(&SMALL_OPENED);
}
