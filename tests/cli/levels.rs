//! The levels of Hexcells and Tametsi, and the rules whose clues are not on open cells.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::mods::zip;
use crate::user::{User, complaint, objects, printed};

/// Nothing is open. The line of three is one run, and its top mine sees two more.
pub const HEXCELLS: &str = "Hexcells level v1
Two &amp; a line
Nobody&#39;s
First note.
Second note.
..........|c..........
......................
..........x+..........
........o+..o.........
..........x...........
........o...oc........
..........x...........
......................
..........on..........
";

pub const TAMETSI: &str = "<PUZZLE><ID>Yrow</ID><TITLE>Four in a row</TITLE><TEXT>A note.</TEXT>
<GRAPH>
<NODE><ID>7</ID><EDGES>3, 12</EDGES><POS>0,0</POS><POLY><POINTS>-4,-4,4,-4,4,4,-4,4</POINTS></POLY>
  <REVEALED>TRUE</REVEALED><HAS_MINE>False</HAS_MINE></NODE>
<NODE><ID>3</ID><EDGES/><POS>10,0</POS><POLY><POINTS>-4,-4,4,-4,0,4</POINTS></POLY><SECRET>true</SECRET></NODE>
<NODE><ID>4</ID><EDGES>3</EDGES><POS>20,0</POS><POLY><POINTS>-4,-4,4,-4,4,4,-4,4</POINTS></POLY></NODE>
<NODE><ID>12</ID><EDGES>4</EDGES><POS>30,0</POS><POLY><POINTS>-4,-4,4,-4,4,4,-4,4</POINTS></POLY>
  <HAS_MINE>True</HAS_MINE></NODE>
</GRAPH>
<HINT_LIST><HINT><IDS>4,12</IDS><COLOR>RED</COLOR><IS_DARK>true</IS_DARK></HINT></HINT_LIST>
<COLUMN_HINT_LIST><COLUMN_HINT><IDS>12,3</IDS><TEXT_LOCATION>-10,0</TEXT_LOCATION></COLUMN_HINT></COLUMN_HINT_LIST>
</PUZZLE>
";

fn generated(text: &str) -> Value {
    objects("generate --board input.txt --grade --labels", text).swap_remove(0)
}

fn count(board: &Value, signs: &str) -> usize {
    let rows = board["layout"].as_array().unwrap().iter();
    rows.flat_map(|row| row.as_str().unwrap().chars()).filter(|&sign| signs.contains(sign)).count()
}

#[test]
fn a_hexcells_level_keeps_its_outline_its_clues_and_its_words() {
    let board = generated(HEXCELLS);
    assert_eq!(
        board["layout"],
        json!(["___", "___", "_*_", "._.", "_*_", "._.", "_*_", "___", "_._"])
    );
    let words = [&board["title"], &board["author"], &board["notes"]];
    assert_eq!(words, ["Two & a line", "Nobody's", "First note. Second note."]);
    assert_eq!(
        board["totals"],
        json!([{ "cells": [[1, 2], [1, 4], [1, 6], [1, 8]], "mines": 3, "label": "{3}" }])
    );
    assert_eq!(board["clues"], json!([{ "cell": [1, 2], "shows": "flag", "label": "2" }]));
    assert_eq!(
        [&board["labels"][3][0], &board["labels"][5][2], &board["labels"][8][1]],
        ["2", "{2}", "1"]
    );
    assert_eq!((&board["no_guess"], &board["start"]), (&json!(true), &Value::Null));
}

#[test]
fn a_tametsi_level_counts_by_its_edges_and_keeps_its_colors() {
    let board = generated(TAMETSI);
    assert_eq!(
        (&board["layout"][0], &board["labels"][0]),
        (&json!("...*"), &json!(["1", "0", "0", "*"]))
    );
    assert_eq!((&board["givens"], &board["clueless"]), (&json!([[0, 0]]), &json!([[1, 0]])));
    let totals = board["totals"].as_array().unwrap().iter();
    let totals: Vec<_> =
        totals.map(|total| (total["color"].as_str(), total["label"].as_str().unwrap())).collect();
    assert_eq!(totals, [(None, "1"), (Some("dark red"), "1"), (Some("uncolored"), "0")]);
    assert_eq!((&board["title"], &board["no_guess"]), (&json!("Four in a row"), &json!(true)));
}

#[test]
fn a_level_needs_no_other_file_once_it_is_a_code_or_a_board_file() {
    for level in [HEXCELLS, TAMETSI] {
        let board = generated(level);
        assert_eq!(generated(board["code"].as_str().unwrap()), board);
        assert_eq!(generated(&printed("generate --board input.txt", level)), board);
        let game = &objects("autoplay --board input.txt", level)[0];
        assert_eq!((&game["status"], &game["guesses"]), (&json!("won"), &json!(0)));

        let user = User::new();
        let moves = game["moves"].as_array().unwrap().iter().map(|made| made.as_str().unwrap());
        user.write("moves", moves.collect::<Vec<_>>().join("\n"));
        let code = game["code"].as_str().unwrap();
        assert!(user.succeeds(&["play", "--board", code, "--moves", "moves"]).contains("# won"));
    }
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let indented = HEXCELLS.lines().map(|line| format!("    {line} \r\n")).collect::<String>();
    let posted = format!("Try my level!\n\n{HEXCELLS}\nHave fun.\n");
    for text in [format!("\u{feff}{indented}\r\n"), posted, HEXCELLS.repeat(2)] {
        assert_eq!(generated(&text), generated(HEXCELLS));
    }
    let declared = format!("\u{feff}\n<?xml version='1.0'?>\n{}", TAMETSI.replace('\n', "\r\n"));
    assert_eq!(generated(&declared), generated(TAMETSI));
}

