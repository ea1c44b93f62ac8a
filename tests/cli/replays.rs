//! Other programs' replays, the measures of play, and `pennant export`.

use serde_json::{Value, json};

use crate::user::User;

const BOARD: &str = "..*..\n..*..\n..*..\n";
const RAWVF: &str = "Width: 5\nHeight: 3\nMines: 3\nBoard:\n00*00\n00*00\n00*00\nEvents:
0.000 lc (8 8)\n0.000 lr (8 8)\n1.200 lc (72 8)\n1.250 lr (72 8)\n";

fn user_with(files: &[(&str, &str)]) -> User {
    let user = User::new();
    for (name, text) in files {
        user.write(name, text);
    }
    user
}

fn after(moves: &str) -> Value {
    let user = user_with(&[("b", BOARD)]);
    user.objects("play --board b --moves -", &moves.replace("; ", "\n")).remove(0)
}

fn fields(report: &Value, names: &str) -> Value {
    names.split(' ').map(|name| report[name].clone()).collect()
}

#[test]
fn a_chord_is_one_click_whichever_button_goes_down_first() {
    for buttons in [
        "down left 1,0; down right 1,0; up left 1,0; up right 1,0",
        "down right 1,0; down left 1,0; up left 1,0; up right 1,0",
        "down right 1,0; down left 1,0; up right 1,0; up left 1,0",
        "down middle 1,0; up middle 1,0",
    ] {
        let report = after(&format!("open 1,0; flag 2,0; flag 2,1; {buttons}"));
        let counts = fields(&report, "clicks left_clicks right_clicks chord_clicks");
        assert_eq!(counts, json!([4, 1, 2, 1]), "{buttons}");
    }
    let flagged_on_the_way =
        after("open 1,0; down right 2,0; down left 1,0; up left 1,0; up right 1,0");
    assert_eq!(fields(&flagged_on_the_way, "right_clicks chord_clicks"), json!([1, 1]));
    assert_eq!(after("open 1,0; down right 1,0; up right 1,0")["right_clicks"], 1);
}

#[test]
fn play_gives_the_measures_of_a_win_and_of_a_loss() {
    let won = after("open 0,0; wait 4; flag 2,0; open 0,0; open 4,0");
    assert_eq!(
        fields(&won, "ioe corr rqp stnb path no_flags estimated_seconds"),
        json!([0.5, 0.75, 8.0, null, 128.0, false, null])
    );
    let lost = after("open 0,0; wait 4; open 2,0");
    assert_eq!(
        fields(&lost, "bbbv bbbv_solved estimated_seconds no_flags"),
        json!([2, 1, 8.0, true])
    );
}

#[test]
fn an_export_plays_as_its_replay_does() {
    let user = user_with(&[("game.txt", RAWVF)]);
    let ending = |name: &str| {
        fields(&user.objects(&format!("play --moves {name}"), "")[0], "status seconds path cells")
    };
    assert_eq!(ending("game.txt")[1], 1.25);
    for name in ["copy.evf", "COPY.RAWVF"] {
        user.succeeds(&["export", "game.txt", "--to", name]);
        assert_eq!(ending(name), ending("game.txt"));
    }
    assert!(user.fails(&["export", "game.txt", "--to", "a.avf"]).contains("names no format"));
    assert!(user.fails(&["export", "copy.evf", "--to", "copy.evf"]).contains("is an input"));
    assert!(!user.path("home").exists(), "nothing is stored");
}

/// A RAWVF file of left clicks, each `(seconds, x, y)`, on a board whose rows are separated by spaces.
fn clicked(board: &str, clicks: &[(f64, i32, i32)]) -> String {
    let rows: Vec<_> = board.split(' ').collect();
    let (width, height, mines) = (rows[0].len(), rows.len(), board.matches('*').count());
    let click = |(time, x, y): &(f64, i32, i32)| {
        ["lc", "lr"].map(|word| format!("{time} {word} ({} {})\n", 16 * x, 16 * y)).concat()
    };
    let (board, events) =
        (rows.join("\n").replace('.', "0"), clicks.iter().map(click).collect::<String>());
    format!("Width: {width}\nHeight: {height}\nMines: {mines}\nBoard:\n{board}\nEvents:\n{events}")
}

