//! `pennant play` and `pennant times`, and the options that they share with the window.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::user::{complaint, objects, printed, run};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn pennant(home: &Path, arguments: &[&str]) -> Vec<u8> {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pennant"));
    command
        .current_dir(home)
        .env("PENNANT_HOME", home)
        .args(arguments)
        .assert()
        .success()
        .get_output()
        .stdout
        .clone()
}

fn played(board: &[u8], moves: &[u8], options: &[&str]) -> Value {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("b"), board).unwrap();
    std::fs::write(home.path().join("m"), moves).unwrap();
    let output = pennant(
        home.path(),
        &[&["play", "--board", "b", "--moves", "m", "--json"], options].concat(),
    );
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 2, "play stores nothing");
    serde_json::from_slice(&output).unwrap()
}

const BOARD: &str = "..*.\n..*_\n....\n";
const MOVES: &str = "down left 0,0\nup left 0,0\nwait 1.25\n# wrong\nflag 3,0\ndown left 2,2\nup left off\nopen 2,0\nwait 5\n";

#[test]
fn play_reports_the_game_as_json() {
    let game = played(BOARD.as_bytes(), MOVES.as_bytes(), &[]);
    assert_eq!(
        game["cells"],
        json!([["0", "2", "!", "X"], ["0", "2", "*", "_"], ["0", "1", ".", "."]])
    );
    let fields = ["status", "seconds", "mines_left", "hints_left", "bbbv", "openings", "islands"]
        .map(|field| game[field].clone());
    assert_eq!(json!(fields), json!(["lost", 1.25, 1, 0, 4, 1, 2]));
}

#[test]
fn files_as_editors_save_them_play_the_same_game() {
    let clean = played(BOARD.as_bytes(), MOVES.as_bytes(), &[]);
    let variations: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\n\n{}\n\n", text.replace('\n', " \t\n")).into(),
        |text| text.to_uppercase().trim_end().into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for vary in variations {
        assert_eq!(played(&vary(BOARD), &vary(MOVES), &[]), clean);
    }
}

#[test]
fn a_seed_gives_play_the_board_that_generate_deals() {
    for rule in ["classic", "liar", "dual"] {
        let deal = &objects(&format!("generate --rule {rule} --seed 9 --start 1,2"), "")[0];
        let rows = deal["layout"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_str().unwrap().chars().enumerate());
        let safe = rows.enumerate().flat_map(|(y, row)| {
            row.filter(|cell| cell.1 == '.').map(move |(x, _)| format!("open {x},{y}\n"))
        });
        let moves = format!("open 1,2\n{}", safe.collect::<String>());
        assert_eq!(
            objects(&format!("play --rule {rule} --seed 9 --moves -"), &moves)[0]["status"],
            "won"
        );
    }
}

#[test]
fn a_recorded_game_is_a_moves_file_that_brings_its_board_and_rule() {
    let text = printed(
        "play --moves input.txt",
        &std::fs::read_to_string(fixture("game-1.moves")).unwrap(),
    );
    assert!(text.contains("# playing, 4.250 s, 8 mines left; "), "{text}");
}

#[test]
fn png_saves_the_frame_of_the_window() {
    let home = tempfile::tempdir().unwrap();
    let frame = |options: &[&str]| {
        pennant(home.path(), &[&["play", "--level", "expert", "--png", "f.png"], options].concat());
        std::fs::read(home.path().join("f.png")).unwrap()
    };
    let plain = frame(&[]);
    let width = u32::from_be_bytes(plain[16..20].try_into().unwrap());
    assert!(
        (960..1000).contains(&width)
            && plain == frame(&[])
            && plain != frame(&["--theme", "amber"])
    );
    let on_a_screen = frame(&["--screen", "1920x1080"]);
    assert_eq!(on_a_screen[16..24], [1080_u32.to_be_bytes(), 750_u32.to_be_bytes()].concat());
}

#[test]
fn where_the_mines_leave_no_room_for_an_opening_the_first_click_is_safe() {
    assert_eq!(objects("play --size 3x3 --mines 8 --moves -", "open 1,1")[0]["status"], "won");
}