#[test]
fn a_damaged_level_gets_its_line_and_cause() {
    for (level, sound, damaged, told) in [
        (HEXCELLS, "o+..o.", "o+..q.", "input.txt:9: `q.` at column 13 is not a slot"),
        (HEXCELLS, "..on..........", "..on..", "input.txt:14: "),
        (HEXCELLS, "level v1", "level v2", "input.txt:1: this level begins with"),
        (TAMETSI, "3, 12", "3, 13", "input.txt:3: no cell has the ID 13"),
        (TAMETSI, "<ID>4<", "<ID>3<", "input.txt:6: two cells have the ID 3"),
        (TAMETSI, "20,0", "20,x", "input.txt:6: `x` is not a number"),
        (TAMETSI, "4,-4,0,4", "4,-4,0", "input.txt:5: the corners have an odd count"),
        (TAMETSI, ">RED<", ">RAD<", "input.txt:10: \"RAD\" is not a color"),
        (TAMETSI, ">True<", ">Yes<", "input.txt:8: "),
        (TAMETSI, "</PUZZLE>", "", "input.txt:12: the level's XML cannot be read"),
    ] {
        let message = complaint("generate --board input.txt", &level.replace(sound, damaged));
        assert!(message.contains(told), "{message}");
    }
}

#[test]
fn a_folder_or_a_zip_of_levels_is_a_campaign_without_its_damaged_files() {
    let two = format!("{HEXCELLS}\n{}", HEXCELLS.replace("Two &amp; a line", "Again"));
    let damaged = HEXCELLS.replace("o+..o.", "o+..q.");
    let files =
        [("10.puz", TAMETSI), ("2.HEXCELLS", &two), ("3.hexcells", &damaged), ("read.txt", "Hi")];
    let user = User::new();
    for (name, text) in files {
        user.write(&format!("home/scripts/campaigns/Folder/{name}"), text);
    }
    let zipped = zip(files.map(|(name, text)| (format!("inner/{name}"), text.as_bytes())));
    user.write("home/scripts/campaigns/Zip.zip", &zipped);
    user.write("given.zip", &zipped);
    user.succeeds(&["install", "given.zip"]);
    for name in ["folder", "zip", "given"] {
        let report = user.succeeds(&["check", name]);
        for told in ["1. Two & a line", "2. Again", "3. Four in a row", "3.hexcells:9: `q.`"] {
            assert!(report.contains(told), "{report}");
        }
        let played = user.objects(&format!("play --campaign {name} --level 3 --moves -"), "");
        assert_eq!(played[0]["mines_left"], 1);
    }
}

#[test]
fn what_play_prints_under_each_new_rule_is_a_position_that_solve_reads() {
    for rule in ["honeycomb", "palette", "mosaic", "nonogram"] {
        let options = format!("--rule {rule} --deal puzzle --size 6x6 --mines 15 --seed 1");
        let (file, board) = (
            printed(&format!("generate {options}"), ""),
            &objects(&format!("generate {options}"), "")[0],
        );
        assert_eq!(&objects("generate --board input.txt", &file)[0], board, "{rule}");
        let position = printed("play --board input.txt", &file);
        let answer = &objects(&format!("solve input.txt --rule {rule} --mines 15"), &position)[0];
        assert!(!answer["why"].as_array().unwrap().is_empty(), "{position}");
        let game = &objects("autoplay --board input.txt", &file)[0];
        assert_eq!((&game["status"], &game["guesses"]), (&json!("won"), &json!(0)), "{rule}");
    }
}

#[test]
fn a_board_with_nothing_open_is_no_guess_if_its_totals_decide_it() {
    let board = &objects("generate --rule ledger --board input.txt --grade", "**\n..\n")[0];
    assert_eq!((&board["no_guess"], &board["grade"]), (&json!(true), &json!("easy")));
    let colored = &objects("generate --rule palette --board input.txt", "*.\n..\nRed: 0,0\n")[0];
    assert_eq!(
        colored["totals"],
        json!([{ "cells": [[0, 0]], "mines": 1, "label": "1", "color": "red" }])
    );
    assert_eq!(colored["no_guess"], true);
}

#[test]
#[ignore = "needs the samples"]
fn the_levels_among_the_samples_are_judged_as_expected_and_won_if_they_need_no_guess() {
    let folder = PathBuf::from(std::env::var_os("PENNANT_SAMPLES").unwrap()).join("levels");
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let expected = read("expected.tsv");
    for row in expected.lines().skip(1) {
        let [file, cells, mines, is_fair] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let board = generated(&read(file));
        let found = [
            count(&board, ".*").to_string(),
            count(&board, "*").to_string(),
            board["no_guess"].to_string(),
        ];
        assert_eq!(found, [cells, mines, is_fair], "{file}");
        if is_fair == "true" {
            let game = &objects("autoplay --board input.txt", &read(file))[0];
            assert_eq!((&game["status"], &game["guesses"]), (&json!("won"), &json!(0)), "{file}");
        }
    }
    let mut nonograms = 0;
    for line in read("printed.jsonl").lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        if puzzle["rule"] == "nonogram" {
            let rows = puzzle["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
            let rows = rows.collect::<Vec<_>>().join("\n");
            assert_eq!(
                objects("generate --rule nonogram --board input.txt", &rows)[0]["no_guess"],
                true,
                "{rows}"
            );
            nonograms += 1;
        }
    }
    assert!(expected.lines().count() > 10 && nonograms > 10);
}