fn reviewed(board: &str, clicks: &[(f64, i32, i32)]) -> Vec<Value> {
    User::new().objects("review -", &clicked(board, clicks))
}

#[test]
fn a_review_marks_what_went_wrong_and_nothing_else() {
    assert!(reviewed("..*.. ..*..", &[(0.0, 0, 0), (0.5, 4, 0)]).is_empty());
    // The clues are 1 1 1 down the second column, so only its middle neighbor is a mine.
    let marks =
        reviewed("..... ..*.. ....*", &[(0.0, 0, 0), (0.2, 0, 0), (3.2, 4, 0), (3.5, 2, 0)]);
    let briefs: Vec<_> = marks.iter().map(|mark| fields(mark, "kind seconds")).collect();
    assert_eq!(
        briefs,
        [json!(["wasted_click", 0.2]), json!(["pause", 0.2]), json!(["needless_guess", 3.2])]
    );
    assert_eq!((&marks[1]["length"], &marks[1]["cell"]), (&json!(3.0), &marks[1]["step"]["cell"]));
    assert_eq!(marks[2]["cell"], json!([4, 0]));
    assert!((marks[2]["odds"].as_f64().unwrap() - 1.0 / 6.0).abs() < 1e-9);
}

#[test]
fn a_forced_guess_has_the_odds_taken_and_the_best_on_offer() {
    // The first click shows a 1 among three cells, and the other mine is among the last four.
    let marks = reviewed("...* .*..", &[(0.0, 0, 0), (0.5, 1, 1)]);
    assert_eq!(fields(&marks[0], "kind cell best_cell"), json!(["forced_guess", [1, 1], [2, 0]]));
    let odds =
        ["odds", "best_odds"].map(|name| (marks[0][name].as_f64().unwrap() * 1200.0).round());
    assert_eq!((odds, marks.len()), ([400.0, 300.0], 1));
}

#[test]
fn a_gif_shows_the_game_in_a_theme_and_takes_as_long() {
    let user = user_with(&[("game.rawvf", &clicked("..*.. ..*..", &[(0.0, 0, 0), (0.2, 4, 0)]))]);
    let frames = |theme: &str| {
        user.succeeds(&[
            "export",
            "game.rawvf",
            "--to",
            "a.gif",
            "--force",
            "--theme",
            theme,
            "--set",
            "zoom=1",
        ]);
        let file = std::fs::File::open(user.path("a.gif")).unwrap();
        let decoder = gif::DecodeOptions::new().read_info(file).unwrap();
        decoder.into_iter().collect::<Result<Vec<_>, _>>().unwrap()
    };
    let classic = frames("classic");
    let (last, before) = classic.split_last().unwrap();
    assert!(before.iter().map(|frame| frame.delay).sum::<u16>() >= 20 && last.delay >= 200);
    assert_ne!(frames("psion")[0].palette, classic[0].palette);
}

#[test]
fn the_log_prints_as_csv_in_which_names_stay_text() {
    let user = User::new();
    std::fs::create_dir(user.path("home")).unwrap();
    std::fs::write(user.path("home/history.jsonl"), include_str!("../fixtures/history-1.jsonl"))
        .unwrap();
    let csv = user.succeeds(&["times", "--csv"]);
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].starts_with("date,name,rule,") && lines[0].ends_with(",stnb,path,no_flags"));
    assert!(
        lines[1].starts_with(
            r#""2026-05-17T21:40:03+02:00","'=SUM(1,""2"")","classic",8,8,10,"random""#
        )
    );
    assert!(lines[1].contains(r#""won",4.0,10,10,2.5,,16,10,4,2,0.625,"#), "{}", lines[1]);
    assert!(lines[2].contains(r#","'007","#) && lines.len() == 3);
}
