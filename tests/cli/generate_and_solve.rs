//! `pennant generate` and `pennant solve`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::user::{complaint, objects, printed, run};

#[test]
fn a_seed_gives_the_same_batch_of_different_boards() {
    let line = "generate --level expert --seed 7 --count 3 --start 2,1 --grade";
    let boards = objects(line, "");
    assert_eq!(boards, objects(line, ""));
    assert_eq!(boards.len(), 3);
    assert_ne!(boards[0]["layout"], boards[1]["layout"]);
    for board in boards {
        assert_eq!(board["layout"].to_string().matches('*').count(), 99);
        assert_eq!(&board["layout"][1].as_str().unwrap()[1..4], "...");
        assert_eq!(
            json!([board["start"], board["givens"], board["no_guess"]]),
            json!([[2, 1], [], true])
        );
        assert!(board["grade"].is_string());
    }
}

#[test]
fn a_code_brings_back_the_rule_and_the_whole_deal() {
    let board = objects("generate --rule knight+liar --size 8x8 --mines 14 --labels --seed 1", "");
    let code = board[0]["code"].as_str().unwrap();
    assert_eq!(objects(&format!("generate --labels --board {code}"), ""), board);
    let cut = &code[..code.len() - 2];
    assert!(complaint(&format!("generate --board {cut}"), "").contains("cut short"));
}

#[test]
fn mixed_clues_have_tags_in_json_in_codes_and_in_positions() {
    let rule = "--rule knight,liar,wall";
    let board = objects(&format!("generate {rule} --size 8x8 --mines 12 --labels --seed 1"), "");
    let tags = board[0]["tags"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let tags: std::collections::BTreeSet<&str> = tags.map(|tag| tag.as_str().unwrap()).collect();
    assert_eq!(tags, ["", "K", "L", "W"].into());
    assert!(!board[0]["labels"].to_string().contains(':'));
    let code = board[0]["code"].as_str().unwrap();
    assert_eq!(objects(&format!("generate --labels --board {code}"), ""), board);

    let solve = format!("solve {rule} --mines 2 input.txt");
    assert_eq!(objects(&solve, "1:k . .\n. . .")[0]["mines"], json!([[2, 1]]));
    assert!(complaint(&solve, "1 . .\n. . .").contains("`1` at 0,0 has no tag"));
}

#[test]
fn a_step_has_its_count_over_the_undecided_cells_or_none() {
    let why = &objects("solve input.txt", "121\n...")[0]["why"];
    let counting = &why[0]["counting"];
    assert_eq!(counting["at_least"], json!([{ "cells": [[0, 1], [1, 1], [2, 1]], "mines": 2 }]));
    assert_eq!(counting["at_most"][0]["mines"], 1);
    assert_eq!(why[1]["counting"]["at_most"], json!([{ "cells": [[1, 1]], "mines": 0 }]));
    let why = &objects("solve --rule wall input.txt", ". . .\n_ 1,1 _")[0]["why"];
    assert_eq!(why[0].get("counting"), Some(&Value::Null));
}

#[test]
fn solve_tells_the_next_step_in_the_words_of_explain() {
    let step = &objects("solve --only step input.txt", "1221\n....")[0]["step"];
    assert_eq!(json!([step["method"], step["size"]]), json!(["count", 2]));
    let line = step["lines"][0].as_str().unwrap();
    assert!(line.starts_with("The 1-2-2-1 pattern. The 2 needs 2 mines."), "{line}");
    assert!(
        printed("solve --only step input.txt", "1.\n..").contains("Nothing more can be proved.")
    );
}

#[test]
fn a_printed_board_is_a_board_file() {
    let line = "generate --rule diamond --level beginner --seed 3";
    let again = objects("generate --rule diamond --board input.txt", &printed(line, ""));
    assert_eq!(again[0]["layout"], objects(line, "")[0]["layout"]);
}

#[test]
fn a_fixed_board_is_labeled_and_measured() {
    let board = &objects("generate --board input.txt --labels --start 0,0", "..*.\n..._")[0];
    assert_eq!(board["labels"], json!([["0", "1", "*", "1"], ["0", "1", "1", "_"]]));
    assert_eq!((&board["bbbv"], &board["no_guess"]), (&json!(3), &json!(false)));
}

#[test]
fn each_command_refuses_a_board_without_guesses_that_is_not_found() {
    for command in ["generate", "autoplay", "play --moves input.txt"] {
        let output = run(&format!("{command} --size 2x2 --mines 1 --json"), "open 0,0");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{command}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("choose a random deal"));
    }
    assert!(run("generate --size 2x2 --mines 1 --deal random", "").stderr.is_empty());
}

#[test]
fn a_start_off_the_board_is_refused() {
    assert!(complaint("generate --level beginner --start 9,0", "").contains("no cell at 9,0"));
}

