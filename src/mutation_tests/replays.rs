//! In each format, a game on a board of 3x2 that two clicks win.

use std::path::Path;

use super::survives;
use crate::store::replay;

const RAWVF: &str = "Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n0.000 lc (40 8)\n0.100 lr (40 8)\n\
    0.500 lc (8 24)\n0.600 lr (8 24)\n0.600 won\n";
/// The time in hundredths, whether the left button is down, and the pointer's place.
const CLICKS: [(u8, bool, u8, u8); 4] =
    [(0, true, 40, 8), (10, false, 40, 8), (50, true, 8, 24), (60, false, 8, 24)];

fn replay_survives(name: &str, file: impl AsRef<[u8]>) {
    survives(file, |bytes| replay::parse(bytes, Path::new(name)));
}

#[test]
fn our_own() {
    let saved_game = replay::parse(RAWVF.as_bytes(), Path::new("a.rawvf")).unwrap().saved_game;
    replay_survives("a.moves", saved_game.to_string());
    replay_survives("a.moves", include_str!("../../tests/fixtures/game-2.moves"));
}

#[test]
fn rawvf() {
    replay_survives("a.rawvf", RAWVF);
}

#[test]
fn avf() {
    let events =
        CLICKS.map(|(time, is_down, x, y)| [if is_down { 3 } else { 5 }, 0, 1, x, time, 0, 0, y]);
    let board = [9, 9, 9, 9, 9, 6, 2, 1, 0, 1, 1, 1];
    replay_survives(
        "a.avf",
        [&board[..], b"  [3|B2T1.60]", events.as_flattened(), &[0; 8]].concat(),
    );
}

#[test]
fn rmv() {
    let events = CLICKS
        .map(|(time, is_down, x, y)| [if is_down { 2 } else { 3 }, 0, 0, time, 0, 0, x, 0, y]);
    let lengths = [0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 0, 0];
    let board = [0, 0, 0, 0, 3, 2, 0, 1, 0, 0];
    let parts =
        [b"*rmv\0\x02", &[0; 6][..], &lengths, &[0; 6], &board, events.as_flattened(), &[16]];
    replay_survives("a.rmv", parts.concat());
}

#[test]
fn mvf() {
    let samples = CLICKS.map(|(time, is_down, x, y)| [0, time, is_down.into(), 0, x, 0, y, 0]);
    replay_survives("a.mvf", [&[3, 2, 0, 1, 0, 0, 0, 0], samples.as_flattened()].concat());
}

#[test]
fn evf() {
    let code = |is_down| if is_down { 2 } else { 3 };
    let board = [0x80, 0, 2, 3, 0, 1, 16, 0, 0, 0, 2];
    let events = CLICKS.map(|(time, is_down, x, y)| [code(is_down), 0, 0, time, 0, x, 0, y]);
    let parts = [&[3], &board[..], &[0, 0, 60], &[0; 8], &[0x80], events.as_flattened(), &[0]];
    replay_survives("a.evf", parts.concat());
    // Version 4 gives each event's distance from the one before.
    let events =
        [[2, 0, 0, 40, 0, 8], [3, 9, 0, 0, 0, 0], [2, 9, 255, 224, 0, 16], [3, 9, 0, 0, 0, 0]];
    let parts =
        [&[4], &board[..], &[0, 0, 0, 27], &[0; 24], &[0x80, 0, 0], events.as_flattened(), &[0]];
    replay_survives("a.evf", parts.concat());
}
