//! Totals and kinds of mine, from the command line.

use serde_json::{Value, json};

use crate::user::{User, complaint, objects, printed};

#[test]
fn the_totals_that_show_are_true_and_a_puzzle_leaves_some_out() {
    for (options, all_show) in
        [("--size 6x6 --mines 9", true), ("--deal puzzle --difficulty hard", false)]
    {
        let board = &objects(&format!("generate --rule ledger --seed 2 {options}"), "")[0];
        let is_mine = |at: &&Value| {
            let [x, y] = [0, 1].map(|axis| at[axis].as_u64().unwrap() as usize);
            board["layout"][y].as_str().unwrap().as_bytes()[x] == b'*'
        };
        let totals = board["totals"].as_array().unwrap();
        assert!(!totals.is_empty() && (totals.len() == 12) == all_show, "{options}");
        for total in totals {
            let cells = total["cells"].as_array().unwrap();
            assert_eq!(
                (cells.len(), json!(cells.iter().filter(is_mine).count())),
                (6, total["mines"].clone())
            );
        }
    }
}

#[test]
fn boards_read_back_from_their_codes_and_their_rows_and_are_solved_as_printed() {
    for rule in ["ledger", "districts", "double", "antimine+liar", "double+ledger"] {
        let options = format!(
            "--rule {rule} --deal puzzle --difficulty medium --size 5x5 --mines 9 --seed 1"
        );
        let board = &objects(&format!("generate {options} --labels"), "")[0];
        let file = printed(&format!("generate {options}"), "");
        for text in [board["code"].as_str().unwrap(), &file] {
            assert_eq!(&objects("generate --board input.txt --labels", text)[0], board, "{rule}");
        }
        let rows: Vec<&str> = file.lines().filter(|line| !line.starts_with('#')).collect();
        let bare =
            &objects(&format!("generate --rule {rule} --board input.txt"), &rows.join("\n"))[0];
        assert_eq!(
            (&bare["layout"], &bare["totals"]),
            (&board["layout"], &board["totals"]),
            "{rule}"
        );

        let position = printed("play --board input.txt", &file);
        let answer = &objects(&format!("solve input.txt --rule {rule} --mines 9"), &position)[0];
        assert_ne!(answer["safe"], json!([]), "{rule}");
    }
}

#[test]
fn a_position_states_its_totals_and_its_kinds() {
    let answer =
        &objects("solve - --rule ledger --mines 2", "Rows: 2, .\r\n...\n...\ncolumns: . 0 .")[0];
    assert_eq!(answer["mines"], json!([[0, 0], [2, 0]]));
    assert_eq!(
        answer["why"][0]["totals"],
        json!([{ "cells": [[1, 0], [1, 1]], "mines": 0, "label": "0" }])
    );

    let line = "solve - --rule double --mines 2";
    assert_eq!(objects(line, "2..\n..~\nkinds: 2 0")[0]["safe"], json!([[2, 0]]));
    assert_eq!(objects(line, "2..\n..~\nkinds: 0 2")[0]["mines"], json!([[2, 0]]));

    for (rule, position, told) in [
        ("ledger", "..\n..\nrows: 1", "line 3: the line has 1 total for 2 rows"),
        ("ledger", "..\n..\nrows: 1 x", "`x` is not a number of mines"),
        ("ledger", "..\n..\nrows: 3 .", "no layout fits the total of row 0"),
        ("ledger", "..\n..\n\nrows: 1 1", "belong to no board"),
        ("classic", "..\n..\nrows: 1 1", "this rule has no totals of rows"),
        ("double", "..\n..\nkinds: 1 2", "do not add up to 2 mines"),
    ] {
        let message = complaint(&format!("solve input.txt --rule {rule} --mines 2"), position);
        assert!(message.replace("input.txt:", "line ").contains(told), "{message}");
    }
}

#[test]
fn the_flag_steps_through_the_kinds_and_a_chord_goes_by_their_weights() {
    let user = User::new();
    std::fs::write(user.path("board.txt"), "2...\n....\n...*").unwrap();
    let after = |moves: &str| {
        let line = "play --rule double --board board.txt --moves - --set unsure_marks=false";
        user.objects(line, &format!("open 1,1\n{moves}")).remove(0)
    };
    let flag = "flag 0,0\n";
    let flags = [1, 2, 3].map(|times| after(&flag.repeat(times))["flags"].clone());
    assert_eq!(flags, [json!([[[0, 0]], []]), json!([[], [[0, 0]]]), json!([[], []])]);
    let chorded = |times| after(&format!("{}chord 1,1", flag.repeat(times)))["cells"][0].clone();
    assert_eq!(chorded(1), json!(["F", ".", ".", "."]));
    assert_eq!(chorded(2), json!(["F", "2", "0", "0"]));
    assert_eq!(after("")["mine_kinds"][1], json!({ "name": "double", "weight": 2, "mines": 1 }));
    assert!(
        complaint("generate --board input.txt", "2.\n..").contains("a kind that the rule lacks")
    );
}