#[test]
fn generating_ends_quietly_when_the_reader_has_gone() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pennant"));
    command
        .args(["generate", "--count", "1000000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn solve_says_what_a_label_means_and_counts_one_mine_as_one() {
    let says = |command: &str, position: &str| {
        objects(command, position)[0]["why"][0]["says"].as_str().unwrap().to_owned()
    };
    assert_eq!(
        says("solve - --mines 2 --rule liar", "0*.\n...\n"),
        "the clue 0 (exactly 1 mine) leaves no room for a mine there."
    );
    assert_eq!(
        says("solve - --mines 3 --rule liar", "2*.\n*..\n"),
        "the clue 2 (1 or 3 mines) needs a mine there."
    );
    assert_eq!(
        says("solve - --mines 2 --rule partition", "1.~\n~~.\n"),
        "the clue 1 (1 run of mines) needs a mine there."
    );
    assert!(!says("solve - --mines 2 --rule partition+liar", "0.~\n~~.\n").contains("run"));
    assert_eq!(
        says("solve - --mines 1", "01..\n01..\n"),
        "the clue 1 and the total of 1 mine together leave no room for a mine there."
    );
}

#[test]
fn solve_says_what_is_proved_why_and_the_odds() {
    let answers = objects("solve - --mines 2", "121\n...\n\n1F..\n....");
    assert_eq!(answers[0]["safe"], json!([[1, 1]]));
    assert_eq!(answers[0]["mines"], json!([[0, 1], [2, 1]]));
    assert_eq!(answers[0]["odds"], json!([[null, null, null], [1.0, 0.0, 1.0]]));
    assert_eq!(answers[0]["why"][0]["tier"], "pair");
    assert_eq!((&answers[1]["why"], &answers[1]["exact"]), (&json!([]), &json!(true)));
    assert_eq!(answers[1]["odds"][0][2], 0.25);

    let text = printed("solve input.txt --mines 2", "121\n...");
    assert!(text.starts_with("Safe: 1,1\nMines: 0,1 2,1\n"), "{text}");
    assert!(text.ends_with("   -   -   -\n 100   0 100\n"), "{text}");
}

#[test]
fn the_odds_alone_are_those_of_the_whole_answer() {
    for (options, positions) in [
        ("--mines 3", "121\n...\n...\n\n1F..\n2...\n....\n\n*2.\n_..\n..."),
        ("--rule classic", "1...\n...."),
        ("--mines 3 --rule partition", "1...\n....\n..2."),
        ("--mines 7 --rule connected", "....\n.44.\n.4..\n...."),
    ] {
        let whole = objects(&format!("solve - {options}"), positions);
        let alone = objects(&format!("solve - {options} --only odds"), positions);
        let parts =
            whole.iter().map(|answer| json!({ "odds": answer["odds"], "exact": answer["exact"] }));
        assert_eq!(alone, parts.collect::<Vec<_>>(), "{options}");
    }
    let text = printed("solve input.txt --mines 2 --only odds", "121\n...");
    assert_eq!(text, "Exact odds of a mine, in percent:\n   -   -   -\n 100   0 100\n");
}

#[test]
fn odds_are_estimated_only_under_a_law_of_the_whole_board_and_a_law_is_quoted() {
    let position = "....\n.44.\n.4..\n....";
    assert_eq!(objects("solve - --mines 7 --rule connected", position)[0]["exact"], false);
    let answer = &objects("solve - --mines 7 --rule quad", position)[0];
    assert_eq!(answer["exact"], true);
    let first = &answer["why"][0];
    assert_eq!((&first["cells"], &first["mine"]), (&json!([[2, 2]]), &json!(true)));
    assert!(first["says"].as_str().unwrap().contains(first["laws"][0].as_str().unwrap()));
}

#[test]
fn a_position_saved_on_windows_reads_the_same() {
    let saved = run("solve input.txt --mines 2", "\u{feff}\r\n# 1-2-1\r\n1 2 1 \r\n. f .\r\n\r\n");
    assert_eq!(saved.stdout, printed("solve - --mines 2", "121\n...").as_bytes());
}

#[test]
fn an_impossible_position_names_its_line_and_the_clues_at_odds() {
    let message = complaint("solve input.txt --mines 2", "121\n...\n\n0..\n2..");
    assert!(message.contains("input.txt:4:") && message.contains("0,0 0,1"), "{message}");
    assert!(complaint("solve - --mines 2", "\n").contains("no position"));
}

#[test]
fn stnb_is_null_except_on_the_ranked_boards() {
    let stnb = |size| {
        let line = format!("play --size {size} --mines 10 --seed 1 --moves input.txt");
        objects(&line, "open 4,4\nwait 2").remove(0).get("stnb").cloned().unwrap()
    };
    assert!(stnb("8x8").as_f64().unwrap() > 0.0);
    assert_eq!(stnb("9x9"), Value::Null);
}

#[test]
fn a_step_that_no_search_finds_is_taken_from_the_odds() {
    let position = ". F 2 ~ 1 F F2 2\n. . 4 3 4 5 3 2\n. F 4 F F2 4 2 0\n4 6 . . 7 F2 3 1\n\
                    . . . . 6 4 5 F\nF . 4 . . . . .\n2 3 . F F 3 ~ .\n0 1 . 3 2 1 2 .";
    let solve = "solve input.txt --rule double --mines 22";
    let step = &objects(&format!("{solve} --only step"), position)[0]["step"];
    assert_eq!(step["safe"], objects(solve, position)[0]["safe"]);
    assert_eq!(step["safe"].as_array().unwrap().len(), 8);
}