#[test]
fn bad_input_is_named_with_its_remedy() {
    let cases = [
        ("play --size 1x5", "", "2x2 to 1000x1000"),
        ("play --size 99999999999x5", "", "2x2 to 1000x1000"),
        ("play --size 3x3 --mines 9", "", "from 1 to 8"),
        ("play --mines -1", "", "whole number"),
        ("play --density 100", "", "below 100"),
        ("play --level exprt", "", "did you mean `expert`?"),
        ("play --set zom=2", "", "did you mean `zoom`?"),
        ("play --set zoom", "", "has no value"),
        ("play --theme nothing", "", "nothing"),
        ("play --like nothing", "", "psion"),
        ("play --moves input.txt", "open 1,1\n\nfly 2,2", "input.txt:3: `fly` is not a move"),
        ("play --moves missing", "", "missing: cannot be read"),
        ("play --board input.txt", "..*\n.q.", "input.txt:2:"),
        ("play --board input.txt --rule triplet", "***\n...", "three"),
        ("play NUMBER=5 PERCENTAGE=5", "", "only one"),
        ("play AUTOMARK=maybe", "", "ON or OFF"),
        ("replay input.txt", "open 1,1", "input.txt:1: is not a recorded game"),
    ];
    for (line, input, expected) in cases {
        let message = complaint(line, input);
        assert!(message.contains(expected), "{line}: {message}");
    }
    for line in [
        "plya",
        "play --level expert --size 9x9",
        "play --mines 5 --density 5",
        "play --frobnicate",
        "play --png a.png --screen 9x9",
    ] {
        assert_eq!(run(line, "").status.code(), Some(2), "{line}");
    }
}

#[test]
fn a_command_that_is_misspelled_or_misplaced_is_recognized() {
    for (line, remedy) in
        [("genrate", "did you mean `generate`?"), ("--seed 3 generate", "put the options after it")]
    {
        assert!(String::from_utf8(run(line, "").stderr).unwrap().contains(remedy), "{line}");
    }
}

#[test]
fn a_tool_type_of_the_amiga_itself_gets_a_notice_and_no_error() {
    let output = run("play PRIORITY=5 NUMBER=12", "");
    let notice = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && notice.lines().count() == 1 && notice.contains("PRIORITY"));
    assert!(String::from_utf8(output.stdout).unwrap().contains("12 mines left"));
}

#[test]
fn times_prints_the_tables_and_keeps_a_name_from_steering_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(pennant(home.path(), &["times"]), b"");
    let times = std::fs::read_to_string(fixture("times-1.toml")).unwrap();
    std::fs::write(home.path().join("times.toml"), times.replace("Zoë", "Zoë\\u001b[2J")).unwrap();
    let text = String::from_utf8(pennant(home.path(), &["times"])).unwrap();
    assert!(
        text.contains("played 3, won 2, streak 1 (best 1), mean time 11.5")
            && text.contains("10.500  2026-12-25  Zoë [2J"),
        "{text}"
    );
    let board: Value = serde_json::from_slice(&pennant(home.path(), &["times", "--json"])).unwrap();
    assert_eq!((&board["deal"], &board["best"][0]["seconds"]), (&json!("no-guess"), &json!(10.5)));
}

#[test]
#[ignore = "needs the outside samples"]
fn the_games_among_the_samples_end_as_their_players_saw_them() {
    let games = PathBuf::from(std::env::var_os("PENNANT_SAMPLES").unwrap()).join("games");
    let expected = std::fs::read_to_string(games.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), 9);
    for row in expected.lines().skip(1) {
        let [name, status, seconds, bbbv] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let [board, moves] = ["board", "moves"]
            .map(|ending| std::fs::read(games.join(name).with_extension(ending)).unwrap());
        let game = played(&board, &moves, &["--set", "left_chord=false"]);
        assert_eq!(
            (game["status"].as_str(), game["seconds"].as_f64(), game["bbbv"].as_u64()),
            (Some(status), seconds.parse().ok(), bbbv.parse().ok()),
            "{name}"
        );
    }
}

#[test]
fn an_option_that_cannot_apply_is_not_passed_over_in_silence() {
    assert!(complaint("play --set language=fr", "").contains("no language `fr`"));
    assert!(complaint("play --png -", "").contains("a file's name"));
    assert!(complaint("play --rule knight,", "").contains("`knight+liar`"));
    let code = objects("generate --rule knight", "")[0]["code"].as_str().unwrap().to_owned();
    let output = run("play --rule liar --board -", code);
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("has its own, `knight`"));
}
