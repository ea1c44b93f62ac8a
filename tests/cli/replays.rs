//! Other programs' replays, the measures of play, and `pennant export`.

use serde_json::{Value, json};

use crate::running::User;

const BOARD: &str = "..*..\n..*..\n..*..\n";
const RAWVF: &str = "Width: 5\nHeight: 3\nMines: 3\nBoard:\n00*00\n00*00\n00*00\nEvents:
0.000 lc (8 8)\n0.000 lr (8 8)\n1.200 lc (72 8)\n1.250 lr (72 8)\n";

fn user_with(files: &[(&str, &str)]) -> User {
    let user = User::new();
    files.iter().for_each(|(name, text)| std::fs::write(user.path(name), text).unwrap());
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
        json!([0.5, 0.75, 8.0, 0.0, 128.0, false, null])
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
    assert!(user.fails(&["export", "copy.evf", "--to", "copy.evf"]).contains("the replay itself"));
    assert!(!user.path("home").exists(), "nothing is stored");
}
