//! `pennant FILE`, which is how a desktop's *Open with* starts the game.

use std::fs;

use crate::desktop::{Process, VirtualDesktop, printed_by, wait_until};
use crate::frame::{Shade, paint_set};
use crate::game::{LEFT, SMALL, SMALL_BOARD, SMALL_OPENED};

const SMALL_LOST: [&str; 5] = ["0001!.", "0002..", "1212*.", "*.*...", "......"];

#[test]
#[ignore = "needs Xvfb"]
fn a_board_is_played_and_its_replay_is_watched_in_any_format() {
    let desktop = VirtualDesktop::bare();
    desktop.write("small.txt", SMALL_BOARD);
    let game = desktop.open("small.txt AUTOMARK=OFF", SMALL);
    game.click(LEFT, [(0, 0)]);
    game.wait_for_board(&SMALL_OPENED);
    game.click(LEFT, [(4, 0)]);
    let replay = desktop.wait_for_moves("replays/recent");
    game.close();

    fs::copy(&replay, desktop.path("no-ending")).unwrap();
    printed_by(&mut desktop.program(&format!("export {replay} --to lost.evf")));
    for file in [&replay, "no-ending", "lost.evf"] {
        let game = desktop.open(file, SMALL);
        game.wait_for_board(&SMALL_LOST);
        game.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_mod_is_shown_and_not_installed() {
    let (desktop, shade) = (VirtualDesktop::bare(), Shade(140));
    paint_set(&desktop.path("graphics/gift"), shade);
    desktop.write(
        "scripts/campaigns/trip.toml",
        format!("[[levels]]\nboard = '''\n{}'''", "o.*.\n..*.\n"),
    );
    printed_by(&mut desktop.program("pack gift trip --to gift.zip"));
    fs::remove_dir_all(desktop.path("graphics/gift")).unwrap();
    fs::remove_dir_all(desktop.path("scripts")).unwrap();

    let game = desktop.join(Process::start(&mut desktop.program("gift.zip")), (4, 2));
    wait_until("the mod's level in the mod's tiles", || {
        game.board().is_some() && game.frame().has(shade.of_covered_cell())
    });
    game.close();
    assert!(!printed_by(&mut desktop.program("list")).contains("gift"));
}

#[test]
#[ignore = "needs Xvfb"]
fn what_cannot_be_opened_is_named() {
    let desktop = VirtualDesktop::bare();
    for name in ["letter.txt", "cut.avf", "cut.zip"] {
        desktop.write(name, "Dear Kim");
    }
    desktop.write("small.txt", SMALL_BOARD);
    let refusals = [
        ("letter.txt", 1, "letter.txt"),
        ("cut.avf", 1, "cut.avf: cannot be read as AVF"),
        ("cut.zip", 1, "cut.zip"),
        ("gone.moves", 1, "gone.moves: does not exist"),
        ("small.txt cut.avf", 1, "only one file"),
        ("small.txt --daily", 1, "options that choose a board"),
        ("generat", 2, "did you mean `generate`?"),
        ("NUMBER=4.5", 1, "use a whole number"),
        ("generate small.txt", 2, "small.txt"),
    ];
    for (arguments, code, words) in refusals {
        let output = desktop.program(arguments).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(code) && error.contains(words),
            "{arguments}: {error}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_terminal_the_window_says_what_is_wrong() {
    let desktop = VirtualDesktop::bare();
    desktop.write("cut.avf", "Dear Kim");
    desktop.run("xdotool", "mousemove 0 0");
    // The very first start has a banner of its own.
    desktop.open("", (9, 9)).close();
    let [plain, with_banner] = ["", "cut.avf"].map(|file| {
        let game = desktop.open(&format!("--from-desktop {file}"), (9, 9));
        wait_until("the window to be drawn", || game.frame().has(Shade::USUAL.of_covered_cell()));
        let frame = game.frame();
        game.close();
        frame.pixels
    });
    assert!(plain != with_banner);
}

#[test]
#[ignore = "needs Xvfb"]
fn on_windows_an_error_with_no_terminal_is_shown_in_a_box() {
    let Some(exe) = std::env::var_os("PENNANT_EXE") else { return };
    let desktop = VirtualDesktop::managed();
    let of_wine = std::env::vars().filter(|(name, _)| name.starts_with("WINE"));
    let mut start = desktop.command("wine");
    // As Explorer does, `start` gives the program no streams.
    start.envs(of_wine).args(["start", "/wait", "/unix"]).arg(exe).arg("gone.moves");
    let message = desktop.join(Process::start(&mut start), (0, 0));
    assert!(message.area().height < 200, "it is the game's window");
    message.ask_to_close();
}
